package board

import (
	"slices"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/game/search"
	"mancala/store"
)

// controls gives a board's buttons. The pits and the row under them keep their places to the very end, dead where
// they cannot be used, so that a second tap on a pit never lands on anything else. A question adds a row.
func controls(p view.Renderer, s State, moves []game.Move) [][]chat.Button {
	m := s.Record.Match
	var playable []game.Pit
	seat := m.Position().Turn()
	if m.Phase() == match.Playing && !m.CPUToMove() && s.Board.Serves[seat] {
		playable = m.Position().Legal()
	}
	mover := person(m.Player(seat))
	pits := pitButtons(p, m.Position(), playable, func(label string, pit game.Pit) chat.Button {
		b := p.MatchButton(m, label, button.Sow, pit.String())
		b.For = &mover // an offer makes the board await the other player
		return b
	})
	if m.Phase() == match.Ended {
		next := view.Rows(4, nextSteps(p, s.Record)...)
		reason := m.Outcome().Reason
		if claimed := reason == match.TimedOut && m.Clock() == 0; claimed || reason == match.Stopped || reason == match.Agreed || reason == match.Resigned && !p.Can.Has(chat.CanAnswer) {
			return append(next, pits...) // the tap that ended it was on the last row
		}
		return append(pits, next...)
	}
	return slices.Concat(pits, view.Rows(4, tools(p, s, moves)...), view.Rows(3, prompt(p, s)...), view.Rows(1, claim(p, s)...))
}

// tools gives the same buttons all through a game. Where no message can answer, there is no More, and the board has what can be done on it.
//
// A chat holds its foot still, so the tools move to where the pits were when a round ends, and to where
// Next round was when one begins. Undo and Draw are dead at those times, lest a double tap press them.
func tools(p view.Renderer, s State, moves []game.Move) (row []chat.Button) {
	m := s.Record.Match
	add := func(key words.Key, verb button.Verb, usable bool) {
		b := p.MatchButton(m, p.Text(key), verb)
		if !usable {
			b = p.MatchButton(m, p.Text(key), button.Dead, string(verb))
			b.Kind = chat.Disabled
		}
		row = append(row, b)
	}
	playing := m.Phase() == match.Playing
	if m.AgainstCPU() {
		moved := m.Undone() && m.HasMoved(game.South) || slices.ContainsFunc(moves, func(move game.Move) bool { return move.Seat == game.South })
		add("button.hint", button.Hint, playing && !m.CPUToMove())
		add("button.undo", button.Undo, playing && moved)
	}
	if p.Can.Has(chat.CanAnswer) {
		add("button.replay", button.Replay, m.Plies() > 0)
		add("button.menu", button.More, true)
		return row
	}
	if _, offered := m.Offering(); !m.AgainstCPU() {
		add("button.draw", button.Draw, playing && !offered && len(moves) > 0)
	}
	add("button.resign", button.AskResign, s.Board.Resigning == [2]bool{})
	return row
}

// prompt gives the answers to whatever the board asks, if anything.
func prompt(p view.Renderer, s State) []chat.Button {
	m := s.Record.Match
	act := func(key words.Key, verb button.Verb) chat.Button { return p.MatchButton(m, p.Text(key), verb) }
	switch offerer, offered := m.Offering(); {
	case s.Board.Resigning != [2]bool{}:
		// Staying is on the side of the button just pressed, so that a double tap cannot resign.
		return []chat.Button{view.Toned(act("button.resign-yes", button.Resign), chat.Danger), act("button.resign-no", button.Stay)}
	case m.Phase() == match.Paused:
		row := []chat.Button{view.Toned(act("button.next-round", button.NextRound), chat.Success), act("button.stop", button.Stop)}
		if p.Can.Has(chat.CanAnswer) {
			row = append(row, act("button.review", button.Review))
		}
		return row
	case offered && s.Board.Serves[offerer.Other()]:
		return []chat.Button{view.Toned(act("button.agree", button.Agree), chat.Success), act("button.play-on", button.PlayOn)}
	case (s.Crowded || s.Board.Left != [2]bool{}) && !m.AgainstCPU() && !m.Shared() && p.Bot.StartURL != "":
		return []chat.Button{{Label: p.Text("button.private"), Kind: chat.OpenURL, Target: p.Bot.StartURL + button.StartWord(m.ID())}}
	}
	return nil
}

// claim gives the waiting player's button from the warning on, or always on a board that only a press can change.
func claim(p view.Renderer, s State) []chat.Button {
	m := s.Record.Match
	if !m.Claimable() || !s.Board.Serves[m.Position().Turn().Other()] || !m.WarningFired() && p.Can.Has(chat.CanEdit) {
		return nil
	}
	return []chat.Button{p.MatchButton(m, p.Text("button.claim"), button.Claim)}
}

// nextSteps gives the buttons of a finished board, the likeliest first. Replay is under More too, and gives way to another level.
func nextSteps(p view.Renderer, rec *store.SavedMatch) []chat.Button {
	m, row := rec.Match, playAgain(p, rec)
	if p.Can.Has(chat.CanAnswer) {
		played := m.Plies() > 0 && m.Outcome().Reason != match.Shelved
		if played && len(row) < 2 && !rec.Series.After(m).Unfinished() {
			row = append(row, p.MatchButton(m, p.Text("button.replay"), button.Replay))
		}
		if played {
			row = append(row, p.MatchButton(m, p.Text("button.review"), button.Review))
		}
		row = append(row, p.MatchButton(m, p.Text("button.menu"), button.More))
	}
	return row
}

// playAgain gives the ways to play on from a finished game. Against the CPU, a win adds
// the next level, first if the win counts, and a loss the one before.
func playAgain(p view.Renderer, rec *store.SavedMatch) []chat.Button {
	m, outcome := rec.Match, rec.Match.Outcome()
	switch {
	case rec.Tournament != 0, m.Player(game.South) == match.Player{} || m.Player(game.North) == match.Player{}:
		return nil
	case outcome.Reason == match.Shelved:
		return []chat.Button{view.Toned(p.MatchButton(m, p.Text("button.unshelve"), button.Unshelve), chat.Success)}
	case rec.Series.After(m).Unfinished():
		return []chat.Button{view.Toned(p.MatchButton(m, p.Text("button.next-game"), button.Rematch), chat.Success)}
	}
	row := []chat.Button{p.MatchButton(m, p.Text("button.rematch"), button.Rematch)}
	if level, err := search.ParseLevel(m.Player(game.North).CPU); err == nil && outcome.Won {
		other := level - 1
		if outcome.Winner == game.South {
			other = level + 1
		}
		if search.First <= other && other <= search.Master {
			row = append(row, p.MatchButton(m, p.Text("button.level", words.Int("level", int(other))), button.Rematch, other.String()))
		}
		if other == NextLevel(rec) {
			slices.Reverse(row)
		}
	}
	row[0].Tone = chat.Success
	return row
}

// NextLevel gives the level to play after a game against the CPU: one higher after a win that counts, and else the same.
func NextLevel(rec *store.SavedMatch) search.Level {
	level, _ := search.ParseLevel(rec.Match.Player(game.North).CPU) // a match is made only with one that is
	if outcome := rec.Match.Outcome(); outcome.Won && outcome.Winner == game.South && rec.CountsForLevel() {
		return min(level+1, search.Master)
	}
	return level
}

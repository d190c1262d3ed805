package board

import (
	"slices"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// controls gives a board's buttons. Until the game ends, the pits and the row of tools keep their
// places, dead where they cannot be used, and anything else goes in one more row under them.
func controls(p view.Renderer, s State, moves []game.Move) [][]chat.Button {
	m := s.Record.Match
	if m.Phase() == match.Ended {
		return append(view.Rows(3, playAgain(p, s.Record)...), view.Rows(4, lookBack(p, s)...)...)
	}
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
	return slices.Concat(pits, view.Rows(4, tools(p, s, moves)...), view.Rows(3, prompt(p, s)...))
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

// lookBack gives the last row of a finished board.
func lookBack(p view.Renderer, s State) (row []chat.Button) {
	m, answers := s.Record.Match, p.Can.Has(chat.CanAnswer)
	add := func(wanted bool, key words.Key, verb button.Verb, args ...string) {
		if wanted {
			row = append(row, p.MatchButton(m, p.Text(key), verb, args...))
		}
	}
	add(answers && m.Plies() > 0, "button.replay", button.Replay)
	add(answers && m.Plies() > 0 && m.Outcome().Reason != match.Shelved, "button.review", button.Review)
	add(answers, "button.menu", button.More)
	return row
}

// playAgain gives the ways to play on from a finished game.
func playAgain(p view.Renderer, rec *store.SavedMatch) []chat.Button {
	m := rec.Match
	switch {
	case rec.Tournament != 0, m.Player(game.South) == match.Player{} || m.Player(game.North) == match.Player{}:
		return nil
	case m.Outcome().Reason == match.Shelved:
		return []chat.Button{view.Toned(p.MatchButton(m, p.Text("button.unshelve"), button.Unshelve), chat.Success)}
	case rec.Series.After(m).Unfinished():
		return []chat.Button{view.Toned(p.MatchButton(m, p.Text("button.next-game"), button.Rematch), chat.Success)}
	}
	buttons := []chat.Button{view.Toned(p.MatchButton(m, p.Text("button.rematch"), button.Rematch), chat.Success)}
	levels := setup.Levels()
	i := slices.Index(levels, m.Player(game.North).CPU)
	if i > 0 {
		buttons = append(buttons, p.MatchButton(m, p.Text("button.easier"), button.Rematch, levels[i-1]))
	}
	if i >= 0 && i < len(levels)-1 {
		buttons = append(buttons, p.MatchButton(m, p.Text("button.harder"), button.Rematch, levels[i+1]))
	}
	return buttons
}

package board

import (
	"fmt"
	"strings"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/game/tournament"
	"mancala/render"
	"mancala/store"
)

// resultLines gives the result of a round or a game, with the score in digits, and then why.
func resultLines(p view.Renderer, s State, shown render.Diagram) []chat.Line {
	rec, m := s.Record, s.Record.Match
	position, outcome := shown.Position, m.Outcome()
	var why chat.Line
	if n := len(shown.Moves); n > 0 {
		why = Ending(p, shown.Moves[n-1])
	}
	winner, won, reason := outcome.Winner, outcome.Won, words.Key("outcome").With(string(outcome.Reason))
	if m.Phase() == match.Paused {
		winner, won = position.Leader()
	} else if rec.Tournament != 0 && outcome.Reason == match.Unstarted {
		winner, won, reason = position.Turn().Other(), true, "outcome.no-show"
		if m.HasMoved(position.Turn()) {
			reason = "outcome.timed-out"
		}
	}
	score := fmt.Sprintf("%d–%d", position.Score(winner), position.Score(winner.Other()))
	loser := words.Line("name", name(p, m, winner.Other()))
	key := words.Key("result.game")
	switch {
	case m.Phase() == match.Paused:
		key = "result.round"
	case outcome.Reason == match.Stopped:
		why = p.Say("outcome.stopped")
	case outcome.Reason != match.PlayedOut:
		// The seeds did not decide it, so colours say whose are whose.
		score = bothSides([2]int{view.Winnings(position, game.South), view.Winnings(position, game.North)})
		if why = p.Say(reason, loser); rec.AbortedBy.ID != "" {
			why = p.Say("outcome.aborted-by", words.Line("name", p.Name(rec.AbortedBy)))
		} else if outcome.Reason == match.Aborted && (rec.Series.Pairing.Verdict != tournament.Undecided || s.SettledBy.ID != "") {
			why = nil // seriesResult says who ruled
		}
	case m.Rules().Rounds() != 1 && position.Score(winner.Other()) < m.Rules().Seeds():
		why = p.Say("outcome.cannot-fill", loser)
	}
	switch {
	case won:
		key = key.With("won")
	case m.Phase() == match.Paused || outcome.Counts():
		key = key.With("level")
	default:
		key = "result.none"
	}
	return view.Lines(p.Say(key, words.Line("name", name(p, m, winner)), words.Text("score", score), words.Int("round", position.Round())), why)
}

var endingKeys = map[game.Ending]words.Key{
	game.Cleared: "ending.cleared", game.Stalled: "ending.stalled", game.EmptyRow: "ending.empty-row",
	game.Unfed: "ending.unfed", game.Outright: "ending.outright", game.Repeated: "ending.repeated", game.Overlong: "ending.overlong",
}

// Ending says why a move ended its round, and where the seeds left over went.
func Ending(p view.Renderer, m game.Move) chat.Line {
	if m.Ending == game.Unfinished {
		return nil
	}
	line := p.Say(endingKeys[m.Ending], words.Int("limit", m.Before.Rules().QuietLimit()))
	swept := words.Key("ending.swept")
	if m.Before.Rules().Mechanics().EmptyRow == game.EmptyTakesRest && m.Swept != [2]int{} {
		line, swept = nil, "ending.rest"
	}
	for _, seat := range view.Seats {
		if m.Swept[seat] > 0 {
			line = view.Join(" ", line, p.Say(swept, words.Count(m.Swept[seat]), words.Text("side", render.Colour(seat))))
		}
	}
	return line
}

// aftermath says which pits the next round closes, or what the game did to the ratings or to the best level beaten.
func aftermath(p view.Renderer, s State) []chat.Line {
	m := s.Record.Match
	if s.Record.NewBest {
		return view.Lines(p.Say("outcome.new-best", words.Text("game", p.Title(m.Rules().Variant()))))
	}
	var parts []string
	for _, seat := range view.Seats {
		// Only moves and names cross over from another chat.
		if change := s.Record.Ratings[seat]; change != (store.RatingChange{}) && s.Board.Serves[seat] {
			parts = append(parts, fmt.Sprintf("%s %d (%+d)", render.Colour(seat), change.To, change.To-change.From))
		}
	}
	if parts != nil {
		return view.Lines(p.Say("outcome.ratings", words.Text("changes", strings.Join(parts, " · "))))
	}
	if m.Capped() && m.Outcome().Counts() {
		return view.Lines(p.Say("board.capped"))
	}
	if m.Phase() != match.Paused {
		return nil
	}
	closing := words.Key("round.closing")
	if m.Rules().Mechanics().Burns {
		closing = "round.burning"
	}
	for _, seat := range view.Seats {
		var closed []string
		for pit := range game.Pit(m.Rules().Pits()) {
			if m.Position().Closed(seat, pit) {
				closed = append(closed, pit.String())
			}
		}
		if closed != nil {
			return view.Lines(p.Say(closing, words.Line("name", ShortNames(p, m)[seat]), words.Text("pits", strings.Join(closed, " "))))
		}
	}
	return nil
}

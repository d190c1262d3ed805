package board

import (
	"slices"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
)

// turnLines says whose move it is, with anything that they must know first.
func turnLines(p view.Renderer, s State, moves []game.Move) []chat.Line {
	m := s.Record.Match
	position := m.Position()
	var note, deadline chat.Line
	switch left, near := position.Countdown(); {
	case m.Undone():
		note = p.Say("board.undone")
	case m.Revision() == s.Record.Unsearched:
		note = p.Say("board.unsearched")
	case m.Capped() && !m.BothMoved():
		note = p.Say("board.capped")
	case position.MustFeed():
		note = p.Say("board.must-feed")
	case near:
		note = p.Say("board.countdown", words.Count(left))
	case s.Newcomer && !asking(s):
		if rule := ruleToExplain(m, moves); rule != "" {
			note = p.Say(rule)
		}
	}
	key := words.Key("board.to-move")
	switch {
	case m.CPUToMove():
		key = "board.thinking"
	case len(moves) > 0 && moves[len(moves)-1].Again() && !moves[len(moves)-1].Passed:
		key = "board.again"
	}
	switch {
	case m.TakenBack() && m.Clock() > 0:
		deadline = p.Say("board.clock-waits")
	case m.ClockPaused():
		deadline = p.Say("board.clock-paused")
	case m.Clock() > 0 && !m.CPUToMove():
		deadline = p.Say("board.deadline", view.Deadline(m.Deadline()))
	case m.Claimable() && (m.WarningFired() || !p.Can.Has(chat.CanPost)):
		// Where no warning can be posted, every board gives the notice.
		deadline = p.Say("board.claimable", view.Deadline(m.Deadline()))
	}
	return view.Lines(note, deadline, p.Say(key, nameArg(p, m, position.Turn())))
}

// asking reports whether the board waits for an answer to an offer or about resigning.
func asking(s State) bool {
	_, offered := s.Record.Match.Offering()
	return offered || s.Board.Resigning != [2]bool{}
}

func questions(p view.Renderer, s State) []chat.Line {
	m := s.Record.Match
	if seat := slices.Index(s.Board.Resigning[:], true); seat >= 0 {
		return view.Lines(p.Say("resign.ask", nameArg(p, m, game.Seat(seat))))
	}
	if seat, offered := m.Offering(); offered {
		return view.Lines(p.Say(words.Key("offer").With(string(m.Phase())), nameArg(p, m, seat)))
	}
	return nil
}

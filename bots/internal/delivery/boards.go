package delivery

import (
	"time"

	"mancala/bots/internal/chat"
	"mancala/game/match"
	"mancala/store"
)

// boards is a match as the Loop's subject.
type boards struct{ *store.SavedMatch }

// Committed takes the newest record of a match, and starts to show it.
func (l *Loop) Committed(rec *store.SavedMatch, redraw bool) {
	if l.take(rec.Match.ID(), boards{rec}, redraw); redraw {
		l.updateCopies(rec)
	}
}

func (b boards) edition() store.Edition { return b.Edition }

func (b boards) messages() int { return len(b.Boards) }

func (b boards) answer(asker Asker) answer {
	pressed, can := asker.Pressed, asker.Place.Can
	i, here := b.BoardAt(asker.Place, pressed)
	if !here {
		return answer{}
	}
	board := b.Boards[i]
	onBoard := pressed != "" && board.Message == pressed
	// Where only a press can edit a board, the old message may be out of reach.
	wanted := b.Match.ID() == asker.Repost || board.Message == "" || !onBoard && !can.Has(chat.CanEdit)
	return answer{edits: onBoard || pressed != "" && board.Challenge == pressed, repost: wanted && !board.Thread && can.Has(chat.CanAnswer), message: i}
}

func (b boards) attempt(l *Loop, s *subjectSync, board int, reply chat.Reply) func() result {
	began := b.Boards[board]
	a := &attempt{Loop: l, record: b.SavedMatch, index: board, board: began, reply: reply}
	a.newest = func() *store.SavedMatch {
		l.mu.Lock()
		defer l.mu.Unlock()
		newest := s.subject.(boards)
		// The attempt keeps to the messages, alarm and clock that it began with, so new ones need another.
		now := newest.Boards[board]
		if now.Message == began.Message && now.Unseen == began.Unseen &&
			(now.Challenge == "" || now.Challenge == began.Challenge) && (now.Alarm == 0 || now.Alarm == began.Alarm) {
			s.messages[board].tried = newest.Edition
		}
		return newest.SavedMatch
	}
	return a.run
}

func (b boards) outcome(worst result, _ time.Time) result {
	switch m := b.Match; {
	// While the CPU is to move the match stays pending, so that a crash or a failed commit resumes its turn.
	// Likewise while its clock waits for a warning, since not every platform says when the bot is let in again.
	case m.CPUToMove(), m.ClockPaused():
		return failed
	case worst == unreachable && m.Phase() == match.Ended:
		return delivered
	case worst == unreachable:
		return suspended
	}
	return worst
}

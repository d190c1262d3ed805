package delivery

import (
	"time"

	"mancala/bots/internal/chat"
	"mancala/store"
)

// cpuWait is how long a board waits for the CPU's answer when there is no pause, so that a quick turn costs one edit.
const cpuWait = 300 * time.Millisecond

// HasSendBudget reports whether a place can take a cosmetic edit, and the one that matters after it, at once.
func (s *Sender) HasSendBudget(place chat.Place) bool {
	platform := s.platforms[place.Platform]
	return platform != nil && platform.Delay(place, 2) <= 0
}

// CPUPause gives how long the CPU should leave a match's board on show before it moves.
func (l *Loop) CPUPause(rec *store.SavedMatch) time.Duration {
	if place := rec.Boards[0].Place; l.cpuPause > 0 && l.HasSendBudget(place) && !l.Animates(place, rec.Boards[0].Style) {
		return l.cpuPause
	}
	return 0
}

// awaitCPU gives the CPU a moment to answer, unless it is pausing for this board.
func (l *Loop) awaitCPU(s *subjectSync) {
	l.mu.Lock()
	if b, isMatch := s.subject.(boards); !isMatch || !b.Match.CPUToMove() || l.CPUPause(b.SavedMatch) > 0 {
		l.mu.Unlock()
		return
	}
	if s.changed == nil {
		s.changed = make(chan struct{})
	}
	changed := s.changed
	l.mu.Unlock()
	select {
	case <-changed:
	case <-time.After(cpuWait):
	}
}

// dispensable reports whether the attempt would only show the CPU thinking, where allowance is short.
func (a *attempt) dispensable() bool {
	return a.record.Match.CPUToMove() && a.board.Message != "" && a.reply == nil && !a.HasSendBudget(a.board.Place)
}

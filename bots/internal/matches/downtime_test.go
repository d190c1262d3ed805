package matches

import (
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/store"
)

// The first sweep can come before a platform has connected, and be the only one that is saved before a crash.
func TestDowntimeCountsBeforeAPlatformFirstWorks(t *testing.T) {
	now := time.Date(2030, time.January, 1, 12, 0, 0, 0, time.UTC)
	s := &Service{downtime: downtime{clock: func() time.Time { return now }}}
	s.totals, s.up = map[chat.PlatformID]store.Uptime{}, map[chat.PlatformID]bool{}
	s.SetWorking("telegram", false)
	now = now.Add(time.Minute)
	s.SetWorking("telegram", true)
	now = now.Add(time.Hour)
	if lost := s.Downtime("telegram"); lost != time.Minute {
		t.Errorf("lost %v, want a minute", lost)
	}
}

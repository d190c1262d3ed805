package telegramtest

import (
	"math"
	"time"
)

// limit allows so many sends and edits in any span of time.
type limit struct {
	count int
	span  time.Duration
}

// Telegram gives the group's figure. The others are its "about one a second"
// and "about 30 a second", with room for the short bursts that it lets pass.
var (
	groupLimit   = limit{20, time.Minute}
	directLimit  = limit{15, 10 * time.Second}
	overallLimit = limit{90, 3 * time.Second}
)

// window holds the times of the latest sends and edits.
type window []time.Time

// wait is how long until the limit has room for one more.
func (w *window) wait(l limit, now time.Time) time.Duration {
	for len(*w) > 0 && now.Sub((*w)[0]) >= l.span {
		*w = (*w)[1:]
	}
	if len(*w) < l.count {
		return 0
	}
	return (*w)[0].Add(l.span).Sub(now)
}

func (s *Server) checkFlood(w *window, l limit) *refusal {
	if !s.options.FloodLimits {
		return nil
	}
	now := s.options.Now()
	if wait := max(w.wait(l, now), s.recent.wait(overallLimit, now)); wait > 0 {
		s.floods++
		return tooManyRequests(int(math.Ceil(wait.Seconds())))
	}
	*w, s.recent = append(*w, now), append(s.recent, now)
	return nil
}

// Floods counts the calls that Options.FloodLimits has refused.
func (s *Server) Floods() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.floods
}

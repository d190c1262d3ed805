//go:build unix

package endtoend

import (
	"time"

	"mancala/game/match"
	"mancala/store"
)

// uptime lists when the bot's processes ran.
type uptime []struct{ from, to time.Time }

func (u *uptime) add(p *process) {
	*u = append(*u, struct{ from, to time.Time }{p.started, time.Now()})
}

func (u uptime) between(from, to time.Time) (total time.Duration) {
	for _, run := range u {
		total += max(0, min(run.to.Sub(from), to.Sub(from))-max(0, run.from.Sub(from)))
	}
	return total
}

// auditClocks is for sessions that have stopped playing. One may have lost on time only
// if the bot ran for the whole of its clock. It counts those that have.
func (c *crowd) auditClocks(h *host, u uptime) (forfeits int) {
	c.t.Helper()
	h.inspect(func(tx *store.Tx) error {
		c.each(func(t *session) {
			rec, err := tx.Match(t.board.match)
			must(c.t, err)
			m := rec.Match
			if m.Clock() == 0 {
				c.t.Errorf("the clock is gone: %v", t)
			}
			if m.Phase() != match.Ended {
				return
			}
			forfeits++
			if had := u.between(t.sown.at, m.Since()); had < m.Clock() {
				c.t.Errorf("a game ended with %+v after only %v of uptime: %v", m.Outcome(), had, t)
			}
			if err := checkStandings(tx, []*store.SavedMatch{rec}); err != nil {
				c.t.Errorf("%v: %v", err, t)
			}
		})
		return nil
	})
	return forfeits
}

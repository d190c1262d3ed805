package matches

import (
	"maps"
	"sync"
	"time"

	"mancala/bots/internal/chat"
	"mancala/store"
)

const (
	// jumpGap is the gap between two readings of a watched clock that means it was set, or the machine slept.
	jumpGap = 30 * time.Second
	// trustAfter is how long a wrong clock, or a wrong setting, has to be noticed and mended.
	trustAfter = 6 * time.Hour
)

// downtime adds up, for each platform, the time in which its people could not
// play. That time is given back to every match shown there. A jump of the clock counts as such time.
type downtime struct {
	clock func() time.Time

	mu     sync.Mutex
	totals map[chat.PlatformID]store.Uptime
	// up holds the platforms that have worked ever since their Seen.
	up map[chat.PlatformID]bool
	// watched means that the clock is read every second or so. It has not jumped between steadySince and lastRead.
	watched               bool
	steadySince, lastRead time.Time
}

// load takes the totals of the last run. Every platform has been down since then.
func (t *downtime) load(tx *store.Tx) error {
	t.totals, t.up = map[chat.PlatformID]store.Uptime{}, map[chat.PlatformID]bool{}
	t.steadySince = t.now()
	maps.Copy(t.totals, tx.Uptimes())
	return nil
}

// now reads the clock, and notes a jump before anything can act on it.
func (t *downtime) now() time.Time {
	t.mu.Lock()
	defer t.mu.Unlock()
	now := t.clock().Round(0) // the wall clock, as the monotonic one neither jumps nor counts sleep
	if t.watched && now.Sub(t.lastRead).Abs() > jumpGap {
		t.steadySince = now
		clear(t.up)
	}
	t.lastRead = now
	return now
}

// WatchClock promises a call of SetWorking every second from now on, so that a longer gap shows a jump.
func (t *downtime) WatchClock() {
	t.now()
	t.mu.Lock()
	defer t.mu.Unlock()
	t.watched = true
}

// Steady gives the time of the start or of the clock's last jump, and whether that was long enough
// ago to trust the clock. A caller reads the time that it will act on first, and then asks.
func (t *downtime) Steady() (since time.Time, trusted bool) {
	now := t.now()
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.steadySince, now.Sub(t.steadySince) >= trustAfter
}

func (t *downtime) lost(platform chat.PlatformID, now time.Time) time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.lostLocked(platform, now)
}

func (t *downtime) lostLocked(platform chat.PlatformID, now time.Time) time.Duration {
	total, known := t.totals[platform]
	if known && !t.up[platform] {
		return total.Lost + max(now.Sub(time.UnixMilli(total.Seen)), 0)
	}
	return total.Lost
}

// Downtime gives a platform's total so far, an outage under way included. A new board starts from it.
func (t *downtime) Downtime(platform chat.PlatformID) time.Duration {
	return t.lost(platform, t.now())
}

// SetWorking notes whether a platform works. If not, it has been down since it was last said to work, or first asked about.
func (t *downtime) SetWorking(platform chat.PlatformID, works bool) {
	now := t.now()
	t.mu.Lock()
	defer t.mu.Unlock()
	if _, known := t.totals[platform]; works || !known {
		t.totals[platform] = store.Uptime{Seen: now.UnixMilli(), Lost: t.lostLocked(platform, now)}
	}
	t.up[platform] = works
}

// SaveDowntime writes the totals.
func (t *downtime) SaveDowntime(tx *store.Tx) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	return tx.PutUptimes(t.totals)
}

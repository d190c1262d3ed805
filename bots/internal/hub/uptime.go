package hub

import (
	"maps"
	"sync"
	"time"

	"mancala/store"
)

// uptime adds up, for each platform, the time in which its people could not
// play. That time is given back to every match shown there.
type uptime struct {
	mu      sync.Mutex
	figures map[store.PlatformID]store.Uptime
	// up holds the platforms that have worked ever since their Seen.
	up map[store.PlatformID]bool
}

// load takes the figures of the last run. Every platform has been down since then.
func (u *uptime) load(figures map[store.PlatformID]store.Uptime) { u.figures = figures }

// lost gives the total so far, an outage under way included.
func (u *uptime) lost(platform store.PlatformID, now time.Time) time.Duration {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.total(platform, now)
}

func (u *uptime) total(platform store.PlatformID, now time.Time) time.Duration {
	f, known := u.figures[platform]
	if known && !u.up[platform] {
		return f.Lost + max(now.Sub(time.UnixMilli(f.Seen)), 0)
	}
	return f.Lost
}

// observe notes whether a platform works.
func (u *uptime) observe(platform store.PlatformID, works bool, now time.Time) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if works {
		put(&u.figures, platform, store.Uptime{Seen: now.UnixMilli(), Lost: u.total(platform, now)})
	}
	put(&u.up, platform, works)
}

// interrupt notes that the whole process has been asleep.
func (u *uptime) interrupt() {
	u.mu.Lock()
	defer u.mu.Unlock()
	clear(u.up)
}

func (u *uptime) snapshot() map[store.PlatformID]store.Uptime {
	u.mu.Lock()
	defer u.mu.Unlock()
	return maps.Clone(u.figures)
}

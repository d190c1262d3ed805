package store

import (
	"iter"
	"time"

	"mancala/game/match"
)

// Daily says where and when a person is next sent the day's puzzle.
type Daily struct {
	Place Place `cbor:"1,keyasint"`
	// Language is their client's, for when they have chosen none.
	Language Language `cbor:"2,keyasint,omitempty"`
	// Due is in Unix milliseconds.
	Due int64 `cbor:"3,keyasint"`
}

// latestDue is further ahead than a right clock ever sets Due.
const latestDue = 48 * time.Hour

func (p Profile) dailyEntry() entry {
	return entry{dailyIndex, prefix(p.Daily.Place.Platform) + number(p.Daily.Due) + string(p.ID)}
}

// NextDaily finds the person on a platform whose puzzle has been due longest or,
// failing that, one whose Due was set while the clock was far ahead.
func (t *Tx) NextDaily(platform PlatformID, now time.Time) (Profile, bool) {
	start := prefix(platform)
	for _, keys := range []iter.Seq[string]{t.keysUntil(dailyIndex, start, now), t.keysFrom(dailyIndex, start, after(now.Add(latestDue)))} {
		for key := range keys {
			// A damaged profile leaves its entry behind.
			if p := t.Profile(match.PlayerID(key[min(len(start)+8, len(key)):])); p.dailyEntry().key == key {
				return p, true
			}
		}
	}
	return Profile{}, false
}

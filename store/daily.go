package store

import (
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
	return entry{dailyIndex, prefix(p.Daily.Place.Platform) + number(uint64(p.Daily.Due)) + string(p.ID)}
}

// NextDaily finds the person on a platform whose puzzle has been due longest or,
// failing that, one whose Due was set while the clock was far ahead.
func (t *Tx) NextDaily(platform PlatformID, now time.Time) (Profile, bool) {
	start, cursor := prefix(platform), t.bucket(dailyIndex).Cursor()
	at := func(moment time.Time) string { return start + number(uint64(moment.UnixMilli())+1) }
	for _, span := range [][2]string{{start, at(now)}, {at(now.Add(latestDue)), start + "\xff"}} {
		for key, _ := cursor.Seek([]byte(span[0])); key != nil && string(key) < span[1]; key, _ = cursor.Next() {
			// A damaged profile leaves its entry behind.
			if p := t.Profile(match.PlayerID(key[min(len(start)+8, len(key)):])); p.dailyEntry().key == string(key) {
				return p, true
			}
		}
	}
	return Profile{}, false
}

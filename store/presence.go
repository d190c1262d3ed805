package store

import (
	"errors"
	"maps"
	"slices"
	"time"
)

// Presence is whether the bot is in a space. Nothing is stored for a space of which no platform has told.
type Presence struct {
	// Removed is when the bot was removed, in Unix milliseconds, or 0 while it is there.
	Removed int64 `cbor:"1,keyasint,omitempty"`
}

// Presence reads whether the bot is in a space.
func (t *Tx) Presence(space SpaceID) Presence {
	return load[Presence](t, presenceBucket, string(space))
}

// PutPresence writes whether the bot is in a space, if that has changed.
func (t *Tx) PutPresence(space SpaceID, p Presence) error {
	if t.get(presenceBucket, string(space)) != nil && t.Presence(space) == p {
		return nil
	}
	return save(t, presenceBucket, string(space), p)
}

// Presences lists the spaces whose presence is known.
func (t *Tx) Presences() map[SpaceID]Presence {
	all := map[SpaceID]Presence{}
	for key := range t.keys(presenceBucket, "") {
		all[SpaceID(key)] = t.Presence(SpaceID(key))
	}
	return all
}

// DeleteSpaces deletes the settings and leaderboards of the spaces that had removed the bot by a moment, and counts them.
func (t *Tx) DeleteSpaces(by time.Time) (int, error) {
	gone := t.Presences()
	maps.DeleteFunc(gone, func(_ SpaceID, p Presence) bool { return p.Removed == 0 || p.Removed > by.UnixMilli() })
	var err error
	for space := range gone {
		err = errors.Join(err, t.editRanked(space, func(spaces []SpaceID) []SpaceID {
			return slices.DeleteFunc(spaces, func(other SpaceID) bool { return other == space })
		}))
		t.delete(settingsBucket, string(space))
		t.delete(presenceBucket, string(space))
	}
	return len(gone), err
}

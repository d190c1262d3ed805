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
	if t.bucket(presenceBucket).Get([]byte(space)) != nil && t.Presence(space) == p {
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
		for _, id := range t.ranked(space) {
			p := t.Profile(id)
			if i := slices.Index(p.Spaces, space); i >= 0 {
				p.Spaces = slices.Delete(p.Spaces, i, i+1)
				err = errors.Join(err, t.PutProfile(p))
			}
		}
		err = errors.Join(err, t.reindex([]entry{{settingsBucket, string(space)}, {presenceBucket, string(space)}}, nil))
	}
	return len(gone), err
}

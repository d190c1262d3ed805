package store

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"mancala/game/match"
)

// Settings is what the admins of a server or group have chosen. The zero value chooses nothing.
type Settings struct {
	// Rules is the default game, in notation.
	Rules    string   `cbor:"1,keyasint,omitempty"`
	Style    Style    `cbor:"2,keyasint,omitempty"`
	Language Language `cbor:"3,keyasint,omitempty"`
	NoPings  bool     `cbor:"4,keyasint,omitempty"`
	// Rooms lists where games may start; empty allows everywhere.
	Rooms []RoomID `cbor:"5,keyasint,omitempty"`
	// AdminsOrganise keeps others from opening tournaments.
	AdminsOrganise bool `cbor:"6,keyasint,omitempty"`
	// Threads gives each game between people a thread of its own.
	Threads bool `cbor:"7,keyasint,omitempty"`
	// TimeZone is a name such as Asia/Kolkata.
	TimeZone string `cbor:"20,keyasint,omitempty"`
}

// Settings reads a space's settings.
func (t *Tx) Settings(space SpaceID) Settings {
	return load[Settings](t, settingsBucket, string(space))
}

// PutSettings writes a space's settings.
func (t *Tx) PutSettings(space SpaceID, s Settings) error {
	return save(t, settingsBucket, string(space), s)
}

// MoveSpace carries settings and leaderboards to a space's new identity. It may be repeated.
func (t *Tx) MoveSpace(from, to Place) error {
	if from.Space == "" || from.Space == to.Space {
		return nil
	}
	if t.get(settingsBucket, string(from.Space)) != nil {
		settings := t.Settings(from.Space)
		settings.Rooms = swap(settings.Rooms, from.Room, to.Room)
		if err := t.PutSettings(to.Space, settings); err != nil {
			return err
		}
		t.delete(settingsBucket, string(from.Space))
	}
	t.delete(presenceBucket, string(from.Space)) // no removal will ever be told under the old identity
	return t.editRanked(from.Space, func(spaces []SpaceID) []SpaceID { return swap(spaces, from.Space, to.Space) })
}

// editRanked changes the Spaces of everyone on a space's leaderboards, once for each.
func (t *Tx) editRanked(space SpaceID, edit func([]SpaceID) []SpaceID) (err error) {
	for _, key := range slices.Collect(t.keys(ladderIndex, prefix(space))) {
		_, ranked, _ := strings.Cut(key[len(prefix(space)):], "\x00")
		// A damaged profile leaves its entries behind.
		if p := t.Profile(match.PlayerID(ranked[min(8, len(ranked)):])); slices.Contains(p.Spaces, space) {
			p.Spaces = edit(p.Spaces)
			err = errors.Join(err, t.PutProfile(p))
		}
	}
	return err
}

// swap replaces one member of a set with another.
func swap[T comparable](set []T, from, to T) []T {
	if !slices.Contains(set, from) {
		return set
	}
	return append(slices.DeleteFunc(set, func(member T) bool { return member == from || member == to }), to)
}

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

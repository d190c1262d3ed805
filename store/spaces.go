package store

import (
	"slices"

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
	if t.bucket(settingsBucket).Get([]byte(from.Space)) != nil {
		settings := t.Settings(from.Space)
		settings.Rooms = swap(settings.Rooms, from.Room, to.Room)
		if err := t.PutSettings(to.Space, settings); err != nil {
			return err
		}
		if err := t.bucket(settingsBucket).Delete([]byte(from.Space)); err != nil {
			return err
		}
	}
	for _, id := range t.ranked(from.Space) {
		p := t.Profile(id)
		p.Spaces = swap(p.Spaces, from.Space, to.Space)
		if err := t.PutProfile(p); err != nil {
			return err
		}
	}
	return nil
}

// ranked lists everyone on a space's leaderboards, once for each.
func (t *Tx) ranked(space SpaceID) []match.PlayerID {
	var ids []match.PlayerID
	for key := range t.keys(ladderIndex, prefix(space)) {
		rest := key[len(prefix(space)):]
		if player := slices.Index(rest, 0) + 1 + 8; player < len(rest) {
			ids = append(ids, match.PlayerID(rest[player:]))
		}
	}
	return ids
}

// swap replaces one member of a set with another.
func swap[T comparable](set []T, from, to T) []T {
	if !slices.Contains(set, from) {
		return set
	}
	return append(slices.DeleteFunc(set, func(member T) bool { return member == from || member == to }), to)
}

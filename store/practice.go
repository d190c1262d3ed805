package store

import (
	"slices"
	"time"

	"mancala/game/match"
)

// Practice is the lesson or puzzle that takes a person's typed pits in a room.
type Practice struct {
	// Since is in Unix milliseconds.
	Since int64 `cbor:"1,keyasint"`
	// Button is the button data that a typed pit is appended to. It is empty while the card has no move to make.
	Button string `cbor:"2,keyasint,omitempty"`
}

func practiceKey(player match.PlayerID, room RoomID) string { return prefix(player) + string(room) }

// Practice reads a person's practice in a room, which is zero if there is none.
func (t *Tx) Practice(player match.PlayerID, room RoomID) Practice {
	return load[Practice](t, practiceBucket, practiceKey(player, room))
}

// PutPractice writes a person's practice in a room. The zero value deletes it,
// which costs only a lookup if there is none.
func (t *Tx) PutPractice(player match.PlayerID, room RoomID, p Practice) error {
	if p == (Practice{}) {
		return t.deleteIfPresent(practiceBucket, practiceKey(player, room))
	}
	return save(t, practiceBucket, practiceKey(player, room), p)
}

// DeletePractices deletes every practice whose Since is before a moment.
func (t *Tx) DeletePractices(before time.Time) error {
	for _, key := range slices.Collect(t.keys(practiceBucket, "")) {
		if load[Practice](t, practiceBucket, key).Since < before.UnixMilli() {
			t.delete(practiceBucket, key)
		}
	}
	return t.err
}

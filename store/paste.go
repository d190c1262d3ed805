package store

import (
	"slices"
	"time"

	"mancala/game/match"
)

// PasteID is when a paste was made, in Unix milliseconds.
type PasteID int64

// Paste is a game record that a person sent to be reviewed.
type Paste struct {
	Text string `cbor:"1,keyasint"`
	// Start and Format say how to read it, and are opaque to the store.
	Start  string `cbor:"2,keyasint,omitempty"`
	Format string `cbor:"3,keyasint,omitempty"`
}

func pasteKey(player match.PlayerID, id PasteID) string { return prefix(player) + number(id) }

// Paste reads one of a person's pastes, which is zero if there is none.
func (t *Tx) Paste(player match.PlayerID, id PasteID) Paste {
	return load[Paste](t, pasteBucket, pasteKey(player, id))
}

// PutPaste writes a paste, and deletes the person's oldest so that at most keep remain.
func (t *Tx) PutPaste(player match.PlayerID, id PasteID, p Paste, keep int) error {
	older := slices.Collect(t.keys(pasteBucket, prefix(player)))
	t.delete(pasteBucket, older[:max(len(older)-keep+1, 0)]...)
	return save(t, pasteBucket, pasteKey(player, id), p)
}

// DeletePastes deletes every paste made before a moment. It reads only their keys.
func (t *Tx) DeletePastes(before time.Time) error {
	moment, all := number(before.UnixMilli()), slices.Collect(t.keys(pasteBucket, ""))
	t.delete(pasteBucket, slices.DeleteFunc(all, func(key string) bool { return key[max(len(key)-len(moment), 0):] >= moment })...)
	return t.err
}

package store

import (
	"crypto/sha256"
	"time"
)

// EventID names one delivery from a platform.
type EventID string

// seenDays is how many days, today included, an event is remembered. No
// platform delivers one again after more than a day.
const seenDays = 3

const day = 24 * time.Hour

func seenKey(id EventID, when time.Time) string {
	// Hashed, because an event's ID may hold a person's.
	sum := sha256.Sum256([]byte(id))
	return number(when.Truncate(day).UnixMilli()) + string(sum[:12])
}

// Seen reports whether MarkSeen has been told of an event in the last two days.
func (t *Tx) Seen(id EventID, now time.Time) bool {
	for ago := range time.Duration(seenDays) {
		if t.get(seenBucket, seenKey(id, now.Add(-ago*day))) != nil {
			return true
		}
	}
	return false
}

// MarkSeen notes an event, in the transaction that holds its effect.
func (t *Tx) MarkSeen(id EventID, now time.Time) error {
	t.put(seenBucket, seenKey(id, now), []byte{1})
	return t.err
}

// ForgetSeen drops up to limit events that can no longer be delivered, and counts them.
func (t *Tx) ForgetSeen(now time.Time, limit int) (int, error) {
	old := atMost(limit, t.keysUntil(seenBucket, "", now.Add(-seenDays*day)))
	t.delete(seenBucket, old...)
	return len(old), t.err
}

// ClearSeen forgets every event, for a change of bot account.
func (t *Tx) ClearSeen() error {
	t.wrote(t.tx.DeleteBucket([]byte(seenBucket)))
	_, err := t.tx.CreateBucket([]byte(seenBucket))
	return err
}

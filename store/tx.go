package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"iter"
	"log/slog"

	bolt "go.etcd.io/bbolt"
)

// bucket names a bucket of the file. Below, "|" is a zero byte, and numbers
// and times (Unix milliseconds) are big-endian.
type bucket string

const (
	metaBucket       bucket = "meta"          // "format", "uptime", "taken back"
	liveBucket       bucket = "live"          // match → SavedMatch
	archiveBucket    bucket = "archive"       // match → SavedMatch, once it has ended
	pendingBucket    bucket = "pending"       // match or tournament → the edition still to be shown
	peopleBucket     bucket = "people"        // player → Profile
	settingsBucket   bucket = "settings"      // space → Settings
	seenBucket       bucket = "seen"          // day, hash of an event
	practiceBucket   bucket = "practice"      // player | room → Practice
	pasteBucket      bucket = "pastes"        // player | time → Paste
	taskBucket       bucket = "tasks"         // ID → Task
	tournamentBucket bucket = "tournaments"   // tournament → Tournament
	erasedBucket     bucket = "erased"        // the random token of an erasure that is complete
	presenceBucket   bucket = "presence"      // space → Presence
	tournamentIndex  bucket = "by-tournament" // a section, then room | or player | or time, tournament; or tournament, match
	ticketIndex      bucket = "by-ticket"     // ticket → player
	noPingsIndex     bucket = "no-pings"      // @handle | player, for those with pings off
	dailyIndex       bucket = "daily"         // platform | time, player
	ladderIndex      bucket = "ladder"        // space | game | falling rating, player
	roomIndex        bucket = "by-room"       // room or #home | match, while live
	playerIndex      bucket = "by-player"     // player or @handle | match, while live
	historyIndex     bucket = "history"       // player or #room | falling end time, match
	abortIndex       bucket = "by-admin"      // player | match that they ended as an admin
	messageIndex     bucket = "by-message"    // room | message | match
	codeIndex        bucket = "by-code"       // code | match, or #pool | match while it waits
	wakeIndex        bucket = "by-wake"       // time, match
	endIndex         bucket = "by-end"        // time, match
)

// ErrMissing means that there is no such record.
var ErrMissing = errors.New("no such record")

// ErrDamaged means that a record fails its checksum or cannot be read. Lists pass over it.
var ErrDamaged = errors.New("damaged record")

// Tx is a transaction. It is valid only inside the function that it is given to.
type Tx struct {
	tx     *bolt.Tx
	log    *slog.Logger
	writes int
}

func (t *Tx) bucket(name bucket) countingBucket {
	return countingBucket{t.tx.Bucket([]byte(name)), &t.writes}
}

// keys walks the keys with a prefix, in order. They are valid only in the
// transaction, and the bucket must not change during the walk.
func (t *Tx) keys(name bucket, prefix string) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		cursor, start := t.bucket(name).Cursor(), []byte(prefix)
		for key, _ := cursor.Seek(start); key != nil && bytes.HasPrefix(key, start); key, _ = cursor.Next() {
			if !yield(key) {
				return
			}
		}
	}
}

// entry is one key of an index.
type entry struct {
	index bucket
	key   string
}

// reindex replaces one set of index entries with another.
func (t *Tx) reindex(old, current []entry) error {
	for _, e := range old {
		if err := t.bucket(e.index).Delete([]byte(e.key)); err != nil {
			return err
		}
	}
	for _, e := range current {
		if err := t.bucket(e.index).Put([]byte(e.key), []byte{}); err != nil {
			return err
		}
	}
	return nil
}

// deleteIfPresent counts as a write only if there is something to delete.
func (t *Tx) deleteIfPresent(name bucket, key string) error {
	if t.bucket(name).Get([]byte(key)) == nil {
		return nil
	}
	return t.bucket(name).Delete([]byte(key))
}

func number(n uint64) string { return string(binary.BigEndian.AppendUint64(nil, n)) }

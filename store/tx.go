package store

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"log/slog"
	"runtime/debug"
	"time"

	bolt "go.etcd.io/bbolt"

	"mancala/game/match"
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
	tx  *bolt.Tx
	log *slog.Logger
	// writes tells the writer whether there is anything to save or undo.
	writes int
	// err is that of the first write that failed. It fails the transaction, whatever the function returns.
	err error
}

// run turns a panic into an error, even one from a mapped page that the disk cannot read.
func (t *Tx) run(use func(*Tx) error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer recoverInto(&err)
	t.err = nil
	err = use(t)
	return cmp.Or(err, t.err)
}

func recoverInto(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic in a transaction: %v\n%s", cause, debug.Stack())
	}
}

// wrote notes a write and its error.
func (t *Tx) wrote(err error) { t.writes, t.err = t.writes+1, cmp.Or(t.err, err) }

// get gives nil for a missing key. The value is valid only in the transaction.
func (t *Tx) get(name bucket, key string) []byte { return t.tx.Bucket([]byte(name)).Get([]byte(key)) }

func (t *Tx) put(name bucket, key string, value []byte) {
	t.wrote(t.tx.Bucket([]byte(name)).Put([]byte(key), value))
}

func (t *Tx) delete(name bucket, keys ...string) {
	for _, key := range keys {
		t.wrote(t.tx.Bucket([]byte(name)).Delete([]byte(key)))
	}
}

// deleteIfPresent counts as a write only if there is something to delete.
func (t *Tx) deleteIfPresent(name bucket, key string) error {
	if t.get(name, key) != nil {
		t.delete(name, key)
	}
	return t.err
}

// keys walks the keys with a prefix, in order. The bucket must not change during the walk.
func (t *Tx) keys(name bucket, prefix string) iter.Seq[string] { return t.keysFrom(name, prefix, "") }

// keysFrom is keys, from where the prefix is followed by first.
func (t *Tx) keysFrom(name bucket, prefix, first string) iter.Seq[string] {
	return func(yield func(string) bool) {
		cursor, start := t.tx.Bucket([]byte(name)).Cursor(), []byte(prefix)
		for key, _ := cursor.Seek([]byte(prefix + first)); key != nil && bytes.HasPrefix(key, start); key, _ = cursor.Next() {
			if !yield(string(key)) {
				return
			}
		}
	}
}

// keysUntil is keys, where the prefix is followed by a time, as far as a moment.
func (t *Tx) keysUntil(name bucket, prefix string, moment time.Time) iter.Seq[string] {
	return func(yield func(string) bool) {
		end := prefix + after(moment)
		t.keys(name, prefix)(func(key string) bool { return key < end && yield(key) })
	}
}

// atMost lists the first keys of a walk.
func atMost(limit int, keys iter.Seq[string]) (found []string) {
	for key := range keys {
		if len(found) == limit {
			break
		}
		found = append(found, key)
	}
	return found
}

// idOf reads the match or tournament that ends an index key.
func idOf(key string) match.ID {
	if len(key) < 8 {
		return 0
	}
	return match.ID(binary.BigEndian.Uint64([]byte(key[len(key)-8:])))
}

// idsOf lists the IDs that end some keys.
func idsOf[ID match.ID | TournamentID](keys iter.Seq[string]) (ids []ID) {
	for key := range keys {
		ids = append(ids, ID(idOf(key)))
	}
	return ids
}

// entry is one key of an index.
type entry struct {
	index bucket
	key   string
}

// reindex replaces one set of index entries with another.
func (t *Tx) reindex(old, current []entry) {
	for _, e := range old {
		t.delete(e.index, e.key)
	}
	for _, e := range current {
		t.put(e.index, e.key, []byte{})
	}
}

func number[N ~uint64 | ~int64](n N) string {
	return string(binary.BigEndian.AppendUint64(nil, uint64(n)))
}

// after is the first time in a key that is later than a moment.
func after(moment time.Time) string { return number(moment.UnixMilli() + 1) }

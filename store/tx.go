package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"iter"
	"log/slog"

	"github.com/fxamacker/cbor/v2"
	bolt "go.etcd.io/bbolt"
)

// bucket names one table of the file. Below, "|" is a zero byte, and numbers
// and times (Unix milliseconds) are big-endian.
type bucket string

const (
	metaBucket     bucket = "meta"       // "format", "uptime"
	liveBucket     bucket = "live"       // match → Record
	archiveBucket  bucket = "archive"    // match → Record, once it has ended
	pendingBucket  bucket = "pending"    // match → the edition still to be shown
	peopleBucket   bucket = "people"     // player → Profile
	settingsBucket bucket = "settings"   // space → Settings
	seenBucket     bucket = "seen"       // day, hash of an event
	ticketIndex    bucket = "by-ticket"  // ticket → player
	ladderIndex    bucket = "ladder"     // space | game | falling rating, player
	roomIndex      bucket = "by-room"    // room | match, while live
	playerIndex    bucket = "by-player"  // player or @handle | match, while live
	historyIndex   bucket = "history"    // player | falling end time, match
	messageIndex   bucket = "by-message" // room | message | match
	codeIndex      bucket = "by-code"    // code | match
	wakeIndex      bucket = "by-wake"    // time, match
	endIndex       bucket = "by-end"     // time, match
)

var buckets = []bucket{
	metaBucket, liveBucket, archiveBucket, pendingBucket, peopleBucket, settingsBucket, seenBucket,
	ticketIndex, ladderIndex, roomIndex, playerIndex, historyIndex, messageIndex, codeIndex, wakeIndex, endIndex,
}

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

func (t *Tx) bucket(name bucket) table { return table{t.tx.Bucket([]byte(name)), &t.writes} }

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

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// seal ends a value with the format and a checksum, as bbolt notices no damage inside one.
func seal(value []byte) []byte {
	value = append(value, format)
	return binary.BigEndian.AppendUint32(value, crc32.Checksum(value, castagnoli))
}

func unseal(sealed []byte) ([]byte, error) {
	if sealed == nil {
		return nil, ErrMissing
	}
	end := len(sealed) - crc32.Size
	if end < 1 || crc32.Checksum(sealed[:end], castagnoli) != binary.BigEndian.Uint32(sealed[end:]) {
		return nil, fmt.Errorf("%w: wrong checksum", ErrDamaged)
	}
	if version := sealed[end-1]; version != format {
		return nil, fmt.Errorf("%w: it is in format %d", ErrDamaged, version)
	}
	return sealed[:end-1], nil
}

// Values are CBOR, with each field under the number in its tag. A number is never given to another field.
// decoding takes any bytes in a string, so that no name can make a record unreadable.
var decoding, _ = cbor.DecOptions{UTF8: cbor.UTF8DecodeInvalid}.DecMode() // fails only on an unknown option

// load reads a value. One that is missing or damaged reads as the zero value.
func load[T any](t *Tx, name bucket, key string) T {
	var value, zero T
	if key == "" {
		return zero
	}
	data, err := unseal(t.bucket(name).Get([]byte(key)))
	if err == nil {
		err = decoding.Unmarshal(data, &value)
	}
	if err != nil {
		if !errors.Is(err, ErrMissing) {
			t.log.Error("passing over a damaged record", "bucket", name, "error", err)
		}
		return zero
	}
	return value
}

func save[T any](t *Tx, name bucket, key string, value T) error {
	data, err := cbor.Marshal(value)
	if err != nil {
		return err
	}
	return t.bucket(name).Put([]byte(key), seal(data))
}

func number(n uint64) string { return string(binary.BigEndian.AppendUint64(nil, n)) }

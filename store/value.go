package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"

	"github.com/fxamacker/cbor/v2"
)

// versions gives the version of the records in each bucket that holds any. A new
// optional field needs no change here. Any other change raises the version, with
// a migration that rewrites those records. Games, live or archived, share one.
var versions = map[bucket]byte{
	liveBucket:       1,
	archiveBucket:    1,
	peopleBucket:     1,
	settingsBucket:   1,
	metaBucket:       1,
	practiceBucket:   1,
	pasteBucket:      1,
	taskBucket:       1,
	tournamentBucket: 1,
	presenceBucket:   1,
}

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// seal ends a value with its version and a checksum, as bbolt notices no damage inside one.
func seal(name bucket, value []byte) []byte {
	value = append(value, versions[name])
	return binary.BigEndian.AppendUint32(value, crc32.Checksum(value, castagnoli))
}

// intact reports whether a sealed value of any version passes its checksum.
func intact(sealed []byte) bool {
	end := len(sealed) - crc32.Size
	return end >= 1 && crc32.Checksum(sealed[:end], castagnoli) == binary.BigEndian.Uint32(sealed[end:])
}

// unseal undoes seal. It fails with ErrMissing or ErrDamaged.
func unseal(name bucket, sealed []byte) ([]byte, error) {
	end := len(sealed) - crc32.Size - 1
	switch {
	case sealed == nil:
		return nil, ErrMissing
	case !intact(sealed):
		return nil, fmt.Errorf("%w: wrong checksum", ErrDamaged)
	case sealed[end] != versions[name]:
		return nil, fmt.Errorf("%w: it has version %d, not %d", ErrDamaged, sealed[end], versions[name])
	}
	return sealed[:end], nil
}

// Values are CBOR, with each field under the number in its tag. A number is never given to another field.
// decoding takes any bytes in a string, so that no name can make a record unreadable.
var decoding, _ = cbor.DecOptions{UTF8: cbor.UTF8DecodeInvalid}.DecMode() // fails only on an unknown option

// fetch reads a value. It fails with ErrMissing or ErrDamaged, and then gives the zero value.
func fetch[T any](t *Tx, name bucket, key string) (T, error) {
	var value, zero T
	data, err := unseal(name, t.get(name, key))
	if err != nil {
		return zero, err
	}
	if err := decoding.Unmarshal(data, &value); err != nil {
		return zero, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return value, nil
}

// load is fetch, for a value that counts as zero if it is missing or damaged.
func load[T any](t *Tx, name bucket, key string) T {
	value, err := fetch[T](t, name, key)
	if errors.Is(err, ErrDamaged) {
		t.log.Error("passing over a damaged record", "bucket", name, "error", err)
	}
	return value
}

// save writes a value, and gives the transaction's error so far.
func save[T any](t *Tx, name bucket, key string, value T) error {
	data, err := cbor.Marshal(value)
	if err != nil {
		return err
	}
	t.put(name, key, seal(name, data))
	return t.err
}

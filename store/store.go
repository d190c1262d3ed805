// Package store keeps games, people and settings in one bbolt file.
package store

import (
	"encoding/binary"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	bolt "go.etcd.io/bbolt"
)

// format is the version of the file that this release writes.
const format = 1

// Options says where the file is.
type Options struct {
	// Dir is the data folder. It is made if it is missing.
	Dir string
	// Logger hears of damaged records. Nil discards.
	Logger *slog.Logger
}

// Store is an open file. It is safe for concurrent use.
type Store struct {
	db     *bolt.DB
	log    *slog.Logger
	writer *writer
}

// Open opens the file in a data folder, or makes it.
func Open(options Options) (*Store, error) {
	if err := os.MkdirAll(options.Dir, 0o700); err != nil {
		return nil, err
	}
	db, err := bolt.Open(filepath.Join(options.Dir, "mancala.db"), 0o600, &bolt.Options{Timeout: time.Second, FreelistType: bolt.FreelistMapType})
	if err != nil {
		return nil, err
	}
	if err := db.Update(prepare); err != nil {
		db.Close()
		return nil, err
	}
	s := &Store{db: db, log: options.Logger}
	if s.log == nil {
		s.log = slog.New(slog.DiscardHandler)
	}
	s.writer = startWriter(s)
	return s, nil
}

func prepare(tx *bolt.Tx) error {
	for _, name := range buckets {
		if _, err := tx.CreateBucketIfNotExists([]byte(name)); err != nil {
			return err
		}
	}
	meta := tx.Bucket([]byte(metaBucket))
	if found := meta.Get([]byte("format")); found != nil {
		if version := binary.BigEndian.Uint32(found); version > format {
			return fmt.Errorf("the file is in format %d, from a newer release", version)
		}
		return nil
	}
	return meta.Put([]byte("format"), binary.BigEndian.AppendUint32(nil, format))
}

// Close finishes the writes in hand and releases the file.
func (s *Store) Close() error {
	s.writer.stop()
	return s.db.Close()
}

// View reads from one consistent moment. The function must not call View or Update.
func (s *Store) View(read func(*Tx) error) error {
	return s.db.View(func(tx *bolt.Tx) error { return read(&Tx{tx, s.log}) })
}

// Update returns nil once all of the function's writes are on disk, and
// otherwise makes none of them. Concurrent calls share a commit, so the
// function may run more than once. It must be quick, and must not call View or Update.
func (s *Store) Update(write func(*Tx) error) error { return s.writer.submit(write) }

// Package store keeps games, people and settings in one bbolt file.
package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"runtime/debug"

	bolt "go.etcd.io/bbolt"
)

// format is the version of the file that this release writes.
const format = 1

// Options says where the file is.
type Options struct {
	// Dir is the data folder. It is made if it is missing.
	Dir string
	// Logger hears of damaged records and of a disk that refuses writes. Nil discards.
	Logger *slog.Logger
}

// Store is an open file. It is safe for concurrent use.
type Store struct {
	folder *folder
	db     *bolt.DB
	log    *slog.Logger
	writer *writer
}

// Open opens the file in a data folder, or makes it. A file that is in use,
// damaged, not ours or from a newer release is left as it is, and the error
// says what to do.
func Open(options Options) (*Store, error) {
	f, err := claimFolder(options.Dir)
	if err != nil {
		return nil, err
	}
	db, err := openForWriting(f)
	if err != nil {
		return nil, errors.Join(err, f.release())
	}
	s := &Store{folder: f, db: db, log: cmp.Or(options.Logger, slog.New(slog.DiscardHandler))}
	s.writer = startWriter(s)
	return s, nil
}

func openForWriting(f *folder) (*bolt.DB, error) {
	f.clearDrafts()
	err := read(f.file(), func(*bolt.Tx) error { return nil })
	if errors.Is(err, fs.ErrNotExist) {
		err = create(f.file())
	}
	if err != nil {
		return nil, advise(err)
	}
	db, err := bolt.Open(f.file(), 0o600, &bolt.Options{Timeout: lockWait, FreelistType: bolt.FreelistMapType})
	if err != nil {
		return nil, openFault(f.file(), err)
	}
	return db, nil
}

// Close finishes the writes in hand and releases the file.
func (s *Store) Close() error {
	s.writer.stop()
	return errors.Join(s.db.Close(), s.folder.release())
}

// View reads from one consistent moment. The function must not call View or
// Update. If it panics, that is returned as an error.
func (s *Store) View(read func(*Tx) error) error {
	return s.db.View(func(tx *bolt.Tx) error { return guard(read, &Tx{tx: tx, log: s.log}) })
}

// Update returns nil once all of the function's writes are on disk, and
// otherwise makes none of them. Concurrent calls share a commit, so the
// function may run more than once. It must be quick, and must not call View or
// Update. Failing before the first write costs the other callers nothing.
func (s *Store) Update(write func(*Tx) error) error { return s.writer.submit(write) }

// Health is nil unless the disk refused the latest commit.
func (s *Store) Health() error { return s.writer.health() }

// guard turns a panic into an error, even one from a mapped page that the disk cannot read.
func guard(use func(*Tx) error, tx *Tx) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer catch(&err)
	return use(tx)
}

func catch(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic in a transaction: %v\n%s", cause, debug.Stack())
	}
}

// Package store keeps games, people and settings in one bbolt file.
package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"sync"

	bolt "go.etcd.io/bbolt"

	"mancala/store/internal/pages"
)

// Options says where the file is.
type Options struct {
	// Dir is the data folder. It is made if it is missing.
	Dir string
	// Logger hears of upgrades, of damage and of a disk that refuses writes. Nil discards.
	Logger *slog.Logger
}

// Store is an open file. It is safe for concurrent use.
type Store struct {
	folder *folder
	db     *bolt.DB
	log    *slog.Logger
	writer *writer
	// file is db's own, for Wipe.
	file     *os.File
	pageSize int
	// reading is held by each View, and copying by a Copy or a Wipe, so that no page is wiped under a reader.
	reading sync.RWMutex
	copying sync.Mutex
	// erasuresMu is held while the list of erasures is rewritten.
	erasuresMu sync.Mutex
}

// Open opens the file in a data folder, or makes it. A file from an older
// release, or with one damaged header, is copied and then upgraded or repaired.
// One that is in use, otherwise damaged, not ours or from a newer release is
// left as it is, and the error says what to do.
func Open(options Options) (*Store, error) {
	f, err := lockFolder(options.Dir)
	if err != nil {
		return nil, err
	}
	s := &Store{folder: f, log: cmp.Or(options.Logger, slog.New(slog.DiscardHandler))}
	if err := s.open(); err != nil {
		return nil, errors.Join(err, f.unlock())
	}
	s.writer = startWriter(s)
	if err := s.takeBack(); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	if err := s.Wipe(); err != nil { // a full disk must not prevent a start
		s.log.Error("what was deleted is still in the data file's free space", "error", err)
	}
	return s, nil
}

// Close finishes the writes in hand and releases the file.
func (s *Store) Close() error {
	s.writer.stop()
	return errors.Join(s.db.Close(), s.folder.unlock())
}

// View reads from one consistent moment. The function must not call View or
// Update. If it panics, that is returned as an error.
func (s *Store) View(read func(*Tx) error) error {
	s.reading.RLock()
	defer s.reading.RUnlock()
	return s.db.View(func(tx *bolt.Tx) error { return (&Tx{tx: tx, log: s.log}).run(read) })
}

// Read gives what a function finds in one View.
func Read[T any](s *Store, find func(*Tx) T) (found T, err error) {
	err = s.View(func(tx *Tx) error { found = find(tx); return nil })
	return found, err
}

// Update returns nil once all of the function's writes are on disk, and
// otherwise makes none of them. Concurrent calls share a commit, so the
// function may run more than once. It must be quick, and must not call View or
// Update. Failing before the first write costs the other callers nothing.
func (s *Store) Update(write func(*Tx) error) error { return s.writer.submit(write) }

// Health is nil unless the disk refused the latest commit, or a commit is stuck.
func (s *Store) Health() error { return s.writer.health() }

// open checks the folder's file, and makes, repairs or upgrades it as needed.
func (s *Store) open() error {
	f, format := s.folder, currentFormat()
	f.removeTemps()
	var restored bool
	readFormat := func(tx *bolt.Tx) error {
		format, restored = int(formatOf(tx)), isTakenBack(tx)
		return nil
	}
	err := read(f.file(), readFormat)
	oneHeader := errors.Is(err, pages.ErrOneHeader)
	if oneHeader {
		err = read(f.file(), readFormat, pages.ErrOneHeader)
	} else if errors.Is(err, fs.ErrNotExist) {
		err = create(f.file(), s.log)
	}
	if err != nil {
		return withAdvice(err)
	}
	if s.db, s.file, err = openBolt(f.file(), bolt.Options{FreelistType: bolt.FreelistMapType}); err != nil {
		return err
	}
	s.pageSize = s.db.Info().PageSize
	if oneHeader {
		err = s.repairHeader()
	}
	if err == nil && format < currentFormat() {
		// A restored file has its backup for a copy, and another would keep those erased since.
		err = s.upgrade(format, !restored || !HasErasures(f.dir))
	}
	if err != nil {
		return errors.Join(err, s.db.Close())
	}
	return nil
}

// repairHeader mends what a power cut during a commit leaves. bbolt has fallen
// back on the sound header, and each commit rewrites one of the two in turn.
func (s *Store) repairHeader() error {
	kept, err := s.folder.keepCopy(".damaged-" + timestamp())
	if err != nil {
		return err
	}
	for range 2 {
		if err := s.db.Update(markTakenBack); err != nil {
			return fmt.Errorf("%s has a damaged header, which cannot be rewritten: %w", s.folder.file(), err)
		}
	}
	s.log.Warn("repaired a damaged header of the data file; at most its last commit is lost", "copy", kept)
	return nil
}

func (s *Store) upgrade(from int, keepCopy bool) (err error) {
	kept := "the backup that was restored"
	if keepCopy {
		if kept, err = s.folder.keepCopy(fmt.Sprint(".format-", from)); err != nil {
			return err
		}
	}
	if err := migrate(s.db, from, s.log); err != nil {
		return fmt.Errorf("%s cannot be upgraded, and a copy from before is in %s: %w", s.folder.file(), kept, err)
	}
	s.log.Info("upgraded the data file", "from", from, "to", currentFormat(), "copy", kept)
	return nil
}

package store

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"

	bolt "go.etcd.io/bbolt"

	"mancala/store/internal/pages"
)

// open checks the folder's file, and makes, repairs or upgrades it as needed.
func (s *Store) open() error {
	f, format := s.folder, currentFormat()
	f.removeTemps()
	readFormat := func(tx *bolt.Tx) error {
		format = int(formatOf(tx))
		return nil
	}
	err := read(f.file(), readFormat)
	oneHeader := errors.Is(err, pages.ErrOneHeader)
	if oneHeader {
		err = readTolerating(pages.ErrOneHeader, f.file(), readFormat)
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
		err = repairHeader(f, s.db, s.log)
	}
	if err == nil && format < currentFormat() {
		err = upgrade(f, s.db, format, s.log)
	}
	if err != nil {
		return errors.Join(err, s.db.Close())
	}
	return nil
}

// repairHeader mends what a power cut during a commit leaves. bbolt has fallen
// back on the sound header, and each commit rewrites one of the two in turn.
func repairHeader(f *folder, db *bolt.DB, log *slog.Logger) error {
	kept, err := f.keepCopy(".damaged-" + timestamp())
	if err != nil {
		return err
	}
	for range 2 {
		if err := db.Update(markTakenBack); err != nil {
			return fmt.Errorf("%s has a damaged header, which cannot be rewritten: %w", f.file(), err)
		}
	}
	log.Warn("repaired a damaged header of the data file; at most its last commit is lost", "copy", kept)
	return nil
}

func upgrade(f *folder, db *bolt.DB, from int, log *slog.Logger) error {
	kept, err := f.keepCopy(fmt.Sprint(".format-", from))
	if err != nil {
		return err
	}
	if err := migrate(db, from, log); err != nil {
		return fmt.Errorf("%s cannot be upgraded, and a copy from before is in %s: %w", f.file(), kept, err)
	}
	log.Info("upgraded the data file; the copy is kept for 30 days", "from", from, "to", currentFormat(), "copy", kept)
	return nil
}

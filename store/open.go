package store

import (
	"errors"
	"fmt"
	"io/fs"

	bolt "go.etcd.io/bbolt"

	"mancala/store/internal/pages"
)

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

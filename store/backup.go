package store

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"time"

	bolt "go.etcd.io/bbolt"

	"mancala/store/internal/pages"
)

// Census counts what a file holds.
type Census struct {
	// Live counts challenges and unfinished games.
	Live, Ended, People int
	// Damaged counts the records of any kind that fail their checksum.
	Damaged int
}

// countRecords works on a file of any format.
func countRecords(tx *bolt.Tx) Census {
	sound, broken := map[bucket]int{}, 0
	for name := range versions {
		b := tx.Bucket([]byte(name))
		if b == nil {
			continue
		}
		cursor := b.Cursor()
		for key, value := cursor.First(); key != nil; key, value = cursor.Next() {
			if intact(value) {
				sound[name]++
			} else if name != metaBucket || string(key) != formatKey {
				broken++
			}
		}
	}
	return Census{Live: sound[liveBucket], Ended: sound[archiveBucket], People: sound[peopleBucket], Damaged: broken}
}

// Inspect checks every page and record of a data folder's file, and its list of erasures, and
// changes nothing. It fails with ErrLocked while the file is open, and with fs.ErrNotExist if there is none.
func Inspect(dir string) (c Census, err error) {
	err = read(filepath.Join(dir, fileName), func(tx *bolt.Tx) error {
		c = countRecords(tx)
		_, err := readErasures(dir)
		return err
	})
	return c, withAdvice(err)
}

func copyTo(w io.Writer) func(*bolt.Tx) error {
	return func(tx *bolt.Tx) error {
		_, err := tx.WriteTo(w)
		return err
	}
}

// writerFunc is a function as an io.Writer.
type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

// errYield ends a copy that a commit may be waiting for.
var errYield = errors.New("a commit is waiting")

// Copy writes the whole file as of one moment, for Backup. It copies to a temporary
// file in the data folder first, so that play goes on even if w stalls: a transaction
// that stays open blocks all others as soon as the file outgrows its memory map.
func (s *Store) Copy(w io.Writer) error {
	temp, err := os.CreateTemp(s.folder.dir, fileName+tempSuffix)
	if err == nil {
		defer os.Remove(temp.Name())
		defer temp.Close()
		if err = s.copyYielding(temp); err == nil {
			_, err = io.Copy(w, io.NewSectionReader(temp, 0, math.MaxInt64))
			return err
		}
		_ = temp.Truncate(0) // so that moves have the space back at once
	}
	// A disk that is nearly full must not prevent a backup to another.
	s.log.Warn("the data folder has no room for a temporary copy, so a slow backup may delay moves", "error", err)
	return s.copyTo(w)
}

// copyYielding starts again when a commit is held up, which lets the map grow.
// Each try is more patient, since a slow disk looks the same.
func (s *Store) copyYielding(temp io.WriterAt) error {
	err := errYield
	for patience := 40 * time.Millisecond; errors.Is(err, errYield); patience *= 2 {
		started, to := time.Now(), io.NewOffsetWriter(temp, 0)
		err = s.copyTo(writerFunc(func(p []byte) (int, error) {
			if min(s.writer.busyFor(), time.Since(started)) > patience {
				return 0, errYield
			}
			return to.Write(p)
		}))
	}
	return err
}

func (s *Store) copyTo(w io.Writer) error {
	s.copying.Lock()
	defer s.copying.Unlock()
	return s.db.View(copyTo(w))
}

// Copy is Store.Copy for a data folder that is not open. It fails as Inspect does.
func Copy(dir string, w io.Writer) error {
	return withAdvice(read(filepath.Join(dir, fileName), copyTo(w)))
}

// Backup saves a copy of a data folder's file, which source writes, with its free
// pages wiped. The path gets it only once it is on disk and has been checked.
func Backup(dir, path string, source func(io.Writer) error) (c Census, err error) {
	if target, err := os.Stat(path); err == nil {
		if !target.Mode().IsRegular() {
			return Census{}, fmt.Errorf("%s is not a file: name the backup itself, such as mancala-backup.db", path)
		}
		for _, name := range []string{fileName, lockName, erasuresName} {
			if own, err := os.Stat(filepath.Join(dir, name)); err == nil && os.SameFile(own, target) {
				return Census{}, fmt.Errorf("%s is the bot's own file: give the backup another name", path)
			}
		}
	}
	removeDeadDrafts(dir)
	finished := func() {}
	defer func() { finished() }()
	err = writeAtomically(path, func(temp *os.File) error {
		finished = noteDraft(dir, temp.Name())
		if err := source(syncing(temp)); err != nil {
			return err
		}
		return read(temp.Name(), func(tx *bolt.Tx) error {
			c = countRecords(tx)
			pageSize := tx.DB().Info().PageSize
			free, err := pages.Free(temp, pageSize)
			if err == nil {
				_, err = pages.Zero(temp, pageSize, free)
			}
			return err
		})
	})
	return c, err
}

// syncing syncs a file as it grows, since a commit on the same disk would wait behind one large sync.
func syncing(file *os.File) io.Writer {
	const every = 4 << 20
	unsynced := 0
	return writerFunc(func(p []byte) (int, error) {
		n, err := file.Write(p)
		if unsynced += n; err == nil && unsynced >= every {
			unsynced, err = 0, file.Sync()
		}
		return n, err
	})
}

// Restore checks a backup and makes it the file of a data folder, which must not be in use. It gives the new
// name of the file that it replaced, if there was one. Unless allowDamaged, a lost record fails it with ErrDamaged.
func Restore(dir, backup string, allowDamaged bool) (c Census, kept string, err error) {
	f, err := lockFolder(dir)
	if err != nil {
		return Census{}, "", err
	}
	defer func() { err = errors.Join(err, f.unlock()) }()

	err = writeAtomically(f.file(), func(temp *os.File) error {
		// A copy has both headers written afresh.
		err := read(backup, func(tx *bolt.Tx) error {
			if c = countRecords(tx); c.Damaged > 0 && !allowDamaged {
				return fmt.Errorf("%s has a %w (%d in all)", backup, ErrDamaged, c.Damaged)
			}
			return copyTo(temp)(tx)
		}, pages.ErrOneHeader)
		if err == nil {
			err = read(temp.Name(), func(*bolt.Tx) error { return nil })
		}
		if err != nil {
			return err
		}
		db, _, err := openBolt(temp.Name(), bolt.Options{})
		if err == nil {
			err = errors.Join(db.Update(markTakenBack), db.Close()) // which syncs the file
		}
		if err == nil {
			kept, err = keepReplaced(f.file())
		}
		return err
	})
	return c, kept, err
}

// keepReplaced gives a file a second, unused name. It returns "" if there is no file.
func keepReplaced(path string) (string, error) {
	if !exists(path) {
		return "", nil
	}
	stem := path + ".replaced-" + timestamp()
	kept := stem
	for n := 2; exists(kept); n++ {
		kept = fmt.Sprintf("%s-%d", stem, n)
	}
	// With a link, no crash can leave the folder without a file.
	if os.Link(path, kept) == nil {
		return kept, nil
	}
	return kept, os.Rename(path, kept)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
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

func takeCensus(tx *bolt.Tx) Census {
	var c Census
	count := func(name bucket) (sound int) {
		cursor := tx.Bucket([]byte(name)).Cursor()
		for key, value := cursor.First(); key != nil; key, value = cursor.Next() {
			if _, err := unseal(value); err == nil {
				sound++
			} else if name != metaBucket || string(key) != formatKey {
				c.Damaged++
			}
		}
		return sound
	}
	c.Live, c.Ended, c.People = count(liveBucket), count(archiveBucket), count(peopleBucket)
	count(settingsBucket)
	count(metaBucket)
	return c
}

// readFolder looks inside the file of a data folder that nobody is using. It makes nothing.
func readFolder(dir string, look func(*bolt.Tx) error) error {
	return advise(read(filepath.Join(dir, fileName), look))
}

// Inspect checks every page and record of a data folder's file, and changes
// nothing. It fails with ErrLocked while the file is open, and with
// fs.ErrNotExist if there is none.
func Inspect(dir string) (c Census, err error) {
	err = readFolder(dir, func(tx *bolt.Tx) error {
		c = takeCensus(tx)
		return nil
	})
	return c, err
}

func copyTo(w io.Writer) func(*bolt.Tx) error {
	return func(tx *bolt.Tx) error {
		_, err := tx.WriteTo(w)
		return err
	}
}

// Copy writes the whole file as of one moment. Play goes on meanwhile unless
// the file has to grow, so w must not stall.
func (s *Store) Copy(w io.Writer) error { return s.db.View(copyTo(w)) }

// Copy is Store.Copy for a data folder that is not open. It fails as Inspect does.
func Copy(dir string, w io.Writer) error { return readFolder(dir, copyTo(w)) }

// Backup saves a copy of a data folder's file, which source writes. The path
// gets it only once it is on disk and has been checked.
func Backup(dir, path string, source func(io.Writer) error) (c Census, err error) {
	if target, err := os.Stat(path); err == nil {
		if !target.Mode().IsRegular() {
			return Census{}, fmt.Errorf("%s is not a file: name the backup itself, such as mancala-backup.db", path)
		}
		for _, name := range []string{fileName, lockName} {
			if own, err := os.Stat(filepath.Join(dir, name)); err == nil && os.SameFile(own, target) {
				return Census{}, fmt.Errorf("%s is the bot's own file: give the backup another name", path)
			}
		}
	}
	err = publish(path, func(draft *os.File) error { return source(draft) }, func(draft string) error {
		return read(draft, func(tx *bolt.Tx) error {
			c = takeCensus(tx)
			return nil
		})
	})
	return c, err
}

// RestoreOptions says what to restore, and where.
type RestoreOptions struct {
	// Dir is the data folder, which must not be in use.
	Dir string
	// Backup is the file to copy from.
	Backup string
	// AllowDamaged accepts a backup in which some records are lost. Without it, the error is ErrDamaged.
	AllowDamaged bool
}

// Restore checks a backup and makes it the data folder's file. It gives the
// new name of the file that it replaced, if there was one.
func Restore(options RestoreOptions) (c Census, kept string, err error) {
	f, err := claimFolder(options.Dir)
	if err != nil {
		return Census{}, "", err
	}
	defer func() { err = errors.Join(err, f.release()) }()

	err = publish(f.file(), func(draft *os.File) error {
		// A copy has both headers written afresh.
		return readDespite(pages.ErrOneHeader, options.Backup, func(tx *bolt.Tx) error {
			if c = takeCensus(tx); c.Damaged > 0 && !options.AllowDamaged {
				return fmt.Errorf("%s has a %w (%d in all)", options.Backup, ErrDamaged, c.Damaged)
			}
			return copyTo(draft)(tx)
		})
	}, func(draft string) (err error) {
		if err = read(draft, func(*bolt.Tx) error { return nil }); err == nil {
			kept, err = setAside(f.file())
		}
		return err
	})
	return c, kept, err
}

// setAside gives a file a second name that nothing else has, or none if there is no file.
func setAside(path string) (string, error) {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	stem := path + ".replaced-" + time.Now().UTC().Format("20060102-150405")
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

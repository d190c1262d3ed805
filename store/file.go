package store

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"slices"
	"syscall"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"mancala/store/internal/pages"
)

// create makes an empty file. It appears only once complete, so an incomplete file always means damage.
func create(path string, log *slog.Logger) error {
	if target, err := os.Readlink(path); err == nil {
		return fmt.Errorf("%s is a link to %s, which is missing: mount it, or remove the link to start afresh", path, target)
	}
	err := writeAtomically(path, func(temp *os.File) error {
		db, err := bolt.Open(temp.Name(), 0o600, nil)
		if err != nil {
			return err
		}
		return errors.Join(migrate(db, 0, log), db.Close())
	})
	if err != nil {
		return fmt.Errorf("%s cannot be made (%w): check the folder's owner and free space, or choose another with --data-dir", path, err)
	}
	return nil
}

// errFileDamaged means that a file cannot be trusted.
var errFileDamaged = errors.New("is damaged")

func damaged(path string, why error) error { return fmt.Errorf("%s %w: %w", path, errFileDamaged, why) }

// withAdvice adds what to do when the damaged file is the data folder's own.
func withAdvice(err error) error {
	switch {
	case !errors.Is(err, errFileDamaged):
		return err
	case errors.Is(err, pages.ErrOneHeader):
		return fmt.Errorf("%w. It has not been changed. Starting mancala repairs it, and loses at most the last moment's moves", err)
	}
	return fmt.Errorf("%w. It has not been changed. Put a backup in its place with \"mancala restore FILE\", or move it and its backups away to start afresh", err)
}

// read opens a file read-only and, if it is sound and ours, calls use. It goes on despite the kinds of damage that are tolerated.
func read(path string, use func(*bolt.Tx) error, tolerated ...error) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return openError(path, err)
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s should be a file, but is a folder or a device", path)
	case info.Size() == 0: // which bbolt would take for a new file
		return damaged(path, errors.New("it is empty"))
	}
	// Opened like this, bbolt reads only the two headers.
	db, file, err := openBolt(path, bolt.Options{ReadOnly: true})
	if err != nil {
		return err
	}
	defer db.Close()
	if info, err = file.Stat(); err != nil { // it may have grown while another process held it
		return openError(path, err)
	}
	if err := pages.Check(file, info.Size(), db.Info().PageSize); err != nil && !slices.Contains(tolerated, err) {
		return damaged(path, err)
	}
	return db.View(func(tx *bolt.Tx) error {
		if err := checkFormat(tx, path); err != nil {
			return err
		}
		return use(tx)
	})
}

// openBolt also gives the file that bbolt reads and writes.
func openBolt(path string, options bolt.Options) (db *bolt.DB, file *os.File, err error) {
	options.Timeout = lockWait
	options.OpenFile = func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
		file, err = os.OpenFile(name, flag, mode)
		return file, err
	}
	if db, err = bolt.Open(path, 0o600, &options); err != nil {
		return nil, nil, openError(path, err)
	}
	return db, file, nil
}

func openError(path string, err error) error {
	_, refused := errors.AsType[syscall.Errno](err)
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return lockedError(path)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("%s cannot be opened (%w): run as the user who owns it, or make this user its owner", path, withoutPath(err))
	case refused:
		return fmt.Errorf("%s cannot be opened: %w", path, withoutPath(err))
	}
	return damaged(path, fmt.Errorf("it is cut short, overwritten or not a database at all (%w)", err))
}

// checkFormat checks that a sound bbolt file is ours, in a format that this release reads.
func checkFormat(tx *bolt.Tx, path string) error {
	format := formatOf(tx)
	if format == 0 {
		return fmt.Errorf("%s is another program's database, and has not been changed: use a file that mancala made, or an empty folder", path)
	}
	if format > int64(currentFormat()) {
		return fmt.Errorf("%s is in format %d, from a newer release, and has not been changed: this release reads up to format %d, so upgrade mancala or restore an older backup",
			path, format, currentFormat())
	}
	for _, name := range bucketsOf(int(format)) {
		if tx.Bucket([]byte(name)) == nil {
			return damaged(path, fmt.Errorf("its %q bucket is missing", name))
		}
	}
	return nil
}

package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"syscall"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"mancala/store/internal/pages"
)

const formatKey = "format"

// create makes an empty file. It appears only when whole, so any other found there is damage.
func create(path string) error {
	if target, err := os.Readlink(path); err == nil {
		return fmt.Errorf("%s is a link to %s, which is missing: mount it, or remove the link to start afresh", path, target)
	}
	err := publish(path, func(draft *os.File) error {
		db, err := bolt.Open(draft.Name(), 0o600, nil)
		if err != nil {
			return err
		}
		return errors.Join(db.Update(prepare), db.Close())
	}, func(string) error { return nil })
	if err != nil {
		return fmt.Errorf("%s cannot be made (%w): check the folder's owner and free space, or choose another with --data-dir", path, err)
	}
	return nil
}

func prepare(tx *bolt.Tx) error {
	for _, name := range buckets {
		if _, err := tx.CreateBucket([]byte(name)); err != nil {
			return err
		}
	}
	return tx.Bucket([]byte(metaBucket)).Put([]byte(formatKey), binary.BigEndian.AppendUint32(nil, format))
}

// damage is a file that cannot be trusted.
type damage struct {
	path string
	why  error
}

func (d *damage) Error() string { return fmt.Sprintf("%s is damaged: %v", d.path, d.why) }

func (d *damage) Unwrap() error { return d.why }

// advise adds what to do when the damaged file is the data folder's own.
func advise(err error) error {
	d, damaged := errors.AsType[*damage](err)
	switch {
	case !damaged:
		return err
	case errors.Is(err, pages.ErrOneHeader):
		return fmt.Errorf("%w. It has not been changed. To keep all but perhaps the last moment's moves, run: mancala restore %s", err, d.path)
	}
	return fmt.Errorf("%w. It has not been changed. Put a backup in its place with \"mancala restore FILE\", or move it away to start afresh", err)
}

// read opens a file read-only and, if it is sound and ours, looks inside.
func read(path string, look func(*bolt.Tx) error) error {
	return readDespite(nil, path, look)
}

// readDespite is read that puts up with one kind of damage.
func readDespite(tolerated error, path string, look func(*bolt.Tx) error) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return openFault(path, err)
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s should be a file, but is a folder or a device", path)
	case info.Size() == 0: // which bbolt would take for a new file
		return &damage{path, errors.New("it is empty")}
	}
	// Opened like this, bbolt reads only the two headers.
	var file *os.File
	db, err := bolt.Open(path, 0, &bolt.Options{
		ReadOnly: true,
		Timeout:  lockWait,
		OpenFile: func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
			file, err = os.OpenFile(name, flag, mode)
			return file, err
		},
	})
	if err != nil {
		return openFault(path, err)
	}
	defer db.Close()
	if info, err = file.Stat(); err != nil { // it may have grown while another process held it
		return openFault(path, err)
	}
	if err := pages.Check(file, info.Size(), db.Info().PageSize); err != nil && !errors.Is(err, tolerated) {
		return &damage{path, err}
	}
	return db.View(func(tx *bolt.Tx) error {
		if err := recognize(tx, path); err != nil {
			return err
		}
		return look(tx)
	})
}

func openFault(path string, err error) error {
	_, refused := errors.AsType[syscall.Errno](err)
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return lockedFault(path)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("%s cannot be opened (%w): run as the user who owns it, or make this user its owner", path, cause(err))
	case refused:
		return fmt.Errorf("%s cannot be opened: %w", path, cause(err))
	}
	return &damage{path, fmt.Errorf("it is cut short, overwritten or not a database at all (%w)", err)}
}

// recognize checks that a sound bbolt file is ours, in a format that this release reads.
func recognize(tx *bolt.Tx, path string) error {
	var mark []byte
	if meta := tx.Bucket([]byte(metaBucket)); meta != nil {
		mark = meta.Get([]byte(formatKey))
	}
	if len(mark) != 4 || binary.BigEndian.Uint32(mark) == 0 {
		return fmt.Errorf("%s is another program's database, and has not been changed: use a file that mancala made, or an empty folder", path)
	}
	if version := binary.BigEndian.Uint32(mark); version > format {
		return fmt.Errorf("%s is in format %d, from a newer release, and has not been changed: this release reads format %d, so upgrade mancala or restore an older backup",
			path, version, format)
	}
	for _, name := range buckets {
		if tx.Bucket([]byte(name)) == nil {
			return &damage{path, fmt.Errorf("its %q table is missing", name)}
		}
	}
	return nil
}

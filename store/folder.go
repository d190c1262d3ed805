package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// ErrLocked means that another process is using the data folder.
var ErrLocked = errors.New("in use by another process")

const (
	fileName = "mancala.db"
	lockName = "mancala.lock"
	// draftMark follows the name that a file will have once it is whole.
	draftMark = ".draft-"
	// lockWait lets a process that is just ending let go.
	lockWait = time.Second
)

// folder is a data folder that no other process of ours is using. bbolt's own
// lock is on the file, and so cannot cover making or replacing it.
type folder struct {
	dir  string
	lock *flock.Flock
}

func claimFolder(dir string) (*folder, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, folderFault(dir, err)
	}
	// Readable by all, so that a backup run as root does not shut the owner out.
	f := &folder{dir, flock.New(filepath.Join(dir, lockName), flock.SetPermissions(0o644))}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	switch held, err := f.lock.TryLockContext(ctx, lockWait/20); {
	case held:
		return f, nil
	case errors.Is(err, context.DeadlineExceeded):
		return nil, lockedFault(f.file())
	default:
		return nil, folderFault(dir, err)
	}
}

func (f *folder) file() string { return filepath.Join(f.dir, fileName) }

func (f *folder) release() error { return f.lock.Unlock() }

// clearDrafts removes what a crash left of a new or restored file. One that stays does no harm.
func (f *folder) clearDrafts() {
	entries, _ := os.ReadDir(f.dir)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), fileName+draftMark) {
			_ = os.Remove(filepath.Join(f.dir, entry.Name()))
		}
	}
}

func lockedFault(path string) error {
	return fmt.Errorf("%s is %w: stop the other mancala, or give this one a folder of its own with --data-dir", path, ErrLocked)
}

func folderFault(dir string, err error) error {
	return fmt.Errorf("the data folder %s cannot be used (%w): let this user write there, or choose another with --data-dir", dir, cause(err))
}

// cause drops the path from an error, for a message that already gives it.
func cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}

// publish gives a path a new file whole or not at all, even if the power fails.
// fill writes a draft beside it, and approve has the last word on that.
func publish(path string, fill func(draft *os.File) error, approve func(draft string) error) error {
	draft, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+draftMark)
	if err != nil {
		return fmt.Errorf("cannot write in %s: %w", filepath.Dir(path), cause(err))
	}
	defer os.Remove(draft.Name())
	if err := errors.Join(fill(draft), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := approve(draft.Name()); err != nil {
		return err
	}
	if err := os.Rename(draft.Name(), path); err != nil {
		return err
	}
	// Windows and some network disks cannot sync a folder, so this is as far as they go.
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_ = dir.Sync()
		return dir.Close()
	}
	return nil
}

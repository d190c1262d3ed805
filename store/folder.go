package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// ErrLocked means that another process is using the data folder.
var ErrLocked = errors.New("in use by another process")

const (
	fileName = "mancala.db"
	lockName = "mancala.lock"
	// tempSuffix comes between a file's final name and the random end of its temporary one.
	tempSuffix = ".draft-"
	// notePrefix starts the name of a file that says where a backup's draft is.
	notePrefix = "mancala.backing-up-"
	// timeLayout dates the copies that are kept beside the file, in UTC.
	timeLayout = "20060102-150405"
	// lockWait gives a process that is exiting time to release its lock.
	lockWait = time.Second
)

// folder is a data folder that no other process of ours is using. bbolt's own
// lock is on the file, and so cannot cover making or replacing it.
type folder struct {
	dir  string
	lock *flock.Flock
}

func lockFolder(dir string) (*folder, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, folderError(dir, err)
	}
	// Readable by all, so that a backup run as root does not shut the owner out.
	f := &folder{dir, flock.New(filepath.Join(dir, lockName), flock.SetPermissions(0o644))}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	switch held, err := f.lock.TryLockContext(ctx, lockWait/20); {
	case held:
		return f, nil
	case errors.Is(err, context.DeadlineExceeded):
		return nil, lockedError(f.file())
	default:
		return nil, folderError(dir, err)
	}
}

func (f *folder) file() string { return filepath.Join(f.dir, fileName) }

func (f *folder) unlock() error { return f.lock.Unlock() }

// named lists the paths of a folder's files whose names match. A folder that cannot be read has none.
func named(dir string, name *regexp.Regexp) (paths []string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if name.MatchString(entry.Name()) {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths
}

var (
	tempName = regexp.MustCompile(`^(mancala\.db.*|erasures\.json)\.draft-`)
	noteName = regexp.MustCompile(`^mancala\.backing-up-\d+$`)
	copyName = regexp.MustCompile(`^mancala\.db\.(?:format-\d+|(?:damaged|replaced)-(\d{8}-\d{6})(?:-\d+)?)$`)
)

// removeTemps removes the temporary files that a crash left. One that stays does no harm.
func (f *folder) removeTemps() {
	for _, path := range named(f.dir, tempName) {
		_ = os.Remove(path)
	}
	removeDeadDrafts(f.dir)
}

// noteDraft records in a data folder where a backup's draft is, in a file that stays
// locked until finished is called. A folder that takes no note can still be backed up.
func noteDraft(dir, draft string) (finished func()) {
	note := filepath.Join(dir, notePrefix+draft[strings.LastIndex(draft, "-")+1:])
	lock := flock.New(note)
	if draft, err := filepath.Abs(draft); err == nil && os.WriteFile(note, []byte(draft), 0o600) == nil {
		_ = lock.Lock()
	}
	return func() { _, _ = lock.Unlock(), os.Remove(note) }
}

// removeDeadDrafts removes the drafts of backups that were killed, wherever they are.
func removeDeadDrafts(dir string) {
	for _, note := range named(dir, noteName) {
		lock := flock.New(note)
		if dead, _ := lock.TryLock(); !dead || lock.Unlock() != nil {
			continue
		}
		draft, _ := os.ReadFile(note)
		if _, random, _ := strings.Cut(filepath.Base(note), notePrefix); strings.HasSuffix(string(draft), tempSuffix+random) {
			_ = os.Remove(string(draft))
		}
		_ = os.Remove(note)
	}
}

// Copies lists the files that upgrades, repairs and restores have kept in a data folder.
func Copies(dir string) []string { return named(dir, copyName) }

// DeleteCopies deletes the Copies that were kept before a moment, and logs each.
func (s *Store) DeleteCopies(before time.Time) (err error) {
	for _, path := range Copies(s.folder.dir) {
		// A replaced file keeps the time of its last commit, so the date in its name counts too.
		dated, _ := time.Parse(timeLayout, copyName.FindStringSubmatch(filepath.Base(path))[1])
		info, failed := os.Lstat(path)
		if failed == nil && info.ModTime().Before(before) && dated.Before(before) {
			if failed = os.Remove(path); failed == nil {
				s.log.Info("deleted an old copy of the data file", "file", path)
			}
		}
		err = errors.Join(err, failed)
	}
	return err
}

// Exists reports whether a data folder has anything under its data file's name.
func Exists(dir string) bool { return exists(filepath.Join(dir, fileName)) }

func lockedError(path string) error {
	return fmt.Errorf("%s is %w: stop the other mancala, or give this one a folder of its own with --data-dir", path, ErrLocked)
}

func folderError(dir string, err error) error {
	return fmt.Errorf("the data folder %s cannot be used (%w): let this user write there, or choose another with --data-dir", dir, withoutPath(err))
}

// withoutPath drops the path from an error, for a message that already gives it.
func withoutPath(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}

// writeAtomically gives a path a new file whole or not at all, even if the power fails.
// fill writes a temporary file beside it.
func writeAtomically(path string, fill func(temp *os.File) error) error {
	temp, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+tempSuffix)
	if err != nil {
		return fmt.Errorf("cannot write in %s: %w", filepath.Dir(path), withoutPath(err))
	}
	defer os.Remove(temp.Name())
	testHookStep()
	if err := errors.Join(fill(temp), temp.Sync(), temp.Close()); err != nil {
		return err
	}
	testHookStep()
	if err := os.Rename(temp.Name(), path); err != nil {
		return err
	}
	// Windows and some network disks cannot sync a folder, so a failure here is ignored.
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_ = dir.Sync()
		return dir.Close()
	}
	return nil
}

// keepCopy copies the file, which nobody may be writing, to its own name with a suffix.
func (f *folder) keepCopy(suffix string) (path string, err error) {
	path = f.file() + suffix
	err = writeAtomically(path, func(temp *os.File) error {
		original, err := os.Open(f.file())
		if err != nil {
			return err
		}
		defer original.Close()
		_, err = io.Copy(temp, original)
		return err
	})
	if err != nil {
		return "", fmt.Errorf("%s must be copied before it is changed, and that failed (%w): check the folder's owner and free space", f.file(), err)
	}
	return path, nil
}

func timestamp() string { return time.Now().UTC().Format(timeLayout) }

package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"mancala/cmd/mancala/internal/config"
	"mancala/store"
)

const (
	// backupLayout is a backup's name as a time layout, in UTC. No other file is ever removed.
	backupLayout = "mancala-20060102-150405.db"
	// minBackupWait is the least wait after a start or a failure, so that a bot which
	// keeps restarting does not spend its time on backups.
	minBackupWait = 15 * time.Minute
)

// backupSchedule makes backups as the settings say, and removes the oldest.
type backupSchedule struct {
	config.Settings
	store  *store.Store
	log    *slog.Logger
	latest atomic.Int64 // Unix seconds
}

// Run makes backups until ctx ends. The newest file in the folder says when the next is due.
func (s *backupSchedule) Run(ctx context.Context) {
	if paths := listBackups(s.BackupDir); len(paths) > 0 {
		if newest := madeAt(paths[len(paths)-1]); !newest.After(time.Now()) {
			s.latest.Store(newest.Unix())
		}
	}
	for s.BackupEvery > 0 {
		wait := min(max(time.Until(s.Latest().Add(s.BackupEvery)), minBackupWait), s.BackupEvery)
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		if err := s.backUp(ctx); err != nil && ctx.Err() == nil {
			s.log.Error("a scheduled backup failed; the older ones are kept", "error", err)
		}
	}
}

// Latest is when the newest backup that Run has seen was made, or 1970. It does
// not read the folder, which may be a network one that hangs.
func (s *backupSchedule) Latest() time.Time { return time.Unix(s.latest.Load(), 0) }

// checkNotLost fails if a data folder has backups or copies but no data file. An
// empty one would pass for the real one, and its backups would replace the others.
func checkNotLost(dataDir, backupDir string) error {
	if store.Exists(dataDir) {
		return nil
	}
	// The usual folder counts too, as this may be a run without the bot's settings.
	for _, found := range [][]string{listBackups(backupDir), listBackups(filepath.Join(dataDir, "backups")), store.Copies(dataDir)} {
		if len(found) > 0 {
			last := found[len(found)-1]
			return fmt.Errorf("%s has no mancala.db, but there are backups of one.\nTo get the games back, put the file back, or run with the same settings: mancala restore \"%s\"\nTo start afresh, move the backups out of %s",
				dataDir, last, filepath.Dir(last))
		}
	}
	return nil
}

// madeAt reads the time in a backup's name. It is zero for any other file.
func madeAt(path string) time.Time {
	name := filepath.Base(path)
	if made, err := time.Parse(backupLayout, name); err == nil && made.Format(backupLayout) == name {
		return made
	}
	return time.Time{}
}

// listBackups gives the path of each backup, oldest first. Those dated in the future were made
// before the clock was put back, so they come first. A folder that cannot be read has none.
func listBackups(dir string) []string {
	var future, past []string
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if path := filepath.Join(dir, entry.Name()); madeAt(path).After(time.Now()) {
			future = append(future, path)
		} else if !madeAt(path).IsZero() {
			past = append(past, path)
		}
	}
	return append(future, past...)
}

// backUp also wipes the data file, whatever becomes of the backup.
func (s *backupSchedule) backUp(ctx context.Context) error {
	if err := s.store.Wipe(); err != nil {
		s.log.Error("what was deleted is still in the data file's free space", "error", err)
	}
	if err := os.MkdirAll(s.BackupDir, 0o700); err != nil {
		return err
	}
	begun := time.Now().UTC()
	path := filepath.Join(s.BackupDir, begun.Format(backupLayout))
	counts, err := store.Backup(s.DataDir, path, func(w io.Writer) error { return s.store.Copy(guardedWriter{w, ctx.Err}) })
	if err != nil {
		return err
	}
	s.latest.Store(begun.Unix())
	s.log.Info("made a backup", "file", path, "games", counts.Live+counts.Ended, "damaged", counts.Damaged)
	return s.rotate(path)
}

// rotate removes the oldest backups, and any draft of one. It keeps the one just made whatever the clock does.
func (s *backupSchedule) rotate(newest string) (err error) {
	older := slices.DeleteFunc(listBackups(s.BackupDir), func(path string) bool { return path == newest })
	expired := older[:max(len(older)-(s.BackupKeep-1), 0)]
	entries, _ := os.ReadDir(s.BackupDir)
	for _, entry := range entries {
		if final, _, isDraft := strings.Cut(entry.Name(), ".draft-"); isDraft && !madeAt(final).IsZero() {
			expired = append(expired, filepath.Join(s.BackupDir, entry.Name()))
		}
	}
	for _, path := range expired {
		err = errors.Join(err, os.Remove(path))
	}
	return err
}

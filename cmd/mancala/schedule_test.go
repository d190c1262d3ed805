package main

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"mancala/cmd/mancala/internal/config"
	"mancala/store"
)

// onSchedule gives a test a daily schedule on a clock that starts on 1 January 2000.
func onSchedule(t *testing.T, test func(t *testing.T, s *backupSchedule)) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		games, err := store.Open(store.Options{Dir: dir})
		if err != nil {
			t.Fatal(err)
		}
		defer games.Close()
		test(t, &backupSchedule{Settings: config.Settings{DataDir: dir, BackupDir: t.TempDir(), BackupEvery: 24 * time.Hour, BackupKeep: 2}, store: games, log: slog.New(slog.DiscardHandler)})
	})
}

func runFor(t *testing.T, s *backupSchedule, length time.Duration) {
	ctx, cancel := context.WithTimeout(t.Context(), length)
	defer cancel()
	s.Run(ctx)
}

func place(t *testing.T, path string) {
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		t.Fatal(err)
	}
}

func wantFiles(t *testing.T, s *backupSchedule, want ...string) {
	t.Helper()
	var got []string
	entries, _ := os.ReadDir(s.BackupDir)
	for _, entry := range entries {
		got = append(got, entry.Name())
	}
	if !slices.Equal(got, want) {
		t.Errorf("the folder holds %v, want %v", got, want)
	}
}

func TestBackupsRotateAndSpareOtherFiles(t *testing.T) {
	onSchedule(t, func(t *testing.T, s *backupSchedule) {
		place(t, filepath.Join(s.BackupDir, "mancala-by-hand.db"))
		place(t, filepath.Join(s.BackupDir, "mancala-19991231-000000.db.draft-1"))
		runFor(t, s, 4*s.BackupEvery)
		wantFiles(t, s, "mancala-20000103-001500.db", "mancala-20000104-001500.db", "mancala-by-hand.db")
		if _, _, err := store.Restore(t.TempDir(), listBackups(s.BackupDir)[1], false); err != nil {
			t.Error(err)
		}
	})
}

func TestRestartsNeitherSkipNorHurryABackup(t *testing.T) {
	onSchedule(t, func(t *testing.T, s *backupSchedule) {
		s.BackupKeep = 9
		for range 7 {
			runFor(t, s, 5*time.Hour)
		}
		wantFiles(t, s, "mancala-20000101-001500.db", "mancala-20000102-001500.db")
	})
}

func TestAFailureIsLoggedAndTriedAgainSoon(t *testing.T) {
	onSchedule(t, func(t *testing.T, s *backupSchedule) {
		var logged strings.Builder
		s.log, s.BackupDir = slog.New(slog.NewTextHandler(&logged, nil)), filepath.Join(s.BackupDir, "blocked")
		place(t, s.BackupDir)
		time.AfterFunc(20*time.Minute, func() { os.Remove(s.BackupDir) })
		runFor(t, s, time.Hour)
		wantFiles(t, s, "mancala-20000101-003000.db")
		if !strings.Contains(logged.String(), "a scheduled backup failed") {
			t.Errorf("the log is %q", &logged)
		}
	})
}

func TestBackupsDatedInTheFutureNeitherDelayNorOutlastOthers(t *testing.T) {
	onSchedule(t, func(t *testing.T, s *backupSchedule) {
		place(t, filepath.Join(s.BackupDir, "mancala-20300101-000000.db"))
		runFor(t, s, time.Hour)
		wantFiles(t, s, "mancala-20000101-001500.db", "mancala-20300101-000000.db")
		runFor(t, s, s.BackupEvery)
		wantFiles(t, s, "mancala-20000101-001500.db", "mancala-20000102-001500.db")
	})
}

func TestAScheduledBackupWipesTheDataFile(t *testing.T) {
	onSchedule(t, func(t *testing.T, s *backupSchedule) {
		erasure, err := s.store.BeginErasure("test:1")
		err = errors.Join(err,
			s.store.Update(func(tx *store.Tx) error { return tx.PutProfile(store.Profile{ID: "test:1", Name: "Zuleika"}) }),
			s.store.Update(func(tx *store.Tx) error { return tx.FinishErasure(erasure) }))
		runFor(t, s, time.Hour)
		for _, path := range []string{filepath.Join(s.DataDir, "mancala.db"), listBackups(s.BackupDir)[0]} {
			if data, unread := os.ReadFile(path); err != nil || unread != nil || strings.Contains(string(data), "Zuleika") {
				t.Errorf("%s holds the name, or %v, %v", path, err, unread)
			}
		}
	})
}

func TestLatestDoesNotDependOnTheFolderAnswering(t *testing.T) {
	onSchedule(t, func(t *testing.T, s *backupSchedule) {
		made := time.Date(1999, 12, 31, 0, 0, 0, 0, time.UTC)
		place(t, filepath.Join(s.BackupDir, made.Format(backupLayout)))
		s.BackupEvery = 0
		s.Run(t.Context())
		if err := os.RemoveAll(s.BackupDir); err != nil || !s.Latest().Equal(made) {
			t.Errorf("got %v, %v", s.Latest(), err)
		}
	})
}

package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"mancala/game"
	"mancala/game/match"
)

// numbered makes people whose IDs are long enough to need branch pages, and whose names overflow a page.
func numbered(n int) match.Player {
	return match.Player{ID: match.PlayerID(fmt.Sprintf("test:%s<%03d>", strings.Repeat("i", 200), n)), Name: strings.Repeat(fmt.Sprintf("<%03d>", n), 1+n%5*400)}
}

func putNumbered(t *testing.T, s *Store, people int) {
	must(t, s.Update(func(tx *Tx) (err error) {
		for n := range people {
			p := numbered(n)
			err = errors.Join(err, tx.PutMatch(challenge(match.ID(n+1), p, bob)), tx.PutProfile(Profile{ID: p.ID, Name: p.Name}))
		}
		return err
	}))
}

func deleteNumbered(s *Store, n int) error {
	return s.Update(func(tx *Tx) error {
		tx.removeMatch(match.ID(n + 1))
		return tx.deletePerson(numbered(n).ID)
	})
}

func holds(t *testing.T, path string, n int) bool {
	return bytes.Contains(contents(t, path), fmt.Appendf(nil, "<%03d>", n))
}

// In any order of deleting, some of those deleted lead a page, and so stand in a branch as well.
func TestNothingDeletedOutlastsAWipeOrReachesABackup(t *testing.T) {
	t.Parallel()
	const people = 150
	dir, backup := t.TempDir(), filepath.Join(t.TempDir(), "backup.db")
	s := open(t, dir)
	putNumbered(t, s, people)
	for i, n := range rand.New(rand.NewPCG(1, 2)).Perm(people) {
		must(t, deleteNumbered(s, n))
		if i%10 == 0 {
			_, err := Backup(dir, backup, s.Copy)
			must(t, errors.Join(err, checkWithBolt(backup)))
			expect(t, "in a backup", holds(t, backup, n), false)
		}
		expect(t, "in the file before a wipe", holds(t, fileIn(dir), n), true)
		must(t, s.Wipe())
		expect(t, "in the file", holds(t, fileIn(dir), n), false)
	}
}

func TestAStartWipesAndAStoppedBotsBackupIsWiped(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	putNumbered(t, s, 300) // which frees more pages than one batch
	must(t, s.Update(func(tx *Tx) (err error) {
		for n := range 300 {
			tx.removeMatch(match.ID(n + 1))
			err = errors.Join(err, tx.deletePerson(numbered(n).ID))
		}
		return err
	}))
	must(t, s.Close())
	backup := backupOf(t, dir)
	open(t, dir)
	for _, path := range []string{backup, fileIn(dir)} {
		expect(t, path+" holds an ID", bytes.Contains(contents(t, path), []byte("iiiiiiii")), false)
	}
}

func TestAWipeWaitsForTheReadersOfWhatWasDeleted(t *testing.T) {
	s := open(t, t.TempDir())
	putNumbered(t, s, 20)
	must(t, errors.Join(deleteNumbered(s, 3), deleteNumbered(s, 4))) // leaves room, so that the file need not grow
	must(t, put(s, playing(t, 99)))
	var wiping sync.WaitGroup
	view(t, s, func(tx *Tx) {
		deleted := make(chan struct{})
		wiping.Go(func() {
			err := deleteNumbered(s, 1)
			close(deleted)
			if err := errors.Join(err, s.Wipe()); err != nil {
				t.Error(err)
			}
		})
		<-deleted
		time.Sleep(100 * time.Millisecond)
		expect(t, "the reader's name", tx.Profile(numbered(1).ID).Name == numbered(1).Name, true)
	})
	wiping.Wait()
}

func TestWipesAndBackupsDuringPlayHarmNothing(t *testing.T) {
	t.Parallel()
	dir := stocked(t, 50)
	s := open(t, dir)
	var play sync.WaitGroup
	var over atomic.Bool
	defer play.Wait()
	defer over.Store(true)
	for first := range match.ID(3) {
		play.Go(func() {
			for id := first; !over.Load(); id += 3 {
				err := errors.Join(put(s, playing(t, id%50+1)), s.View(func(tx *Tx) error { _, err := tx.Match(id%50 + 1); return err }))
				if err != nil {
					t.Error(err)
				}
			}
		})
	}
	for range 10 {
		counts, err := Backup(dir, filepath.Join(t.TempDir(), "backup.db"), func(w io.Writer) error { return errors.Join(s.Wipe(), s.Copy(w)) })
		must(t, err)
		expect(t, "the backup", counts, Census{Live: 50})
	}
}

// slowDisk takes a copy at about 3 MB a second.
type slowDisk struct{ begun atomic.Int32 }

func (d *slowDisk) WriteAt(p []byte, at int64) (int, error) {
	if at == 0 {
		d.begun.Add(1)
	}
	time.Sleep(10 * time.Millisecond)
	return len(p), nil
}

func TestACopyYieldsToACommitThatMustGrowTheFile(t *testing.T) {
	t.Parallel()
	s, disk := open(t, t.TempDir()), &slowDisk{}
	putNumbered(t, s, 100)
	size, copied := len(contents(t, fileIn(s.folder.dir))), make(chan error)
	go func() { copied <- s.copyYielding(disk) }()
	for disk.begun.Load() == 0 {
		time.Sleep(time.Millisecond)
	}
	must(t, s.Update(func(tx *Tx) error { return tx.PutPaste(ann.ID, 1, Paste{Text: strings.Repeat("x", size)}, 1) }))
	must(t, <-copied)
	expect(t, "the copy began again", disk.begun.Load() > 1, true)
}

func TestAKilledBackupsDraftGoesAtTheNextBackupOrStart(t *testing.T) {
	for name, next := range map[string]func(dir string){
		"backup": func(dir string) { backupOf(t, dir) },
		"start":  func(dir string) { open(t, dir) },
	} {
		dir, elsewhere := stocked(t, 1), t.TempDir()
		left := map[string][]byte{}
		_, err := Backup(dir, filepath.Join(elsewhere, "games.db"), func(w io.Writer) error {
			for _, path := range append(named(dir, noteName), filepath.Join(elsewhere, firstName(t, elsewhere))) {
				left[path] = contents(t, path)
			}
			backupOf(t, dir) // which must spare a draft that is being written
			return Copy(dir, w)
		})
		must(t, err)
		expect(t, "what a kill would leave", len(left), 2)
		for path, data := range left {
			expect(t, "left by a finished backup", exists(path), false)
			must(t, os.WriteFile(path, data, 0o600))
		}
		next(dir)
		for path := range left {
			expect(t, path+" after a "+name, exists(path), false)
		}
	}
}

func firstName(t *testing.T, dir string) string {
	entries, err := os.ReadDir(dir)
	must(t, err)
	return entries[0].Name()
}

func TestOnlyOurOldCopiesAreDeleted(t *testing.T) {
	dir := t.TempDir()
	s, before := open(t, dir), noon.Add(-time.Hour)
	for suffix, c := range map[string]struct {
		changed time.Time
		stays   bool
	}{
		".format-1": {before, false}, ".format-2": {noon.Add(time.Hour), true},
		".damaged-20260301-110000": {before, false}, ".replaced-20260301-110000-2": {before, false},
		".replaced-20260301-130000": {before, true}, ".replaced-by-hand": {before, true}, ".format-1.bak": {before, true},
	} {
		path := fileIn(dir) + suffix
		must(t, errors.Join(os.WriteFile(path, nil, 0o600), os.Chtimes(path, c.changed, c.changed), s.DeleteCopies(noon)))
		expect(t, suffix+" stays", exists(path), c.stays)
	}
}

func expectTakenBack(t *testing.T, dir string, want bool) {
	t.Helper()
	s := open(t, dir)
	defer s.Close()
	must(t, s.Update(func(tx *Tx) error {
		r, err := tx.Match(1)
		if err != nil {
			return err
		}
		expect(t, "taken back", r.Match.TakenBack(), want)
		expect(t, "to be shown", tx.IsPending(1), want)
		_, err = r.Match.Move(game.South, r.Match.Position().Legal()[0], noon)
		if !want {
			return nil
		}
		return errors.Join(err, tx.PutMatch(r), tx.MarkShown(1, r.Edition))
	}))
}

func TestARestoreOrARepairTakesGamesBackOnce(t *testing.T) {
	restored, repaired := t.TempDir(), t.TempDir()
	backup := backupOf(t, stocked(t, 1))
	_, _, err := Restore(restored, backup, false)
	data := contents(t, backup)
	clear(data[:os.Getpagesize()])
	must(t, errors.Join(err, os.WriteFile(fileIn(repaired), data, 0o600)))
	for _, dir := range []string{restored, repaired} {
		expectTakenBack(t, dir, true)
		expectTakenBack(t, dir, false)
	}
}

func TestARestoreBringsBackNoRemovalOfTheBot(t *testing.T) {
	dir, backup := t.TempDir(), filepath.Join(t.TempDir(), "backup.db")
	s := open(t, dir)
	must(t, s.Update(func(tx *Tx) error { return tx.PutPresence("test:group", Presence{Removed: 1}) }))
	_, err := Backup(dir, backup, s.Copy)
	must(t, errors.Join(err, s.Close()))
	_, _, err = Restore(dir, backup, false)
	must(t, err)
	view(t, open(t, dir), func(tx *Tx) { expect(t, "presences", fmt.Sprint(tx.Presences()), "map[test:group:{0}]") })
}

// BenchmarkWipe wipes after 50,000 of 100,000 games have been deleted, and times the commits meanwhile.
func BenchmarkWipe(b *testing.B) {
	var longest time.Duration
	for b.Loop() {
		b.StopTimer()
		s := open(b, b.TempDir())
		for first := 0; first < 100_000; first += 2000 {
			records := make([]*SavedMatch, 2000)
			for i := range records {
				records[i] = ended(b, match.ID(first+i+1), noon)
			}
			must(b, put(s, records...))
		}
		must(b, s.Update(func(tx *Tx) error { _, err := tx.DeleteEnded(noon, 50_000); return err }))
		b.StartTimer()
		wiped := make(chan error, 1)
		go func() { wiped <- s.Wipe() }()
		for len(wiped) == 0 {
			began := time.Now()
			must(b, put(s, playing(b, 0)))
			longest = max(longest, time.Since(began))
		}
		must(b, <-wiped)
	}
	b.ReportMetric(longest.Seconds()*1000, "ms-longest-commit")
}

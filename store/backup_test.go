package store

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"mancala/game/match"
)

func backupOf(t *testing.T, dir string) string {
	path := filepath.Join(t.TempDir(), "backup.db")
	_, err := Backup(dir, path, func(w io.Writer) error { return Copy(dir, w) })
	must(t, err)
	return path
}

func TestBackupDuringPlayHoldsOneMoment(t *testing.T) {
	dir := stocked(t, 100)
	s := open(t, dir)
	var play sync.WaitGroup
	defer play.Wait()
	play.Go(func() {
		for id := match.ID(1000); id < 1040; id += 2 {
			if err := put(s, challenge(id, ann, bob), challenge(id+1, ann, bob)); err != nil {
				t.Error(err)
			}
		}
	})
	path := filepath.Join(t.TempDir(), "backup.db")
	for range 5 {
		counts, err := Backup(dir, path, s.Copy)
		must(t, errors.Join(err, checkWithBolt(path)))
		if counts.Live < 100 || counts.Live%2 != 0 || counts.Damaged > 0 {
			t.Errorf("the backup holds %+v", counts)
		}
	}
}

func TestPlayGoesOnWhileABackupIsStalled(t *testing.T) {
	dir := stocked(t, 10)
	s := open(t, dir)
	before := len(contents(t, fileIn(dir)))
	stalled, pipe := io.Pipe()
	go func() { pipe.CloseWithError(s.Copy(pipe)) }()
	first := make([]byte, 1)
	_, err := stalled.Read(first)
	must(t, err)
	expect(t, "open transactions", s.db.Stats().OpenTxN, 0)
	if t.Failed() {
		stalled.Close() // or the writes below would never return
	}

	// The file must grow, which is what waits for open transactions.
	for id := match.ID(100); len(contents(t, fileIn(dir))) < 4*before; id++ {
		must(t, put(s, playing(t, id)))
	}
	counts, err := Backup(dir, filepath.Join(t.TempDir(), "backup.db"), func(w io.Writer) error {
		_, err := io.Copy(w, io.MultiReader(bytes.NewReader(first), stalled))
		return err
	})
	must(t, err)
	expect(t, "the backup", counts, Census{Live: 10})
	temps, _ := filepath.Glob(fileIn(dir) + tempSuffix + "*")
	expect(t, "temporary files", len(temps), 0)
}

func TestAFailedBackupKeepsTheLastOne(t *testing.T) {
	dir := stocked(t, 50)
	path := backupOf(t, dir)
	good := contents(t, path)
	for _, source := range []func(io.Writer) error{
		func(io.Writer) error { return errRefused },
		func(w io.Writer) error {
			_, err := w.Write(good[:len(good)/2])
			return err
		},
	} {
		if _, err := Backup(dir, path, source); err == nil {
			t.Error("half a backup passed")
		}
	}
	left, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	expect(t, "files", len(left), 1)
	expect(t, "unchanged", bytes.Equal(good, contents(t, path)), true)
}

func TestBackupRefusesWrongPlaces(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	_, err := s.BeginErasure(ann.ID)
	must(t, err)
	for path, words := range map[string]string{
		fileIn(dir):                       "the bot's own file",
		filepath.Join(dir, lockName):      "the bot's own file",
		filepath.Join(dir, erasuresName):  "the bot's own file",
		dir:                               "is not a file",
		filepath.Join(dir, "no", "where"): "cannot write in",
	} {
		_, err := Backup(dir, path, s.Copy)
		wantError(t, err, words)
	}
	expect(t, "an empty folder", errors.Is(Copy(t.TempDir(), io.Discard), fs.ErrNotExist), true)
}

func TestRestoreKeepsWhatItReplaces(t *testing.T) {
	backup, dir := backupOf(t, stocked(t, 2)), t.TempDir()
	counts, kept, err := Restore(dir, backup, false)
	must(t, err)
	expect(t, "counts", counts, Census{Live: 2})
	expect(t, "kept from an empty folder", kept, "")

	replaced := map[string]string{}
	for _, ruin := range []string{"one ruin", "another"} {
		must(t, os.WriteFile(fileIn(dir), []byte(ruin), 0o600))
		_, replaced[ruin], err = Restore(dir, backup, false)
		must(t, err)
	}
	for ruin, kept := range replaced {
		expect(t, "kept", string(contents(t, kept)), ruin)
	}
	view(t, open(t, dir), func(tx *Tx) { expect(t, "games", ids(tx.MatchesOf(bob.ID)), "[1 2]") })
}

func TestRestoreChecksFirst(t *testing.T) {
	t.Parallel()
	dir := stocked(t, 1)
	must(t, open(t, dir).Close())
	before := contents(t, fileIn(dir))
	cut, flawed := backupOf(t, stocked(t, 50)), backupOf(t, stocked(t, 50))
	must(t, os.Truncate(cut, int64(len(contents(t, cut))/2)))
	flip(t, flawed, storedAs(t, playing(t, 25)))
	for backup, words := range map[string]string{cut: "cut short", flawed: "damaged record (1 in all)", cut + "x": "cannot be opened"} {
		_, _, err := Restore(dir, backup, false)
		wantError(t, err, backup, words)
	}
	s := open(t, dir)
	_, _, err := Restore(dir, flawed, true)
	expect(t, "while running", errors.Is(err, ErrLocked), true)
	must(t, s.Close())
	expect(t, "unchanged", bytes.Equal(before, contents(t, fileIn(dir))), true)

	counts, _, err := Restore(dir, flawed, true)
	must(t, err)
	expect(t, "counts", counts, Census{Live: 49, Damaged: 1})
}

func TestRestoringAFileOverItselfMendsAHeader(t *testing.T) {
	for header := range 2 {
		dir := stocked(t, 2)
		s := open(t, dir)
		must(t, errors.Join(put(s, playing(t, 3)), s.Close()))
		data, page := contents(t, fileIn(dir)), os.Getpagesize()
		clear(data[header*page:][:page])
		must(t, os.WriteFile(fileIn(dir), data, 0o600))

		counts, kept, err := Restore(dir, fileIn(dir), false)
		must(t, err)
		expect(t, "at most the last commit is lost", counts.Live >= 2, true)
		expect(t, "the damaged file is kept", bytes.Equal(data, contents(t, kept)), true)
		must(t, put(open(t, dir), playing(t, 4)))
	}
}

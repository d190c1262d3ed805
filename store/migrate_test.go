package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	bolt "go.etcd.io/bbolt"

	"mancala/game/match"
)

// addMigration gives a test one more format.
func addMigration(t *testing.T, convert func(*Tx) error) {
	usual := migrations
	migrations = append(slices.Clip(usual), migration{convert: convert})
	t.Cleanup(func() { migrations = usual })
}

// countRuns is a migration that shows how often it has taken effect.
func countRuns(tx *Tx) error { return tx.PutTask(Task{ID: uint64(len(tx.Tasks()))}) }

func storedFormat(t *testing.T, path string) int {
	return int(rawContents(t, path)[metaBucket][formatKey][3])
}

func TestAKillAtAnyStepOfAnUpgradeLosesNothing(t *testing.T) {
	const stepVariable, dirVariable = "MANCALA_TEST_KILL_STEP", "MANCALA_TEST_KILL_DIR"
	addMigration(t, countRuns)
	if steps, err := strconv.Atoi(os.Getenv(stepVariable)); err == nil {
		testHookStep = func() {
			if steps--; steps < 0 {
				self, err := os.FindProcess(os.Getpid())
				must(t, errors.Join(err, self.Kill()))
				select {}
			}
		}
		open(t, os.Getenv(dirVariable))
		return
	}

	left := map[int]bool{}
	for step, killed := 0, true; killed; step++ {
		dir, original := playedFolder(t, 1)
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), fmt.Sprint(stepVariable, "=", step), dirVariable+"="+dir)
		out, err := child.CombinedOutput()
		if killed = err != nil; child.ProcessState == nil || killed && len(out) > 0 {
			t.Fatalf("step %d: %v\n%s", step, err, out)
		}
		_, err = Inspect(dir)
		must(t, errors.Join(err, checkWithBolt(fileIn(dir))))
		left[storedFormat(t, fileIn(dir))] = true

		expectPlayedFile(t, dir, 1)
		view(t, open(t, dir), func(tx *Tx) { expect(t, "runs of the last migration", len(tx.Tasks()), 1) })
		expect(t, "the copy is the old file", bytes.Equal(contents(t, fileIn(dir)+".format-1"), original), true)
		temps, _ := filepath.Glob(filepath.Join(dir, "*"+tempSuffix+"*"))
		expect(t, "temporary files", len(temps), 0)
	}
	expect(t, "formats in which a kill left the file", len(left), currentFormat())
}

func TestAFailedMigrationIsUndone(t *testing.T) {
	dir, _ := playedFolder(t, 1)
	t.Run("with the migration", func(t *testing.T) {
		addMigration(t, func(tx *Tx) error { return errors.Join(countRuns(tx), errRefused) })
		_, err := Open(Options{Dir: dir})
		wantError(t, err, "cannot be upgraded", "mancala.db.format-1", errRefused.Error())
	})
	expect(t, "format", storedFormat(t, fileIn(dir)), currentFormat())
	view(t, open(t, dir), func(tx *Tx) { expect(t, "runs", len(tx.Tasks()), 0) })
}

func TestAnOlderFileIsBackedUpAndRestoredAsItIs(t *testing.T) {
	dir, original := playedFolder(t, 1)
	counts, err := Inspect(dir)
	must(t, err)
	other := t.TempDir()
	restored, _, err := Restore(other, backupOf(t, dir), false)
	must(t, err)
	expect(t, "restored", restored, counts)
	expect(t, "damaged", counts.Damaged, 0)
	expect(t, "format", storedFormat(t, fileIn(other)), 1)
	expect(t, "unchanged", bytes.Equal(original, contents(t, fileIn(dir))), true)
	tamper(t, fileIn(other), func(tx *bolt.Tx) error { return tx.Bucket([]byte(metaBucket)).Delete([]byte(takenBackKey)) })
	expectPlayedFile(t, other, 1)
}

func TestARecordOfAnotherVersionIsNotMisread(t *testing.T) {
	sealed := seal(peopleBucket, []byte("value"))
	versions[peopleBucket]++
	defer func() { versions[peopleBucket]-- }()
	_, err := unseal(peopleBucket, sealed)
	expect(t, "refused", errors.Is(err, ErrDamaged), true)
	expect(t, "its checksum passes", intact(sealed), true)
}

func TestAnUpgradeListsThoseWhoRefusePings(t *testing.T) {
	dir, usual := t.TempDir(), migrations
	t.Cleanup(func() { migrations = usual })
	migrations = usual[:2]
	old, err := Open(Options{Dir: dir})
	must(t, err)
	must(t, old.Update(func(tx *Tx) error {
		return errors.Join(save(tx, peopleBucket, "t:1", Profile{ID: "t:1", Handle: "Quiet", NoPings: true}),
			save(tx, peopleBucket, "t:2", Profile{ID: "t:2", Handle: "loud"}))
	}))
	must(t, old.Close())

	migrations = usual
	view(t, open(t, dir), func(tx *Tx) {
		for handle, want := range map[string]bool{"quiet": true, "QUIET": true, "quie": false, "loud": false, "": false} {
			expect(t, "@"+handle+" refuses pings", tx.RefusesPings(match.Player{Handle: handle}), want)
		}
	})
}

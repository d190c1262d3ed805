package store

import (
	"bytes"
	"errors"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"
)

func TestGamesOutliveTheProcess(t *testing.T) {
	s := open(t, stocked(t, 3))
	view(t, s, func(tx *Tx) { expect(t, "games", ids(tx.MatchesOf(ann.ID)), "[1 2 3]") })
}

func TestOpeningAWipedFileWritesNothing(t *testing.T) {
	dir := stocked(t, 3)
	must(t, open(t, dir).Close())
	before := contents(t, fileIn(dir))
	must(t, open(t, dir).Close())
	expect(t, "unchanged", bytes.Equal(before, contents(t, fileIn(dir))), true)
}

func TestUnsoundFilesAreRefusedUntouched(t *testing.T) {
	sound, page := contents(t, fileIn(stocked(t, 200))), os.Getpagesize()
	zeroed := func(from, to int) []byte {
		data := slices.Clone(sound)
		clear(data[from*page : to*page])
		return data
	}
	changed := func(start []byte, change func(*bolt.Tx) error) []byte {
		path := fileIn(t.TempDir())
		must(t, os.WriteFile(path, start, 0o600))
		tamper(t, path, change)
		return contents(t, path)
	}
	gamePage := bytes.Index(sound, []byte(storedAs(t, playing(t, 100)))) / page
	headerAndPage := changed(sound, func(*bolt.Tx) error { return nil }) // so that either header leads to the games
	clear(headerAndPage[page:][:page])
	clear(headerAndPage[gamePage*page:][:page])
	for name, c := range map[string]struct {
		data  []byte
		words []string
	}{
		"empty":          {[]byte{}, []string{"is damaged: it is empty", "mancala restore FILE"}},
		"a few bytes":    {sound[:100], []string{"cut short", "mancala restore FILE"}},
		"one page":       {sound[:page], []string{"cut short"}},
		"only headers":   {sound[:2*page], []string{"cut short, at"}},
		"cut in the mid": {sound[:gamePage*page+10], []string{"cut short, at", "has not been changed"}},
		"text":           {bytes.Repeat([]byte("not a database\n"), 5000), []string{"not a database at all"}},
		"no headers":     {zeroed(0, 2), []string{"is damaged"}},
		"a page of data": {zeroed(gamePage, gamePage+1), []string{"is damaged: page"}},
		"newer": {changed(sound, func(tx *bolt.Tx) error {
			return errors.Join(tx.DeleteBucket([]byte(codeIndex)), tx.Bucket([]byte(metaBucket)).Put([]byte(formatKey), []byte{0, 0, 0, byte(currentFormat() + 1)}))
		}), []string{"newer release", "upgrade mancala"}},
		"a header and a page": {headerAndPage, []string{"is damaged"}},
		"a bucket gone":       {changed(sound, func(tx *bolt.Tx) error { return tx.DeleteBucket([]byte(liveBucket)) }), []string{`"live" bucket is missing`}},
		"bare bbolt":          {changed(nil, func(*bolt.Tx) error { return nil }), []string{"another program's database"}},
		"somebody else's": {changed(nil, func(tx *bolt.Tx) error {
			meta, err := tx.CreateBucket([]byte(metaBucket))
			return errors.Join(err, meta.Put([]byte(formatKey), []byte("v2")))
		}), []string{"another program's database"}},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			must(t, os.WriteFile(fileIn(dir), c.data, 0o600))
			for range 2 { // the first refusal must let go of the locks
				_, err := Open(Options{Dir: dir})
				wantError(t, err, append(c.words, fileIn(dir))...)
			}
			_, err := Inspect(dir)
			wantError(t, err, c.words...)
			expect(t, "unchanged", bytes.Equal(c.data, contents(t, fileIn(dir))), true)
		})
	}
}

func TestOneDamagedHeaderIsRepaired(t *testing.T) {
	// In a backup the newer header comes first, whatever the number of its commit.
	for _, origin := range []string{"played", "backup", "later backup"} {
		for header := range 2 {
			dir := stocked(t, 2)
			s := open(t, dir)
			must(t, put(s, playing(t, 3)))
			if origin == "later backup" {
				must(t, put(s, playing(t, 3)))
			}
			must(t, s.Close())
			data, page := contents(t, fileIn(dir)), os.Getpagesize()
			if origin != "played" {
				data = contents(t, backupOf(t, dir))
			}
			clear(data[header*page:][:page])
			must(t, os.WriteFile(fileIn(dir), data, 0o600))
			_, err := Inspect(dir)
			wantError(t, err, "one of its two headers", "Starting mancala repairs it")

			var logged bytes.Buffer
			s, err = Open(Options{Dir: dir, Logger: slog.New(slog.NewTextHandler(&logged, nil))})
			must(t, err)
			must(t, s.Close())
			counts, err := Inspect(dir)
			must(t, errors.Join(err, checkWithBolt(fileIn(dir))))
			expect(t, "at most the last commit is lost", counts.Live >= 2, true)
			kept, _ := filepath.Glob(fileIn(dir) + ".damaged-*")
			if len(kept) != 1 || !bytes.Equal(contents(t, kept[0]), data) || !strings.Contains(logged.String(), filepath.Base(kept[0])) {
				t.Errorf("%s, header %d: kept %q, and logged %q", origin, header, kept, &logged)
			}
		}
	}
}

// Whatever is done to a file's bytes, it is refused or it is safe for bbolt to read.
func TestRandomDamageNeverCrashes(t *testing.T) {
	dir, page := stocked(t, 60), os.Getpagesize()
	sound, random := contents(t, fileIn(dir)), rand.New(rand.NewPCG(1, 2))
	used := len(bytes.TrimRight(sound, "\x00"))/page + 1
	rounds, refused := 5000, 0
	if testing.Short() {
		rounds = 300
	}
	file, err := os.OpenFile(fileIn(dir), os.O_WRONLY, 0)
	must(t, err)
	defer file.Close()
	for range rounds {
		// A page's structure is at its start.
		at := random.IntN(used)*page + random.IntN([]int{16, 128, page}[random.IntN(3)])
		_, err := file.WriteAt([]byte{sound[at] ^ 1<<random.IntN(8)}, int64(at))
		must(t, err)
		if _, err := Inspect(dir); err != nil {
			refused++
		} else if err := checkWithBolt(fileIn(dir)); err != nil {
			t.Fatalf("damage at byte %d was let through: %v", at, err)
		}
		_, err = file.WriteAt(sound[at:at+1], int64(at))
		must(t, err)
	}
	if refused == 0 || refused == rounds {
		t.Errorf("%d of %d files were refused, so only one outcome was tried", refused, rounds)
	}
}

func TestAFileInUseIsRefused(t *testing.T) {
	t.Run("by another mancala", func(t *testing.T) {
		t.Parallel()
		dir := t.TempDir()
		open(t, dir)
		_, err := Open(Options{Dir: dir})
		expect(t, "locked", errors.Is(err, ErrLocked), true)
		wantError(t, err, "stop the other mancala", "--data-dir")
	})
	t.Run("by another tool", func(t *testing.T) {
		t.Parallel()
		dir := stocked(t, 1)
		db, err := bolt.Open(fileIn(dir), 0, nil)
		must(t, err)
		defer db.Close()
		_, err = Open(Options{Dir: dir})
		expect(t, "locked", errors.Is(err, ErrLocked), true)
	})
}

func TestACrashWhileMakingTheFileLeavesNoTrace(t *testing.T) {
	dir := t.TempDir()
	temp := fileIn(dir) + tempSuffix + "123"
	must(t, os.WriteFile(temp, []byte("half"), 0o600))
	must(t, put(open(t, dir), playing(t, 1)))
	expect(t, "temp left", exists(temp), false)
}

func TestUnusableFolders(t *testing.T) {
	dir := t.TempDir()
	plain := filepath.Join(dir, "plain")
	must(t, os.WriteFile(plain, nil, 0o600))
	_, err := Open(Options{Dir: plain})
	wantError(t, err, "the data folder", "--data-dir")

	must(t, os.Mkdir(fileIn(dir), 0o700))
	_, err = Open(Options{Dir: dir})
	wantError(t, err, "should be a file")

	linked := t.TempDir()
	if os.Symlink(filepath.Join(dir, "unmounted"), fileIn(linked)) == nil {
		_, err = Open(Options{Dir: linked})
		wantError(t, err, "is a link to")
	}
}

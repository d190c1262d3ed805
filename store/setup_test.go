package store

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"mancala/game"
	"mancala/game/match"
)

var (
	noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	ann  = match.Player{ID: "test:ann", Name: "Ann"}
	bob  = match.Player{ID: "test:bob", Name: "Bob"}
	hall = Place{Platform: "test", Space: "test:club", Room: "test:hall"}
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t testing.TB, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Fatalf("the error is %v, want one with %q", err, word)
		}
	}
}

func fileIn(dir string) string { return filepath.Join(dir, fileName) }

func contents(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

// open opens a real file, which bbolt's own check must pass when the test ends.
func open(t testing.TB, dir string) *Store {
	t.Helper()
	s, err := Open(Options{Dir: dir})
	must(t, err)
	t.Cleanup(func() {
		must(t, s.Close())
		must(t, checkWithBolt(fileIn(dir)))
	})
	return s
}

func checkWithBolt(path string) error {
	db, err := bolt.Open(path, 0, &bolt.Options{ReadOnly: true, Timeout: time.Second})
	if err != nil {
		return err
	}
	defer db.Close()
	return db.View(func(tx *bolt.Tx) (errs error) {
		for fault := range tx.Check() {
			errs = errors.Join(errs, fault)
		}
		return errs
	})
}

// tamper changes a file behind the store's back.
func tamper(t testing.TB, path string, change func(*bolt.Tx) error) {
	t.Helper()
	db, err := bolt.Open(path, 0o600, nil)
	must(t, err)
	must(t, errors.Join(db.Update(change), db.Close()))
}

// storedAs gives the bytes that a file holds for a record's match.
func storedAs(t testing.TB, r *SavedMatch) string {
	data, err := r.Match.MarshalBinary()
	must(t, err)
	return string(data)
}

// flip damages one byte of the only place where a file holds some text.
func flip(t testing.TB, path, text string) {
	t.Helper()
	data := contents(t, path)
	if n := bytes.Count(data, []byte(text)); n != 1 {
		t.Fatalf("the file holds %q %d times", text, n)
	}
	data[bytes.Index(data, []byte(text))] ^= 1
	must(t, os.WriteFile(path, data, 0o600))
}

func view(t testing.TB, s *Store, read func(*Tx)) {
	t.Helper()
	must(t, s.View(func(tx *Tx) error {
		read(tx)
		return nil
	}))
}

func challenge(id match.ID, from, to match.Player) *SavedMatch {
	terms := match.Terms{Start: game.Kalah.Rules().Start(game.South), Challenger: from, Opponent: to, Lifetime: time.Hour}
	return &SavedMatch{Match: match.New(id, terms, noon), Boards: []Board{{Place: hall, Message: MessageID(fmt.Sprint("m", id))}}}
}

// playing is a game between Ann and Bob.
func playing(t testing.TB, id match.ID) *SavedMatch {
	r := challenge(id, ann, bob)
	must(t, r.Match.Accept(bob, noon))
	return r
}

func ended(t testing.TB, id match.ID, when time.Time) *SavedMatch {
	r := playing(t, id)
	must(t, r.Match.Resign(game.North, when))
	return r
}

func put(s *Store, records ...*SavedMatch) error {
	return s.Update(func(tx *Tx) (err error) {
		for _, r := range records {
			err = errors.Join(err, tx.PutMatch(r))
		}
		return err
	})
}

// stocked makes a closed data folder with games 1 to n, written in one commit.
func stocked(t testing.TB, n int) string {
	dir := t.TempDir()
	s, err := Open(Options{Dir: dir})
	must(t, err)
	var records []*SavedMatch
	for id := range match.ID(n) {
		records = append(records, playing(t, id+1))
	}
	must(t, errors.Join(put(s, records...), s.Close()))
	return dir
}

func ids(records iter.Seq[*SavedMatch]) string {
	var found []match.ID
	for r := range records {
		found = append(found, r.Match.ID())
	}
	return fmt.Sprint(found)
}

func expect[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// keyCount counts the keys in every bucket but meta.
func keyCount(tx *Tx) (n int) {
	for _, name := range bucketsOf(currentFormat()) {
		for range tx.keys(name, "") {
			if name != metaBucket {
				n++
			}
		}
	}
	return n
}

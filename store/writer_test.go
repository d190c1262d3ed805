package store

import (
	"errors"
	"fmt"
	"runtime"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	bolt "go.etcd.io/bbolt"

	"mancala/game/match"
)

var errRefused = errors.New("refused")

func commits(t *testing.T, s *Store) (n int) {
	must(t, s.db.View(func(tx *bolt.Tx) error {
		n = tx.ID()
		return nil
	}))
	return n
}

// together queues writes in order behind one that is under way, so that they form one group.
func together(s *Store, writes ...func(*Tx) error) []error {
	var callers sync.WaitGroup
	busy, queued := make(chan struct{}), make(chan struct{})
	callers.Go(func() {
		_ = s.Update(func(*Tx) error {
			close(busy)
			<-queued
			return nil
		})
	})
	<-busy
	errs := make([]error, len(writes))
	for i, write := range writes {
		callers.Go(func() { errs[i] = s.Update(write) })
		for len(s.writer.queue) <= i {
			runtime.Gosched()
		}
	}
	close(queued)
	callers.Wait()
	return errs
}

func putting(r *SavedMatch) func(*Tx) error { return func(tx *Tx) error { return tx.PutMatch(r) } }

func TestWaitingWritesShareOneCommit(t *testing.T) {
	s := open(t, t.TempDir())
	var writes []func(*Tx) error
	for id := range match.ID(50) {
		writes = append(writes, putting(playing(t, id+1)))
	}
	before := commits(t, s)
	must(t, errors.Join(together(s, writes...)...))
	expect(t, "commits", commits(t, s)-before, 1)
	view(t, s, func(tx *Tx) {
		_, err := tx.Match(50)
		must(t, err)
	})
}

func TestAFailedWriteTakesNoOtherWithIt(t *testing.T) {
	s := open(t, t.TempDir())
	two, three := playing(t, 2), playing(t, 3)
	errs := together(s,
		putting(playing(t, 1)),
		func(tx *Tx) error { return errors.Join(tx.PutMatch(two), errRefused) },
		func(tx *Tx) error { panic(errors.Join(tx.PutMatch(three), errors.New("a bug"))) },
		putting(playing(t, 4)),
	)
	must(t, errors.Join(errs[0], errs[3], s.Health()))
	expect(t, "its own error", errors.Is(errs[1], errRefused), true)
	wantError(t, errs[2], "panic", "a bug", "writer_test.go")
	view(t, s, func(tx *Tx) { expect(t, "games", ids(tx.MatchesIn(hall.Room)), "[1 4]") })
}

func TestAWriteThatFailsUnnoticedFailsItsUpdateAlone(t *testing.T) {
	s := open(t, t.TempDir())
	errs := together(s, func(tx *Tx) error {
		_ = tx.PutSettings("", Settings{}) // bbolt takes no empty key
		_ = tx.PutMatch(playing(t, 1))
		return nil
	}, putting(playing(t, 2)))
	expect(t, "the first fails", errs[0] != nil, true)
	must(t, errs[1])
	view(t, s, func(tx *Tx) { expect(t, "the matches", fmt.Sprint(idsOf[match.ID](tx.keys(liveBucket, ""))), "[2]") })
}

func TestRefusalsCostNothing(t *testing.T) {
	s := open(t, t.TempDir())
	refuse, runs, one := func(*Tx) error { return errRefused }, 0, playing(t, 1)
	before := commits(t, s)
	expect(t, "error", s.Update(refuse), errRefused)
	expect(t, "commits", commits(t, s), before)

	errs := together(s, func(tx *Tx) error {
		runs++
		return tx.PutMatch(one)
	}, refuse, refuse)
	expect(t, "errors", [3]error(errs), [3]error{nil, errRefused, errRefused})
	expect(t, "runs of the write before them", runs, 1)
}

func TestCloseFinishesOrRefusesEveryWrite(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	errs := make([]error, 40)
	var callers sync.WaitGroup
	for i := range errs {
		r := playing(t, match.ID(i))
		callers.Go(func() { errs[i] = put(s, r) })
		if i == len(errs)/2 {
			must(t, s.Close())
		}
	}
	callers.Wait()
	expect(t, "a late write is refused", errors.Is(errs[len(errs)-1], ErrNotSaved), true)
	view(t, open(t, dir), func(tx *Tx) {
		for i, answer := range errs {
			if _, err := tx.Match(match.ID(i)); (err == nil) != (answer == nil) {
				t.Errorf("write %d was answered with %v, and reads as %v", i, answer, err)
			}
		}
	})
}

func TestAPanicInAViewIsAnError(t *testing.T) {
	s := open(t, t.TempDir())
	wantError(t, s.View(func(*Tx) error { panic("a bug") }), "a bug")
	must(t, put(s, playing(t, 1)))
}

func TestAStuckCommitFailsHealth(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, t.TempDir())
		must(t, s.Update(func(*Tx) error {
			for _, stuck := range []bool{false, true} {
				time.Sleep(stuckAfter)
				expect(t, "stuck", errors.Is(s.Health(), ErrNotSaved), stuck)
			}
			return nil
		}))
		time.Sleep(2 * stuckAfter)
		must(t, s.Health())
	})
}

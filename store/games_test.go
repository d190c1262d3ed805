package store

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"mancala/game"
	"mancala/game/match"
)

func idOrZero(r *SavedMatch, err error) match.ID {
	if errors.Is(err, ErrMissing) {
		return 0
	}
	return r.Match.ID()
}

func TestAGameMovesThroughTheIndexes(t *testing.T) {
	s := open(t, t.TempDir())
	r := challenge(7, ann, match.Player{Handle: "Bobby"})
	r.Code, r.Wake = "SESAME", noon.UnixMilli()
	lists := func(when, want string) {
		t.Helper()
		must(t, put(s, r))
		view(t, s, func(tx *Tx) {
			expect(t, when, fmt.Sprintf("room %s ann %s bob %s handle %s history %s due %v code %d m7 %d m8 %d",
				ids(tx.MatchesIn(hall.Room)), ids(tx.MatchesOf(ann.ID)), ids(tx.MatchesOf(bob.ID)), ids(tx.ChallengesTo("bOBBY")),
				ids(tx.History(bob.ID)), tx.Due(noon, 9), idOrZero(tx.MatchByCode("SESAME")),
				idOrZero(tx.MatchAt(hall.Room, "m7")), idOrZero(tx.MatchAt(hall.Room, "m8"))), want)
		})
	}
	lists("challenged", "room [7] ann [7] bob [] handle [7] history [] due [7] code 7 m7 7 m8 0")

	must(t, r.Match.Accept(match.Player{ID: bob.ID, Handle: "bobby"}, noon))
	r.Code, r.Wake, r.Boards[0].Message = "", r.Wake+1, "m8"
	lists("accepted", "room [7] ann [7] bob [7] handle [] history [] due [] code 0 m7 0 m8 7")

	must(t, r.Match.Shelve(noon))
	lists("put away", "room [] ann [] bob [] handle [] history [7] due [] code 0 m7 0 m8 7")

	must(t, r.Match.Unshelve(noon))
	lists("taken up", "room [7] ann [7] bob [7] handle [] history [] due [] code 0 m7 0 m8 7")

	must(t, r.Match.Resign(game.South, noon))
	r.Match.Erase(game.North)
	lists("erased", "room [] ann [] bob [] handle [] history [] due [] code 0 m7 0 m8 7")
}

func TestNamesThatShareAStartStayApart(t *testing.T) {
	s := open(t, t.TempDir())
	longer := challenge(11, match.Player{ID: ann.ID + "e"}, bob)
	longer.Boards[0].Place.Room += "way"
	must(t, put(s, playing(t, 1), longer))
	view(t, s, func(tx *Tx) {
		expect(t, "room", ids(tx.MatchesIn(hall.Room)), "[1]")
		expect(t, "player", ids(tx.MatchesOf(ann.ID)), "[1]")
		expect(t, "message", idOrZero(tx.MatchAt(hall.Room+"way", "m1")), 0)
	})
}

func TestBoardIn(t *testing.T) {
	r := SavedMatch{Boards: []Board{{Place: Place{Room: "test:porch"}}, {Place: hall}}}
	expect(t, "found", fmt.Sprint(r.BoardIn(hall.Room)), "1 true")
	_, found := r.BoardIn("test:attic")
	expect(t, "found elsewhere", found, false)
}

func TestDueGoesByTime(t *testing.T) {
	s := open(t, t.TempDir())
	for id, minutes := range []time.Duration{3, 1, 2, 4} {
		r := playing(t, match.ID(id+1))
		r.Wake = noon.Add(minutes * time.Minute).UnixMilli()
		must(t, put(s, r))
	}
	view(t, s, func(tx *Tx) {
		expect(t, "due", fmt.Sprint(tx.Due(noon.Add(3*time.Minute), 9)), "[2 3 1]")
		expect(t, "limited", fmt.Sprint(tx.Due(noon.Add(time.Hour), 2)), "[2 3]")
	})
}

func TestOldGamesAreDeletedWithoutATrace(t *testing.T) {
	s := open(t, t.TempDir())
	must(t, put(s, ended(t, 1, noon.Add(2*day)), ended(t, 2, noon), ended(t, 3, noon.Add(day))))
	must(t, s.Update(func(tx *Tx) error { return tx.MarkPending(2, 1) }))
	for _, step := range []struct {
		by             time.Time
		limit, deleted int
		left           string
	}{
		{noon.Add(-time.Millisecond), 9, 0, "[1 3 2]"},
		{noon.Add(day), 1, 1, "[1 3]"},
		{noon.Add(2 * day), 9, 2, "[]"},
	} {
		must(t, s.Update(func(tx *Tx) error {
			deleted, err := tx.DeleteEnded(step.by, step.limit)
			expect(t, "deleted", deleted, step.deleted)
			expect(t, "left", ids(tx.History(ann.ID)), step.left)
			return err
		}))
	}
	view(t, s, func(tx *Tx) { expect(t, "keys", keyCount(tx), 0) })
}

func TestPendingLastsUntilTheNewestEditionIsShown(t *testing.T) {
	must(t, open(t, t.TempDir()).Update(func(tx *Tx) error {
		err := errors.Join(tx.MarkPending(1, 256), tx.MarkPending(2, 1), tx.MarkShown(1, 255), tx.MarkShown(3, 1))
		expect(t, "behind", fmt.Sprint(tx.Pending()), "[1 2]")
		err = errors.Join(err, tx.MarkShown(1, 256))
		expect(t, "one by one", [2]bool{tx.IsPending(1), tx.IsPending(2)}, [2]bool{false, true})
		expect(t, "caught up", fmt.Sprint(tx.Pending()), "[2]")
		return err
	}))
}

func TestADamagedRecordCostsOneGame(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	records := []*SavedMatch{playing(t, 1), playing(t, 2), playing(t, 3), playing(t, 4), ended(t, 5, noon), ended(t, 6, noon)}
	for _, r := range records {
		r.Wake = noon.UnixMilli()
	}
	must(t, errors.Join(put(s, records...), s.Close()))
	flip(t, fileIn(dir), storedAs(t, records[1]))
	flip(t, fileIn(dir), storedAs(t, records[4]))
	tamper(t, fileIn(dir), func(tx *bolt.Tx) error { // as when the damage is to a key
		live := tx.Bucket([]byte(liveBucket))
		return live.Put([]byte(number(match.ID(4))), live.Get([]byte(number(match.ID(3)))))
	})

	var logged bytes.Buffer
	s, err := Open(Options{Dir: dir, Logger: slog.New(slog.NewTextHandler(&logged, nil))})
	must(t, err)
	defer s.Close()
	must(t, s.Update(func(tx *Tx) error {
		_, err := tx.Match(2)
		expect(t, "damaged", errors.Is(err, ErrDamaged), true)
		expect(t, "games", ids(tx.MatchesOf(ann.ID)), "[1 3]")
		expect(t, "due", fmt.Sprint(tx.Due(noon, 9)), "[1 3]")
		expect(t, "history", ids(tx.History(ann.ID)), "[6]")
		deleted, err := tx.DeleteEnded(noon, 9)
		expect(t, "deleted", deleted, 2)
		return errors.Join(err, tx.PutMatch(records[0]))
	}))
	expect(t, "logged", strings.Contains(logged.String(), "match=2"), true)
}

func TestEventsAreRememberedForTwoDays(t *testing.T) {
	must(t, open(t, t.TempDir()).Update(func(tx *Tx) error {
		late := noon.Add(12*time.Hour - time.Second)
		err := errors.Join(tx.MarkSeen("a", late), tx.MarkSeen("b", late))
		forget := func(now time.Time, limit, want int) {
			n, failed := tx.ForgetSeen(now, limit)
			expect(t, "forgotten", n, want)
			err = errors.Join(err, failed)
		}
		expect(t, "another event", tx.Seen("c", late), false)
		forget(late.Add(2*day), 9, 0)
		expect(t, "two days on", tx.Seen("a", late.Add(2*day)), true)
		forget(late.Add(3*day), 1, 1)
		forget(late.Add(3*day), 9, 1)
		expect(t, "keys", keyCount(tx), 0)
		return err
	}))
}

// The checksum is made afresh, or the fuzzer would never get past it.
func FuzzRecord(f *testing.F) {
	for _, r := range sampleGames(f) {
		data, err := r.encode(r.entries())
		must(f, err)
		body, err := unseal(liveBucket, data)
		must(f, err)
		f.Add(body)
		f.Add(body[:len(body)/2])
	}
	f.Add([]byte("12345678\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01"))
	f.Fuzz(func(t *testing.T, body []byte) {
		r, err := decodeMatch(seal(liveBucket, bytes.Clone(body)))
		if err != nil {
			expect(t, "damaged", errors.Is(err, ErrDamaged), true)
			return
		}
		again, err := r.encode(r.entries())
		must(t, err)
		twin, err := decodeMatch(again)
		must(t, err)
		expect(t, "position", twin.Match.Position(), r.Match.Position())
	})
}

func TestANameThatIsNotUTF8IsKept(t *testing.T) {
	const name = "Ann\xff"
	r := playing(t, 1)
	r.Match.Rename(ann.ID, name)
	must(t, open(t, t.TempDir()).Update(func(tx *Tx) error {
		err := errors.Join(tx.PutMatch(r), tx.PutProfile(Profile{ID: ann.ID, Name: name}))
		expect(t, "games", ids(tx.MatchesOf(ann.ID)), "[1]")
		expect(t, "name", tx.Profile(ann.ID).Name, name)
		return err
	}))
}

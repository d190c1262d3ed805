package hub

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// onCommit is an observer of matches.
type onCommit func(*store.SavedMatch)

func (f onCommit) Committed(rec *store.SavedMatch, _ bool) { f(rec) }

func (r *rig) forgetAnn() {
	r.Helper()
	card := r.say("ann", "forget")
	r.press("ann", card, "Yes")
	r.shows(card, "I have forgotten you")
}

func (r *rig) knows(who string) bool {
	known, err := read(r, func(tx *store.Tx) (bool, error) { return tx.People()[chat.PersonID("test:"+who)], nil })
	r.must(err)
	return known
}

func (r *rig) backup() string {
	path := filepath.Join(r.TempDir(), "backup.db")
	_, err := store.Backup(r.dir, path, r.options.Store.Copy)
	r.must(err)
	return path
}

// restore stops the hub, lets harm befall its file, and starts from a backup.
func (r *rig) restore(backup string, harm func(file string) error) {
	r.stop()
	r.must(harm(filepath.Join(r.dir, "mancala.db")))
	_, _, err := store.Restore(r.dir, backup, false)
	r.must(err)
	r.start(r.dir)
	r.settle()
}

func unharmed(string) error { return nil }

func TestARematchAskedForDuringForgetKeepsNothingOfThePerson(t *testing.T) {
	r := newRig(t, Options{})
	finished := r.duel("ann", "bo")
	r.say("ann", "draw")
	r.press("bo", finished, "Accept draw")
	r.duel("ann", "cy")
	live, rematch := r.games("cy")[0].Match.ID(), r.data(finished, "Rematch")

	// Her live game is ended after her matches have been listed.
	ask := sync.OnceValue(func() *answer { return r.send("bo", hall, finished, rematch) })
	r.matches.Observe(onCommit(func(rec *store.SavedMatch) {
		if rec.Match.ID() == live {
			ask()
		}
	}))
	r.forgetAnn()

	if told := ask().notice(); r.knows("ann") || !strings.Contains(told, "Your opponent has left") {
		t.Errorf("%d matches still name her, and he is told %q", len(r.games("ann")), told)
	}
}

func TestARecordStillDownloadingDuringForgetIsNotStored(t *testing.T) {
	r := newRig(t, Options{})
	card, downloaded := r.say("ann", "forget"), make(chan struct{})
	review := r.command("ann", "review")
	review.File = &chat.Attachment{Read: func(context.Context) ([]byte, error) {
		<-downloaded
		return []byte("[Game \"kalah\"]\n\nC F a\n\n[Game \"kalah\"]\n\nC F b\n"), nil
	}}
	r.hub.Command(review)
	r.send("ann", hall, card, r.data(card, "Yes"))
	for !strings.Contains(r.text(card), "I have forgotten you") {
		time.Sleep(time.Millisecond)
	}
	close(downloaded)
	if r.shows(r.newest(), "that was not saved"); r.knows("ann") {
		t.Error("the record was stored")
	}
	if r.say("ann", "prefs pings=off"); !r.knows("ann") {
		t.Error("she cannot come back")
	}
}

func TestAForgetThatIsKilledAtAnyCommitIsFinishedAtTheNextStart(t *testing.T) {
	r := newRig(t, Options{})
	finished := r.duel("ann", "bo")
	r.say("ann", "draw")
	r.press("bo", finished, "Accept draw")
	r.duel("ann", "cy")
	var mu sync.Mutex
	moments := []string{r.backup()}
	r.matches.Observe(onCommit(func(*store.SavedMatch) {
		mu.Lock()
		defer mu.Unlock()
		moments = append(moments, r.backup())
	}))
	r.forgetAnn()
	if len(moments) < 4 {
		t.Fatalf("only %d moments", len(moments))
	}
	for i, moment := range moments {
		r.restore(moment, unharmed)
		if his := r.games("cy"); r.knows("ann") || len(his) != 1 || his[0].Match.Phase() != match.Ended {
			t.Errorf("after commit %d, she has %d games and he has %v", i, len(r.games("ann")), his)
		}
	}
}

func TestAnErasureOutlastsARestoreButSparesWhatCameAfter(t *testing.T) {
	r := newRig(t, Options{})
	r.duel("ann", "bo")
	before := r.backup()
	r.forgetAnn()
	r.duel("ann", "cy")
	after := r.backup()
	for name, harm := range map[string]func(string) error{
		"sound": unharmed, "missing": os.Remove, "damaged": func(file string) error { return os.Truncate(file, 100) },
	} {
		if r.restore(before, harm); r.knows("ann") || len(r.games("bo")) != 1 {
			t.Errorf("over a %s file, the earlier backup brings her back", name)
		}
		// She comes back again, and a plain restart must not take that for the old data.
		r.duel("ann", "cy")
		r.stop()
		if r.start(r.dir); len(r.games("ann")) != 1 {
			t.Errorf("over a %s file, a restart erases her again", name)
		}
		if r.restore(after, harm); len(r.games("ann")) != 1 || !r.games("ann")[0].Match.Live() {
			t.Errorf("over a %s file, the later backup loses her new game", name)
		}
	}
	r.forgetAnn()
	if r.restore(after, unharmed); r.knows("ann") {
		t.Error("her second erasure did not outlast a restore")
	}
}

func TestAHostForgetsByEitherFormOfID(t *testing.T) {
	r := newRig(t, Options{})
	board := r.duel("ann", "bo")
	for _, typed := range []string{"", "an", "other:ann"} {
		if _, err := r.hub.Forget(typed); err == nil || !r.knows("ann") {
			t.Errorf("%q gives %v", typed, err)
		}
	}
	for _, typed := range []string{"ann", "test:bo"} {
		if id, err := r.hub.Forget(typed); !strings.HasSuffix(string(id), typed) || err != nil {
			t.Errorf("%q gives %q, %v", typed, id, err)
		}
	}
	if r.settle(); r.knows("ann") || r.knows("bo") || strings.Contains(r.text(board), "ann") {
		t.Errorf("they are not forgotten:\n%s", r.text(board))
	}
}

// BenchmarkMoveDuringForget gives a bystander's slowest move while 5,000 games are
// forgotten, the slowest in as long a time without, and the longest that the press on Yes holds its adapter.
func BenchmarkMoveDuringForget(b *testing.B) {
	r := newRig(b, Options{RequestsPerMinute: -1, GamesPerPerson: -1})
	var during, without, press, whole time.Duration
	for b.Loop() {
		r.storeEnded("ann", 5000)
		card := r.say("ann", "forget")
		var done atomic.Bool
		moved := make(chan time.Duration)
		go func() { moved <- r.slowestMove(done.Load) }()
		start := time.Now()
		r.send("ann", hall, card, r.data(card, "Yes"))
		press = max(press, time.Since(start))
		for !strings.Contains(r.text(card), "I have forgotten you") {
			time.Sleep(10 * time.Millisecond)
		}
		whole = time.Since(start)
		done.Store(true)
		during, start = max(during, <-moved), time.Now()
		without = max(without, r.slowestMove(func() bool { return time.Since(start) > whole }))
	}
	for unit, d := range map[string]time.Duration{"ms-move-during": during, "ms-move-without": without, "ms-press": press, "ms-forget": whole} {
		b.ReportMetric(d.Seconds()*1000, unit)
	}
}

func (r *rig) storeEnded(who string, games int) {
	me, start := match.Player{ID: chat.PersonID("test:" + who), Name: who}, game.Oware.Rules().Start(game.South)
	r.must(r.options.Store.Update(func(tx *store.Tx) (err error) {
		for i := range games {
			other := match.Player{ID: chat.PersonID(fmt.Sprint("test:", i%500)), Name: "other"}
			m := match.New(r.matches.NewID(), match.Terms{Start: start, Challenger: me, Opponent: other}, time.Now())
			err = errors.Join(err, m.Accept(other, time.Now()))
			for m.Plies() < 40 && m.Live() {
				_, failed := m.Move(m.Position().Turn(), m.Position().Legal()[0], time.Now())
				err = errors.Join(err, failed)
			}
			_ = m.Resign(game.South, time.Now()) // it may be over already
			board := store.Board{Place: chat.Place{Platform: "test", Space: "test:old", Room: "test:old"}, Message: chat.MessageID(fmt.Sprint(m.ID()))}
			err = errors.Join(err, tx.PutMatch(&store.SavedMatch{Match: m, Boards: []store.Board{board}}))
		}
		return err
	}))
}

// slowestMove plays both sides at one phone until it is told to stop.
func (r *rig) slowestMove(stop func() bool) (slowest time.Duration) {
	for !stop() {
		live, err := r.matches.Of("test:bo")
		r.must(err)
		line := "play oware friend"
		if len(live) > 0 {
			line = "move " + live[0].Match.Position().Legal()[0].String()
		}
		moves, start := r.hub.Counts().Moves, time.Now()
		r.hub.Command(r.command("bo", line))
		slowest = max(slowest, time.Since(start))
		if len(live) > 0 && r.hub.Counts().Moves == moves {
			r.Errorf("%q made no move", line)
			break
		}
		time.Sleep(5 * time.Millisecond)
	}
	return slowest
}

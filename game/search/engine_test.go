package search

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"mancala/game"
	"mancala/game/record"
	"mancala/game/search/internal/pool"
	"mancala/game/search/internal/timed"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func mustGame(t testing.TB, rules, moves string) *game.Game {
	t.Helper()
	g := game.New(mustRules(t, rules).Start(game.South))
	if err := g.PlayAll(moves); err != nil {
		t.Fatal(err)
	}
	return g
}

func waitUntil(condition func() bool) {
	for !condition() {
		time.Sleep(time.Millisecond)
	}
}

// occupy takes a worker until the test ends.
func occupy(t *testing.T, w *workers) {
	taken, done := make(chan struct{}), make(chan error)
	go func() {
		done <- w.Do(t.Context(), pool.Owner(t.Name()), func(*timed.Searcher) error {
			close(taken)
			<-t.Context().Done()
			return nil
		})
	}()
	<-taken
	t.Cleanup(func() {
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
}

func TestLevelNames(t *testing.T) {
	for _, level := range Levels() {
		if got, err := ParseLevel(" " + strings.ToUpper(level.String())); got != level || err != nil {
			t.Errorf("%s reads as %s, %v", level, got, err)
		}
	}
	for _, word := range []string{"expert", "0", "11", "4.5", ""} {
		if _, err := ParseLevel(word); err == nil || !strings.Contains(err.Error(), "1 to 10, easy, medium, hard or master") {
			t.Errorf("%q gives %v", word, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	e, ctx := newEngine(t, Options{}), t.Context()
	start := mustGame(t, "oware", "")
	over, err := game.Kalah.Rules().ParsePosition("0,0,0,0,0,0/0,0,0,0,0,0/20,28/-")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := e.Choose(ctx, game.New(over), Request{Level: Easy}); !errors.Is(err, errOver) {
		t.Errorf("a move in a finished game: %v", err)
	}
	if _, err := e.Analyze(ctx, game.New(over), Limits{}); !errors.Is(err, errOver) {
		t.Errorf("an analysis of a finished game: %v", err)
	}
	for _, level := range []Level{0, Master + 1} {
		if _, err := e.Choose(ctx, start, Request{Level: level}); err == nil {
			t.Errorf("%s played", level)
		}
	}
	if _, err := e.Analyze(ctx, start, Limits{Time: -time.Second}); err == nil {
		t.Error("a negative time was accepted")
	}
}

func TestLowerLevelsAreLegalAndReproducibleUnderAnyOptions(t *testing.T) {
	e, other := newEngine(t, Options{}), newEngine(t, Options{Memory: 8, Workers: 1})
	random := rand.New(rand.NewPCG(5, 6))
	for i := range 30 {
		rules := game.Variants()[i%len(game.Variants())].Rules()
		for _, option := range rules.Variant().Options() {
			values := option.Values()
			rules = mustRules(t, rules.String()+" "+option.Name()+"="+values[random.IntN(len(values))])
		}
		g := game.New(rules.Deal(game.Seat(i%2), random))
		for g.Plies() < 80 && !g.Position().Over() {
			level, seed := Level(1+random.IntN(3)), random.Uint64()
			pit := atLevel(t, e, level)(g, seed)
			if again := atLevel(t, other, level)(g, seed); again != pit {
				t.Fatalf("%s chose %s and then %s after\n%s", level, pit, again, record.Text(g))
			}
			if _, err := g.Play(pit); err != nil {
				t.Fatalf("%s: %v after\n%s", level, err, record.Text(g))
			}
		}
	}
}

func TestNoKindOfWorkWaitsBehindAnother(t *testing.T) {
	e, g := newEngine(t, Options{Workers: 1, Queue: 1}), mustGame(t, "toguz", "")
	occupy(t, e.background)
	if _, err := e.Analyze(t.Context(), g, Limits{Time: time.Millisecond}); err != nil {
		t.Errorf("a live analysis beside background work: %v", err)
	}
	soon, stop := context.WithTimeout(t.Context(), 10*time.Second)
	defer stop()
	if err := e.Survey(soon, g, "", func(Valuer) {
		if _, err := e.Choose(soon, g, Request{Level: Hard}); err != nil {
			t.Errorf("hard beside a survey: %v", err)
		}
		if _, err := e.Analyze(soon, g, Limits{Time: time.Millisecond}); err != nil {
			t.Errorf("a live analysis beside a survey: %v", err)
		}
	}); err != nil {
		t.Error(err)
	}

	occupy(t, e.live)
	ctx, cancel := context.WithCancel(t.Context())
	queued := make(chan error)
	go func() {
		_, err := e.Choose(ctx, g, Request{Level: Master, Owner: "first"})
		queued <- err
	}()
	waitUntil(func() bool { return e.Waiting() == 1 })
	if _, err := e.Choose(ctx, g, Request{Level: Master, Owner: "second"}); !errors.Is(err, ErrBusy) {
		t.Errorf("with the queue full: %v", err)
	}
	if _, err := e.Choose(ctx, g, Request{Level: Hard}); err != nil {
		t.Errorf("hard beside master: %v", err)
	}
	if a, err := e.Analyze(ctx, kalahEnding(t), Limits{Time: time.Minute}); err != nil || !a.Exact {
		t.Errorf("a proof beside timed searches: %+v, %v", a, err)
	}
	if got := e.thinkingTime(masterTime); got >= masterTime {
		t.Errorf("master still thinks for %s with others waiting", got)
	}
	cancel()
	if err := <-queued; !errors.Is(err, context.Canceled) || e.Waiting() != 0 {
		t.Errorf("after cancelling: %v, with %d waiting", err, e.Waiting())
	}
}

func TestAShortProofPassesEndlessOnes(t *testing.T) {
	e := newEngine(t, Options{Workers: 1, Memory: 16})
	var endless sync.WaitGroup
	t.Cleanup(endless.Wait)
	for _, owner := range []Owner{"a", "b", "c"} {
		g := mustGame(t, "kalah pits=7 seeds=8", "")
		endless.Go(func() { _, _ = e.Analyze(t.Context(), g, Limits{Owner: owner}) })
	}
	waitUntil(func() bool { return e.proving.Waiting() == 2 })
	exactly(t, e, kalahEnding(t))
}

// These searches would not end in a lifetime.
var hopeless = []string{"toguz", "oware", "kalah pits=7 seeds=8"}

func TestSearchesStopWithTheirContext(t *testing.T) {
	e := newEngine(t, Options{Memory: 16})
	for _, rules := range hopeless {
		ctx, cancel := context.WithTimeout(t.Context(), 30*time.Millisecond)
		if _, err := e.Analyze(ctx, mustGame(t, rules, ""), Limits{}); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%s: %v", rules, err)
		}
		cancel()
	}
}

func TestCloseStopsSearchesAndBuilds(t *testing.T) {
	building := make(chan struct{})
	started := sync.OnceFunc(func() { close(building) })
	e := newEngine(t, Options{Dir: t.TempDir(), Workers: 1, Progress: func(game.Rules, int, int) { started() }})
	results := make(chan error)
	for _, rules := range hopeless {
		g := mustGame(t, rules, "")
		go func() {
			_, err := e.Analyze(t.Context(), g, Limits{})
			results <- err
		}()
	}
	<-building
	// One search runs, one waits for the worker, and Kalah's waits for its table.
	waitUntil(func() bool { return e.Waiting() >= 1 })
	if err := e.Close(); err != nil {
		t.Error(err)
	}
	for range hopeless {
		if err := <-results; !errors.Is(err, errClosed) {
			t.Errorf("a search under way: %v", err)
		}
	}
	if _, err := e.Choose(t.Context(), mustGame(t, "kalah", ""), Request{Level: Easy}); !errors.Is(err, errClosed) {
		t.Errorf("a later search: %v", err)
	}
}

func TestIdleEngineIsSmall(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	dir := t.TempDir()
	e := newEngine(t, Options{Dir: dir})
	for _, level := range []Level{Easy, Medium, Hard} {
		atLevel(t, e, level)(mustGame(t, "kalah", ""), 1)
	}
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > 2*megabyte {
		t.Errorf("the lower levels took %d bytes", used)
	}
	if files, err := os.ReadDir(dir); err != nil || len(files) > 0 {
		t.Errorf("the lower levels left %v, %v", files, err)
	}
}

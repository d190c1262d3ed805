package scenario

import (
	"context"
	"log/slog"
	"os"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/hub"
	"mancala/game/search"
	"mancala/store"
)

// patience bounds a wait that only a hang would use up.
const patience = 2 * time.Minute

// engine serves every world, as its tables are dear.
var engine = search.New(search.Options{Memory: 32})

func TestMain(m *testing.M) {
	code := m.Run()
	_ = engine.Close()
	os.Exit(code)
}

// world is one bot with its data folder and its clock, and the apps that it is on.
type world struct {
	t testing.TB
	// fatalf ends the test, at the script's line if there is one.
	fatalf  func(format string, args ...any)
	dir     string
	elapsed atomic.Int64
	// skew is how far the bot's clock is ahead of the platforms'.
	skew atomic.Int64
	// limits is read at each start.
	limits hub.Options
	apps   []*app
	log    logbook
	feed   feed

	store     *store.Store
	hub       *hub.Hub
	platforms []chat.Platform
	// handled gets a value each time the hub is through with an event.
	handled chan struct{}
	cancel  context.CancelFunc
	running sync.WaitGroup
}

// newWorld starts the bot on some platforms.
func newWorld(t testing.TB, platforms ...platform) *world {
	w := &world{t: t, fatalf: t.Fatalf, dir: t.TempDir(), log: logbook{t: t}, feed: feed{t: t}}
	for _, p := range platforms {
		w.apps = append(w.apps, newApp(w, p))
	}
	t.Cleanup(func() {
		w.fatalf = t.Fatalf
		for _, a := range w.apps {
			a.checkNothingHangs()
		}
		w.stop()
	})
	w.start()
	return w
}

func (w *world) now() time.Time {
	return time.Date(2030, time.March, 4, 9, 0, 0, 0, time.UTC).Add(time.Duration(w.elapsed.Load()))
}

func (w *world) must(err error) {
	w.t.Helper()
	if err != nil {
		w.fatalf("%v", err)
	}
}

// within runs a wait that must not hang.
func (w *world) within(wait func(context.Context) error) {
	w.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	w.must(wait(ctx))
}

func (w *world) await(done <-chan struct{}, what string) {
	w.t.Helper()
	select {
	case <-done:
	case <-time.After(patience):
		w.fatalf("gave up waiting for %s", what)
	}
}

// until waits for a state that nothing announces.
func (w *world) until(what string, reached func() bool) {
	w.t.Helper()
	for began := time.Now(); !reached(); time.Sleep(2 * time.Millisecond) {
		if time.Since(began) > patience {
			w.fatalf("gave up waiting until %s", what)
		}
	}
}

func (w *world) start() {
	log := slog.New(slog.NewTextHandler(&w.log, &slog.HandlerOptions{Level: slog.LevelWarn}))
	var err error
	w.store, err = store.Open(store.Options{Dir: w.dir, Logger: log})
	w.must(err)
	w.platforms = nil
	for _, a := range w.apps {
		adapter, err := a.service.connect(log)
		w.must(err)
		w.platforms = append(w.platforms, adapter)
	}
	options := w.limits
	options.Store, options.Engine, options.Platforms, options.Logger = w.store, engine, w.platforms, log
	options.Now = func() time.Time { return w.now().Add(time.Duration(w.skew.Load())) }
	if options.BackedUp == nil {
		options.BackedUp = options.Now // backups are off
	}
	w.hub, err = hub.New(options)
	w.must(err)

	ctx, cancel := context.WithCancel(context.Background())
	w.cancel, w.handled = cancel, make(chan struct{}, 1)
	for i, adapter := range w.platforms {
		events, menu := tap{w.hub, w.handled}, w.hub.Menu()
		w.running.Go(func() {
			if err := adapter.Run(ctx, events, menu); err != nil {
				w.t.Errorf("%s gave up: %v", adapter.ID(), err)
			}
		})
		w.within(w.apps[i].service.ready)
		w.until("the platform is healthy", func() bool { return adapter.Health() == nil })
	}
	w.sweep()
}

func (w *world) stop() {
	if w.cancel == nil {
		return
	}
	if !w.t.Failed() {
		for _, a := range w.apps {
			w.within(a.service.ready) // or the last event might be delivered again
		}
	}
	w.cancel()
	w.cancel = nil
	w.running.Wait()
	w.within(func(ctx context.Context) error {
		w.hub.Close(ctx)
		for _, adapter := range w.platforms {
			adapter.Flush(ctx)
		}
		return ctx.Err()
	})
	for _, a := range w.apps {
		w.within(a.service.gone)
	}
	w.must(w.store.Close())
}

// restart stops the bot, lets some time pass and starts it again.
func (w *world) restart(down time.Duration) news {
	w.stop()
	w.elapsed.Add(int64(down))
	w.start()
	return w.feed.take(w)
}

// pass lets time pass with the bot running.
func (w *world) pass(d time.Duration) news {
	w.elapsed.Add(int64(d))
	w.sweep()
	return w.feed.take(w)
}

// sweep goes round more than once, so that an alarm that would ring twice does.
func (w *world) sweep() {
	for range 2 {
		w.hub.Sweep()
		w.within(w.hub.Settle)
	}
}

// tap tells when the hub is through with an event.
type tap struct {
	chat.Hub
	handled chan<- struct{}
}

func (t tap) Command(c chat.Command) { t.Hub.Command(c); t.done() }
func (t tap) Press(p chat.Press)     { t.Hub.Press(p); t.done() }
func (t tap) Query(q chat.Query)     { t.Hub.Query(q); t.done() }

func (t tap) Admit(a chat.Admission) { t.Hub.Admit(a); t.done() }

func (t tap) done() {
	select {
	case t.handled <- struct{}{}:
	default:
	}
}

// logbook fails the test on any warning or error that it has not been told to expect.
type logbook struct {
	t        testing.TB
	expected atomic.Pointer[regexp.Regexp]
}

func (l *logbook) expect(pattern string) { l.expected.Store(regexp.MustCompile(pattern)) }

func (l *logbook) Write(line []byte) (int, error) {
	if strings.Contains(string(line), "/emojis: HTTP 404") {
		return len(line), nil // the stand-in serves no tiles unless asked to
	}
	if expected := l.expected.Load(); expected == nil || !expected.Match(line) {
		l.t.Errorf("logged: %s", strings.TrimSpace(string(line)))
	}
	return len(line), nil
}

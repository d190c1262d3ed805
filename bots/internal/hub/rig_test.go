package hub

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/game/search"
	"mancala/store"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var (
	hall = chat.Place{Platform: "test", Space: "test:space", Room: "test:hall", Can: chat.CanPost | chat.CanEdit | chat.CanAnswer | chat.CanShare}
	yard = chat.Place{Platform: "test", Space: "test:elsewhere", Room: "test:yard", Can: hall.Can}
)

// rig is a hub on a real store and engine. Its platform keeps messages in
// memory, so that these tests can order events in ways that no socket allows.
// Whole conversations are tested through the adapters, in package scenario.
type rig struct {
	testing.TB
	options Options
	dir     string
	hub     *Hub
	matches *matches.Service
	stop    func()
	events  atomic.Int64
	ahead   atomic.Int64

	mu       sync.Mutex
	logs     bytes.Buffer
	messages []chat.View
	edits    int
	// beforeEdit, if set, is called outside the lock as each edit begins.
	beforeEdit func(chat.MessageID) error
	// beforePost, if set, is called once, as the next post begins.
	beforePost atomic.Pointer[func(chat.Draw)]
	// delay is what pacing would add to any request.
	delay atomic.Int64
	// bot is the account that the platform runs as.
	bot chat.Bot
	// isAdmin, if set, answers for everybody.
	isAdmin func() bool
}

func newRig(t testing.TB, options Options) *rig {
	r := &rig{TB: t, options: options}
	r.options.Engine = search.New(search.Options{Memory: 32})
	r.options.Platforms, r.options.Logger = []chat.Platform{r}, slog.New(slog.NewTextHandler(r, nil))
	r.options.Now = func() time.Time { return time.Now().Add(time.Duration(r.ahead.Load())) }
	t.Cleanup(func() { r.options.Engine.Close() })
	r.start(t.TempDir())
	return r
}

func (r *rig) start(dir string) {
	data, err := store.Open(store.Options{Dir: dir})
	r.must(err)
	r.dir, r.options.Store = dir, data
	h, err := New(r.options)
	r.must(err)
	r.hub, r.matches = h, h.server.Matches
	r.stop = sync.OnceFunc(func() {
		h.Close(context.Background())
		data.Close()
	})
	r.Cleanup(r.stop)
	h.Sweep()
}

// crash starts another hub on the data and the messages of this moment, as a kill would leave them.
// unblock lets the old hub's work end, which then counts for nothing.
func (r *rig) crash(unblock func()) {
	dir := r.TempDir()
	_, err := store.Backup(dir, filepath.Join(dir, "mancala.db"), r.options.Store.Copy)
	r.must(err)
	r.mu.Lock()
	messages := slices.Clone(r.messages)
	r.mu.Unlock()
	unblock()
	r.stop()
	r.messages = messages
	r.start(dir)
	r.settle()
}

func (r *rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func read[T any](r *rig, find func(*store.Tx) (T, error)) (found T, err error) {
	err = r.options.Store.View(func(tx *store.Tx) error {
		found, err = find(tx)
		return err
	})
	return found, err
}

func (r *rig) Write(line []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.logs.Write(line)
}

func (*rig) ID() chat.PlatformID                            { return "test" }
func (*rig) Run(context.Context, chat.Hub, chat.Menu) error { return nil }
func (*rig) Health() error                                  { return nil }
func (*rig) Flush(context.Context)                          {}
func (r *rig) Bot() chat.Bot                                { return r.bot }
func (*rig) Sync(context.Context) error                     { return nil }

func (r *rig) Delay(chat.Place, int) time.Duration { return time.Duration(r.delay.Load()) }

func (r *rig) Resume(chat.Origin) chat.Reply { return &answer{rig: r} }

func (r *rig) Retire(ctx context.Context, place chat.Place, id chat.MessageID) error {
	return r.Edit(ctx, place, id, chat.Fixed(chat.View{Lines: []chat.Line{{{Text: "(deleted)"}}}}))
}

func (r *rig) Post(_ context.Context, _ chat.Place, draw chat.Draw) (chat.MessageID, error) {
	if before := r.beforePost.Swap(nil); before != nil {
		(*before)(draw)
	}
	v, err := draw()
	if err != nil {
		return "", err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.messages = append(r.messages, v)
	return chat.MessageID(strconv.Itoa(len(r.messages) - 1)), nil
}

func (r *rig) Edit(_ context.Context, _ chat.Place, id chat.MessageID, draw chat.Draw) error {
	r.mu.Lock()
	before := r.beforeEdit
	r.mu.Unlock()
	if before != nil {
		if err := before(id); err != nil {
			return err
		}
	}
	v, err := draw()
	if err != nil {
		return err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	i, _ := strconv.Atoi(string(id))
	r.messages[i] = v
	r.edits++
	return nil
}

func (r *rig) onEdit(before func(chat.MessageID) error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.beforeEdit = before
}

// answer records what one event was told.
type answer struct {
	*rig
	receipts []chat.Receipt
}

func (a *answer) Receipt(receipt chat.Receipt) { a.receipts = append(a.receipts, receipt) }

func (a *answer) Post(ctx context.Context, draw chat.Draw) (chat.MessageID, error) {
	return a.rig.Post(ctx, hall, draw)
}

func (a *answer) Whisper(ctx context.Context, draw chat.Draw) (chat.MessageID, error) {
	return a.Post(ctx, draw)
}

func (a *answer) IsAdmin(context.Context) (bool, error) { return a.isAdmin != nil && a.isAdmin(), nil }

func (a *answer) notice() string {
	a.Helper()
	if len(a.receipts) != 1 {
		a.Fatalf("a press got %d receipts", len(a.receipts))
	}
	return a.receipts[0].Notice.String()
}

func (r *rig) origin(who string, place chat.Place) (chat.Origin, *answer) {
	a := &answer{rig: r}
	id := chat.EventID(fmt.Sprint("test:", r.events.Add(1)))
	return chat.Origin{ID: id, Place: place, From: chat.Person{ID: chat.PersonID("test:" + who), Name: who}, Reply: a}, a
}

func (r *rig) command(who, line string) chat.Command {
	name, text, _ := strings.Cut(line, " ")
	origin, _ := r.origin(who, hall)
	return chat.Command{Origin: origin, Name: name, Words: text}
}

func (r *rig) settle() {
	if err := r.hub.Settle(r.Context()); err != nil {
		r.Fatal(err)
	}
}

// say types a command, waits, and gives the newest message.
func (r *rig) say(who, line string) chat.MessageID {
	r.hub.Command(r.command(who, line))
	return r.newest()
}

func (r *rig) newest() chat.MessageID {
	r.settle()
	r.mu.Lock()
	defer r.mu.Unlock()
	return chat.MessageID(strconv.Itoa(len(r.messages) - 1))
}

func (r *rig) view(id chat.MessageID) chat.View {
	r.mu.Lock()
	defer r.mu.Unlock()
	i, _ := strconv.Atoi(string(id))
	return r.messages[i]
}

func (r *rig) text(id chat.MessageID) (text string) {
	for _, line := range r.view(id).Lines {
		text += line.String() + "\n"
	}
	return text
}

func (r *rig) shows(id chat.MessageID, want string) {
	r.Helper()
	if r.settle(); !strings.Contains(r.text(id), want) {
		r.Fatalf("message %s lacks %q:\n%s", id, want, r.text(id))
	}
}

// data gives what the first button whose label starts so carries.
func (r *rig) data(id chat.MessageID, label string) chat.ButtonData {
	r.Helper()
	for _, b := range slices.Concat(r.view(id).Buttons...) {
		if strings.HasPrefix(b.Label, label) {
			return b.Data
		}
	}
	r.Fatalf("no button %q on:\n%s", label, r.text(id))
	return ""
}

// send presses without waiting for what follows.
func (r *rig) send(who string, place chat.Place, id chat.MessageID, data chat.ButtonData) *answer {
	origin, a := r.origin(who, place)
	r.hub.Press(chat.Press{Origin: origin, Message: id, Data: data})
	return a
}

// press taps a button, waits, and gives the notice.
func (r *rig) press(who string, id chat.MessageID, label string) string {
	r.Helper()
	a := r.send(who, hall, id, r.data(id, label))
	r.settle()
	return a.notice()
}

// together has everybody tap one button at once, and counts those who were not refused.
func (r *rig) together(id chat.MessageID, label string, people ...string) (acted int) {
	r.Helper()
	data, answers := r.data(id, label), make([]*answer, len(people))
	var taps sync.WaitGroup
	for i, who := range people {
		taps.Go(func() { answers[i] = r.send(who, hall, id, data) })
	}
	taps.Wait()
	r.settle()
	for _, a := range answers {
		if a.notice() == "" {
			acted++
		}
	}
	return acted
}

// duel starts Kalah between two people, the first to move, and gives its board.
func (r *rig) duel(challenger, opponent string) chat.MessageID {
	r.press(opponent, r.say(challenger, "play kalah first=me"), "Accept")
	return r.newest()
}

func (r *rig) games(who string) []*store.SavedMatch {
	r.Helper()
	found, err := read(r, func(tx *store.Tx) ([]*store.SavedMatch, error) {
		id := chat.PersonID("test:" + who)
		return append(slices.Collect(tx.MatchesOf(id)), slices.Collect(tx.History(id))...), nil
	})
	if err != nil {
		r.Fatal(err)
	}
	return found
}

func (r *rig) played(who, want string) {
	r.Helper()
	if got := r.games(who)[0].Match.Game().Moves(); got != want {
		r.Fatalf("the moves are %q, want %q", got, want)
	}
}

func (*rig) Direct(chat.PersonID) (chat.Place, bool) { return chat.Place{}, false }

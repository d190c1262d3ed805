package telegram

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/standin"
	"mancala/bots/internal/testkit/telegramtest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// testTimeout only ends a test that has hung.
const testTimeout = 30 * time.Second

var testMenu = chat.Menu{
	About:   chat.Text{"en": "Plays mancala", "es": "Juega al mancala"},
	Welcome: chat.Text{"en": "Sow seeds", "es": "Siembra", "fil": "Maghasik"},
	Commands: []chat.CommandSpec{
		{Name: "play", InGroups: true, Description: chat.Text{"en": "Start a game", "es": "Empezar", "kn": "ಆಟ", "fil": "Maglaro"}},
		{Name: "help", Description: chat.Text{"en": "List the commands"}},
	},
}

// scriptedHub hands events to the test, after running its hooks.
type scriptedHub struct {
	commands   chan chat.Command
	presses    chan chat.Press
	queries    chan chat.Query
	admissions chan chat.Admission
	onCommand  func(chat.Command)
	onMove     func(from, to chat.Place) error
}

func (h *scriptedHub) Command(c chat.Command) {
	if h.onCommand != nil {
		h.onCommand(c)
	}
	h.commands <- c
}
func (h *scriptedHub) Press(p chat.Press)                 { h.presses <- p }
func (h *scriptedHub) Admit(a chat.Admission)             { h.admissions <- a }
func (h *scriptedHub) Query(q chat.Query)                 { h.queries <- q }
func (h *scriptedHub) MoveRoom(from, to chat.Place) error { return h.onMove(from, to) }

func (*scriptedHub) SetPresent(bool, ...chat.SpaceID) {}

func (*scriptedHub) Spaces() []chat.SpaceID { return nil }

// rig is an adapter, the stand-in, and two people.
type rig struct {
	*telegramtest.Server
	t        testing.TB
	bot      *adapter
	hub      *scriptedHub
	ann, bob standin.Person
	dm       standin.Room
	group    standin.Room
	// skipped is how far the stand-in's clock has been wound on. It never runs by itself.
	skipped atomic.Int64

	mu  sync.Mutex
	log strings.Builder
}

func newRig(t testing.TB) *rig {
	r := &rig{t: t, hub: &scriptedHub{
		commands: make(chan chat.Command, 256), presses: make(chan chat.Press, 256), queries: make(chan chat.Query, 1),
		admissions: make(chan chat.Admission, 16),
	}}
	r.Server = telegramtest.New(t, telegramtest.Options{Now: func() time.Time { return time.Unix(1_700_000_000, r.skipped.Load()) }})
	r.ann, r.bob = r.Person("ann", "Ann"), r.Person("bob", "Bob 😀")
	r.dm, r.group = r.Direct(r.ann), r.Group()
	r.restart()
	t.Cleanup(func() {
		if strings.Contains(r.logged(), secretOf(r.Token())) {
			t.Errorf("the token is in the log:\n%s", r.logged())
		}
	})
	return r
}

func secretOf(token string) string { return token[strings.Index(token, ":")+1:] }

// restart replaces the adapter, as a new process would.
func (r *rig) restart() {
	logger := slog.New(slog.NewTextHandler(r, &slog.HandlerOptions{Level: slog.LevelDebug}))
	made, err := New(chat.Account{Token: r.Token(), APIURL: r.URL() + "/", Unpaced: true}, logger)
	if err != nil {
		r.t.Fatal(err)
	}
	a := made.(*adapter)
	a.timing.retry, a.timing.conflict, a.timing.receipt = 10*time.Microsecond, time.Millisecond, time.Hour
	a.timing.greeting = 0
	r.bot = a
	r.t.Cleanup(func() { a.Flush(context.Background()) })
}

func (r *rig) Write(line []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.log.Write(line)
}

func (r *rig) logged() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.log.String()
}

// run starts the adapter. Its result arrives on done.
func (r *rig) run() (cancel func(), done <-chan error) {
	ctx, cancel := context.WithCancel(context.Background())
	result := make(chan error, 1)
	a := r.bot
	var running sync.WaitGroup
	running.Go(func() { result <- a.Run(ctx, r.hub, testMenu) })
	r.t.Cleanup(func() {
		cancel()
		running.Wait()
	})
	return cancel, result
}

func running(t testing.TB) *rig {
	r := newRig(t)
	r.run()
	if err := r.WaitPolling(t.Context()); err != nil {
		t.Fatal(err)
	}
	return r
}

func (r *rig) say(d telegramtest.Draft) (standin.MessageID, standin.Action) {
	r.t.Helper()
	id, action, err := r.Send(d)
	if err != nil {
		r.t.Fatal(err)
	}
	return id, action
}

// commandFrom sends a message and returns its command, or false if the hub was given none.
func (r *rig) commandFrom(d telegramtest.Draft) (chat.Command, bool) {
	r.t.Helper()
	_, action := r.say(d)
	return r.commandOf(action)
}

func (r *rig) commandOf(action standin.Action) (chat.Command, bool) {
	r.t.Helper()
	await(r.t, action.Answered())
	select {
	case command := <-r.hub.commands:
		return command, true
	default:
		return chat.Command{}, false
	}
}

// helpIn has Ann send /help in a room.
func (r *rig) helpIn(room standin.Room) chat.Command {
	r.t.Helper()
	r.say(telegramtest.Draft{From: r.ann, Room: room, Text: "/help@mancala_bot"})
	return await(r.t, r.hub.commands)
}

func (r *rig) post(room standin.Room, view chat.View) chat.MessageID {
	r.t.Helper()
	id, err := r.bot.Post(r.t.Context(), at(room), chat.Fixed(view))
	if err != nil {
		r.t.Fatal(err)
	}
	return id
}

func (r *rig) edit(room standin.Room, id chat.MessageID, view chat.View) error {
	return r.bot.Edit(r.t.Context(), at(room), id, chat.Fixed(view))
}

func (r *rig) last(room standin.Room) standin.Message {
	r.t.Helper()
	messages := r.Messages(r.ann, room)
	if len(messages) == 0 {
		r.t.Fatal("the bot has no message there")
	}
	return messages[len(messages)-1]
}

func at(room standin.Room) chat.Place { return chat.Place{Room: chat.RoomID(idPrefix + string(room))} }

func idOf(who standin.Person) chat.PersonID { return chat.PersonID(idPrefix + string(who)) }

func saying(text string) chat.View {
	return chat.View{Lines: []chat.Line{{{Text: text}}}, Buttons: [][]chat.Button{{{Label: "A · 4", Data: "a"}}}}
}

func withFile(kind chat.FileKind, side int) chat.View {
	var data bytes.Buffer
	picture := image.NewPaletted(image.Rect(0, 0, side, side), color.Palette{color.Black})
	name, err := "board.png", error(nil)
	switch kind {
	case chat.Picture:
		err = png.Encode(&data, picture)
	case chat.Animation:
		name, err = "turn.gif", gif.Encode(&data, picture, nil)
	case chat.Document:
		name = "game.txt"
		data.WriteString(strings.Repeat("C ", side))
	}
	if err != nil {
		panic(err)
	}
	view := saying("a <caption>")
	view.File = &chat.File{Kind: kind, Name: name, Data: data.Bytes()}
	return view
}

func await[T any](t testing.TB, from <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-from:
	case <-time.After(testTimeout):
		t.Fatal("nothing arrived")
	}
	return value
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for began := time.Now(); !holds(); time.Sleep(time.Millisecond) {
		if time.Since(began) > testTimeout {
			t.Fatalf("it never came true that %s", what)
		}
	}
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %+v, want %+v", what, got, want)
	}
}

package discord

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"mancala/bots/discord/internal/rest"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/discordtest"
	"mancala/bots/internal/testkit/standin"
)

// testTimeout is how long a test waits for something that should happen.
const testTimeout = 30 * time.Second

func TestMain(m *testing.M) {
	code := m.Run()
	if fuzzing := strings.Contains(strings.Join(os.Args, " "), "-test.fuzz"); code != 0 || fuzzing {
		os.Exit(code)
	}
	// A deferral that outlives its test is retried for longer than goleak waits.
	err := goleak.Find()
	for start := time.Now(); err != nil && time.Since(start) < testTimeout; {
		err = goleak.Find()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func english(text string) chat.Text { return chat.Text{chat.English: text} }

var testMenu = chat.Menu{
	About:     english("Play mancala"),
	Challenge: chat.Text{"en": "Challenge to mancala", "es": "Retar"},
	Commands: []chat.CommandSpec{
		{Name: "play", Description: chat.Text{"en": "Start a game", "es": "Empezar", "ru": "Начать", "fr": "Jouer", "id": "Main", "tr": "Oyna", "kn": "ಆಡಿ"}, Options: []chat.OptionSpec{
			{Name: "game", Description: english("Which"), Choices: []chat.Choice{{Label: chat.Text{"en": "Kalah", "ru": "Калах"}, Value: "kalah"}}},
			{Name: "opponent", Description: english("Whom"), Kind: chat.PersonOption},
			{Name: "seeds", Description: english("How many"), Kind: chat.NumberOption, Min: 1, Max: 12},
		}},
		{Name: "join", Description: english(strings.Repeat("long ", 30)), Options: []chat.OptionSpec{{Name: "code", Description: english("Code"), Required: true}}},
		{Name: "help", Description: english("Help")},
	},
}

// inbox is a hub that hands each event to the test, and panics on request.
type inbox struct {
	commands chan chat.Command
	presses  chan chat.Press
}

func (h inbox) Command(command chat.Command) { h.commands <- command }
func (inbox) Query(chat.Query)               {}
func (inbox) MoveRoom(_, _ chat.Place) error { return nil }

func (inbox) SetPresent(bool, ...chat.SpaceID) {}

func (inbox) Spaces() []chat.SpaceID { return nil }

func (h inbox) Press(press chat.Press) {
	if press.Data == "panic" {
		panic("a player's words")
	}
	h.presses <- press
}

type logBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *logBuffer) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(line)
}

func (l *logBuffer) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// rig is an adapter on a stand-in whose clock moves only when told to.
type rig struct {
	*discordtest.Server
	t        testing.TB
	bot      *adapter
	hub      inbox
	menu     chat.Menu
	logs     logBuffer
	ann, bob standin.Person
	group    standin.Room

	stop   context.CancelFunc
	ended  chan struct{}
	runErr error
}

// newRig makes an adapter that defers only when a tune says so, and retries at once.
func newRig(t testing.TB, options discordtest.Options, tunes ...func(*timing)) *rig {
	t.Helper()
	if test, ok := t.(*testing.T); ok {
		test.Parallel()
	}
	options.Now = func() time.Time { return time.Unix(1_800_000_000, 0) }
	r := &rig{Server: discordtest.New(t, options), t: t, menu: testMenu, hub: inbox{make(chan chat.Command, 1000), make(chan chat.Press, 1000)}}
	r.ann, r.bob, r.group = r.Person("ann", "Ann"), r.Person("bob", "Bob"), r.Group()

	waits := realTiming
	quick := rest.RetryPolicy{Initial: time.Millisecond, Max: 20 * time.Millisecond, Total: testTimeout}
	waits.now, waits.answer, waits.edit = r.Now, time.Hour, time.Hour
	waits.callback, waits.delivery, waits.register, waits.gateway.Reconnect = quick, quick, quick, quick
	waits.callback.Total = testTimeout / 2
	waits.afterFunc = func(wait time.Duration, f func()) *time.Timer {
		return time.AfterFunc(wait, func() {
			if t.Context().Err() == nil {
				f()
			}
		})
	}
	waits.gateway.Identify, waits.gateway.FirstHeartbeat = time.Millisecond, time.Millisecond
	for _, tune := range tunes {
		tune(&waits)
	}
	logger := slog.New(slog.NewTextHandler(&r.logs, &slog.HandlerOptions{Level: slog.LevelDebug}))
	made, err := newAdapter(chat.Account{Token: r.Token(), APIURL: r.URL()}, logger, waits)
	check(t, err)
	r.bot = made.(*adapter)
	t.Cleanup(func() {
		r.bot.client.CloseIdle()
		if discordtest.HoldsToken(r.logs.String()) {
			t.Errorf("a token was logged:\n%s", &r.logs)
		}
	})
	return r
}

func (r *rig) launch() {
	ctx, stop := context.WithCancel(context.Background())
	r.stop, r.ended = stop, make(chan struct{})
	go func() {
		defer close(r.ended)
		r.runErr = r.bot.Run(ctx, r.hub, r.menu)
	}()
	r.t.Cleanup(func() {
		stop()
		receive(r.t, r.ended)
	})
}

func (r *rig) ready() {
	r.t.Helper()
	r.until("the bot is ready", func() bool { return r.Connected() && r.bot.Health() == nil && r.Description("mancala", "") != "" })
}

func running(t testing.TB, tunes ...func(*timing)) *rig {
	t.Helper()
	r := newRig(t, discordtest.Options{}, tunes...)
	r.launch()
	r.ready()
	return r
}

func (r *rig) until(what string, done func() bool) {
	r.t.Helper()
	for start := time.Now(); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Since(start) > testTimeout {
			r.t.Fatalf("gave up waiting until %s; %+v\n%s", what, r.Stats(), &r.logs)
		}
	}
}

func (r *rig) logged(text string) {
	r.t.Helper()
	r.until("the log says "+text, func() bool { return strings.Contains(r.logs.String(), text) })
}

func (r *rig) command(room standin.Room, line string) chat.Command {
	r.t.Helper()
	_, err := r.Type(r.ann, room, line, "")
	check(r.t, err)
	return receive(r.t, r.hub.commands)
}

// board posts a message with a button, in answer to a command.
func (r *rig) board(room standin.Room) (chat.Place, chat.MessageID) {
	r.t.Helper()
	command := r.command(room, "/play")
	id, err := command.Reply.Post(r.t.Context(), say("board"))
	check(r.t, err)
	return command.Place, id
}

func (r *rig) press(room standin.Room, id chat.MessageID) (chat.Press, standin.Action) {
	r.t.Helper()
	action := r.Press(r.ann, room, standin.MessageID(id), "pit")
	return receive(r.t, r.hub.presses), action
}

func (r *rig) sees(who standin.Person, room standin.Room, want ...string) {
	r.t.Helper()
	var texts []string
	for _, message := range r.Messages(who, room) {
		texts = append(texts, message.Text)
	}
	equal(r.t, fmt.Sprintf("%q", texts), fmt.Sprintf("%q", want))
}

func (r *rig) calls(kind discordtest.Call) int { return r.Stats().Calls[kind] }

func viewOf(text string) chat.View {
	return chat.View{Lines: []chat.Line{{{Text: text}}}, Buttons: [][]chat.Button{{{Label: "A · 4", Data: "pit"}}}}
}

func say(text string) chat.Draw { return chat.Fixed(viewOf(text)) }

func picture(name string, size int) chat.Draw {
	view := viewOf(name)
	view.File = &chat.File{Name: name, Description: "about " + name, Data: make([]byte, size)}
	return chat.Fixed(view)
}

func personID(who standin.Person) chat.PersonID { return chat.PersonID("discord:" + who) }

func receive[T any](t testing.TB, from <-chan T) (got T) {
	t.Helper()
	select {
	case got = <-from:
	case <-time.After(testTimeout):
		t.Fatalf("no %T came", got)
	}
	return got
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t testing.TB, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func mentionsText(t testing.TB, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) || discordtest.HoldsToken(err.Error()) {
		t.Errorf("got error %v, want one with %q and no token", err, want)
	}
}

func (inbox) Admit(chat.Admission) {}

// Package terminal plays the conversation on a keyboard and a screen.
package terminal

import (
	"bufio"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"strings"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/words"
)

const (
	platform chat.PlatformID = "terminal"
	// maxLine is the most of one line that is read. The hub refuses far less.
	maxLine = 4096
)

var place = chat.Place{
	Platform: platform, Room: "terminal:keyboard", Direct: true,
	Can: chat.CanPost | chat.CanEdit | chat.CanWhisper | chat.CanAnswer | chat.CanShare | chat.FixedWidth,
}

// Options connects a terminal.
type Options struct {
	In  io.Reader
	Out io.Writer
	// Name is what the person at the keyboard is called.
	Name string
	// Language is a tag or a locale, such as "es_MX.UTF-8".
	Language string
	// Settle waits for the answers to a line, so that piped input is read in step with them.
	Settle func(context.Context) error
}

type adapter struct {
	options  Options
	me       chat.Person
	language chat.Language
	screen   screen
}

// New makes the adapter. Its Run returns at the end of input.
func New(options Options) chat.Platform {
	tag, _, _ := strings.Cut(strings.ReplaceAll(options.Language, "_", "-"), ".")
	return &adapter{
		options: options, language: chat.Language(tag),
		me: chat.Person{ID: "terminal:me", Name: cmp.Or(options.Name, "Player"), Handle: "me"},
		// Messages of earlier runs are stored, so each run numbers its own apart.
		screen: screen{out: options.Out, run: rand.Text()[:8]},
	}
}

func (*adapter) ID() chat.PlatformID { return platform }

func (*adapter) Health() error { return nil }

func (*adapter) Flush(context.Context) {}

func (*adapter) Bot() chat.Bot { return chat.Bot{} }

func (*adapter) Sync(context.Context) error { return nil }

func (*adapter) Delay(chat.Place, int) time.Duration { return 0 }

func (*adapter) Resume(chat.Origin) chat.Reply { return nil }

func (*adapter) Direct(chat.PersonID) (chat.Place, bool) { return chat.Place{}, false }

func (a *adapter) Run(ctx context.Context, hub chat.Hub, _ chat.Menu) error {
	catalogue, err := words.Load()
	if err != nil {
		return err
	}
	a.screen.say(catalogue.Localizer(a.language).Say("terminal.how"))
	lines, failed := make(chan string), make(chan error, 1)
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go func() { failed <- readLines(ctx, a.options.In, lines) }()

	for line := "/start"; !a.enter(hub, line); {
		if a.options.Settle(ctx) != nil {
			break
		}
		a.screen.prompt()
		select {
		case line = <-lines:
			a.screen.entered()
		case err := <-failed:
			a.screen.say(nil)
			return err
		case <-ctx.Done():
			return nil
		}
	}
	return nil
}

// readLines gives nil at the end of input.
func readLines(ctx context.Context, in io.Reader, lines chan<- string) error {
	reader := bufio.NewReaderSize(in, maxLine)
	for {
		start, more, err := reader.ReadLine()
		line := strings.TrimPrefix(string(start), "\ufeff")
		for more && err == nil {
			_, more, err = reader.ReadLine()
		}
		if errors.Is(err, io.EOF) && line == "" {
			return nil
		} else if err != nil && line == "" {
			return err
		}
		select {
		case lines <- line:
		case <-ctx.Done():
			return nil
		}
	}
}

func (a *adapter) Post(ctx context.Context, _ chat.Place, draw chat.Draw) (chat.MessageID, error) {
	return reply{&a.screen, a.me}.Post(ctx, draw)
}

// Edit prints the message again, as a terminal only ever adds lines.
func (a *adapter) Edit(_ context.Context, _ chat.Place, id chat.MessageID, draw chat.Draw) error {
	_, err := a.screen.show(id, nil, draw)
	return err
}

func (a *adapter) Retire(_ context.Context, _ chat.Place, id chat.MessageID) error {
	a.screen.forget(id)
	return nil
}

// reply answers one person's line.
type reply struct {
	screen *screen
	to     chat.Person
}

func (r reply) Receipt(receipt chat.Receipt) {
	if len(receipt.Notice) > 0 {
		r.screen.say(receipt.Notice)
	}
}

func (r reply) Post(_ context.Context, draw chat.Draw) (chat.MessageID, error) {
	return r.screen.show("", &r.to, draw)
}

func (r reply) Whisper(ctx context.Context, draw chat.Draw) (chat.MessageID, error) {
	return r.Post(ctx, draw)
}

func (reply) IsAdmin(context.Context) (bool, error) { return true, nil }

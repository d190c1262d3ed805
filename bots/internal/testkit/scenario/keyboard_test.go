package scenario

import (
	"context"
	"io"
	"log/slog"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/standin"
	"mancala/bots/terminal"
)

const (
	// owner has the keyboard, and so needs no "name:" before a line.
	owner = "Ann"
	// nobody types a line with no name before it.
	nobody                = "-"
	theRoom  standin.Room = "keyboard"
	onlyRoom              = "the terminal is one room, with no admins, replies or deleting"
)

var (
	// shownButton is "[key] label", or a label that is its own key.
	shownButton = regexp.MustCompile(`^\[([^\]]+)\](?: (.+))?$`)
	handleWord  = regexp.MustCompile(`@\w+`)
)

// keyboard makes the terminal an App. It knows only what is typed and what is printed.
type keyboard struct {
	settle func(context.Context) error

	mu       sync.Mutex
	in       *io.PipeWriter
	prompted chan struct{}
	language string
	names    map[string]string
	printed  []standin.Message
	watch    func(standin.Room, standin.Message)
}

func (k *keyboard) connect(*slog.Logger) (chat.Platform, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	var lines io.Reader
	lines, k.in = io.Pipe()
	k.prompted = make(chan struct{})
	return terminal.New(terminal.Options{In: lines, Out: k, Name: owner, Language: k.language, Settle: k.settle}), nil
}

func (k *keyboard) ready(ctx context.Context) error {
	select {
	case <-k.prompted:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (k *keyboard) gone(context.Context) error { return k.in.Close() }

// Write takes the prompt, or one whole message.
func (k *keyboard) Write(text []byte) (int, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if string(text) == "> " {
		close(k.prompted)
		return len(text), nil
	}
	m := standin.Message{ID: standin.MessageID(strconv.Itoa(len(k.printed))), Changed: len(k.printed)}
	for line := range strings.Lines(strings.Trim(string(text), "\n")) {
		if !strings.HasPrefix(line, "  [") {
			m.Text += line
			continue
		}
		var row []standin.Button
		for _, shown := range strings.Split(strings.TrimSpace(line), "  ") {
			parts := shownButton.FindStringSubmatch(shown)
			label := parts[2]
			if label == "" {
				label = parts[1]
			}
			typed, _, _ := strings.Cut(strings.TrimPrefix(label, "✓ "), "·")
			row = append(row, standin.Button{Label: label, Data: typed})
		}
		m.Buttons = append(m.Buttons, row)
	}
	m.Text = strings.TrimSuffix(m.Text, "\n")
	k.printed = append(k.printed, m)
	k.watch(theRoom, m)
	return len(text), nil
}

// prompt is an Action that the next prompt answers.
type prompt chan struct{}

func (p prompt) Answered() <-chan struct{} { return p }
func (prompt) Notice() string              { return "" }

func (k *keyboard) Type(who standin.Person, _ standin.Room, line string, _ standin.MessageID) (standin.Action, error) {
	k.mu.Lock()
	line = handleWord.ReplaceAllStringFunc(line, func(word string) string {
		if name, known := k.names[word[1:]]; known {
			return "@" + strings.TrimPrefix(name, "@")
		}
		return word
	})
	if who != nobody {
		line = string(who) + ": " + line
	}
	next := make(prompt)
	k.prompted = next
	k.mu.Unlock()
	_, err := io.WriteString(k.in, line+"\n")
	return next, err
}

// Press types the button's label, which the terminal finds on the newest message that has it.
func (k *keyboard) Press(who standin.Person, room standin.Room, _ standin.MessageID, label string) standin.Action {
	action, _ := k.Type(who, room, label, "") // a closed pipe shows as a prompt that never comes
	return action
}

func (k *keyboard) Person(handle, name string) standin.Person {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.names == nil {
		k.names = map[string]string{}
	}
	k.names[handle] = name
	return standin.Person(name)
}

// SetLanguage sets the locale of the next run.
func (k *keyboard) SetLanguage(_ standin.Person, tag string) { k.language = tag }

func (k *keyboard) Messages(standin.Person, standin.Room) []standin.Message {
	k.mu.Lock()
	defer k.mu.Unlock()
	return slices.Clone(k.printed)
}

func (k *keyboard) Watch(f func(standin.Room, standin.Message)) { k.watch = f }
func (*keyboard) Direct(standin.Person) standin.Room            { return theRoom }
func (*keyboard) Group() standin.Room                           { return theRoom }
func (*keyboard) Thread(standin.Room) standin.Room              { panic(onlyRoom) }
func (*keyboard) SetAdmin(standin.Person, standin.Room, bool)   { panic(onlyRoom) }
func (*keyboard) Delete(standin.Room, standin.MessageID)        { panic(onlyRoom) }

package terminal

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"mancala/bots/internal/chat"
)

// maxMessages is how many messages keep working buttons.
const maxMessages = 32

// screen prints messages and remembers their buttons.
type screen struct {
	mu     sync.Mutex
	out    io.Writer
	run    string
	posted int
	// messages are those with buttons, the one last printed at the end.
	messages []message
	// prompting means that the cursor stands after a prompt.
	prompting bool
}

type message struct {
	id chat.MessageID
	// to is whose line the message answered, and awaits whose press it waits for.
	to, awaits *chat.Person
	buttons    []keyedButton
	practice   bool
}

// keyedButton is a button and what to type for it.
type keyedButton struct {
	chat.Button
	key string
}

// ownKey matches a label that starts with its own key: a pit's letter, or a number alone.
var ownKey = regexp.MustCompile(`^(?:([A-Z])(?:·\d+| [+−]?\d+\??)?|(?:✓ )?(\d+))$`)

// show prints a message, which is new if id is empty.
func (s *screen) show(id chat.MessageID, to *chat.Person, draw chat.Draw) (chat.MessageID, error) {
	v, err := draw()
	if err != nil {
		return "", err
	}
	var rows [][]chat.Button
	for _, row := range v.Buttons {
		// A terminal can neither open links nor copy.
		if row = slices.DeleteFunc(slices.Clone(row), func(b chat.Button) bool { return b.Data == "" }); len(row) > 0 {
			rows = append(rows, row)
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if id == "" {
		s.posted++
		id = chat.MessageID(s.run + strconv.Itoa(s.posted))
	}
	m := message{id: id, to: to, awaits: v.Awaits, practice: v.Practice, buttons: withKeys(slices.Concat(rows...))}
	if old, ok := s.remove(id); ok {
		m.to = old.to
	}
	if len(m.buttons) > 0 {
		s.messages = append(s.messages[max(len(s.messages)-maxMessages, 0):], m)
	}

	var text strings.Builder
	for _, line := range v.Lines {
		text.WriteString(plain(line) + "\n")
	}
	buttons := m.buttons
	for _, row := range rows {
		for _, b := range buttons[:len(row)] {
			if ownKey.MatchString(b.Label) {
				fmt.Fprintf(&text, "  [%s]", b.Label)
			} else {
				fmt.Fprintf(&text, "  [%s] %s", b.key, b.Label)
			}
		}
		text.WriteByte('\n')
		buttons = buttons[len(row):]
	}
	return id, s.print("\n" + text.String())
}

// withKeys gives each button the key in its label, or else the next free number.
func withKeys(buttons []chat.Button) []keyedButton {
	all := make([]keyedButton, len(buttons))
	for i, b := range buttons {
		all[i] = keyedButton{b, ownKey.ReplaceAllString(b.Label, "$1$2")}
	}
	number := 1
	for i := range all {
		for slices.ContainsFunc(all, func(b keyedButton) bool { return b.key == strconv.Itoa(number) }) {
			number++
		}
		if !ownKey.MatchString(all[i].Label) {
			all[i].key = strconv.Itoa(number)
		}
	}
	return all
}

func plain(line chat.Line) string {
	var text strings.Builder
	for _, span := range line {
		switch span.Markup {
		case chat.Usage:
			text.WriteString("/" + span.Text)
		case chat.Deadline:
			text.WriteString(span.At.Local().Format("2006-01-02 15:04 MST"))
		case chat.Quoted, chat.Mention:
			// A terminal links nothing, so only the control characters need to go.
			text.WriteString(strings.ReplaceAll(chat.Inert(span.Text), "\u2060", ""))
		default:
			text.WriteString(span.Text)
		}
	}
	return text.String()
}

func (s *screen) print(text string) error {
	if s.prompting {
		text, s.prompting = "\n"+text, false
	}
	_, err := io.WriteString(s.out, text)
	return err
}

// say prints a line. A screen that cannot be written to fails the next message instead.
func (s *screen) say(line chat.Line) {
	s.mu.Lock()
	defer s.mu.Unlock()
	_ = s.print(plain(line) + "\n")
}

func (s *screen) prompt() {
	s.mu.Lock()
	defer s.mu.Unlock()
	_ = s.print("> ")
	s.prompting = true
}

// entered notes that a line has been typed after the prompt.
func (s *screen) entered() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.prompting = false
}

func (s *screen) forget(id chat.MessageID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.remove(id)
}

func (s *screen) remove(id chat.MessageID) (message, bool) {
	i := slices.IndexFunc(s.messages, func(m message) bool { return m.id == id })
	if i < 0 {
		return message{}, false
	}
	old := s.messages[i]
	s.messages = slices.Delete(s.messages, i, i+1)
	return old, true
}

// isPit reports whether a button is a pit that can be played.
func (b keyedButton) isPit() bool { return b.key >= "A" && b.Kind != chat.Disabled }

func (m message) hasPits() bool { return slices.ContainsFunc(m.buttons, keyedButton.isPit) }

// mover gives whose pits a message has.
func (m message) mover() *chat.Person {
	return m.buttons[slices.IndexFunc(m.buttons, keyedButton.isPit)].For
}

// button finds what a line presses: a number on the last message, a letter on
// the last one with a board, or a label on the last one that has it.
func (s *screen) button(line string) (message, chat.Button, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	line = strings.Trim(line, "[]")
	_, notNumber := strconv.Atoi(line)
	for _, m := range slices.Backward(s.messages) {
		for _, b := range m.buttons {
			if b.key >= "A" && !b.isPit() {
				continue // the typed move says why it cannot be played
			}
			if strings.EqualFold(line, b.key) || strings.EqualFold(line, strings.TrimPrefix(b.Label, "✓ ")) {
				return m, b.Button, true
			}
		}
		if notNumber == nil || len(line) == 1 && (m.hasPits() || m.practice) {
			break
		}
	}
	return message{}, chat.Button{}, false
}

// board gives the last message with pits that waits for somebody, and whether a practice board has come since.
func (s *screen) board() (found message, covered, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, m := range slices.Backward(s.messages) {
		if m.awaits != nil && m.hasPits() {
			return m, covered, true
		}
		covered = covered || m.practice
	}
	return message{}, covered, false
}

package scenario

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"mancala/bots/internal/testkit/discordtest"
	"mancala/bots/internal/testkit/standin"
	"mancala/bots/internal/testkit/telegramtest"
	"mancala/bots/internal/words"
)

// alike evens out how platforms write a command, and drops the marks that keep names from linking.
var alike = strings.NewReplacer("/"+discordtest.BotName+" ", "/", "@"+telegramtest.BotName, "", "\u2060", "", "\u200b", "")

// change is how a message came to be seen.
type change string

const (
	posted change = "posted"
	edited change = "edited"
	// toast answers a press, and is no message.
	toast change = "toast"
)

// item is one message as it stood after a step.
type item struct {
	standin.Message
	change change
	app    *app
	room   standin.Room
}

// String gives a heading such as "--- posted in group, private, file board.png", the text, and each row of buttons.
func (i item) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "--- %s in %s", i.change, i.app.roomName(i.room))
	if i.Private {
		text.WriteString(", private")
	}
	for _, f := range i.Files {
		text.WriteString(", file " + f.Name)
	}
	text.WriteString("\n" + alike.Replace(i.Text) + "\n")
	for _, row := range i.Buttons {
		for _, b := range row {
			text.WriteString("[" + b.Label + "]")
		}
		text.WriteString("\n")
	}
	return text.String()
}

// button finds a button by its label, with no tick or count.
func (i item) button(label string) (standin.Button, bool) {
	for _, b := range slices.Concat(i.Buttons...) {
		if strings.TrimPrefix(b.Label, "✓ ") == label || strings.HasPrefix(b.Label, label+"·") || len(label) == 1 && strings.HasPrefix(b.Label, label+" ") {
			return b, true
		}
	}
	return standin.Button{}, false
}

func (i item) animated() bool { return len(i.Files) > 0 && strings.HasSuffix(i.Files[0].Name, ".gif") }

// feed gathers what the bot sends, on every platform.
type feed struct {
	t  testing.TB
	mu sync.Mutex
	// fresh holds what the present step has brought, and known the last state of every message.
	fresh []item
	known map[string]string
	pings []item
}

func (f *feed) add(i item) {
	f.mu.Lock()
	defer f.mu.Unlock()
	shown := fmt.Sprint(i.Text, i.Buttons, len(i.Files), i.animated())
	if strings.Contains(shown, words.Missing) {
		f.t.Errorf("a message is missing from the catalogue: %s", shown)
	}
	if f.known == nil {
		f.known = map[string]string{}
	}
	switch key := fmt.Sprint(i.app.platform, " ", i.room, " ", i.ID); {
	case i.change == toast:
	case f.known[key] == shown:
		return // nobody sees an edit that changes nothing
	case f.known[key] != "":
		i.change, f.known[key] = edited, shown
	default:
		i.change, f.known[key], f.pings = posted, shown, append(f.pings, i)
	}
	// Only a message's last state counts: whether a board shows the CPU thinking depends on the machine.
	// An animation is kept beside the picture that follows it.
	at := slices.IndexFunc(f.fresh, func(old item) bool {
		return old.app == i.app && old.room == i.room && !old.animated() && (old.ID == i.ID || i.app.platform == onTerminal && strings.Contains(old.Text, "is thinking…"))
	})
	if at >= 0 {
		i.change = f.fresh[at].change
		f.fresh = slices.Delete(f.fresh, at, at+1)
	}
	f.fresh = append(f.fresh, i)
}

func (f *feed) take(w *world) news {
	f.mu.Lock()
	defer f.mu.Unlock()
	n := news{w, f.fresh}
	f.fresh = nil
	return n
}

// pinged checks who has been notified since it was last asked, once for each time.
func (w *world) pinged(handles ...string) {
	w.t.Helper()
	var got []string
	w.feed.mu.Lock()
	for _, i := range w.feed.pings {
		for _, person := range i.Pinged {
			got = append(got, nameOf(i.app.people, person))
		}
	}
	w.feed.pings = nil
	w.feed.mu.Unlock()
	if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(handles))) {
		w.fatalf("pinged %v, want %v", got, handles)
	}
}

// news is all that one step brought.
type news struct {
	w     *world
	items []item
}

func (n news) String() string {
	var text strings.Builder
	for _, i := range n.items {
		text.WriteString(i.String())
	}
	return text.String()
}

func compile(pattern string) *regexp.Regexp { return regexp.MustCompile("(?m)" + pattern) }

func (n news) has(patterns ...string) news {
	n.w.t.Helper()
	for _, pattern := range patterns {
		n.find(pattern)
	}
	return n
}

func (n news) lacks(pattern string) news {
	n.w.t.Helper()
	if compile(pattern).MatchString(n.String()) {
		n.w.fatalf("found %#q in:\n%s", pattern, n)
	}
	return n
}

// find gives the last group of a pattern's match.
func (n news) find(pattern string) string {
	n.w.t.Helper()
	found := compile(pattern).FindStringSubmatch(n.String())
	if found == nil {
		n.w.fatalf("no %#q in:\n%s", pattern, n)
	}
	return found[len(found)-1]
}

// last gives the newest message that matches.
func (n news) last(pattern string) item {
	n.w.t.Helper()
	for _, i := range slices.Backward(n.items) {
		if compile(pattern).MatchString(i.String()) {
			return i
		}
	}
	n.w.fatalf("no message with %#q in:\n%s", pattern, n)
	return item{}
}

// on keeps what one app's people saw.
func (n news) on(a *app) news {
	return news{n.w, slices.DeleteFunc(slices.Clone(n.items), func(i item) bool { return i.app != a })}
}

// refused checks that a step brought one reason and nothing else, in private where the platform has a way.
func (n news) refused(pattern string) {
	n.w.t.Helper()
	if len(n.items) != 1 || n.items[0].change == edited || len(n.items[0].Buttons) > 0 {
		n.w.fatalf("want only the refusal %#q, got:\n%s", pattern, n)
	}
	if i := n.items[0]; i.app.platform == onDiscord && !i.Private {
		n.w.fatalf("everybody saw the refusal:\n%s", n)
	}
	n.has(pattern)
}

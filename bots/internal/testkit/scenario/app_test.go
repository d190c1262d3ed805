package scenario

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"time"

	"mancala/bots/internal/testkit/standin"
)

// app is one platform as a test uses it: people by handle and rooms by name.
type app struct {
	w        *world
	platform platform
	service  service
	people   map[string]standin.Person
	rooms    map[string]standin.Room
	// room is where people act.
	room standin.Room
}

func newApp(w *world, p platform) *app {
	a := &app{w: w, platform: p, service: newService(w, p), people: map[string]standin.Person{}, rooms: map[string]standin.Room{}}
	a.service.Watch(func(room standin.Room, m standin.Message) { w.feed.add(item{Message: m, app: a, room: room}) })
	// They are there from the start, so that they can be mentioned.
	for _, handle := range []string{"ann", "bob", "cat"} {
		a.person(handle)
	}
	return a.in("group")
}

// person signs a newcomer up under their handle with a capital.
func (a *app) person(handle string) standin.Person {
	if a.people[handle] == "" {
		a.signUp(handle, strings.ToUpper(handle[:1])+handle[1:])
	}
	return a.people[handle]
}

func (a *app) signUp(handle, name string) { a.people[handle] = a.service.Person(handle, name) }

// in goes to a room, which is made if need be: "@ann" is her direct chat, "group/topic" a thread, and any other a group.
func (a *app) in(name string) *app {
	if a.rooms[name] == "" {
		group, _, thread := strings.Cut(name, "/")
		switch handle, direct := strings.CutPrefix(name, "@"); {
		case direct:
			a.rooms[name] = a.service.Direct(a.person(handle))
		case thread:
			a.rooms[name] = a.service.Thread(a.in(group).room)
		default:
			a.rooms[name] = a.service.Group()
		}
	}
	a.room = a.rooms[name]
	return a
}

// enter names a room that only one platform can make, and goes there.
func (a *app) enter(name string, room standin.Room) *app {
	a.rooms[name] = room
	return a.in(name)
}

func (a *app) roomName(room standin.Room) string {
	if a.platform == onTerminal {
		return string(theRoom)
	}
	return nameOf(a.rooms, room)
}

func nameOf[ID ~string](names map[string]ID, id ID) string {
	for name, each := range names {
		if each == id {
			return name
		}
	}
	return string(id)
}

// act does something as a person, and gives all that the bot makes of it.
func (a *app) act(do func() (standin.Action, error)) (news, error) {
	w := a.w
	w.elapsed.Add(int64(time.Millisecond)) // no two things happen at one instant
	select {
	case <-w.handled:
	default:
	}
	action, err := do()
	if err != nil {
		return news{w: w}, err
	}
	w.await(w.handled, "the hub to get the event")
	w.within(w.hub.Settle)
	w.await(action.Answered(), "an answer")
	if a.platform == onDiscord {
		// Its notices are messages, which may follow the answer.
		w.within(func(ctx context.Context) error {
			w.platforms[slices.Index(w.apps, a)].Flush(ctx)
			return ctx.Err()
		})
	}
	if notice := action.Notice(); notice != "" {
		w.feed.add(item{Message: standin.Message{Text: notice, Private: true}, change: toast, app: a, room: a.room})
	}
	return w.feed.take(w), nil
}

// try types a line, which the client may refuse.
func (a *app) try(who, line string, replyTo standin.MessageID) (news, error) {
	return a.act(func() (standin.Action, error) { return a.service.Type(a.person(who), a.room, line, replyTo) })
}

func (a *app) say(who, line string) news {
	a.w.t.Helper()
	n, err := a.try(who, line, "")
	a.w.must(err)
	return n
}

// upload is say with a file attached.
func (a *app) upload(who, line string, file standin.Upload) news {
	a.w.t.Helper()
	n, err := a.act(func() (standin.Action, error) {
		return a.service.(standin.FileHost).Attach(a.person(who), a.room, line, file)
	})
	a.w.must(err)
	return n
}

// look gives the messages that a person sees in the room, the one last changed at the end.
func (a *app) look(who string) news {
	n := news{w: a.w}
	for _, m := range a.service.Messages(a.person(who), a.room) {
		n.items = append(n.items, item{m, "seen", a, a.room})
	}
	slices.SortFunc(n.items, func(a, b item) int { return a.Changed - b.Changed })
	return n
}

// press taps a button on the newest message that has it.
func (a *app) press(who, label string) news {
	a.w.t.Helper()
	seen := a.look(who)
	for _, i := range slices.Backward(seen.items) {
		// A finished board keeps its pits, which nobody means to press.
		if _, ok := i.button(label); ok && (len(label) > 1 || !finished.MatchString(i.Text)) {
			return i.press(who, label)
		}
	}
	a.w.fatalf("%s sees no button %q in:\n%s", who, label, seen)
	return news{}
}

// press taps a button as the message had it then, whatever it shows now.
func (i item) press(who, label string) news {
	a := i.app
	a.w.t.Helper()
	b, ok := i.button(label)
	if !ok {
		a.w.fatalf("no button %q on:\n%s", label, i)
	}
	return i.tap(who, b).lacks("Tap the buttons to play") // which is how the terminal takes a label that it no longer has
}

func (i item) tap(who string, b standin.Button) news {
	a := i.app
	n, _ := a.act(func() (standin.Action, error) { return a.service.Press(a.person(who), i.room, i.ID, b.Data), nil })
	return n
}

var finished = regexp.MustCompile(`^(🏆 .* wins|🤝 A draw|No result), `)

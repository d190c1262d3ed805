package terminal

import (
	"regexp"
	"slices"
	"strings"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
)

var (
	// speaker starts a line typed for someone else at the keyboard, as in "asha: /games".
	speaker = regexp.MustCompile(`^@?([^\s:/@]+):\s*`)
	// mention names another person at the keyboard.
	mention = regexp.MustCompile(`(?i)(?:^|\s)(?:(?:opponent|player)\s*=\s*@?|@)(\S+)`)
)

// guest answers a challenge that is open to anyone.
const guest = "Guest"

// person gives someone at the keyboard by name.
func (a *adapter) person(name string) chat.Person {
	if strings.EqualFold(name, a.me.Handle) || strings.EqualFold(name, a.me.Name) {
		return a.me
	}
	return chat.Person{ID: chat.PersonID("terminal:" + strings.ToLower(chat.Inert(name))), Name: name}
}

// enter hands a line to the hub, and reports whether it asks to leave.
func (a *adapter) enter(hub chat.Hub, line string) (quit bool) {
	line = strings.TrimSpace(line)
	var named *chat.Person
	if found := speaker.FindStringSubmatch(line); found != nil {
		who := a.person(found[1])
		named, line = &who, line[len(found[0]):]
	}
	if word := strings.ToLower(strings.TrimPrefix(line, "/")); line == "" || word == "quit" || word == "exit" {
		return line != ""
	}
	if m, b, ok := a.screen.button(line); ok {
		hub.Press(chat.Press{Origin: a.origin(named, b.For, m.awaits, m.to), Message: m.id, Data: b.Data})
		return false
	}
	c := a.command(line)
	c.Origin = a.origin(named)
	// Some commands, like a press, come from the player whom the board is for.
	switch board, covered, ok := a.screen.board(); {
	case !ok:
	case c.Name == "draw":
		c.Origin, c.RepliesTo = a.origin(named, board.awaits), board.id
	case c.Name == "resign", !covered && (c.Name == "move" || c.Name == ""):
		c.Origin, c.RepliesTo = a.origin(named, board.mover(), board.awaits), board.id
	}
	hub.Command(c)
	return false
}

// origin is an event from the first of these people that there is, or else from the keyboard's owner.
func (a *adapter) origin(people ...*chat.Person) chat.Origin {
	from := a.me
	if i := slices.IndexFunc(people, func(p *chat.Person) bool { return p != nil }); i >= 0 {
		if from = *people[i]; from.ID == "" {
			from = a.person(guest)
		}
	}
	return chat.Origin{Place: place, From: from, Language: a.language, Reply: reply{&a.screen, from}}
}

// command reads "/name words". Other text has no name.
func (a *adapter) command(line string) chat.Command {
	typed, isCommand := strings.CutPrefix(line, "/")
	fields := strings.Fields(typed)
	if !isCommand || len(fields) == 0 {
		return chat.Command{Words: line}
	}
	name, _, _ := strings.Cut(fields[0], "@")
	c := chat.Command{Name: strings.ToLower(name), Words: strings.Join(fields[1:], " ")}
	if found := mention.FindStringSubmatch(c.Words); found != nil && (strings.Contains(found[0], "@") || !setup.NamesNobody(found[1])) {
		who := a.person(found[1])
		c.Named, c.Words = &who, strings.Replace(c.Words, found[0], " ", 1)
	}
	return c
}

package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"mancala/bots/internal/testkit/standin"
)

// Type fills in a subcommand of the registered command, as a person would in
// the client. A name=value word goes to that option, and any other to the first
// empty option that can take it. A slash command cannot reply to a message, so
// the last argument is ignored.
func (s *Server) Type(who standin.Person, where standin.Room, line string, _ standin.MessageID) (standin.Action, error) {
	return s.submit(who, where, line, nil)
}

func (s *Server) submit(who standin.Person, where standin.Room, line string, file *standin.Upload) (standin.Action, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	p, r := s.person(who), s.room(where)
	words := strings.Fields(line)
	if len(words) == 0 || !strings.HasPrefix(words[0], "/") {
		return nil, errors.New("the bot sees only slash commands")
	}
	top := s.registered(commandSlash)
	if top == nil {
		return nil, errors.New("the bot has registered no command")
	}
	if !top.offeredIn(r) {
		return nil, fmt.Errorf("/%s is not offered here", top.Name)
	}
	f := form{handles: s.handles, command: top.option(words[0][1:]), values: map[string]string{}}
	if f.command == nil || f.command.Type != optionSubcommand {
		return nil, fmt.Errorf("/%s has no subcommand %q", top.Name, words[0][1:])
	}
	if file != nil {
		if err := s.attach(&f, *file); err != nil {
			return nil, err
		}
	}
	if err := f.fill(words[1:]); err != nil {
		return nil, err
	}
	in, wire := s.newInteraction(p, r)
	wire.Type, wire.Data = 2, f.wire(r)
	wire.Data["id"], wire.Data["name"] = top.ID, top.Name
	s.deliver(r, wire)
	return in, nil
}

// form is a subcommand that is being filled in.
type form struct {
	handles map[string]*person
	command *command
	values  map[string]string
	order   []*command
	// attachments describes the attached file by its ID.
	attachments object
}

func (f *form) fill(words []string) error {
	// freeText is the free-text option that further words run on into.
	var freeText *command
	for _, word := range words {
		option, value := f.place(word)
		switch {
		case option != nil:
			f.values[option.Name], f.order = value, append(f.order, option)
			if option.Type == optionString && len(option.Choices) == 0 {
				freeText = option
			}
		case freeText != nil && f.named(word) == nil:
			f.values[freeText.Name] += " " + word
		default:
			return fmt.Errorf("no option of %q takes %q", f.command.Name, word)
		}
	}
	for _, option := range f.command.Options {
		if option.Required && f.values[option.Name] == "" {
			return fmt.Errorf("%q needs the option %q", f.command.Name, option.Name)
		}
	}
	return nil
}

func (f *form) named(word string) *command {
	if name, _, ok := strings.Cut(word, "="); ok {
		return f.command.option(name)
	}
	return nil
}

// place finds the option that a word goes to, and the value that the client sends for it.
func (f *form) place(word string) (*command, string) {
	if option := f.named(word); option != nil {
		_, text, _ := strings.Cut(word, "=")
		if value := f.accept(option, text); value != "" {
			return option, value
		}
		return nil, ""
	}
	isPerson := strings.HasPrefix(word, "@") && slices.ContainsFunc(f.command.Options, func(o command) bool { return o.Type == optionUser })
	for i := range f.command.Options {
		option := &f.command.Options[i]
		if value := f.accept(option, word); value != "" && isPerson == (option.Type == optionUser) {
			return option, value
		}
	}
	return nil, ""
}

// accept gives the value for text in an option, or "" if it is full or cannot take that.
func (f *form) accept(option *command, text string) string {
	switch {
	case f.values[option.Name] != "", option.Type == optionAttachment:
	case option.Type == optionUser:
		if handle := strings.ToLower(strings.TrimPrefix(text, "@")); f.handles[handle] != nil {
			return handle
		}
	case option.Type == optionInteger:
		if n, err := strconv.Atoi(text); err == nil && (option.Min == nil || n >= *option.Min) && (option.Max == nil || n <= *option.Max) {
			return strconv.Itoa(n)
		}
	case len(option.Choices) == 0:
		return text
	default:
		for _, choice := range option.Choices {
			if strings.EqualFold(text, choice.Value) || strings.EqualFold(text, choice.Name) {
				return choice.Value
			}
		}
	}
	return ""
}

func (f *form) wire(r *room) object {
	options := []object{}
	var named []*person
	for _, option := range f.order {
		value := f.values[option.Name]
		given := object{"name": option.Name, "type": option.Type, "value": value}
		switch option.Type {
		case optionInteger:
			given["value"] = json.Number(value)
		case optionUser:
			given["value"], named = f.handles[value].id, append(named, f.handles[value])
		}
		options = append(options, given)
	}
	data := object{"type": commandSlash, "options": []object{{"name": f.command.Name, "type": optionSubcommand, "options": options}}}
	resolved := object{}
	if len(named) > 0 {
		resolved = r.resolve(named...)
	}
	if f.attachments != nil {
		resolved["attachments"] = f.attachments
	}
	if len(resolved) > 0 {
		data["resolved"] = resolved
	}
	return data
}

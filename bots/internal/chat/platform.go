package chat

import (
	"context"
	"errors"
)

// Platform is an adapter. Post, Edit and Retire block while pacing holds them,
// retry passing faults with back-off for a bounded time, and stop when their
// context ends. They may be called before Run has connected and after it has
// returned. The hub keeps at most one edit in flight for a message.
type Platform interface {
	ID() PlatformID
	// Run registers the menu and feeds the hub until ctx ends, then returns nil
	// once the events in hand are through. It rides out outages, and fails only
	// on what an operator must mend, in words that say how.
	Run(ctx context.Context, hub Hub, menu Menu) error
	// Health is nil while events can arrive, and otherwise says why not.
	Health() error
	// Flush waits for the receipts that are still on their way.
	Flush(ctx context.Context)
	Post(ctx context.Context, place Place, draw Draw) (MessageID, error)
	Edit(ctx context.Context, place Place, message MessageID, draw Draw) error
	// Retire deletes a message or, failing that, takes its buttons away.
	Retire(ctx context.Context, place Place, message MessageID) error
	// StartLink is a URL that sends the bot "start" with this word, or "" if there is none.
	StartLink(word string) string
}

// Delivery errors that the hub acts on. Any other is a passing fault.
var (
	// ErrGone means that the message is deleted or cannot become this view: post a new one.
	ErrGone = errors.New("the message cannot be edited")
	// ErrUnreachable means that the bot is blocked, removed or short of a
	// permission: stop trying until somebody there acts.
	ErrUnreachable = errors.New("the place is out of reach")
	// ErrNoFiles means that the view would go through without its file.
	ErrNoFiles = errors.New("files are not allowed here")
)

// MovedError means that the room has a new identity, in which old messages do not exist.
type MovedError struct{ To Place }

func (*MovedError) Error() string { return "the room has moved" }

// Menu is the table of commands, in the order to show them.
type Menu struct {
	// About describes the bot in one line.
	About    Text
	Commands []CommandSpec
}

// Text is one short description in each language, keyed by bare tags such as
// "es". English is always present.
type Text map[Language]string

// English is the language that every Text has.
const English Language = "en"

// CommandSpec describes one command.
type CommandSpec struct {
	Name        string
	Description Text
	// Options lists the required ones first.
	Options []OptionSpec
}

// OptionSpec describes one option of a command.
type OptionSpec struct {
	Name        string
	Description Text
	Kind        OptionKind
	Required    bool
	// Choices, if any, are the only values of a WordOption.
	Choices []Choice
	// Min and Max bound a NumberOption.
	Min, Max int
}

// OptionKind is the type of an option's value.
type OptionKind uint8

// The kinds of option. A PersonOption arrives as Command.Named.
const (
	WordOption OptionKind = iota
	NumberOption
	PersonOption
)

// Choice is one value of an option.
type Choice struct{ Label, Value string }

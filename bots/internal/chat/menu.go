package chat

// Menu is the table of commands, in the order to show them.
type Menu struct {
	// About describes the bot in one line.
	About Text
	// Welcome tells someone who has yet to start the bot what it does, in a few lines.
	Welcome Text
	// Challenge labels "play" on a person's own menu, where the platform has one. It arrives with Command.Named.
	Challenge Text
	Commands  []CommandSpec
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
	// InGroups puts the command on a group's shorter menu too.
	InGroups bool
	// GroupsOnly keeps it off the menu of a direct chat, where that has its own.
	GroupsOnly bool
	// Spare means that a button leads to the command too, so a menu with no room may leave it out.
	Spare bool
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

// The kinds of option. A PersonOption arrives as Command.Named, and a FileOption as Command.File.
const (
	WordOption OptionKind = iota
	NumberOption
	PersonOption
	FileOption
)

// Choice is one value of an option.
type Choice struct {
	Label Text
	Value string
}

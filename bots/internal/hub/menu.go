package hub

import (
	"slices"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
)

// Menu describes the commands for a platform to register.
func (h *Hub) Menu() chat.Menu {
	menu := chat.Menu{About: h.words.Text("about")}
	for _, c := range slices.Concat(commandGroups()...) {
		spec := chat.CommandSpec{Name: c.name, Description: h.words.Text(words.Key("command").With(c.name))}
		for _, name := range c.options {
			spec.Options = append(spec.Options, h.option(name))
		}
		menu.Commands = append(menu.Commands, spec)
	}
	return menu
}

// setupOptions names the options that every new game takes.
func setupOptions() []string {
	names := []string{string(setup.Game)}
	for _, v := range game.Variants() {
		for _, o := range v.Options() {
			if !slices.Contains(names, o.Name()) {
				names = append(names, o.Name())
			}
		}
	}
	return append(names, string(setup.First), string(setup.Clock), string(setup.Rated))
}

func (h *Hub) option(name string) chat.OptionSpec {
	spec := chat.OptionSpec{Name: name, Description: h.words.Text(words.Key("option").With(name))}
	var values []string
	switch name {
	case string(setup.Game):
		for _, v := range game.Variants() {
			spec.Choices = append(spec.Choices, chat.Choice{Label: v.Title(), Value: v.String()})
		}
	case string(setup.Opponent), "player":
		spec.Kind = chat.PersonOption
	case "pit", "code":
		spec.Required = true
	case string(setup.CPU):
		values = setup.Levels()
	case string(setup.First):
		values = setup.Starters()
	case string(setup.Rated):
		values = setup.Switches()
	case "which":
		values = puzzleKinds
	case view.StyleName:
		values = view.Styles()
	case view.LanguageName:
		values = h.languages()
	case view.PingsName:
		values = pingSwitches
	default:
		values = describeRuleOption(&spec)
	}
	for _, value := range values {
		spec.Choices = append(spec.Choices, chat.Choice{Label: value, Value: value})
	}
	return spec
}

// describeRuleOption covers an option in every game that has it: it bounds one
// of numbers, gives the values of one of words, and leaves a mixed one free.
func describeRuleOption(spec *chat.OptionSpec) (values []string) {
	for _, v := range game.Variants() {
		for _, o := range v.Options() {
			low, high, numeric := o.Range()
			switch {
			case o.Name() != spec.Name, numeric && len(o.Words()) > 0:
			case !numeric:
				values = o.Words()
			case spec.Kind == chat.NumberOption:
				spec.Min, spec.Max = min(spec.Min, low), max(spec.Max, high)
			default:
				spec.Kind, spec.Min, spec.Max = chat.NumberOption, low, high
			}
		}
	}
	return values
}

package hub

import (
	"slices"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/command/learn"
	"mancala/bots/internal/command/play"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/record"
	"mancala/game/tournament"
)

// groupMenu is the commands that a group's menu shows. The others work there too.
var groupMenu = []string{"play", "board", "games", "tournament", "top", "rules", "help"}

// groupsOnly is the commands that a direct chat refuses, and so does not list.
var groupsOnly = []string{"tournament", "top", "settings"}

// Menu describes the commands for a platform to register.
func (h *Hub) Menu() chat.Menu {
	c := h.server.Views.Words
	menu := chat.Menu{About: c.Text("about"), Welcome: c.Text("welcome"), Challenge: c.Text("menu.challenge")}
	menu.Commands = []chat.CommandSpec{{Name: "start", Description: c.Text("command.start"), Spare: true}}
	for _, each := range slices.Concat(h.routes.groups...) {
		spec := chat.CommandSpec{Name: each.name, InGroups: slices.Contains(groupMenu, each.name), Description: c.Text(words.Key("command").With(each.name))}
		spec.GroupsOnly = slices.Contains(groupsOnly, each.name)
		for _, name := range each.options {
			spec.Options = append(spec.Options, describeOption(c, each.name, name))
		}
		menu.Commands = append(menu.Commands, spec)
	}
	menu.Commands = append(menu.Commands, chat.CommandSpec{Name: "privacy", Description: c.Text("command.privacy"), Spare: true})
	return menu
}

// ruleOptions names the game and its options. Discord has no room for them all, so setup.House takes the rest.
func ruleOptions() []string {
	return []string{string(setup.Game), "seeds", "saadas", "ending", "rounds", "pits", "capture", "board", string(setup.House)}
}

// setupOptions names the options that every new game takes.
func setupOptions() []string {
	return append(ruleOptions(), string(setup.First), string(setup.Clock), string(setup.Rated), string(setup.GameCount))
}

func reviewOptions() []string {
	return slices.Insert(ruleOptions(), 1, string(setup.Record), fileOption, string(setup.From), string(setup.Format))
}

func tournamentOptions() []string {
	names := slices.DeleteFunc(setupOptions(), func(name string) bool { return name == string(setup.First) })
	return slices.Insert(names, 1, string(setup.Format), string(setup.Stages), string(setup.Starts), string(setup.Every), string(setup.Pace), string(setup.Title))
}

// fileOption takes an attachment.
const fileOption = "file"

func describeOption(c *words.Catalogue, command, name string) chat.OptionSpec {
	spec := chat.OptionSpec{Name: name, Description: c.Text(words.Key("option").With(name))}
	var values []string
	switch name {
	case fileOption:
		spec.Kind = chat.FileOption
	case string(setup.Game):
		values = setup.Games()
	case string(setup.Opponent), "player":
		spec.Kind = chat.PersonOption
	case "pit", "code":
		spec.Required = true
	case string(setup.CPU):
		values = append(setup.LevelNumbers(), setup.LevelNames()...)
	case string(setup.Against):
		values = []string{setup.Anyone, setup.Friend, setup.Here}
	case string(setup.First):
		values = setup.Starters()
	case string(setup.Rated):
		values = setup.Switches()
	case string(setup.GameCount):
		spec.Kind, spec.Min, spec.Max = chat.NumberOption, 1, tournament.MaxGames
	case string(setup.Stages):
		spec.Kind, spec.Min, spec.Max = chat.NumberOption, 1, tournament.MaxStages
	case string(setup.Format):
		if values = setup.Formats(); command != "tournament" {
			spec.Description, spec.Choices = c.Text("option.notation"), notationChoices(c, command)
			return spec
		}
	case "where":
		values = []string{play.Mine, setup.Here}
	case "which":
		values = learn.PuzzleKinds
	case view.StyleName:
		values = view.Styles()
	case view.LanguageName:
		values = view.Languages(c)
	case view.PingsName, view.DailyName:
		values = view.Switches
	default:
		values = describeRuleOption(&spec, game.AllOptions())
	}
	for _, value := range values {
		spec.Choices = append(spec.Choices, chat.Choice{Label: choiceLabel(c, name, value), Value: value})
	}
	return spec
}

// notationChoices lists the formats that a command writes, or else reads.
func notationChoices(c *words.Catalogue, command string) (choices []chat.Choice) {
	formats := setup.FormatNames(record.Formats())
	if command == "record" {
		formats = play.RecordFormats
	}
	for _, format := range formats {
		choices = append(choices, chat.Choice{Label: c.Text(words.Key("notation").With(format)), Value: format})
	}
	return choices
}

// choiceLabel words an option's value as its button does, in every language.
func choiceLabel(c *words.Catalogue, name, value string) chat.Text {
	switch name {
	case string(setup.Game), view.StyleName:
		return c.Text(words.Key(name).With(value))
	case string(setup.CPU), string(setup.Against):
		if slices.Contains(setup.LevelNumbers(), value) {
			return chat.Text{chat.English: value}
		}
		name = string(setup.Opponent)
	case view.PingsName, view.DailyName:
		return c.Text(words.Key("prefs").With(name + "-" + value))
	case view.LanguageName:
		if l, ok := c.Find(chat.Language(value)); ok {
			return chat.Text{chat.English: l.Text("language")}
		}
		return c.Text("prefs.auto")
	}
	return c.Text(words.Key("value").With(name).With(value))
}

// describeRuleOption covers the options of one name in every game: it bounds them
// if all are numbers, gives all of their values if all are words, and leaves a mixture free.
func describeRuleOption(spec *chat.OptionSpec, options []game.Option) (values []string) {
	var numbers []int
	for _, o := range options {
		if o.Name() != spec.Name {
			continue
		}
		if low, high, numeric := o.Range(); numeric {
			numbers = append(numbers, low, high)
		}
		values = append(values, slices.DeleteFunc(o.Words(), func(word string) bool { return slices.Contains(values, word) })...)
	}
	if numbers == nil {
		return values
	}
	if values == nil {
		spec.Kind, spec.Min, spec.Max = chat.NumberOption, slices.Min(numbers), slices.Max(numbers)
	}
	return nil
}

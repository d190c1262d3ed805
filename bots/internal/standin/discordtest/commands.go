package discordtest

import (
	"cmp"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"
)

const (
	maxOptions     = 25
	maxDescription = 100
	maxCommandSize = 8000
)

// Option types.
const (
	optionSubcommand = 1
	optionString     = 3
	optionInteger    = 4
	optionUser       = 6
)

var (
	commandName = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]{1,32}$`)
	locales     = strings.Fields(`id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko`)
)

// command is a slash command, or any option within one.
type command struct {
	Type         int               `json:"type"`
	Name         string            `json:"name"`
	Description  string            `json:"description"`
	Translations map[string]string `json:"description_localizations,omitempty"`
	Required     bool              `json:"required,omitempty"`
	Options      []command         `json:"options,omitempty"`
	Choices      []choice          `json:"choices,omitempty"`
	Min          *int              `json:"min_value,omitempty"`
	Max          *int              `json:"max_value,omitempty"`
	Installs     []int             `json:"integration_types,omitempty"`
	Contexts     []int             `json:"contexts,omitempty"`
}

type choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Description gives the registered description of a command or option, such as
// "mancala play", as a client in a locale shows it. It is empty if there is none.
func (s *Server) Description(path, locale string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	found := &command{Options: s.commands}
	for name := range strings.FieldsSeq(path) {
		if found = found.option(name); found == nil {
			return ""
		}
	}
	return cmp.Or(found.Translations[locale], found.Description)
}

func (c *command) option(name string) *command {
	for i := range c.Options {
		if strings.EqualFold(c.Options[i].Name, name) {
			return &c.Options[i]
		}
	}
	return nil
}

func (s *Server) parseCommands(c *call) *refusal {
	var items []json.RawMessage
	if err := errors.Join(json.Unmarshal(c.json, &items), json.Unmarshal(c.json, &c.commands)); err != nil {
		return invalid("%v", err)
	}
	for i, top := range c.commands {
		if refused := cmp.Or(top.check(), s.schemas.check(commandSchema, items[i])); refused != nil {
			return refused
		}
		switch size := top.size(); {
		case size > maxCommandSize:
			return invalid("command %q has %d characters", top.Name, size)
		case slices.Contains(top.Contexts, contextOtherDM) && top.Installs != nil && !slices.Contains(top.Installs, 1):
			return invalid("context 2 needs user install")
		case s.options.NoUserInstall && slices.Contains(top.Installs, 1):
			return errNoUserInstall
		}
	}
	return nil
}

func (s *Server) putCommands(c *call) *refusal {
	if c.PathValue("app") != appID {
		return errMissingAccess
	}
	s.commands, c.answer = c.commands, c.commands
	s.stir()
	return nil
}

func fits(text string) bool { return strings.TrimSpace(text) != "" && length(text) <= maxDescription }

func (c *command) check() *refusal {
	switch {
	case !commandName.MatchString(c.Name) || c.Name != strings.ToLower(c.Name):
		return invalid("%q is not a command's or option's name", c.Name)
	case !fits(c.Description):
		return invalid("the description of %q is %d long", c.Name, length(c.Description))
	case len(c.Options) > maxOptions || len(c.Choices) > maxOptions:
		return invalid("%q has %d options and %d choices", c.Name, len(c.Options), len(c.Choices))
	case c.Min != nil && c.Max != nil && *c.Min > *c.Max:
		return invalid("%q has its least value above its greatest", c.Name)
	}
	for locale, text := range c.Translations {
		if !slices.Contains(locales, locale) || !fits(text) {
			return invalid("the description of %q in %q", c.Name, locale)
		}
	}
	for _, choice := range c.Choices {
		if !fits(choice.Name) || !fits(choice.Value) {
			return invalid("choice %q of %q", choice.Name, c.Name)
		}
	}
	for i := range c.Options {
		option := &c.Options[i]
		switch {
		case c.option(option.Name) != option:
			return invalid("%q has two options named %q", c.Name, option.Name)
		case i > 0 && option.Required && !c.Options[i-1].Required:
			return invalid("required option %q follows an optional one", option.Name)
		case (option.Type == optionSubcommand) != (c.Options[0].Type == optionSubcommand):
			return invalid("%q mixes subcommands and options", c.Name)
		case option.Type == optionSubcommand && len(option.Options) > 0 && option.Options[0].Type == optionSubcommand:
			return invalid("subcommand %q holds another", option.Name)
		}
		if refused := option.check(); refused != nil {
			return refused
		}
	}
	return nil
}

// size counts as Discord does, taking each description in its longest language.
func (c *command) size() int {
	size := length(c.Description)
	for _, text := range c.Translations {
		size = max(size, length(text))
	}
	size += length(c.Name)
	for _, choice := range c.Choices {
		size += length(choice.Name) + length(choice.Value)
	}
	for i := range c.Options {
		size += c.Options[i].size()
	}
	return size
}

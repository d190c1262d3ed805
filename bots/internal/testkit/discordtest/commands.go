package discordtest

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

const (
	maxOptions     = 25
	maxName        = 32
	maxDescription = 100
	maxCommandSize = 8000
)

// Command types.
const (
	commandSlash      = 1
	commandUser       = 2
	commandEntryPoint = 4
)

// Option types.
const (
	optionSubcommand = 1
	optionString     = 3
	optionInteger    = 4
	optionUser       = 6
	optionAttachment = 11
)

var (
	commandName = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]{1,32}$`)
	locales     = strings.Fields(`id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko`)
)

// command is a command, or any option within one.
type command struct {
	ID           string            `json:"id,omitempty"`
	Type         int               `json:"type"`
	Name         string            `json:"name"`
	Names        map[string]string `json:"name_localizations,omitempty"`
	Description  string            `json:"description"`
	Translations map[string]string `json:"description_localizations,omitempty"`
	Required     bool              `json:"required,omitempty"`
	Options      []command         `json:"options,omitempty"`
	Choices      []choice          `json:"choices,omitempty"`
	Min          *int              `json:"min_value,omitempty"`
	Max          *int              `json:"max_value,omitempty"`
	Handler      int               `json:"handler,omitempty"`
	Installs     []int             `json:"integration_types,omitempty"`
	Contexts     []int             `json:"contexts,omitempty"`
}

type choice struct {
	Name  string            `json:"name"`
	Names map[string]string `json:"name_localizations,omitempty"`
	Value string            `json:"value"`
}

// Description gives the registered description of a command or option, such as
// "mancala play", as a client in a locale shows it. It is empty if there is none.
func (s *Server) Description(path, locale string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	found := s.find(path)
	return cmp.Or(found.Translations[locale], found.Description)
}

// Choices lists the labels of an option's choices, such as those of "mancala play game", as a client in a locale shows them.
func (s *Server) Choices(path, locale string) (labels []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, choice := range s.find(path).Choices {
		labels = append(labels, cmp.Or(choice.Names[locale], choice.Name))
	}
	return labels
}

// find gives an empty command if there is none at the path.
func (s *Server) find(path string) *command {
	found := &command{Options: s.commands}
	for name := range strings.FieldsSeq(path) {
		found = cmp.Or(found.option(name), &command{})
	}
	return found
}

func (c *command) option(name string) *command {
	for i := range c.Options {
		if strings.EqualFold(c.Options[i].Name, name) {
			return &c.Options[i]
		}
	}
	return nil
}

func (c *command) offeredIn(r *room) bool {
	return (c.Contexts == nil || slices.Contains(c.Contexts, r.context())) && (!r.botAbsent && !r.userInstall || slices.Contains(c.Installs, 1))
}

func fits(text string, limit int) bool { return strings.TrimSpace(text) != "" && length(text) <= limit }

// allFit checks a text and its translations.
func allFit(text string, translations map[string]string, limit int) bool {
	for locale, translated := range translations {
		if !slices.Contains(locales, locale) || !fits(translated, limit) {
			return false
		}
	}
	return fits(text, limit)
}

func (c *command) checkTopLevel() *refusal {
	switch {
	case c.Type == commandSlash, c.Type == commandEntryPoint:
		return c.check()
	case c.Type != commandUser:
		return invalid("command type %d", c.Type)
	case !allFit(c.Name, c.Names, maxName):
		return invalid("the name of user command %q", c.Name)
	case c.Description != "" || len(c.Translations)+len(c.Options) > 0:
		return invalid("user command %q has a description or options", c.Name)
	}
	return nil
}

func (c *command) check() *refusal {
	switch {
	case !commandName.MatchString(c.Name) || c.Name != strings.ToLower(c.Name):
		return invalid("%q is not a command's or option's name", c.Name)
	case !allFit(c.Description, c.Translations, maxDescription):
		return invalid("the description of %q, or a translation of it", c.Name)
	case len(c.Options) > maxOptions || len(c.Choices) > maxOptions:
		return invalid("%q has %d options and %d choices", c.Name, len(c.Options), len(c.Choices))
	case c.Min != nil && c.Max != nil && *c.Min > *c.Max:
		return invalid("%q has its least value above its greatest", c.Name)
	}
	for _, choice := range c.Choices {
		if !allFit(choice.Name, choice.Names, maxDescription) || !fits(choice.Value, maxDescription) {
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

// size counts as Discord does, taking each description and choice in its longest language.
func (c *command) size() int {
	size := length(c.Name) + longest(c.Description, c.Translations)
	for _, choice := range c.Choices {
		size += longest(choice.Name, choice.Names) + length(choice.Value)
	}
	for i := range c.Options {
		size += c.Options[i].size()
	}
	return size
}

func longest(text string, translations map[string]string) int {
	size := length(text)
	for _, translated := range translations {
		size = max(size, length(translated))
	}
	return size
}

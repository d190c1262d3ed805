package discordtest

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
)

// entryPoint is the command that Discord makes for an app with Activities.
var entryPoint = command{
	ID: "900000000000000003", Type: commandEntryPoint, Name: "launch", Description: "Launch an activity",
	Translations: map[string]string{"fr": "Lancer un jeu"}, Handler: 2,
}

// registered gives the first command of a type, or nil.
func (s *Server) registered(kind int) *command {
	if i := slices.IndexFunc(s.commands, func(c command) bool { return c.Type == kind }); i >= 0 {
		return &s.commands[i]
	}
	return nil
}

func (s *Server) parseCommands(c *call) *refusal {
	var items []json.RawMessage
	if err := errors.Join(json.Unmarshal(c.json, &items), json.Unmarshal(c.json, &c.commands)); err != nil {
		return invalid("%v", err)
	}
	for i := range c.commands {
		top := &c.commands[i]
		top.Type = cmp.Or(top.Type, commandSlash)
		if refused := cmp.Or(top.checkTopLevel(), s.schemas.check(commandSchema, items[i])); refused != nil {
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

// putCommands keeps the ID of a command whose type and name stay.
func (s *Server) putCommands(c *call) *refusal {
	switch {
	case c.PathValue("app") != appID:
		return errMissingAccess
	case s.options.Activities && !slices.ContainsFunc(c.commands, func(c command) bool { return c.Type == commandEntryPoint }):
		return errEntryPoint
	}
	for i, next := range c.commands {
		if old := s.registered(next.Type); old != nil && old.Name == next.Name {
			c.commands[i].ID = old.ID
		} else {
			c.commands[i].ID = s.newID()
		}
	}
	s.commands, c.answer = c.commands, c.commands
	s.broadcast()
	return nil
}

// getCommands leaves out the commands' own translations unless they are asked for.
func (s *Server) getCommands(c *call) *refusal {
	if c.PathValue("app") != appID {
		return errMissingAccess
	}
	list := append([]command{}, s.commands...)
	if c.URL.Query().Get("with_localizations") != "true" {
		for i := range list {
			list[i].Names, list[i].Translations = nil, nil
		}
	}
	c.answer = list
	return nil
}

package telegramtest

import (
	"regexp"
	"unicode/utf8"
)

var (
	commandName  = regexp.MustCompile(`^[a-z0-9_]{1,32}$`)
	languageCode = regexp.MustCompile(`^([a-z]{2})?$`)
)

// Command is an entry in the bot's menu.
type Command struct {
	Name        string `json:"command"`
	Description string `json:"description"`
}

// Menu is the list that the bot set for a language, or for "", everybody else.
func (s *Server) Menu(language string) []Command {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.menus[language]
}

func (*Server) getMe(*call) (any, *refusal) {
	me := botUser
	me.SupportsInlineQueries = true
	return me, nil
}

func (s *Server) getWebhookInfo(*call) (any, *refusal) {
	return webhookInfo{URL: s.webhook, PendingUpdateCount: len(s.feed.pending)}, nil
}

func (s *Server) setMyCommands(request *call) (any, *refusal) {
	commands, refused := decodeField[[]Command](request, "commands")
	language := request.fields["language_code"]
	switch {
	case refused != nil:
		return nil, refused
	case !languageCode.MatchString(language):
		return nil, mistake("invalid language code specified")
	case len(commands) > 100:
		return nil, mistake("BOT_COMMANDS_TOO_MUCH")
	}
	for _, command := range commands {
		if !commandName.MatchString(command.Name) {
			return nil, mistake("BOT_COMMAND_INVALID")
		}
		if n := utf8.RuneCountInString(command.Description); n < 1 || n > 256 {
			return nil, mistake("BOT_COMMAND_DESCRIPTION_INVALID")
		}
	}
	s.menus[language] = commands
	return true, nil
}

package telegramtest

import (
	"cmp"
	"regexp"
	"strings"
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

// profile is what the bot and its owner have set.
type profile struct {
	// menus is keyed by scope, and texts by the field's name.
	menus    map[localized][]Command
	texts    map[localized]string
	noInline bool
}

// localized is a key in one language, or in "" for everybody else.
type localized struct{ key, language string }

// Menu is the list that the bot set for a language, or for "", everybody else.
func (s *Server) Menu(language string) []Command { return s.menu("default", language) }

// GroupMenu is the list that the bot set for groups.
func (s *Server) GroupMenu(language string) []Command { return s.menu("all_group_chats", language) }

func (s *Server) menu(scope, language string) []Command {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.profile.menus[localized{scope, language}]
}

// Descriptions gives the texts that are set for exactly this language.
func (s *Server) Descriptions(language string) (long, short string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.profile.texts[localized{"description", language}], s.profile.texts[localized{"short_description", language}]
}

// SetDescriptions sets the texts as the owner does in BotFather.
func (s *Server) SetDescriptions(language, long, short string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.profile.texts[localized{"description", language}], s.profile.texts[localized{"short_description", language}] = long, short
}

// SetInline turns inline mode on or off, as the owner does in BotFather. It starts on.
func (s *Server) SetInline(on bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.profile.noInline = !on
}

func (s *Server) getMe(*call) (any, *refusal) {
	me := botUser
	me.SupportsInlineQueries = !s.profile.noInline
	return me, nil
}

func (s *Server) getWebhookInfo(*call) (any, *refusal) {
	return webhookInfo{URL: s.webhook, PendingUpdateCount: len(s.updates.pending)}, nil
}

func (s *Server) setMyCommands(request *call) (any, *refusal) {
	commands, refused := decodeField[[]Command](request, "commands")
	scope, refusedScope := decodeField[struct{ Type string }](request, "scope")
	key := localized{cmp.Or(scope.Type, "default"), request.fields["language_code"]}
	switch {
	case refused != nil, refusedScope != nil:
		return nil, cmp.Or(refused, refusedScope)
	case key.key != "default" && key.key != "all_group_chats":
		return nil, botBug("the stand-in does not model the scope %q", key.key)
	case !languageCode.MatchString(key.language):
		return nil, botBug("invalid language code specified")
	case len(commands) > 100:
		return nil, botBug("BOT_COMMANDS_TOO_MUCH")
	}
	for _, command := range commands {
		if !commandName.MatchString(command.Name) {
			return nil, botBug("BOT_COMMAND_INVALID")
		}
		if n := utf8.RuneCountInString(command.Description); n < 1 || n > 256 {
			return nil, botBug("BOT_COMMAND_DESCRIPTION_INVALID")
		}
	}
	s.profile.menus[key] = commands
	return true, nil
}

// describedBy names the text that a call gets or sets, and its greatest length.
func describedBy(request *call) (text localized, most int, refused *refusal) {
	text, most = localized{"description", request.fields["language_code"]}, 512
	if strings.Contains(request.method, "short") {
		text.key, most = "short_description", 120
	}
	if !languageCode.MatchString(text.language) {
		refused = botBug("invalid language code specified")
	}
	return text, most, refused
}

func (s *Server) getDescription(request *call) (any, *refusal) {
	text, _, refused := describedBy(request)
	return map[string]string{text.key: s.profile.texts[text]}, refused
}

func (s *Server) setDescription(request *call) (any, *refusal) {
	text, most, refused := describedBy(request)
	switch {
	case refused != nil:
		return nil, refused
	case utf8.RuneCountInString(request.fields[text.key]) > most:
		return nil, botBug("the %s is too long", text.key)
	}
	s.profile.texts[text] = strings.TrimSpace(request.fields[text.key])
	return true, nil
}

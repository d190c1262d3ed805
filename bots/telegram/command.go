package telegram

import (
	"regexp"
	"strings"
	"unicode/utf16"

	"github.com/go-telegram/bot/models"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/quote"
)

// The users that Telegram shares among all anonymous admins and all channels.
const (
	anonymousAdminUser = 1087968824
	channelUser        = 136817688
)

var (
	opponentOption = regexp.MustCompile(`(?i)(^|\s)opponent\s*=\s*$`)
	openingCommand = regexp.MustCompile(`^(/\w{1,64}(?:@\w+)?)(?:\s|$)`)
	typedHandle    = regexp.MustCompile(`[\s=](@\w{2,32})\b`)
)

// readCommand reports whether a message is meant for this bot, and what it
// asks. It leaves the event's ID and Reply unset.
func readCommand(m *models.Message, me *models.User, known map[string]bool) (chat.Command, bool) {
	at := roomOf(m)
	from, ok := authorOf(m, me)
	// Forwarded and inline messages are somebody else's words, and bots could talk for ever.
	if !ok || !at.valid() || m.Text == "" || m.ForwardOrigin != nil || m.ViaBot != nil ||
		from.Kind == chat.OtherBot || from.Kind == chat.ThisBot {
		return chat.Command{}, false
	}
	command := chat.Command{Origin: chat.Origin{Place: at.place(), From: from}}
	if m.From != nil {
		command.Language = chat.Language(m.From.LanguageCode)
	}
	command.RepliesTo, command.RepliedPerson = repliedTo(m, me)

	text := units(utf16.Encode([]rune(m.Text)))
	entities := entitiesOf(m)
	end := text.commandEnd(entities)
	if end == 0 {
		command.Words = strings.TrimSpace(m.Text)
		return command, at.direct()
	}
	name, addressee, addressed := strings.Cut(strings.ToLower(text[1:end].String()), "@")
	command.Name = name
	command.Words, command.Named = text.words(end, entities, me)
	if addressed {
		return command, strings.EqualFold(addressee, me.Username)
	}
	return command, at.direct() || known[name]
}

// entitiesOf finds the command and the handle itself where a server has marked nothing.
func entitiesOf(m *models.Message) []models.MessageEntity {
	if len(m.Entities) > 0 {
		return m.Entities
	}
	var found []models.MessageEntity
	mark := func(kind models.MessageEntityType, form *regexp.Regexp) {
		if at := form.FindStringSubmatchIndex(m.Text); at != nil {
			found = append(found, models.MessageEntity{Type: kind, Offset: quote.Length(m.Text[:at[2]]), Length: at[3] - at[2]})
		}
	}
	mark(models.MessageEntityTypeBotCommand, openingCommand)
	mark(models.MessageEntityTypeMention, typedHandle)
	return found
}

// units is text in the UTF-16 units that entities count.
type units []uint16

func (u units) String() string { return string(utf16.Decode(u)) }

// holds reports whether an entity lies within the text, at or after an offset.
func (u units) holds(e models.MessageEntity, from int) bool {
	return e.Offset >= from && e.Length > 0 && e.Length <= len(u)-e.Offset
}

// commandEnd is where the command that opens the text ends, or 0 if none does.
func (u units) commandEnd(entities []models.MessageEntity) int {
	for _, e := range entities {
		if e.Type == models.MessageEntityTypeBotCommand && e.Offset == 0 && u.holds(e, 0) {
			return e.Length
		}
	}
	return 0
}

// words is the text from an offset on, less its first mention.
func (u units) words(from int, entities []models.MessageEntity, me *models.User) (string, *chat.Person) {
	for _, e := range entities {
		if !u.holds(e, from) {
			continue
		}
		end := e.Offset + e.Length
		if named, ok := mentioned(e, u[e.Offset:end].String(), me); ok {
			before := opponentOption.ReplaceAllString(u[from:e.Offset].String(), "")
			return strings.TrimSpace(strings.TrimSpace(before) + " " + strings.TrimSpace(u[end:].String())), &named
		}
	}
	return strings.TrimSpace(u[from:].String()), nil
}

func mentioned(e models.MessageEntity, text string, me *models.User) (chat.Person, bool) {
	handle := strings.TrimPrefix(text, "@")
	switch {
	case e.Type == models.MessageEntityTypeTextMention && e.User != nil:
		return personOf(e.User, me), true
	case e.Type != models.MessageEntityTypeMention:
		return chat.Person{}, false
	case strings.EqualFold(handle, me.Username):
		return personOf(me, me), true
	}
	// The Bot API cannot look a handle up.
	return chat.Person{Name: text, Handle: handle}, true
}

func repliedTo(m *models.Message, me *models.User) (chat.MessageID, *chat.Person) {
	earlier := m.ReplyToMessage
	// A message that answers nobody still replies to its topic's opening notice,
	// or to the channel post that it comments on.
	if earlier == nil || earlier.ForumTopicCreated != nil || earlier.IsAutomaticForward {
		return "", nil
	}
	author, ok := authorOf(earlier, me)
	switch {
	case !ok:
		return "", nil
	case author.Kind == chat.ThisBot:
		return messageID(earlier.ID), nil
	}
	return "", &author
}

func authorOf(m *models.Message, me *models.User) (chat.Person, bool) {
	switch {
	case m.SenderChat != nil:
		// Keyed by the group or channel, so that masks elsewhere share no limit with it.
		return chat.Person{ID: chat.PersonID(prefixed(m.SenderChat.ID)), Name: m.SenderChat.Title, Kind: chat.Masked}, true
	case m.From != nil:
		return personOf(m.From, me), true
	}
	return chat.Person{}, false
}

func personOf(user, me *models.User) chat.Person {
	person := chat.Person{ID: chat.PersonID(prefixed(user.ID)), Name: user.FirstName, Handle: user.Username}
	if user.LastName != "" {
		person.Name += " " + user.LastName
	}
	switch {
	case user.ID == me.ID:
		person.Kind = chat.ThisBot
	case user.ID == anonymousAdminUser, user.ID == channelUser:
		person.Kind = chat.Masked
	case user.IsBot:
		person.Kind = chat.OtherBot
	}
	return person
}

package telegram

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/go-telegram/bot/models"

	"mancala/bots/internal/chat"
)

// The users that Telegram shares among all anonymous admins and all channels.
const (
	anonymousAdminUser = 1087968824
	channelUser        = 136817688
)

var (
	opponentOption = regexp.MustCompile(`(?i)(^|\s)opponent\s*=\s*$`)
	// openingCommand may follow blanks and invisible characters.
	openingCommand = regexp.MustCompile(`^[\s\pZ\p{Cf}]*/(\w{1,64})(?:@(\w+))?(?:$|[^\pL\pN_/])`)
	typedHandle    = regexp.MustCompile(`[\s\pZ=](@\w{2,32})\b`)
)

// readCommand reports whether a message is meant for this bot, and what it asks.
// It goes by the text, since Telegram marks no command in monospace. It leaves
// the event's ID, Place, Reply and File unset.
func readCommand(m *models.Message, me *models.User, known map[string]bool) (chat.Command, bool) {
	m = captionAsText(m)
	at, hasFile := room{chat: m.Chat.ID}, documentOf(m) != nil
	from, ok := authorOf(m, me)
	// The sender did not write a forwarded or inline message, and two bots could answer each other for ever.
	if !ok || !at.valid() || m.Text == "" && !hasFile || m.ForwardOrigin != nil || m.ViaBot != nil ||
		from.Kind == chat.OtherBot || from.Kind == chat.ThisBot {
		return chat.Command{}, false
	}
	command := chat.Command{Origin: chat.Origin{From: from}, Typed: chat.EventID(prefixed(m.Chat.ID) + "#" + strconv.Itoa(m.ID))}
	if m.From != nil {
		command.Language = chat.Language(m.From.LanguageCode)
	}
	command.RepliesTo, command.RepliedPerson = repliedTo(m, me)

	found := openingCommand.FindStringSubmatchIndex(m.Text)
	if found == nil {
		command.Words = strings.TrimSpace(m.Text)
		return command, at.direct() || command.RepliesTo != "" && !hasFile && isOneLetter(command.Words)
	}
	command.Name = strings.ToLower(m.Text[found[2]:found[3]])
	end := chat.Length(m.Text[:max(found[3], found[5])])
	command.Words, command.Named = utf16Text(utf16.Encode([]rune(m.Text))).words(end, entitiesOf(m), me)
	if found[4] >= 0 {
		return command, strings.EqualFold(m.Text[found[4]:found[5]], me.Username)
	}
	return command, at.direct() || known[command.Name]
}

func isOneLetter(text string) bool {
	letter, size := utf8.DecodeRuneInString(text)
	return size == len(text) && unicode.IsLetter(letter)
}

// entitiesOf adds the first handle in the text, which Telegram does not mark in monospace.
func entitiesOf(m *models.Message) []models.MessageEntity {
	at := typedHandle.FindStringSubmatchIndex(m.Text)
	if at == nil {
		return m.Entities
	}
	entities := append(slices.Clone(m.Entities), models.MessageEntity{
		Type: models.MessageEntityTypeMention, Offset: chat.Length(m.Text[:at[2]]), Length: at[3] - at[2],
	})
	slices.SortStableFunc(entities, func(a, b models.MessageEntity) int { return cmp.Compare(a.Offset, b.Offset) })
	return entities
}

// utf16Text is text in the UTF-16 units that entities count.
type utf16Text []uint16

func (u utf16Text) String() string { return string(utf16.Decode(u)) }

// holds reports whether an entity lies within the text, at or after an offset.
func (u utf16Text) holds(e models.MessageEntity, from int) bool {
	return e.Offset >= from && e.Length > 0 && e.Length <= len(u)-e.Offset
}

// words is the text from an offset on, less its first mention. One between
// quotation marks, as in the tag of a game record, is left as text.
func (u utf16Text) words(from int, entities []models.MessageEntity, me *models.User) (string, *chat.Person) {
	for _, e := range entities {
		if !u.holds(e, from) || strings.Count(u[from:e.Offset].String(), `"`)%2 == 1 {
			continue
		}
		end := e.Offset + e.Length
		if named, ok := mentioned(e, u[e.Offset:end].String(), me); ok {
			return rejoin(opponentOption.ReplaceAllString(u[from:e.Offset].String(), "$1"), u[end:].String()), &named
		}
	}
	return strings.TrimSpace(u[from:].String()), nil
}

// rejoin closes the gap that a mention leaves. It keeps a line break, which may end a comment in a game record.
func rejoin(before, after string) string {
	left, right := strings.TrimRightFunc(before, unicode.IsSpace), strings.TrimLeftFunc(after, unicode.IsSpace)
	gap := " "
	if strings.Contains(before[len(left):]+after[:len(after)-len(right)], "\n") {
		gap = "\n"
	}
	return strings.TrimSpace(left + gap + right)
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
	case strings.HasSuffix(strings.ToLower(handle), "bot"):
		// Telegram requires this ending of a bot's username.
		return chat.Person{Name: text, Handle: handle, Kind: chat.OtherBot}, true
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
		// Keyed by the group or channel, since all masked senders share one user ID.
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

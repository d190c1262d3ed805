package telegramtest

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"mancala/bots/internal/testkit/standin"
)

var (
	anonymousAdmin = user{ID: 1087968824, IsBot: true, FirstName: "Group", Username: "GroupAnonymousBot"}
	channelPoster  = user{ID: 136817688, IsBot: true, FirstName: "Channel", Username: "Channel_Bot"}

	errLength = errors.New("a message holds 1 to 4096 characters")

	bareCommand = regexp.MustCompile(`^(/\w{1,64})(\s|$)`)
	detectable  = regexp.MustCompile(`/\w{1,64}(@\w{3,32})?|@\w{2,32}`)
)

// Mask is the identity that a message is sent under.
type Mask uint8

// The masks.
const (
	Unmasked Mask = iota
	AsGroup       // an anonymous admin
	AsChannel
)

// Draft is a message exactly as a person sends it.
type Draft struct {
	From standin.Person
	Room standin.Room
	Text string
	// ReplyTo is anybody's message.
	ReplyTo standin.MessageID
	// Picked was chosen from the member list, so their name in Text is a mention with an ID.
	Picked    standin.Person
	As        Mask
	Forwarded bool
	// Format is the type of an entity that covers all of Text, such as "bold". In
	// "code" and "pre", which are monospace, no command or handle is marked.
	Format string
	// File is sent as a document, with Text as its caption, which may be empty.
	File *standin.Upload
}

// Type implements standin.App. In a group it adds the bot's name to a bare
// command, as the client's menu does.
func (s *Server) Type(who standin.Person, room standin.Room, line string, replyTo standin.MessageID) (standin.Action, error) {
	_, sent, err := s.Send(Draft{From: who, Room: room, Text: addressed(room, line), ReplyTo: replyTo})
	return sent, err
}

func addressed(room standin.Room, line string) string {
	if !strings.HasPrefix(string(room), "-") {
		return line
	}
	return bareCommand.ReplaceAllString(strings.TrimSpace(line), "${1}@"+BotName+"${2}")
}

// Send sends a message under the rules of privacy mode. One that the bot is not
// given counts as answered at once.
func (s *Server) Send(d Draft) (standin.MessageID, standin.Action, error) {
	text := strings.TrimSpace(d.Text)
	switch {
	case d.File != nil && utf8.RuneCountInString(text) > maxCaption:
		return "", nil, errors.New("a caption holds up to 1024 characters")
	case text == "" && d.File == nil || utf8.RuneCountInString(text) > maxText:
		return "", nil, errLength
	case strings.HasPrefix(string(d.Room), inlinePrefix):
		return "", nil, errors.New("an inline message is not a chat")
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	c, topic := s.locate(d.Room)
	from := *s.user(d.From)
	earlier := c.posts[cmp.Or(number(d.ReplyTo), commentedPost(d.Room))]
	switch {
	case c.direct() && c.chat.ID != from.ID, c.upgradedTo != 0:
		return "", nil, errors.New("the person cannot write in that chat")
	case d.ReplyTo != "" && earlier == nil:
		return "", nil, errors.New("there is no such message to reply to")
	}
	c.started = true
	p := &post{header: s.newMessage(c, topic, from), room: d.Room, content: content{text: text}}
	p.header.Text, p.header.Entities = text, detect(text)
	s.applyOptions(&p.header, d)
	if d.File != nil {
		p.header.Document = s.keepDocument(*d.File)
	}
	p.header.moveTextToCaption()
	if earlier != nil {
		c.makeReply(p, earlier)
	} else if topic != 0 {
		p.header.ReplyTo = c.topics[topic]
	}
	s.store(c, p)
	return p.id(), s.offer(c, "message", &p.header, update{Message: &p.header}), nil
}

// EditTyped replaces the text of a message that a person has sent.
func (s *Server) EditTyped(room standin.Room, id standin.MessageID, text string) (standin.Action, error) {
	text = strings.TrimSpace(text)
	s.mu.Lock()
	defer s.mu.Unlock()
	c, _ := s.locate(room)
	p := c.posts[number(id)]
	switch {
	case p == nil || p.byBot() || p.header.ForwardOrigin != nil:
		return nil, errors.New("there is no such message to edit")
	case text == "" || utf8.RuneCountInString(text) > maxText:
		return nil, errLength
	}
	p.text = text
	p.header.Text, p.header.Entities, p.header.EditDate = text, detect(text), s.options.Now().Unix()
	p.header.moveTextToCaption()
	return s.offer(c, "edited_message", &p.header, update{EditedMessage: &p.header}), nil
}

// offer publishes a message's update if the bot may see the message.
func (s *Server) offer(c *conversation, kind string, m *message, u update) *action {
	if c.restriction == Removed || !c.direct() && !c.passesPrivacy(m) {
		unseen := s.newAction(kind)
		unseen.finish()
		return unseen
	}
	return s.publish(kind, u)
}

func (s *Server) applyOptions(m *message, d Draft) {
	switch d.As {
	case AsGroup:
		m.From, m.SenderChat = &anonymousAdmin, new(m.Chat)
	case AsChannel:
		m.From, m.SenderChat = &channelPoster, &channel
	}
	if d.Forwarded {
		m.ForwardOrigin = &forwardOrigin{Type: "hidden_user", Date: m.Date, SenderName: "Somebody"}
	}
	if d.Format == "code" || d.Format == "pre" {
		m.Entities = nil
	}
	if d.Format != "" {
		m.Entities = append(m.Entities, entity{Type: d.Format, Length: utf16Len(m.Text)})
	}
	if d.Picked == "" {
		return
	}
	picked := *s.user(d.Picked)
	if before, _, found := strings.Cut(m.Text, picked.FirstName); found {
		m.Entities = append(m.Entities, entity{Type: "text_mention", Offset: utf16Len(before), Length: utf16Len(picked.FirstName), User: &picked})
		slices.SortFunc(m.Entities, func(a, b entity) int { return a.Offset - b.Offset })
	}
}

// passesPrivacy takes this bot for the only one in the group. So a bare command
// reaches it once it has posted there, and not before.
func (c *conversation) passesPrivacy(m *message) bool {
	if m.ReplyTo != nil && m.ReplyTo.From.ID == botID {
		return true
	}
	// Whether Telegram goes by the text or by its entities is unknown. This gives the bot more to handle.
	text := cmp.Or(m.Text, m.Caption)
	tokens := findTokens(text)
	if len(tokens) == 0 || tokens[0][0] != 0 || text[0] != '/' {
		return false
	}
	if _, name, named := strings.Cut(text[:tokens[0][1]], "@"); named {
		return strings.EqualFold(name, BotName)
	}
	return c.botPosted
}

// detect finds the commands and handles that Telegram marks in any text.
func detect(text string) []entity {
	var entities []entity
	for _, at := range findTokens(text) {
		kind := "mention"
		if text[at[0]] == '/' {
			kind = "bot_command"
		}
		entities = append(entities, entity{Type: kind, Offset: utf16Len(text[:at[0]]), Length: at[1] - at[0]})
	}
	return entities
}

// findTokens gives the byte ranges of commands and handles that stand as words of their own.
func findTokens(text string) [][]int {
	if !strings.ContainsAny(text, "/@") {
		return nil
	}
	return slices.DeleteFunc(detectable.FindAllStringIndex(text, -1), func(at []int) bool {
		before, _ := utf8.DecodeLastRuneInString(text[:at[0]])
		after, _ := utf8.DecodeRuneInString(text[at[1]:])
		joins := func(r rune) bool {
			return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || text[at[0]] == '/' && strings.ContainsRune("/<>", r)
		}
		return joins(before) || joins(after)
	})
}

func utf16Len(text string) int { return len(utf16.Encode([]rune(text))) }

func number(id standin.MessageID) int {
	n, _ := strconv.Atoi(string(id))
	return n
}

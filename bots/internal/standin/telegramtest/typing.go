package telegramtest

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"mancala/bots/internal/standin"
)

var (
	anonymousAdmin = user{ID: 1087968824, IsBot: true, FirstName: "Group", Username: "GroupAnonymousBot"}
	channelPoster  = user{ID: 136817688, IsBot: true, FirstName: "Channel", Username: "Channel_Bot"}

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
}

// Type implements standin.App. In a group it adds the bot's name to a bare
// command, as the client's menu does.
func (s *Server) Type(who standin.Person, room standin.Room, line string, replyTo standin.MessageID) (standin.Action, error) {
	if strings.HasPrefix(string(room), "-") {
		line = bareCommand.ReplaceAllString(strings.TrimSpace(line), "${1}@"+BotName+"${2}")
	}
	_, sent, err := s.Send(Draft{From: who, Room: room, Text: line, ReplyTo: replyTo})
	return sent, err
}

// Send sends a message under the rules of privacy mode. One that the bot is not
// given counts as answered at once.
func (s *Server) Send(d Draft) (standin.MessageID, standin.Action, error) {
	text := strings.TrimSpace(d.Text)
	switch {
	case text == "" || utf8.RuneCountInString(text) > maxText:
		return "", nil, errors.New("a message holds 1 to 4096 characters")
	case strings.HasPrefix(string(d.Room), inlinePrefix):
		return "", nil, errors.New("an inline message is not a chat")
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	c, topic := s.locate(d.Room)
	from := *s.user(d.From)
	earlier := c.posts[number(d.ReplyTo)]
	switch {
	case c.direct() && c.chat.ID != from.ID, c.upgradedTo != 0:
		return "", nil, errors.New("the person cannot write in that chat")
	case d.ReplyTo != "" && earlier == nil:
		return "", nil, errors.New("there is no such message to reply to")
	}
	c.started = true
	m := s.newMessage(c, topic, from)
	m.Text, m.Entities = text, detect(text)
	s.dress(&m, d)
	if earlier != nil {
		m.ReplyTo = earlier.wire()
		if topic == 0 && c.chat.Type == "supergroup" {
			m.ThreadID = earlier.head.ID
		}
	} else if topic != 0 {
		m.ReplyTo = c.topics[topic]
	}
	p := &post{head: m, room: d.Room, content: content{text: text}}
	p.head.ReplyTo = nil
	s.keep(c, p)
	if c.restriction == Removed || !c.direct() && !c.passesPrivacy(&m) {
		unseen := s.newAction("message")
		unseen.finish()
		return p.id(), unseen, nil
	}
	return p.id(), s.publish("message", update{Message: &m}), nil
}

func (s *Server) dress(m *message, d Draft) {
	switch d.As {
	case AsGroup:
		m.From, m.SenderChat = &anonymousAdmin, new(m.Chat)
	case AsChannel:
		m.From, m.SenderChat = &channelPoster, &chat{ID: -1_001_000_000_000, Type: "channel", Title: "A channel"}
	}
	if d.Forwarded {
		m.ForwardOrigin = &forwardOrigin{Type: "hidden_user", Date: m.Date, SenderName: "Somebody"}
	}
	if d.Picked == "" {
		return
	}
	picked := *s.user(d.Picked)
	if before, _, found := strings.Cut(m.Text, picked.FirstName); found {
		m.Entities = append(m.Entities, entity{Type: "text_mention", Offset: units(before), Length: units(picked.FirstName), User: &picked})
		slices.SortFunc(m.Entities, func(a, b entity) int { return a.Offset - b.Offset })
	}
}

// passesPrivacy takes this bot for the only one in the group. So a bare command
// reaches it once it has posted there, and not before.
func (c *conversation) passesPrivacy(m *message) bool {
	if m.ReplyTo != nil && m.ReplyTo.From.ID == botID {
		return true
	}
	if len(m.Entities) == 0 || m.Entities[0].Type != "bot_command" || m.Entities[0].Offset != 0 {
		return false
	}
	if _, name, addressed := strings.Cut(m.Text[:m.Entities[0].Length], "@"); addressed {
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
		entities = append(entities, entity{Type: kind, Offset: units(text[:at[0]]), Length: at[1] - at[0]})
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

func units(text string) int { return len(utf16.Encode([]rune(text))) }

func number(id standin.MessageID) int {
	n, _ := strconv.Atoi(string(id))
	return n
}

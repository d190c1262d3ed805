package telegramtest

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"mancala/bots/internal/testkit/standin"
)

// How many of a chat's latest messages are kept under Options.Load.
const (
	keptInDirect = 32
	keptInGroup  = 8192
)

// post is a message that Telegram holds. An inline one has an empty header.
type post struct {
	header message
	room   standin.Room
	content
	pinged  []standin.Person
	changed int
	// recent is the flood window of an inline message, which has no chat.
	recent window
}

func (p *post) id() standin.MessageID { return standin.MessageID(strconv.Itoa(p.header.ID)) }

func (p *post) byBot() bool { return p.header.From == nil || p.header.From.ID == botID }

func (p *post) toMessage() *message {
	m := p.header
	if len(p.buttons) > 0 {
		m.ReplyMarkup = json.RawMessage(p.keyboard)
	}
	file := attachment{ID: "file", UniqueID: "file"}
	switch {
	case m.Document != nil:
		m.Caption = p.text
	case p.kind == "":
		m.Text = p.text
	case p.kind == "animation":
		m.Animation = &attachment{ID: file.ID, UniqueID: file.UniqueID, Width: 1, Height: 1, Duration: 1}
		m.Caption, m.Document = p.text, &file
	case p.kind == "photo":
		file.Width, file.Height = p.width, p.height
		m.Caption, m.Photo = p.text, []attachment{file}
	default:
		m.Caption, m.Document = p.text, &file
	}
	return &m
}

// toReplied is the message as it appears in a reply to it.
func (p *post) toReplied() *message {
	m := p.toMessage()
	m.ReplyTo = nil
	return m
}

func (p *post) toStandin() standin.Message {
	return standin.Message{
		ID: p.id(), Text: p.display, Raw: p.raw, Buttons: p.buttons, Files: p.files, Pinged: p.pinged, Changed: p.changed,
	}
}

func (s *Server) newMessage(c *conversation, topic int, from user) message {
	c.lastID++
	return message{
		ID: c.lastID, Date: s.options.Now().Unix(), Chat: c.chat, From: &from, ThreadID: topic, IsTopicMessage: topic != 0,
	}
}

func (s *Server) store(c *conversation, p *post) {
	c.posts[p.header.ID] = p
	switch {
	case !s.options.Load:
	case c.direct():
		delete(c.posts, p.header.ID-keptInDirect)
	default:
		delete(c.posts, p.header.ID-keptInGroup)
	}
}

// setContent gives a post its content, and notes the change for the watchers.
func (s *Server) setContent(request *call, p *post, what content) {
	s.changes++
	p.content, p.changed, p.header.Document = what, s.changes, nil
	if p.kind == "document" && !s.options.Load {
		p.header.Document = s.keepDocument(standin.Upload{Name: p.files[0].Name, Data: p.files[0].Data})
	}
	request.shown = &change{room: p.room, message: p.toStandin()}
}

// Messages implements standin.App. Callers share the slices within, and must not change them.
func (s *Server) Messages(who standin.Person, room standin.Room) []standin.Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	if p := s.inline[string(room)]; p != nil {
		return []standin.Message{p.toStandin()}
	} else if strings.HasPrefix(string(room), inlinePrefix) {
		return nil
	}
	c, _ := s.locate(room)
	if c.direct() && c.chat.ID != s.user(who).ID {
		return nil
	}
	var seen []standin.Message
	for _, id := range slices.Sorted(maps.Keys(c.posts)) {
		if p := c.posts[id]; p.byBot() && p.room == room {
			seen = append(seen, p.toStandin())
		}
	}
	return seen
}

// Delete implements standin.App.
func (s *Server) Delete(room standin.Room, message standin.MessageID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if strings.HasPrefix(string(room), inlinePrefix) {
		delete(s.inline, string(room))
		return
	}
	c, _ := s.locate(room)
	delete(c.posts, number(message))
}

// Watch implements standin.App. The bot gets its answer only after f returns.
func (s *Server) Watch(f func(standin.Room, standin.Message)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.watchers = append(s.watchers, f)
}

// Detail is what Telegram shows of a message beyond standin.Message.
type Detail struct {
	// Quotes is the message that this one replies to.
	Quotes standin.MessageID
	// FileKind is "photo", "animation", "document" or empty.
	FileKind string
	// Styles lists the buttons' styles in reading order.
	Styles []string
}

// Detail describes one of the bot's messages in a chat.
func (s *Server) Detail(room standin.Room, message standin.MessageID) Detail {
	s.mu.Lock()
	defer s.mu.Unlock()
	c, _ := s.locate(room)
	p := c.posts[number(message)]
	if p == nil {
		panic("telegramtest: no such message: " + message)
	}
	detail := Detail{FileKind: p.kind, Styles: p.styles}
	if p.header.ReplyTo != nil {
		detail.Quotes = standin.MessageID(strconv.Itoa(p.header.ReplyTo.ID))
	}
	return detail
}

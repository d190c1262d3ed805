package discordtest

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"mancala/bots/internal/testkit/standin"
)

const (
	flagEphemeral = 64
	flagLoading   = 128
	// loadMemory is about how many messages, and how many interactions, Options.Load keeps.
	loadMemory = 50_000
)

// message's slices are replaced and never changed, so snapshots may share them.
type message struct {
	id   standin.MessageID
	room *room
	// visibleTo is who can see an ephemeral message.
	visibleTo        standin.Person
	loading, deleted bool
	byOtherBot       bool
	content          string
	buttons          [][]standin.Button
	files            []standin.File
	pinged           []standin.Person
	changed          int
}

type wireMessage struct {
	ID      standin.MessageID `json:"id"`
	Channel standin.Room      `json:"channel_id"`
	Author  wireUser          `json:"author"`
	Content string            `json:"content"`
	Flags   int               `json:"flags"`
}

func (m *message) wire() *wireMessage {
	wire := &wireMessage{ID: m.id, Channel: m.room.id, Author: wireUser{ID: botID, Username: BotName, Bot: true}, Content: m.content}
	if m.visibleTo != "" {
		wire.Flags |= flagEphemeral
	}
	if m.loading {
		wire.Flags |= flagLoading
	}
	return wire
}

// Messages lists what a person sees, leaving out "thinking" placeholders.
func (s *Server) Messages(who standin.Person, id standin.Room) (seen []standin.Message) {
	s.change(id, func(r *room) {
		for _, m := range r.messages {
			if !m.loading && (m.visibleTo == "" || m.visibleTo == who) {
				seen = append(seen, s.snapshot(m))
			}
		}
	})
	return seen
}

// Thinking counts a room's placeholders that the bot has yet to fill in.
func (s *Server) Thinking(id standin.Room) (count int) {
	s.change(id, func(r *room) {
		for _, m := range r.messages {
			if m.loading {
				count++
			}
		}
	})
	return count
}

// Delete removes a message, as a moderator would.
func (s *Server) Delete(id standin.Room, message standin.MessageID) {
	s.change(id, func(r *room) {
		if m := s.messages[message]; m != nil && m.room == r {
			s.remove(m)
		}
	})
}

// ReplaceBot makes every message so far another bot's, as when a data folder
// moves from a test bot to the real one.
func (s *Server) ReplaceBot() {
	s.mu.Lock()
	defer s.mu.Unlock()
	clear(s.interactions)
	for _, m := range s.messages {
		m.byOtherBot = true
	}
}

func (s *Server) snapshot(m *message) standin.Message {
	text, _ := s.show(m.content)
	return standin.Message{
		ID: m.id, Text: text, Raw: m.content, Buttons: m.buttons, Files: m.files,
		Pinged: m.pinged, Private: m.visibleTo != "", Changed: m.changed,
	}
}

func (s *Server) remove(m *message) {
	m.deleted = true
	delete(s.messages, m.id)
	m.room.messages = slices.DeleteFunc(m.room.messages, func(other *message) bool { return other == m })
}

// post makes a message. With no payload it is a placeholder.
func (s *Server) post(c *call, r *room, visibleTo standin.Person, p *payload, pingsByDefault ...string) (*message, *refusal) {
	switch {
	case r.deleted:
		return nil, errUnknownChannel
	case r.locked:
		return nil, errThreadLocked
	}
	m := &message{id: standin.MessageID(s.newID()), room: r, visibleTo: visibleTo, loading: true, changed: s.changes}
	if p != nil {
		if refused := s.write(c, m, p); refused != nil {
			return nil, refused
		}
		if visibleTo == "" {
			m.pinged = s.pinged(m.content, cmp.Or(p.Mentions, &allowedMentions{Parse: pingsByDefault}))
		}
	}
	r.archived = r.archived && visibleTo != ""
	r.messages = append(r.messages, m)
	s.messages[m.id] = m
	if s.options.Load && len(s.messages) > loadMemory {
		s.forgetOldMessages()
	}
	return m, nil
}

func (s *Server) edit(c *call, m *message, p *payload) *refusal {
	switch {
	case m == nil || m.deleted:
		return errUnknownMessage
	case m.room.deleted:
		return errUnknownChannel
	case m.room.archived && m.visibleTo == "":
		return errThreadArchived
	}
	return s.write(c, m, p)
}

// write applies a payload. What it omits, or gives as null, is kept, and uploads
// are added to the old files unless it lists the attachments.
func (s *Server) write(c *call, m *message, p *payload) *refusal {
	if len(c.uploads) > 0 && m.room.permissions()&AttachFiles == 0 {
		return errMissingPermissions
	}
	if g := m.room.guild; len(c.uploads) > 0 && g != nil && g.uploadsLimited {
		return errUploadsLimited
	}
	next := *m
	if p.Content != nil {
		next.content = strings.TrimSpace(*p.Content)
	}
	if p.Components != nil {
		next.buttons = p.buttons()
	}
	if p.Attachments != nil {
		next.files = nil
	}
	for i, upload := range c.uploads {
		if described := p.attachment(i); described != nil {
			upload.Name, upload.Description = cmp.Or(described.Filename, upload.Name), described.Description
		}
		if s.options.Load {
			upload.Data = nil
		}
		next.files = append(slices.Clip(next.files), upload)
	}
	switch {
	case next.content == "" && len(next.buttons)+len(next.files)+len(p.Embeds) == 0:
		return errEmptyMessage
	case len(next.files) > maxFiles:
		return invalid("%d files on a message", len(next.files))
	}
	s.changes++
	next.loading, next.changed = false, s.changes
	*m = next
	c.changed = m
	return nil
}

func (s *Server) pinged(content string, allowed *allowedMentions) (pinged []standin.Person) {
	if slices.Contains(allowed.Parse, "everyone") && (strings.Contains(content, "@everyone") || strings.Contains(content, "@here")) {
		return slices.Sorted(maps.Keys(s.people))
	}
	_, mentioned := s.show(content)
	for _, who := range mentioned {
		if (slices.Contains(allowed.Parse, "users") || slices.Contains(allowed.Users, who)) && !slices.Contains(pinged, who) {
			pinged = append(pinged, who)
		}
	}
	return pinged
}

// forgetOldMessages drops the half that has gone unchanged for longest.
func (s *Server) forgetOldMessages() {
	all := slices.SortedFunc(maps.Values(s.messages), func(a, b *message) int { return a.changed - b.changed })
	for _, m := range all[:len(all)/2] {
		m.deleted = true
		delete(s.messages, m.id)
	}
	for _, r := range s.rooms {
		r.messages = slices.DeleteFunc(r.messages, func(m *message) bool { return m.deleted })
		maps.DeleteFunc(r.nonces, func(_ string, m *message) bool { return m.deleted })
	}
}

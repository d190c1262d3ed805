package discordtest

import (
	"encoding/json"
	"net/http"
	"slices"
	"unicode/utf8"

	"mancala/bots/internal/testkit/standin"
)

// inChannel admits a call that the bot makes with its own token.
func (s *Server) inChannel(act func(*call, *room) *refusal) func(*call) *refusal {
	return s.asBot(func(c *call) *refusal {
		r := s.rooms[standin.Room(c.PathValue("channel"))]
		switch {
		case r == nil || r.deleted:
			return errUnknownChannel
		case r.botAbsent || r.permissions()&ViewChannel == 0:
			return errMissingAccess
		case c.payload.Flags&flagEphemeral != 0:
			return invalid("only an interaction's answer can be ephemeral")
		}
		return act(c, r)
	})
}

func (s *Server) postInChannel(c *call, r *room) *refusal {
	if r.noPosts {
		return errNoMutualGuild
	}
	needed := SendMessages
	if r.kind == threadChannel {
		needed = SendInThreads
	}
	if r.permissions()&needed == 0 {
		return errMissingPermissions
	}
	m := r.nonces[c.payload.Nonce]
	if m == nil || !c.payload.EnforceNonce {
		var refused *refusal
		if m, refused = s.post(c, r, "", &c.payload, "users", "everyone"); refused != nil {
			return refused
		}
	}
	if c.payload.Nonce != "" {
		if r.nonces == nil {
			r.nonces = map[string]*message{}
		}
		r.nonces[c.payload.Nonce] = m
	}
	c.answer = m.wire()
	return nil
}

func (s *Server) onChannelMessage(c *call, r *room) *refusal {
	m := s.messages[standin.MessageID(c.PathValue("message"))]
	if m == nil || m.room != r || m.visibleTo != "" {
		return errUnknownMessage
	}
	switch {
	case m.byOtherBot && c.Method == http.MethodDelete:
		return errMissingPermissions
	case m.byOtherBot:
		return errNotTheAuthor
	}
	return s.onMessage(c, m)
}

// onMessage gets, edits or deletes a message that exists.
func (s *Server) onMessage(c *call, m *message) *refusal {
	switch c.Method {
	case http.MethodDelete:
		if m.room.locked {
			return errThreadArchived
		}
		s.remove(m)
		return nil
	case http.MethodPatch:
		if refused := s.edit(c, m, &c.payload); refused != nil {
			return refused
		}
	}
	c.answer = m.wire()
	return nil
}

func (s *Server) startThread(c *call, r *room) *refusal {
	var wanted struct {
		Name    string
		Type    int
		Archive int `json:"auto_archive_duration"`
	}
	err := json.Unmarshal(c.json, &wanted)
	switch length := utf8.RuneCountInString(wanted.Name); {
	case err != nil, length < 1, length > 100, wanted.Type != threadChannel, !slices.Contains([]int{60, 1440, 4320, 10080}, wanted.Archive), r.kind != textChannel:
		return invalid("no such thread can be made")
	case r.permissions()&CreateThreads == 0:
		return errMissingPermissions
	}
	thread := s.addRoom(&room{kind: threadChannel, guild: r.guild, parent: r, name: wanted.Name})
	c.answer = object{"id": thread.id, "type": threadChannel, "name": thread.name, "parent_id": r.id}
	return nil
}

// editThread archives a thread, which the bot may do only to its own.
func (*Server) editThread(c *call, r *room) *refusal {
	var wanted struct{ Archived bool }
	switch {
	case json.Unmarshal(c.json, &wanted) != nil, !wanted.Archived, r.name == "":
		return invalid("only archiving a thread of the bot's own is expected")
	case r.archived:
		return errThreadArchived
	}
	r.archived, c.answer = true, object{"id": r.id, "type": threadChannel}
	return nil
}

// Archived reports whether a thread is archived.
func (s *Server) Archived(thread standin.Room) (archived bool) {
	s.change(thread, func(r *room) { archived = r.archived })
	return archived
}

// Threads gives the names of the threads that the bot has opened in a channel.
func (s *Server) Threads(channel standin.Room) map[standin.Room]string {
	s.mu.Lock()
	defer s.mu.Unlock()
	names := map[standin.Room]string{}
	for id, r := range s.rooms {
		if r.name != "" && r.parent.id == channel {
			names[id] = r.name
		}
	}
	return names
}

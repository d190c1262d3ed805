package discordtest

import (
	"net/http"

	"mancala/bots/internal/standin"
)

// inChannel admits a call that the bot makes with its own token.
func (s *Server) inChannel(act func(*call, *room) *refusal) func(*call) *refusal {
	return s.asBot(func(c *call) *refusal {
		r := s.rooms[standin.Room(c.PathValue("channel"))]
		switch {
		case r == nil || r.deleted:
			return errUnknownChannel
		case r.visited || r.permissions()&ViewChannel == 0:
			return errMissingAccess
		case c.payload.Flags&flagEphemeral != 0:
			return invalid("only an interaction's answer can be ephemeral")
		}
		return act(c, r)
	})
}

func (s *Server) postInChannel(c *call, r *room) *refusal {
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
	if m == nil || m.room != r || m.only != "" {
		return errUnknownMessage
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

package discordtest

import (
	"encoding/json"
	"time"

	"mancala/bots/internal/testkit/standin"
)

const (
	callbackDeadline     = 3 * time.Second
	tokenLife            = 15 * time.Minute
	userInstallFollowUps = 5
)

// Callback types.
const (
	callbackMessage  = 4
	callbackThinking = 5
	callbackAck      = 6
	callbackUpdate   = 7
)

func (s *Server) parseCallback(c *call) *refusal {
	body := struct {
		Type int      `json:"type"`
		Data *payload `json:"data"`
	}{Data: &c.payload}
	if err := json.Unmarshal(c.json, &body); err != nil {
		return invalid("%v", err)
	}
	c.callback = body.Type
	switch {
	case body.Type < callbackMessage || body.Type > callbackUpdate:
		return invalid("callback type %d", body.Type)
	case body.Type == callbackThinking && c.payload.Flags&^flagEphemeral != 0:
		return invalid("a deferral takes no flag but ephemeral")
	case body.Type < callbackAck:
		return s.checkMessage(c, createCallbackSchema)
	default:
		return s.checkMessage(c, updateCallbackSchema)
	}
}

func (s *Server) postCallback(c *call) (refused *refusal) {
	in := s.interactions[c.PathValue("token")]
	switch {
	case in == nil || in.id != c.PathValue("id"):
		return errUnknownInteraction
	case in.acknowledged:
		return errAcknowledged
	case s.now().Sub(in.created) > callbackDeadline:
		return errUnknownInteraction
	case c.callback >= callbackAck && !in.press:
		return invalid("callback type %d is only for components", c.callback)
	}
	original := in.pressed
	switch c.callback {
	case callbackMessage:
		original, refused = s.post(c, in.room, in.audience(c.payload.Flags), &c.payload, "users")
	case callbackThinking:
		original, refused = s.post(c, in.room, in.audience(c.payload.Flags), nil)
	case callbackUpdate:
		refused = s.edit(c, original, &c.payload)
	}
	if refused != nil {
		return refused
	}
	in.acknowledged, in.original = true, original
	s.stats.Callbacks[c.callback]++
	close(in.answered)
	if !s.options.Bare && c.URL.RawQuery == "with_response=true" {
		resource := object{"type": c.callback}
		if c.changed != nil {
			resource["message"] = original.wire()
		}
		c.answer = object{"interaction": object{"id": in.id}, "resource": resource}
	}
	return nil
}

// audience is the only person who sees an answer with these flags, or empty for everybody.
func (in *interaction) audience(flags int) standin.Person {
	if flags&flagEphemeral != 0 || in.room.botAbsent && in.room.permissions()&UseExternalApps == 0 {
		return in.from
	}
	return ""
}

// byWebhook admits a call that is made with an interaction's token.
func (s *Server) byWebhook(act func(*call, *interaction) *refusal) func(*call) *refusal {
	return func(c *call) *refusal {
		in := s.interactions[c.PathValue("token")]
		if in == nil || c.PathValue("app") != appID {
			return errUnknownWebhook
		}
		switch age := s.now().Sub(in.created); {
		case !in.acknowledged && age <= callbackDeadline:
			return errBeforeCallback
		case !in.acknowledged:
			return errUnknownWebhook
		case age > tokenLife:
			return errTokenExpired
		}
		return act(c, in)
	}
}

func (s *Server) followUp(c *call, in *interaction) *refusal {
	// Straight after a deferral, a follow-up fills the placeholder and is seen by whoever sees that.
	if m := in.original; m != nil && m.loading && !m.deleted {
		refused := s.edit(c, m, &c.payload)
		c.answer = m.wire()
		return refused
	}
	if in.room.botAbsent && len(in.followUps) >= userInstallFollowUps {
		return errFollowUpCap
	}
	m, refused := s.post(c, in.room, in.audience(c.payload.Flags), &c.payload, "users")
	if refused != nil {
		return refused
	}
	in.followUps = append(in.followUps, m)
	c.answer = m.wire()
	return nil
}

func (s *Server) onWebhookMessage(c *call, in *interaction) *refusal {
	name := standin.MessageID(c.PathValue("message"))
	if m := in.original; m != nil && !m.deleted && (name == "@original" || name == m.id) {
		return s.onMessage(c, m)
	}
	for _, m := range in.followUps {
		if m.id == name && !m.deleted {
			return s.onMessage(c, m)
		}
	}
	return errUnknownMessage
}

package hub

import (
	"cmp"
	"strings"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/command/account"
	"mancala/bots/internal/jobs"
	"mancala/bots/internal/request"
	"mancala/bots/internal/words"
)

// Command answers a typed command, once however often it is delivered.
func (h *Hub) Command(c chat.Command) {
	h.commands.Add(1)
	r := h.server.New(c.Origin)
	r.Command = c
	h.server.Serve(r, h.limited(func(r *request.Request) (none request.Response, err error) {
		if isNew, err := r.Once(c.ID); !isNew {
			return none, err
		}
		if isNew, err := isNewEdit(r); !isNew {
			return none, err
		}
		h.keepSpace(r)
		limit := request.MaxWords
		if isRecord(c) {
			limit = chat.MaxFile
		}
		if len(c.Words) > limit {
			return none, request.Refuse("refusal.too-long", words.Count(limit))
		}
		return h.routes.serve(r)
	}))
}

// isNewEdit lets a message that can be edited be tried once with each text, until one has had an effect.
func isNewEdit(r *request.Request) (bool, error) {
	c := r.Command
	if c.Typed == "" {
		return true, nil
	}
	named := *cmp.Or(c.Named, &chat.Person{})
	if isNew, err := r.Once(chat.EventID(strings.Join([]string{string(c.Typed), c.Name, c.Words, named.Name}, "\x00"))); !isNew {
		return false, err
	}
	return r.OnceInEffect("typed\x00" + c.Typed)
}

// Press answers a tap on a button.
func (h *Hub) Press(p chat.Press) {
	h.presses.Add(1)
	r := h.server.New(p.Origin)
	r.Pressed = p.Message
	if data, ok := button.Decode(p.Data); ok {
		r.Data = data
	}
	h.server.Serve(r, h.limited(h.routes.serve))
}

// limited runs a handler within the sender's allowance.
func (h *Hub) limited(handle request.Handler) request.Handler {
	return func(r *request.Request) (response request.Response, err error) {
		if exhausted, first := h.requests.Exhausted(r.From.ID, r.Now); exhausted {
			// Where an answer would spend the chat's own allowance, it is given once.
			if first || r.Command.Awaited || r.IsPress() {
				err = request.Refuse("refusal.slow-down")
			}
			return response, err
		}
		if r.Data.Verb != button.Sow { // a game's result brings the name up to date
			_ = account.KeepName(h.server.Store, r) // the handler meets the same fault
		}
		if response, err = handle(r); err == nil && response.Move != nil {
			h.moves.Add(1)
		} else {
			h.requests.Spend(r.From.ID, r.Now)
		}
		return response, err
	}
}

// Query suggests challenges to post in a chat that the bot is not in.
func (h *Hub) Query(q chat.Query) {
	s := h.server
	r := s.New(chat.Origin{From: q.From, Language: q.Language})
	if exhausted, _ := h.requests.Exhausted(q.From.ID, r.Now); exhausted {
		return
	}
	h.requests.Spend(q.From.ID, r.Now)
	var suggestions []chat.Suggestion
	s.Jobs.Try("answering a query", func() (err error) {
		suggestions, err = h.play.Suggest(r, q.Words)
		return err
	})
	s.Jobs.Go(func() { s.Delivery.LogFailure(q.Suggest(s.Jobs.Sending, suggestions)) })
}

// Admit redraws the boards that were out of reach, and greets a group that the bot has joined.
func (h *Hub) Admit(a chat.Admission) {
	s := h.server
	if a.Place.Space != "" {
		h.SetPresent(true, a.Place.Space)
	}
	s.Jobs.Try("redrawing boards", func() error {
		here, err := s.Matches.In(a.Place.Room, -1)
		for _, rec := range here {
			s.Delivery.ResumeIfBehind(rec.Match.ID())
		}
		return err
	})
	if a.Joined {
		s.Serve(s.New(a.Origin), h.limited(h.play.GreetOnce))
	}
}

// MoveRoom carries a room's games, settings and leaderboards to its new identity.
func (h *Hub) MoveRoom(from, to chat.Place) error {
	return jobs.Catch(func() error { return h.server.Matches.MoveRoom(from, to) })
}

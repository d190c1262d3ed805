// Package admin is the commands and buttons for those who manage a server or group.
package admin

import (
	"math"
	"slices"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/delivery"
	"mancala/bots/internal/jobs"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/request"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game/match"
	"mancala/store"
)

// Commands has a request.Handler for each command and button. Each must be wrapped by Only.
type Commands struct {
	Matches *matches.Service
	Words   *words.Catalogue
	Sender  *delivery.Sender
	Jobs    *jobs.Runner
}

// Only runs a handler if the sender may manage the space at this moment.
func (c *Commands) Only(handle request.Handler) request.Handler {
	return func(r *request.Request) (none request.Response, err error) {
		if r.Place.Space == "" {
			return none, request.Refuse("refusal.no-settings")
		}
		return request.Later(request.Unlimited, func(r *request.Request) (request.Response, error) {
			switch isAdmin, err := r.Reply.IsAdmin(c.Jobs.Sending); {
			case err != nil:
				c.Sender.LogFailure(err)
				return none, request.Refuse("refusal.admin-unknown")
			case !isAdmin:
				return none, request.Refuse("refusal.not-admin")
			}
			return handle(r)
		}), nil
	}
}

func (c *Commands) listStuck(r *request.Request) (request.Response, error) {
	here, err := c.Matches.From(r.Place.Room)
	here = slices.DeleteFunc(here, func(rec *store.SavedMatch) bool { return !rec.BelongsTo(r.Place.Space) })
	page, _ := r.Data.Index(1, math.MaxInt16)
	return request.Card(func(p view.Renderer) chat.View { return stuckView(p, here, page) }), err
}

// Abort ends a stuck game with no result, after asking once.
func (c *Commands) Abort(r *request.Request) (request.Response, error) {
	var m *match.Match
	confirmed := r.Data.Arg(0) == button.Yes
	err := c.Matches.With(r.Data.Match, func(d *matches.Draft) error {
		if _, here := r.BoardOf(d.SavedMatch); !here && d.Home.Room != r.Place.Room {
			return request.Refuse("refusal.other-chat")
		}
		m = d.Match
		switch _, seated := m.SeatOf(r.Me.ID); {
		case m.Phase() == match.Ended:
			return match.AlreadyOver
		case seated && m.Begun():
			return request.Refuse("refusal.own-game")
		case !d.BelongsTo(r.Place.Space):
			return request.Refuse("refusal.two-chats")
		case !confirmed:
			return nil
		}
		d.AbortedBy = match.Player{ID: r.Me.ID, Name: r.Me.Name}
		if err := m.Abort(d.Now); err != nil {
			return err
		}
		return r.Commit(d)
	})
	if err != nil || !confirmed {
		return request.Card(func(p view.Renderer) chat.View { return confirmAbortView(p, m) }), err
	}
	return c.listStuck(r)
}

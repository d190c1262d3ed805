package organise

import (
	"cmp"
	"errors"
	"strings"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/request"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/tournamentview"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/tournament"
	"mancala/store"
)

// joinPrefix starts the word with which a link joins a tournament from a direct chat.
const joinPrefix = "join_"

// join enters the sender. Where boards go to direct chats, it first makes sure that theirs is open.
func (c *Commands) join(r *request.Request, t *store.Tournament) (none request.Response, err error) {
	direct, private := c.Tournaments.Platforms[r.Place.Platform].Direct(r.From.ID)
	if !private {
		return c.enter(r, t)
	}
	if err := t.Join(r.Me, 0); err != nil { // on our own copy, so that a refusal sends nothing
		return none, err
	}
	return request.Later("join", func(r *request.Request) (request.Response, error) {
		p := r.Renderer()
		_, err := c.Delivery.Show(direct, "", nil, p, view.Fixed(joinedView(p, t)))
		if errors.Is(err, chat.ErrUnreachable) {
			link := p.Bot.StartURL + joinPrefix + r.Data.Arg(0)
			return request.Response{Notice: p.Say("tournament.open-chat", words.Line("link", chat.Line{{Text: link, Markup: chat.Link}})), URL: link}, nil
		}
		c.Delivery.LogFailure(err)
		return c.enter(r, t)
	}), nil
}

func joinedView(p view.Renderer, t *store.Tournament) chat.View {
	return chat.View{Lines: p.Lines("tournament.joined", words.Line("name", tournamentview.Title(p, t))), Buttons: tournamentview.LeaveRow(p, t.ID)}
}

func (c *Commands) enter(r *request.Request, t *store.Tournament) (request.Response, error) {
	response, err := c.change(r, t, func(tx *store.Tx, t *store.Tournament) error {
		rules, err := game.ParseRules(t.Rules)
		rating := matches.RatingAt(tx.Profile(r.Me.ID).Standings[rules.Variant().String()].Rating, r.Now)
		return cmp.Or(err, t.Join(r.Me, int(rating.Value)))
	})
	if t.State.Phase() == tournament.Running { // the card shows only the pairings
		response.Notice = r.Renderer().Say("tournament.joined-late")
	}
	return response, err
}

// OrJoin wraps the handler of "start", so that a tournament's link enters its sender, if they are known to be in its group.
func (c *Commands) OrJoin(start request.Handler) request.Handler {
	return func(r *request.Request) (none request.Response, err error) {
		word, joining := strings.CutPrefix(r.Word(), joinPrefix)
		if !joining || !r.Place.Direct {
			return start(r)
		}
		t, err := c.find(word)
		if err != nil || t.Card.Place.Platform != r.Place.Platform {
			return none, cmp.Or(err, request.Refuse("refusal.other-chat"))
		}
		return request.Later("join", func(r *request.Request) (request.Response, error) {
			if c.Tournaments.Membership(t, r.Me.ID) != chat.Member {
				return none, request.Refuse("refusal.not-member")
			}
			_, err := c.enter(r, t)
			return request.Whisper(view.Fixed(joinedView(r.Renderer(), t))), err
		}), nil
	}
}

// leave withdraws the sender: at once during sign-up, and later after asking, since it forfeits their games.
func (c *Commands) leave(r *request.Request, t *store.Tournament) (request.Response, error) {
	confirmed := r.Data.Arg(2) == button.Yes
	if t.State.Phase() == tournament.Running && !confirmed {
		return request.Whisper(func(p view.Renderer) chat.View {
			return confirmView(p, t, p.Say("tournament.leave"), "button.leave-yes", tournamentview.LeaveAction)
		}), t.State.Leave(r.Me.ID) // on our own copy
	}
	response, err := c.change(r, t, func(_ *store.Tx, t *store.Tournament) error { return t.State.Leave(r.Me.ID) })
	if confirmed || r.Place.Direct && err == nil {
		response = response.Replacing(view.Fixed(view.Note(r.Renderer().Say("tournament.left"))))
	}
	return response, err
}

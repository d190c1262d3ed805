package play

import (
	"cmp"
	"slices"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/request"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/board"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// Greet answers "start", which a link may follow with an invitation's code or a match.
func (c *Commands) Greet(r *request.Request) (request.Response, error) {
	if _, isCode := parseCode(r.Word()); isCode {
		if r.From.Kind != chat.Human {
			return request.Response{}, request.ErrMasked
		}
		return c.showInvitation(r)
	}
	if id, ok := button.ParseStartWord(r.Word()); ok && r.Place.Direct {
		return c.continueInPrivate(r, id)
	}
	// A link that adds the bot to a group may send a word, and the bot greets on joining too.
	if r.Word() != "" && !r.Place.Direct {
		return c.GreetOnce(r)
	}
	return c.greet(r)
}

// GreetOnce greets a group that the bot has joined, however many events say so.
func (c *Commands) GreetOnce(r *request.Request) (request.Response, error) {
	if isNew, err := r.Once(chat.EventID("greeting\x00" + r.Place.Space)); !isNew {
		return request.Response{}, err
	}
	return c.greet(r)
}

// OrHome wraps the handler of "play". Where a platform has no "start", the bare command in a direct chat stands in for it.
func (c *Commands) OrHome(play request.Handler) request.Handler {
	return func(r *request.Request) (request.Response, error) {
		if r.Place.Direct && !r.Place.Can.Has(chat.CanShare) && !r.IsPress() && r.Command.Words == "" && r.Command.Named == nil && r.Renderer().Bot.StartURL == "" {
			return c.greet(r)
		}
		return play(r)
	}
}

// Home is a button that turns its card into the home card, perhaps after choosing a style.
func (c *Commands) Home(r *request.Request) (none request.Response, err error) {
	style, badStyle := view.ParseStyle(r.Data.Arg(1))
	if !r.Place.Direct || badStyle != nil && r.Data.Arg(0) != "" {
		return none, request.ErrBadButton
	}
	if style != "" {
		err = r.UpdateProfile(func(p *store.Profile) { p.Style = style })
	}
	page, readErr := c.homePage(r)
	return request.Replace(page), cmp.Or(err, readErr)
}

func (c *Commands) greet(r *request.Request) (request.Response, error) {
	if r.Place.Direct {
		page, err := c.homePage(r)
		return request.Announce(page), err
	}
	// Everyone reads this, so it tells of nothing but the sender's game in this room.
	latest, err := r.LatestMatch()
	s := defaultSetup(r)
	return request.Announce(func(p view.Renderer) chat.View {
		p.Owner = ""
		return groupWelcomeView(p, s, latest)
	}), err
}

// homePage is the welcome for a newcomer, and the home card for anyone who has played.
func (c *Commands) homePage(r *request.Request) (view.Page, error) {
	profile := r.Preferences().Profile
	h := home{Me: r.Me, Here: r.Place, Setup: defaultSetup(r), Puzzles: profile.Puzzles, Today: view.Day(r.Now)}
	live, err := c.matches.Involving(r.Me, r.Place.Platform)
	past, pastErr := c.matches.Past(r.Me.ID, 1, func(rec *store.SavedMatch) bool { return rec.Match.AgainstCPU() && rec.Match.Begun() })
	h.Live = waitingFirst(live, r.Me)
	if len(past) > 0 {
		h.Last, h.Next = past[0].Match, board.NextLevel(past[0])
	}
	return func(p view.Renderer) chat.View {
		if len(live)+len(past)+len(profile.Standings) == 0 && profile.Puzzles == (store.Puzzles{}) {
			return welcomeView(p, h.Setup)
		}
		return homeView(p, h)
	}, cmp.Or(err, pastErr)
}

// waitingFirst lists the matches in which a player can act before the others, and the newest of each kind first.
func waitingFirst(matches []*store.SavedMatch, me match.Player) []*store.SavedMatch {
	var waiting, others []*store.SavedMatch
	for _, rec := range slices.Backward(matches) {
		m := rec.Match
		if m.Phase() == match.Paused || m.Phase() == match.Challenged && m.Player(game.South).ID != me.ID || m.Phase() == match.Playing && m.Player(m.Position().Turn()).ID == me.ID {
			waiting = append(waiting, rec)
		} else {
			others = append(others, rec)
		}
	}
	return append(waiting, others...)
}

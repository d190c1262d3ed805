package play

import (
	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/request"
	"mancala/bots/internal/view"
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

func (c *Commands) greet(r *request.Request) (request.Response, error) {
	latest, err := r.LatestMatch()
	s := defaultSetup(r)
	return request.Announce(func(p view.Renderer) chat.View {
		p.Owner = ""
		return greetingView(p, s, r.Place.Direct, latest)
	}), err
}

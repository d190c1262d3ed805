package request

import (
	"context"
	"errors"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/game/search"
	"mancala/game/tournament"
	"mancala/store"
)

// refusal is an error whose wording the sender gets.
type refusal struct {
	key     words.Key
	args    []words.Arg
	buttons view.Buttons
}

func (r *refusal) Error() string { return string(r.key) }

// Refuse makes an error that is worded by a message of the catalogue.
func Refuse(key words.Key, args ...words.Arg) error { return &refusal{key: key, args: args} }

// RefuseWith is Refuse with buttons for what to do instead. A press gets the words alone, since a toast has no buttons.
func RefuseWith(key words.Key, buttons view.Buttons) error {
	return &refusal{key: key, buttons: buttons}
}

// Refusals that several commands share.
var (
	ErrBadButton = Refuse("refusal.bad-button")
	ErrMasked    = Refuse("refusal.masked")
	ErrStale     = Refuse("refusal.old-board")
)

// question is an error that is answered with a card.
type question struct{ page view.Page }

func (*question) Error() string { return "the request needs a choice first" }

// Ask makes an error that stops a handler and puts a question to the sender.
func Ask(page view.Page) error { return &question{page} }

var moveFaultKeys = map[game.MoveFault]words.Key{
	game.GameOver: "refusal.already-over", game.NoSuchPit: "pit.no-such", game.ClosedPit: "pit.closed", game.BurntPit: "pit.burnt",
	game.TuzdikPit: "pit.tuzdik", game.EmptyPit: "pit.empty", game.NotFeeding: "pit.not-feeding", game.Endless: "pit.endless",
}

func (r *Request) answerError(err error) Response {
	if q, ok := errors.AsType[*question](err); ok {
		return Whisper(q.page)
	}
	if e, ok := errors.AsType[*refusal](err); ok && e.buttons != nil && !r.IsPress() {
		line := r.explain(err)
		return Whisper(func(p view.Renderer) chat.View { return chat.View{Lines: view.Lines(line), Buttons: e.buttons(p)} })
	}
	if r.progress.card != "" {
		return Card(view.Fixed(view.Note(r.explain(err))))
	}
	return Tell(r.explain(err))
}

// explain words an error for the sender. One that is not a refusal is logged, and worded only as a fault.
func (r *Request) explain(err error) chat.Line {
	p := r.Renderer()
	if limit, ok := errors.AsType[*matches.LimitError](err); ok {
		if err = Refuse("refusal.challenger-full"); limit.Player == r.Me.ID {
			err = Refuse("refusal.too-many-games", words.Count(limit.Limit))
		}
	}
	if line := RefusalLine(p, err); line != nil {
		r.server.Refusals.Add(1)
		return line
	}
	if errors.Is(err, context.Canceled) {
		return p.Say("fault.stopping")
	}
	r.server.Jobs.Report(err, "handling a request")
	switch {
	case errors.Is(err, store.ErrNotSaved):
		return p.Say("fault.not-saved")
	case errors.Is(err, store.ErrDamaged):
		return p.Say("fault.damaged")
	default:
		return p.Say("fault.unexpected")
	}
}

// RefusalLine words a refusal, and gives nil for any other error.
func RefusalLine(p view.Renderer, err error) chat.Line {
	if e, ok := errors.AsType[*refusal](err); ok {
		return p.Say(e.key, e.args...)
	}
	if e, ok := errors.AsType[match.Refusal](err); ok {
		return p.Say(words.Key("refusal").With(string(e)))
	}
	if e, ok := errors.AsType[tournament.Refusal](err); ok {
		if key := words.Key("refusal.tournament").With(string(e)); p.Has(key) {
			return p.Say(key)
		}
		return p.Say("refusal.bad-button") // the others take a forged button
	}
	if e, ok := errors.AsType[*game.MoveError](err); ok {
		return p.Say(moveFaultKeys[e.Fault], words.Text("pit", e.Pit.String()), words.Text("choices", p.Either(view.Letters(e.Legal))))
	}
	if e, ok := errors.AsType[*setup.Error](err); ok {
		return p.Say(words.Key("input").With(string(e.Fault)), words.Line("word", view.Quote(e.Word)),
			words.Text("name", string(e.Name)), words.Text("game", p.Title(e.Game)), words.Text("choices", p.Either(e.Choices)))
	}
	switch {
	case errors.Is(err, search.ErrBusy):
		return p.Say("refusal.busy")
	case errors.Is(err, store.ErrMissing):
		return p.Say("refusal.gone")
	}
	return nil
}

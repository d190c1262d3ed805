package hub

import (
	"context"
	"errors"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/quote"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/game/search"
	"mancala/store"
)

// refusal is an error whose wording the sender gets.
type refusal struct {
	key  words.Key
	args []words.Arg
}

func (r *refusal) Error() string { return string(r.key) }

func refuse(key words.Key, args ...words.Arg) error { return &refusal{key, args} }

var (
	errBadButton = refuse("refusal.bad-button")
	errStale     = refuse("refusal.old-board")
)

// badValue refuses a typed value, naming the valid ones.
func badValue(name, word string, choices []string) error {
	return &setup.Error{Fault: setup.BadValue, Name: setup.Name(name), Word: word, Choices: choices}
}

var moveFaultKeys = map[game.MoveFault]words.Key{
	game.GameOver: "refusal.already-over", game.NoSuchPit: "pit.no-such", game.ClosedPit: "pit.closed",
	game.TuzdikPit: "pit.tuzdik", game.EmptyPit: "pit.empty", game.NotFeeding: "pit.not-feeding", game.Endless: "pit.endless",
}

// explain words an error for the sender. One that is not a refusal is logged and kept out of chat.
func (r *request) explain(err error) chat.Line {
	pen := r.pen()
	if line := refusalLine(pen, err); line != nil {
		r.hub.refusals.Add(1)
		return line
	}
	if errors.Is(err, context.Canceled) {
		return pen.Say("fault.stopping")
	}
	r.hub.report(err, "handling a request")
	switch {
	case errors.Is(err, store.ErrNotSaved):
		return pen.Say("fault.not-saved")
	case errors.Is(err, store.ErrDamaged):
		return pen.Say("fault.damaged")
	default:
		return pen.Say("fault.unexpected")
	}
}

func refusalLine(pen view.Pen, err error) chat.Line {
	if e, ok := errors.AsType[*refusal](err); ok {
		return pen.Say(e.key, e.args...)
	}
	if e, ok := errors.AsType[match.Refusal](err); ok {
		return pen.Say(words.Key("refusal").With(string(e)))
	}
	if e, ok := errors.AsType[*game.MoveError](err); ok {
		return pen.Say(moveFaultKeys[e.Fault], words.Text("pit", e.Pit.String()), words.Text("choices", pen.Either(view.Letters(e.Legal))))
	}
	if e, ok := errors.AsType[*setup.Error](err); ok {
		return pen.Say(words.Key("input").With(string(e.Fault)), words.Line("word", view.Quote(e.Word)),
			words.Text("name", string(e.Name)), words.Text("game", pen.Title(e.Game)), words.Text("choices", pen.Either(e.Choices)))
	}
	switch {
	case errors.Is(err, search.ErrBusy):
		return pen.Say("refusal.busy")
	case errors.Is(err, store.ErrMissing):
		return pen.Say("refusal.gone")
	}
	return nil
}

// notice shortens a line to what a receipt can carry.
func notice(line chat.Line) chat.Line {
	room := chat.MaxNotice
	for i, span := range line {
		if quote.Length(span.Text) > room {
			span.Text = quote.Clip(span.Text, room)
			return append(line[:i:i], span)
		}
		room -= quote.Length(span.Text)
	}
	return line
}

package learn

import (
	"cmp"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/request"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/store"
)

// PracticeLasts is how long a lesson, puzzle or study board that is left alone takes typed pits.
const PracticeLasts = 15 * time.Minute

// practise is the write that sends the sender's typed pits to a card, and not to a real
// game. A pit's letter is appended to next, which is nil while the card has no move to make.
func practise(r *request.Request, next *button.Data) func(*store.Tx) error {
	p := store.Practice{Since: r.Now.UnixMilli()}
	if next != nil {
		p.Button = string(next.Encode())
	}
	return func(tx *store.Tx) error { return tx.PutPractice(r.Me.ID, r.Place.Room, p) }
}

// OrPractice wraps the handler of typed moves, so that a pit meant for a lesson, puzzle or study board is sown there.
// It is then served by the handler of that card's buttons.
func OrPractice(move request.Handler, handlerOf func(button.Verb) request.Handler) request.Handler {
	return func(r *request.Request) (none request.Response, err error) {
		pit, err := setup.ParsePit(r.Word())
		if err != nil || r.IsPress() {
			return move(r)
		}
		p, err := request.Read(r, func(tx *store.Tx) store.Practice { return tx.Practice(r.Me.ID, r.Place.Room) })
		repliedTo, readErr := r.RepliedTo()
		switch {
		case err != nil || readErr != nil:
			return none, cmp.Or(err, readErr)
		case repliedTo != nil || r.Now.Sub(time.UnixMilli(p.Since)) > PracticeLasts:
			return move(r)
		case p.Button == "":
			own, err := r.LatestMatch()
			return none, cmp.Or(err, request.RefuseWith("refusal.practising", view.BoardButton(own)))
		}
		r.Data, _ = button.Decode(chat.ButtonData(p.Button + pit.String()))
		return handlerOf(r.Data.Verb)(r)
	}
}

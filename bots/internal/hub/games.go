package hub

import (
	"slices"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/store"
)

func (r *request) games() error {
	found, err := read(r.hub, func(tx *store.Tx) ([]*store.Record, error) {
		found := slices.Collect(tx.GamesOf(r.me.ID))
		for rec := range tx.ChallengesTo(r.me.Handle) {
			if rec.Boards[0].Place.Platform == store.PlatformID(r.Place.Platform) {
				found = append(found, rec)
			}
		}
		return found, nil
	})
	if err == nil {
		r.whisper(func(p view.Pen) chat.View { return p.Games(found, r.me.ID, storedPlace(r.Place)) })
	}
	return err
}

// board posts a board again at the foot of the chat.
func (r *request) board() error {
	return r.atBoard(aim{ended: true, watching: true}, func(d *draft, _ *store.Board) error {
		d.unseen = true
		if err := r.commit(d); err != nil {
			return err
		}
		r.tickets = append(r.tickets, r.hub.courier.hold(d.Record))
		r.answerWithBoard()
		return nil
	})
}

// answerWithBoard makes the board here of the request's last commit its answer, as a new message.
func (r *request) answerWithBoard() {
	if r.Place.Can.Has(chat.CanAnswer) {
		t := r.tickets[len(r.tickets)-1]
		t.reply, t.room = r.Reply, r.room()
	}
}

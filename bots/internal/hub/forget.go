package hub

import (
	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

func (r *request) forget() error {
	r.whisper(view.Pen.Forget)
	return nil
}

// confirmForget erases the sender. Every step can be repeated, so asking again finishes what a fault cut short.
func (r *request) confirmForget() error {
	result := words.Key("forget.kept")
	if r.data.Arg(0) == button.Yes {
		result = "forget.done"
	}
	// Worded first, while the sender's language is still known.
	line := r.pen().Say(result)
	if result == "forget.done" {
		if err := r.erase(); err != nil {
			return err
		}
	}
	r.replace(func(view.Pen) chat.View { return view.Note(line) })
	return nil
}

// erase goes round until it finds no match, since an opponent may ask for a rematch meanwhile.
func (r *request) erase() error {
	for first := true; ; first = false {
		live, err := r.matchesOf(func(tx *store.Tx) []walk { return []walk{tx.GamesOf(r.me.ID), tx.ChallengesTo(r.me.Handle)} })
		if err != nil {
			return err
		}
		if len(live) == 0 && !first {
			return r.update(func(tx *store.Tx) error { return tx.DeleteProfile(r.me.ID) })
		}
		if err := r.eraseMatches(live); err != nil {
			return err
		}
	}
}

// eraseMatches ends the sender's live matches, then takes the sender out of all that have ended.
func (r *request) eraseMatches(live []match.ID) error {
	h := r.hub
	if err := h.changeAll(live, r.leave); err != nil {
		return err
	}
	direct, err := r.directBoards(live)
	if err != nil {
		return err
	}
	ended, err := r.matchesOf(func(tx *store.Tx) []walk { return []walk{tx.History(r.me.ID)} })
	if err != nil {
		return err
	}
	if err := h.changeAll(ended, r.anonymise); err != nil {
		return err
	}
	// Nothing can draw their endings any more, and they must not go on offering moves.
	for _, b := range direct {
		h.spawn(func() { h.retire(chatPlace(b.Place), chat.MessageID(b.Message)) })
	}
	// Other boards still in play are drawn again without the name.
	return h.changeAll(live, func(*draft) error { return nil })
}

func (r *request) matchesOf(walks func(*store.Tx) []walk) ([]match.ID, error) {
	return read(r.hub, func(tx *store.Tx) (ids []match.ID, _ error) {
		for _, each := range walks(tx) {
			for rec := range each {
				// A handle names one person only on its own platform.
				if _, seated := rec.Match.SeatOf(r.me.ID); seated || rec.Boards[0].Place.Platform == store.PlatformID(r.Place.Platform) {
					ids = append(ids, rec.Match.ID())
				}
			}
		}
		return ids, nil
	})
}

// leave resigns a game, or withdraws or declines a challenge.
func (r *request) leave(d *draft) error {
	m := d.Match
	switch seat, _ := m.SeatOf(r.me.ID); {
	case m.Live():
		return m.Resign(seat, d.now)
	case m.Stage() == match.Ended:
		return nil
	case m.Invites(r.me):
		return m.Decline(r.me, d.now)
	default:
		return m.Withdraw(r.me.ID, d.now)
	}
}

// isDirectTo reports whether a board is in a seat's own direct room, whose ID may be the person's.
func isDirectTo(b store.Board, seat game.Seat) bool {
	return b.Place.Direct && b.Serves[seat] && (seat == game.South || !b.Serves[game.South])
}

// directBoards gives the messages that show some matches in the sender's direct room.
func (r *request) directBoards(ids []match.ID) ([]store.Board, error) {
	return read(r.hub, func(tx *store.Tx) (boards []store.Board, _ error) {
		for _, id := range ids {
			rec, err := tx.Game(id)
			if err != nil {
				return nil, err
			}
			seat, seated := rec.Match.SeatOf(r.me.ID)
			for _, b := range rec.Boards {
				if seated && b.Message != "" && isDirectTo(b, seat) {
					boards = append(boards, b)
				}
			}
		}
		return boards, nil
	})
}

// anonymise leaves an ended match whole, with nothing of the sender in it.
func (r *request) anonymise(d *draft) error {
	d.unseen = true
	seat, seated := d.Match.SeatOf(r.me.ID)
	if !seated {
		return nil
	}
	d.Match.Erase(seat)
	d.Ratings[seat] = store.RatingChange{}
	for i, b := range d.Boards {
		if isDirectTo(b, seat) {
			d.Boards[i] = store.Board{}
		}
	}
	return nil
}

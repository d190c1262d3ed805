package hub

import (
	"errors"
	"iter"
	"slices"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// lookBack bounds a search of a person's ended matches, among which are the challenges that came to nothing.
const lookBack = 1000

// aim says which matches a typed command may mean.
type aim struct {
	// suits picks among the sender's matches here. Nil takes any.
	suits func(*match.Match) bool
	// ended lets the sender's last game here stand in when none suits.
	ended bool
	// watching lets other people's games here stand in when the sender has none.
	watching bool
}

var atLiveGame = aim{suits: (*match.Match).Live}

// errAsked means that the request has been answered with a question.
var errAsked = errors.New("asked which game")

// target gives the match that a request is about: that of its button, else the
// board that it replies to, else the sender's only one here. Otherwise it asks which.
func (r *request) target(a aim) (match.ID, error) {
	if r.isPress() {
		return r.data.Match, nil
	}
	found, err := read(r.hub, func(tx *store.Tx) ([]*store.Record, error) { return r.candidates(tx, a), nil })
	switch {
	case err != nil:
		return 0, err
	case len(found) == 0:
		return 0, refuse("refusal.no-game")
	case len(found) == 1:
		return found[0].Match.ID(), nil
	}
	word := ""
	if pit, err := game.ParsePit(r.word()); err == nil {
		word = pit.String()
	}
	r.whisper(func(p view.Pen) chat.View { return p.Which(found, r.me.ID, r.command.Name, word) })
	return 0, errAsked
}

// repliedBoard gives the match whose board a command replies to, or nil.
func (r *request) repliedBoard(tx *store.Tx) *store.Record {
	if r.command.RepliesTo != "" {
		if rec, err := tx.GameAt(r.room(), store.MessageID(r.command.RepliesTo)); err == nil {
			return rec
		}
	}
	return nil
}

func (r *request) candidates(tx *store.Tx, a aim) []*store.Record {
	if rec := r.repliedBoard(tx); rec != nil {
		return []*store.Record{rec}
	}
	elsewhere := func(rec *store.Record) bool { _, here := rec.BoardIn(r.room()); return !here }
	mine := slices.DeleteFunc(slices.Collect(tx.GamesOf(r.me.ID)), elsewhere)
	suited := slices.DeleteFunc(slices.Clone(mine), func(rec *store.Record) bool { return a.suits != nil && !a.suits(rec.Match) })
	if len(suited) > 0 {
		return suited
	}
	if a.watching && len(mine) == 0 {
		if others := take(tx.GamesIn(r.room()), view.MaxListed); len(others) > 0 {
			return others
		}
	}
	if a.ended {
		if last := r.past(tx, 1, func(rec *store.Record) bool { return !elsewhere(rec) && rec.Match.Begun() }); last != nil {
			return last
		}
	}
	return mine // which the command then refuses for the right reason
}

// latestHere gives the sender's newest game in this room, else their newest challenge, or nil.
func (r *request) latestHere() (*match.Match, error) {
	mine, err := read(r.hub, func(tx *store.Tx) ([]*store.Record, error) { return r.candidates(tx, atLiveGame), nil })
	if len(mine) == 0 {
		return nil, err
	}
	return mine[len(mine)-1].Match, nil
}

// past gives the sender's latest ended matches that pass a test.
func (r *request) past(tx *store.Tx, most int, passes func(*store.Record) bool) []*store.Record {
	var found []*store.Record
	read := 0
	for rec := range tx.History(r.me.ID) {
		if passes(rec) {
			found = append(found, rec)
		}
		if read++; len(found) == most || read == lookBack {
			break
		}
	}
	return found
}

// walk goes through records of the store.
type walk = iter.Seq[*store.Record]

// take gives the first records of a walk.
func take(records walk, most int) []*store.Record {
	var taken []*store.Record
	for rec := range records {
		if taken = append(taken, rec); len(taken) == most {
			break
		}
	}
	return taken
}

// boardOf finds the board of a match that is where the request was made.
func (r *request) boardOf(rec *store.Record) (int, bool) {
	if i, here := rec.BoardIn(r.room()); here || !r.isPress() || r.Place.Space == "" {
		return i, here
	}
	// A press on a message that the platform can no longer fetch may not name its thread.
	i := slices.IndexFunc(rec.Boards, func(b store.Board) bool {
		return b.Place.Space == store.SpaceID(r.Place.Space) && b.Message == store.MessageID(r.pressed)
	})
	return i, i >= 0
}

// atBoard lends a draft of the request's match, and its board here.
func (r *request) atBoard(a aim, use func(*draft, *store.Board) error) error {
	id, err := r.target(a)
	if err != nil {
		return err
	}
	return r.hub.visit(id, func(d *draft) error {
		i, here := r.boardOf(d.Record)
		if !here {
			return notHere(d.Record)
		}
		b := &d.Boards[i]
		if b.Place.Room == r.room() {
			b.Place = storedPlace(r.Place) // permissions change
		}
		if b.Place.Direct {
			b.Language = r.boardLanguage()
		}
		d.Match.Rename(r.me.ID, r.me.Name)
		return use(d, b)
	})
}

// atSeat is atBoard for a player, whose button must be current.
func (r *request) atSeat(a aim, use func(*draft, *store.Board, game.Seat) error) error {
	return r.atBoard(a, func(d *draft, b *store.Board) error {
		seat, seated := d.Match.SeatOf(r.me.ID)
		// A resignation confirmed on its card means the same whatever has been played since.
		timeless := r.data.Verb == button.Resign && r.data.Arg(0) == button.Card
		switch stale := r.isPress() && r.data.Revision != d.revision && !timeless; {
		case !seated:
			return match.NotSeated
		case stale && d.stage == match.Ended:
			return match.AlreadyOver
		case stale:
			return errStale
		}
		return use(d, b, seat)
	})
}

// act makes and commits a player's change to their game.
func (r *request) act(edit func(*draft, *store.Board, game.Seat) error) error {
	return r.atSeat(atLiveGame, func(d *draft, b *store.Board, seat game.Seat) error {
		if err := edit(d, b, seat); err != nil {
			return err
		}
		return r.commit(d)
	})
}

// look gives the request's match to read, for anyone who can see a board of it or has a seat.
func (r *request) look(a aim) (*store.Record, error) {
	id, err := r.target(a)
	if err != nil {
		return nil, err
	}
	rec, err := read(r.hub, func(tx *store.Tx) (*store.Record, error) { return tx.Game(id) })
	if err != nil {
		return nil, err
	}
	_, here := r.boardOf(rec)
	if _, seated := rec.Match.SeatOf(r.me.ID); !here && !seated {
		return nil, notHere(rec)
	}
	return rec, nil
}

// notHere refuses a request for a match that has no board where it was made.
func notHere(rec *store.Record) error {
	if slices.ContainsFunc(rec.Boards, func(b store.Board) bool { return b.Place.Room == "" }) {
		return store.ErrMissing // a board that was forgotten or taken over
	}
	return refuse("refusal.other-chat")
}

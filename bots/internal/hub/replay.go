package hub

import (
	"errors"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/game"
	"mancala/game/match"
)

// The most messages that a replay in words may take: fewer where others must scroll past them.
const (
	sharedPages  = 2
	privatePages = 20
)

var atPlayedGame = aim{suits: (*match.Match).Live, ended: true}

// replay shows the last turn or, after the end, the whole game: animated where a file can be sent.
func (r *request) replay() error {
	rec, err := r.look(atPlayedGame)
	if err != nil {
		return err
	}
	whole := rec.Match.Stage() == match.Ended
	moves, err := toReplay(rec.Match, whole)
	if err != nil {
		return err
	}
	if !r.Place.Can.Has(chat.CanAttach) {
		r.list(moves, whole)
		return nil
	}
	return r.toil("replay", func() error {
		r.settle()
		gif, err := r.hub.film(moves)
		if err != nil {
			return err
		}
		_, err = r.Reply.Whisper(r.hub.sending, chat.Fixed(r.pen().Replay(moves, whole, gif)))
		if errors.Is(err, chat.ErrNoFiles) {
			r.list(moves, whole)
		} else {
			r.hub.undelivered(err)
		}
		return nil
	})
}

func toReplay(m *match.Match, whole bool) ([]game.Move, error) {
	g, from := m.Game(), 0
	if g.Plies() == 0 {
		return nil, refuse("refusal.no-moves")
	}
	if !whole {
		if recent, err := m.Recent(); len(recent) > 0 || err != nil {
			return recent, err
		}
		for from = g.Plies() - 1; from > 0 && g.Mover(from-1) == g.Mover(from); {
			from--
		}
	}
	return g.Since(from)
}

func (r *request) list(moves []game.Move, whole bool) {
	most := sharedPages
	if r.Place.Direct {
		most = privatePages
	}
	for _, v := range r.pen().Listing(moves, whole, most) {
		r.whisper(func(view.Pen) chat.View { return v })
	}
}

func (r *request) record() error {
	rec, err := r.look(atPlayedGame)
	if err != nil {
		return err
	}
	if !rec.Match.Begun() {
		return match.NotStarted
	}
	g, pen := rec.Match.Game(), r.pen()
	r.answers = append(r.answers, func() {
		r.hub.undelivered(withoutFilesIfNeedBe(pen, func(pen view.Pen) error {
			for _, v := range pen.Record(g) {
				if _, err := r.Reply.Whisper(r.hub.sending, chat.Fixed(v)); err != nil {
					return err
				}
			}
			return nil
		}))
	})
	return nil
}

package hub

import (
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/game"
	"mancala/game/coach"
	"mancala/game/match"
	"mancala/game/search"
	"mancala/store"
)

// progressEvery spaces the edits that show progress, which a group's boards share an allowance with.
const progressEvery = 5 * time.Second

// reviewed names a round by how it was played, so that an undo cannot leave a stale review.
type reviewed struct {
	start game.Position
	moves string
}

// round is the plies of one round: from is the first, and moves are all of them.
type round struct {
	from  int
	moves []game.Move
}

// finishedRounds lists the rounds in which nothing more will be played.
func finishedRounds(m *match.Match) ([]round, error) {
	moves, err := m.Game().Since(0)
	if err != nil {
		return nil, err
	}
	var rounds []round
	from := 0
	for ply, move := range moves {
		// A game that was put away may yet go on.
		last := ply == len(moves)-1 && m.Stage() == match.Ended && m.Outcome().Reason != match.Shelved
		if move.Ending != game.Unfinished || last {
			rounds, from = append(rounds, round{from, moves[from : ply+1]}), ply+1
		}
	}
	if rounds == nil {
		return nil, refuse("refusal.nothing-to-review")
	}
	return rounds, nil
}

// review reviews the last finished round, in a new message.
func (r *request) review() error {
	rec, err := r.look(aim{ended: true, suits: func(m *match.Match) bool { return m.Position().Round() > 1 }})
	if err != nil {
		return err
	}
	rounds, err := finishedRounds(rec.Match)
	if err != nil {
		return err
	}
	return r.showReview(rec, rounds, len(rounds)-1, 0, "")
}

// verdict turns a review to another page or round.
func (r *request) verdict() error {
	rec, err := r.look(aim{})
	if err != nil {
		return err
	}
	rounds, err := finishedRounds(rec.Match)
	if err != nil {
		return err
	}
	which, ok := r.data.Index(0, len(rounds))
	if !ok {
		return errStale
	}
	number, ok := r.data.Index(1, len(rounds[which].moves)+1)
	if !ok {
		return errStale
	}
	return r.showReview(rec, rounds, which, number, r.pressed)
}

// showReview puts a page of a round's review on a card, or a new one, with progress until it is ready.
func (r *request) showReview(rec *store.Record, rounds []round, which, number int, card chat.MessageID) error {
	h, g, played := r.hub, rec.Match.Game(), rounds[which]
	to := played.from + len(played.moves)
	key := reviewed{played.moves[0].Before, g.Moves()[played.from:to]}
	pageOf := func(review coach.Review) page {
		study := view.Study{Match: rec.Match, Round: which, Rounds: len(rounds), Moves: played.moves, Review: review, Plot: h.plot}
		return func(p view.Pen) chat.View { return p.Review(study, number) }
	}
	if review, ready := h.reviews.kept.Get(key); ready {
		r.turning = card != ""
		r.card(pageOf(review))
		return nil
	}
	return r.toil("review", func() error {
		r.receipt.Edits = card != ""
		r.settle()
		pen := r.pen()
		show := func(write page) {
			if card != "" {
				r.rewrite(card, pen, write)
			} else {
				card = r.send(r.Reply.Whisper, pen, write)
			}
		}
		progress := func(done, total int) page { return func(p view.Pen) chat.View { return p.Reviewing(done, total) } }
		// A card that has a picture cannot always go back to plain text, so only a new one shows progress.
		fresh, shown := card == "", time.Now()
		if fresh {
			show(progress(0, len(played.moves)))
		}
		review, err := h.reviews.get(key, func() (coach.Review, error) {
			return coach.Study(h.searching, h.engine, g, coach.StudyOptions{
				From: played.from, To: to, Owner: search.Owner(r.me.ID),
				Progress: func(done, total int) {
					if fresh && card != "" && time.Since(shown) >= progressEvery {
						shown = time.Now()
						show(progress(done, total))
					}
				},
			})
		})
		if err != nil && fresh {
			line := r.explain(err)
			show(func(view.Pen) chat.View { return view.Note(line) })
			return nil
		}
		if err == nil {
			show(pageOf(review))
		}
		return err
	})
}

package learn

import (
	"slices"
	"strconv"
	"strings"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/request"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/board"
	"mancala/game"
	"mancala/game/coach"
	"mancala/game/match"
	"mancala/game/record"
	"mancala/game/search"
)

// roundKey names a round by how it was played, so that an undo cannot leave a stale review.
type roundKey struct {
	start game.Position
	moves string
}

// round is the plies of one round: from is the first, and moves are all of them.
type round struct {
	from  int
	moves []game.Move
}

// subject is a game to review: a match, or a pasted record.
type subject struct {
	game   *game.Game
	rounds []round
	// turn is the button that turns the pages, once a round and a page are added to its arguments.
	turn  button.Data
	names func(view.Renderer) [2]chat.Line
	// near is the seat whose row is at the foot, and own the reader's, whose play is told first.
	near, own game.Seat
	// seated means that own was the reader's only seat.
	seated bool
	// read is how a pasted record was read, and nil for a match.
	read *record.Reading
	// readings stands in place of all the rest for a record that makes several games, and asks which.
	readings view.Page
}

// button gives the button for a round, and a page or a queue of its mistakes.
func (s subject) button(round int, page string) button.Data {
	d := s.turn
	d.Args = append(slices.Clip(d.Args), strconv.Itoa(round), page)
	return d
}

func (s subject) page(round, page int) button.Data { return s.button(round, strconv.Itoa(page)) }

// finishedRounds lists the rounds in which nothing more will be played. In a game that has ended, that is all of them.
func finishedRounds(g *game.Game, ended bool) ([]round, error) {
	moves, err := g.Since(0)
	if err != nil {
		return nil, err
	}
	var rounds []round
	from := 0
	for ply, move := range moves {
		if move.Ending != game.Unfinished || ended && ply == len(moves)-1 {
			rounds, from = append(rounds, round{from, moves[from : ply+1]}), ply+1
		}
	}
	if rounds == nil {
		return nil, request.Refuse("refusal.nothing-to-review")
	}
	return rounds, nil
}

var reviewable = request.Filter{Ended: true, Watching: true, Suits: func(m *match.Match) bool { return m.Position().Round() > 1 }}

// Review reviews a record, opens the study board at a position, or else reviews a match's last finished round.
func (c *Commands) Review(r *request.Request) (none request.Response, err error) {
	if r.Command.File != nil || strings.TrimSpace(r.Command.Words) != "" {
		return c.reviewGiven(r)
	}
	s, err := c.matchToReview(r)
	if err != nil {
		return none, err
	}
	if card, ready := c.keptSummary(s); ready {
		return card, nil
	}
	return request.Later("review", c.openReview(s)), nil
}

// ReviewPage turns a match's review to another page or round.
func (c *Commands) ReviewPage(r *request.Request) (none request.Response, err error) {
	s, err := c.matchToReview(r)
	if err != nil {
		return none, err
	}
	return c.turnPage(r, s)
}

func (c *Commands) matchToReview(r *request.Request) (subject, error) {
	rec, err := r.FindMatch(reviewable)
	if err != nil {
		return subject{}, err
	}
	m := rec.Match
	if r.From.Kind != chat.Human && (m.AgainstCPU() || m.Shared()) {
		return subject{}, request.ErrMasked // it may be a copy of the sender's game in play
	}
	s := subject{
		game: m.Game(), turn: button.Data{Verb: button.ReviewPage, Match: m.ID()}, near: r.Near(rec),
		names: func(p view.Renderer) [2]chat.Line { return board.ShortNames(p, m) },
	}
	s.own, s.seated = m.SeatOf(r.Me.ID)
	s.seated = s.seated && !m.Shared()
	// A game that was put away may yet go on.
	s.rounds, err = finishedRounds(s.game, m.Phase() == match.Ended && m.Outcome().Reason != match.Shelved)
	if err != nil {
		return s, err
	}
	var reached []game.Position
	for _, played := range s.rounds {
		for _, move := range played.moves {
			reached = append(reached, move.Before)
		}
	}
	return s, r.CheckNotRated(reached...)
}

// keptSummary gives the summary of the last round, if no better one could be had now.
func (c *Commands) keptSummary(s subject) (request.Response, bool) {
	round := len(s.rounds) - 1
	review, ready := c.reviews.Get(s.key(round))
	return s.card(review, round, 0), ready && !c.canDeepen(review)
}

func (s subject) key(round int) roundKey {
	played := s.rounds[round]
	return roundKey{played.moves[0].Before, s.game.Moves()[played.from:][:len(played.moves)]}
}

func (s subject) card(review studied, round, page int) request.Response {
	return request.Card(func(p view.Renderer) chat.View { return reviewView(p, reviewedRound{s, round, review}, page) })
}

// studyRound works out a round's review, and keeps it for its buttons.
func (c *Commands) studyRound(r *request.Request, s subject, round int, progress func(done, total int)) (studied, error) {
	played := s.rounds[round]
	review, err := c.study(s.game, coach.StudyOptions{From: played.from, To: played.from + len(played.moves), Owner: search.Owner(r.Me.ID), Progress: progress})
	if err == nil {
		c.reviews.Add(s.key(round), review)
	}
	return review, err
}

// turnPage shows no progress, since a card that has a picture cannot always go back to plain text.
func (c *Commands) turnPage(r *request.Request, s subject) (request.Response, error) {
	at := len(s.turn.Args)
	round, ok := r.Data.Index(at, len(s.rounds))
	if !ok {
		return request.Response{}, request.ErrStale
	}
	if queue := r.Data.Arg(at + 1); queuedMistake.MatchString(queue) {
		return request.Later("puzzle", c.retry(s, round, queue, r.Data.Arg(at+2))), nil
	}
	page, ok := r.Data.Index(at+1, len(s.rounds[round].moves)+1)
	if !ok {
		return request.Response{}, request.ErrStale
	}
	if review, ready := c.reviews.Get(s.key(round)); ready {
		return s.card(review, round, page), nil
	}
	return request.Later("review", func(r *request.Request) (request.Response, error) {
		r.Acknowledge(chat.Receipt{Edits: true})
		review, err := c.studyRound(r, s, round, nil)
		return s.card(review, round, page), err
	}), nil
}

// openReview is the job that answers with the summary of the last round, and with progress until that is ready.
func (c *Commands) openReview(s subject) request.Handler {
	round := len(s.rounds) - 1
	return func(r *request.Request) (request.Response, error) {
		if card, ready := c.keptSummary(s); ready {
			return card, nil
		}
		summary := s.page(round, 0)
		showProgress := func(done, total int) {
			r.ShowProgress(func(p view.Renderer) chat.View { return progressView(p, summary, done, total) }, summary)
		}
		showProgress(0, len(s.rounds[round].moves))
		review, err := c.studyRound(r, s, round, showProgress)
		return s.card(review, round, 0), err
	}
}

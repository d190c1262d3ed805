package coach

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"mancala/game"
	"mancala/game/search"
)

const (
	// studyTime is shared among a review's searches, and none gets more than maxSearchTime.
	studyTime     = 3800 * time.Millisecond
	maxSearchTime = time.Second
)

// StudyOptions says what to review.
type StudyOptions struct {
	// From and To are plies of one round, counted from 0. To is not included.
	From, To int
	Owner    search.Owner
	// Progress, if set, is called after each move is judged, on Study's goroutine.
	Progress func(done, total int)
	// Divisor, if set, is asked before each search, whose time is divided by its answer.
	// It lets many reviews that share an engine finish about as soon as one would.
	Divisor func() int
}

// divided gives what a search may have of its time just now.
func (o StudyOptions) divided(limit time.Duration) time.Duration {
	if o.Divisor == nil {
		return limit
	}
	return max(limit/time.Duration(max(o.Divisor(), 1)), time.Millisecond)
}

// Review judges a run of moves.
type Review struct {
	// Moves are in the order played.
	Moves []MoveReview
	// Accuracy is the percentage of each seat's choices that lost nothing. A
	// forced move is no choice, and a seat without any has 100.
	Accuracy [2]int
	// Turning indexes the last move that threw away a win or a draw, of the round or
	// of the match. It is -1 if none did, though some may still have lost seeds.
	Turning int
	// Exact means that every verdict is.
	Exact bool
}

// MoveReview judges one move.
type MoveReview struct {
	Ply  int
	Seat game.Seat
	// Best is Played unless the move lost something. If Loss is 0, what it lost was the match.
	Played, Best game.Pit
	// Loss is how much more the mover's margin would have been after Best.
	Loss int
	// Margin is South's lead at the end of the round, with best play after this move.
	Margin int
	// Exact means that Loss and Margin are both proved, and so is the match's result where it bears on Best.
	Exact bool
	// Match is the mover's result after this move, in a game of several rounds.
	Match search.Result
	// SpoiltMatch means that Best had a better such result.
	SpoiltMatch bool
}

// Study reviews moves with background searches, about four seconds of them at most.
func Study(ctx context.Context, e *search.Engine, g *game.Game, options StudyOptions) (Review, error) {
	return (&study{engine: e, StudyOptions: options, left: studyTime}).run(ctx, g)
}

// study works from the last move backwards: each search then finds the tables
// warm, and the value of a position is that of the move which led to it.
type study struct {
	StudyOptions
	engine *search.Engine
	left   time.Duration
	// after is South's margin after the move being judged, if proved is set.
	after  int
	proved bool
	// match is South's result after the move being judged.
	match search.Result
}

func (s *study) run(ctx context.Context, g *game.Game) (Review, error) {
	g, played, err := replay(g, s.From, s.To)
	if err != nil {
		return Review{}, err
	}
	if last := played[len(played)-1]; last.Ending != game.Unfinished {
		s.after, s.proved = lead(last.Settled, game.South), true
	}
	if s.match, err = s.matchResult(ctx, g); err != nil {
		return Review{}, fmt.Errorf("review the match: %w", err)
	}
	verdicts := make([]MoveReview, len(played))
	for i := len(played) - 1; i >= 0; i-- {
		before, err := g.At(s.From + i)
		if err == nil {
			verdicts[i], err = s.judge(ctx, before, played[i])
		}
		if err != nil {
			return Review{}, fmt.Errorf("review move %d: %w", s.From+i+1, err)
		}
		if s.Progress != nil {
			s.Progress(len(played)-i, len(played))
		}
	}
	return summarize(played, verdicts), nil
}

// replay gives a game that holds every position from one ply to another, and the moves between.
func replay(g *game.Game, from, to int) (*game.Game, []game.Move, error) {
	if from < 0 || from >= to || to > g.Plies() {
		return nil, nil, fmt.Errorf("cannot review plies %d to %d of a game with %d", from, to, g.Plies())
	}
	past, err := g.At(from)
	if err == nil {
		err = past.PlayAll(g.Moves()[from:to])
	}
	if err != nil {
		return nil, nil, err
	}
	played, err := past.Since(from)
	if err != nil {
		return nil, nil, err
	}
	if played[0].Before.Round() != played[len(played)-1].Before.Round() {
		return nil, nil, errors.New("a review covers one round at most")
	}
	return past, played, nil
}

// matchResult gives South's result in a game of several rounds.
func (s *study) matchResult(ctx context.Context, g *game.Game) (search.Result, error) {
	p := g.Position()
	if p.Rules().Rounds() == 1 {
		return search.Unproved, nil
	}
	if !p.Over() {
		analysis, err := s.analyze(ctx, g, true)
		return resultForSouth(p.Turn(), analysis.Match.Result), err
	}
	if winner, decided := p.Leader(); decided {
		return resultForSouth(winner, search.Won), nil
	}
	return search.Drawn, nil
}

func (s *study) judge(ctx context.Context, before *game.Game, m game.Move) (MoveReview, error) {
	analysis, played, err := s.compare(ctx, before, m)
	if err != nil {
		return MoveReview{}, err
	}
	best, match := bestOf(analysis), analysis.Match
	verdict := MoveReview{
		Ply: before.Plies(), Seat: m.Seat, Played: m.Pit, Best: m.Pit,
		Margin: forSouth(m.Seat, played.Margin), Exact: best.Exact && played.Exact, Match: resultForSouth(m.Seat, s.match),
	}
	worse, better := worseResult(verdict.Match, match.Result), worseResult(match.Result, verdict.Match)
	proved := verdict.Match != search.Unproved && match.Result != search.Unproved
	switch {
	case m.Pit == match.Pit, match.MayWantFewer && better:
	case match.Pit == best.Pit && best.Margin > played.Margin:
		verdict.Best, verdict.Loss, verdict.SpoiltMatch = best.Pit, best.Margin-played.Margin, worse && proved
	case match.MayWantFewer && worse:
		// It may have taken as many seeds as any pit, but the next round starts worse.
		verdict.Best, verdict.SpoiltMatch = match.Pit, true
	}
	verdict.Exact = verdict.Exact && (proved || !match.MayWantFewer)
	s.after, s.proved, s.match = forSouth(m.Seat, best.Margin), best.Exact, resultForSouth(m.Seat, match.Result)
	return verdict, nil
}

// compare finds the best move and values the one played, for the mover.
func (s *study) compare(ctx context.Context, before *game.Game, m game.Move) (analysis search.Analysis, played search.Value, err error) {
	known := search.Value{Pit: m.Pit, Margin: forSouth(m.Seat, s.after), Exact: s.proved}
	if known.Exact {
		if !isChoice(m.Before) {
			match := search.MatchValue{Result: resultForSouth(m.Seat, s.match), Pit: m.Pit}
			return search.Analysis{Best: m.Pit, Exact: true, Moves: []search.Value{known}, Match: match}, known, ctx.Err()
		}
		if analysis, err = s.analyze(ctx, before, true); err != nil || analysis.Exact {
			return analysis, known, err
		}
	}
	// Estimates are comparable only when they come from one search.
	if analysis, err = s.analyze(ctx, before, false); err != nil {
		return analysis, played, err
	}
	played, found := valueOf(analysis, m.Pit)
	if known.Exact {
		played = known
	} else if !found {
		return analysis, played, fmt.Errorf("the search gave no value for %s", m.Pit)
	}
	// The best move may be proved although the others are not, as in a book. Asking
	// for it alone then costs little, and lets earlier moves be proved again.
	if top, _ := valueOf(analysis, analysis.Best); top.Exact && !analysis.Exact && !known.Exact {
		alone, err := s.analyze(ctx, before, true)
		if err != nil || alone.Exact {
			return alone, played, err
		}
	}
	return analysis, played, nil
}

// analyze searches for this move's share of the time that is left.
func (s *study) analyze(ctx context.Context, g *game.Game, bestOnly bool) (search.Analysis, error) {
	share := s.left / time.Duration(g.Plies()-s.From+1)
	share = max(min(share, maxSearchTime), time.Millisecond)
	began := time.Now()
	analysis, err := s.engine.Analyze(ctx, g, search.Limits{Time: s.divided(share), BestOnly: bestOnly, Match: true, Background: true, Owner: s.Owner})
	// Time beyond the share was spent waiting behind live games.
	s.left -= min(time.Since(began), share)
	return analysis, err
}

func summarize(played []game.Move, verdicts []MoveReview) Review {
	review := Review{Moves: verdicts, Accuracy: [2]int{100, 100}, Turning: -1, Exact: true}
	var choices, lossless [2]int
	for i, v := range verdicts {
		review.Exact = review.Exact && v.Exact
		if margin := forSouth(v.Seat, v.Margin); v.SpoiltMatch || cmp.Compare(margin+v.Loss, 0) != cmp.Compare(margin, 0) {
			review.Turning = i
		}
		if !isChoice(played[i].Before) {
			continue
		}
		if choices[v.Seat]++; v.Best == v.Played && v.Loss == 0 {
			lossless[v.Seat]++
		}
		review.Accuracy[v.Seat] = 100 * lossless[v.Seat] / choices[v.Seat]
	}
	return review
}

func isChoice(p game.Position) bool { return len(p.Legal()) > 1 }

// forSouth turns a seat's margin into South's, and South's into that seat's.
func forSouth(seat game.Seat, margin int) int {
	if seat == game.North {
		return -margin
	}
	return margin
}

// resultForSouth turns a seat's result into South's, and South's into that seat's.
func resultForSouth(seat game.Seat, result search.Result) search.Result {
	if seat == game.North && result != search.Unproved {
		return search.Won + search.Lost - result
	}
	return result
}

// worseResult reports whether one result is worse than another, taking an unproved one for a draw.
func worseResult(a, b search.Result) bool { return cmp.Or(a, search.Drawn) < cmp.Or(b, search.Drawn) }

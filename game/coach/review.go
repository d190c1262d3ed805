package coach

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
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
	// Cost is the seeds that each seat's mistakes lost, on average over its choices. A forced move is no choice.
	Cost [2]float64
	// Turning indexes the mistake that did most to decide the result, or is -1.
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
	// Spoilt means that Best had a better result of the whole game.
	Spoilt bool
}

// isMistake leaves out a difference that rounding an estimate could make.
func (v MoveReview) isMistake() bool { return v.Spoilt || v.Loss > 1 || v.Loss == 1 && v.Exact }

// Study reviews moves with background searches, about four seconds of them at most.
func Study(ctx context.Context, e *search.Engine, g *game.Game, options StudyOptions) (Review, error) {
	return (&study{engine: e, StudyOptions: options, left: studyTime}).run(ctx, g)
}

// study works from the last move backwards: each search then finds the tables
// warm, and the value of a position is that of the move which led to it. So the
// margin changes from one move to the next by just what the later one lost.
type study struct {
	StudyOptions
	engine *search.Engine
	left   time.Duration
	// after is South's margin and result after the move being judged. The margin means nothing unless valued is set.
	after  search.Value
	valued bool
}

func (s *study) run(ctx context.Context, g *game.Game) (Review, error) {
	g, played, err := replay(g, s.From, s.To)
	if err != nil {
		return Review{}, err
	}
	if last := played[len(played)-1]; last.Ending != game.Unfinished {
		s.after, s.valued = search.Value{Margin: lead(last.Settled, game.South), Exact: true}, true
	}
	if s.after.Match, err = s.matchResult(ctx, g); err != nil {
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
		return resultForSouth(p.Turn(), analysis.Of(analysis.Best).Match), err
	}
	if winner, decided := p.Leader(); decided {
		return resultForSouth(winner, search.Won), nil
	}
	return search.Drawn, nil
}

func (s *study) judge(ctx context.Context, before *game.Game, m game.Move) (MoveReview, error) {
	played := valueForSouth(m.Seat, s.after)
	played.Pit = m.Pit
	analysis, err := s.compare(ctx, before, played)
	if err != nil {
		return MoveReview{}, err
	}
	most, best := analysis.Greediest(), analysis.Of(analysis.Best)
	if own := analysis.Of(m.Pit); own.Pit == m.Pit && own.Exact || !s.valued {
		played.Margin, played.Exact = own.Margin, own.Exact
	}
	if !analysis.Exact {
		// Hindsight has valued the move played better than this search could.
		most = played
		for _, v := range analysis.Moves {
			if v.Pit != m.Pit && v.Margin > most.Margin {
				most = v
			}
		}
	}
	played.Margin = min(played.Margin, most.Margin)
	verdict := MoveReview{
		Ply: before.Plies(), Seat: m.Seat, Played: m.Pit, Best: m.Pit,
		Margin: forSouth(m.Seat, played.Margin), Exact: analysis.Proved() && played.Exact, Match: played.Match,
	}
	proved := played.Match != search.Unproved && best.Match != search.Unproved
	switch {
	case !analysis.MayWantFewer:
		if verdict.Loss = most.Margin - played.Margin; verdict.Loss > 0 {
			verdict.Best = most.Pit
		}
		verdict.Spoilt = proved && played.Match < best.Match
	case worseResult(played.Match, best.Match) && m.Pit != best.Pit:
		// It may have taken as many seeds as any pit, but the next round starts worse.
		verdict.Best, verdict.Loss, verdict.Spoilt = best.Pit, max(best.Margin-played.Margin, 0), true
	case m.Pit != best.Pit && !worseResult(best.Match, played.Match) && best.Margin > played.Margin:
		verdict.Best, verdict.Loss = best.Pit, best.Margin-played.Margin
	}
	if m.Before.Rules().Rounds() == 1 && verdict.Exact {
		verdict.Spoilt = search.ResultBy(played.Margin) < search.ResultBy(most.Margin)
	}
	verdict.Exact = verdict.Exact && (proved || !analysis.MayWantFewer)
	s.after, s.valued = valueForSouth(m.Seat, search.Value{Margin: most.Margin, Exact: analysis.Exact, Match: best.Match}), true
	return verdict, nil
}

// compare values the moves that could have been played, or else proves the best.
func (s *study) compare(ctx context.Context, before *game.Game, played search.Value) (search.Analysis, error) {
	if s.valued && !isChoice(before.Position()) {
		return search.Analysis{Best: played.Pit, Exact: played.Exact, Moves: []search.Value{played}}, ctx.Err()
	}
	if played.Exact {
		if analysis, err := s.analyze(ctx, before, true); err != nil || analysis.Exact {
			return analysis, err
		}
	}
	analysis, err := s.analyze(ctx, before, false)
	// The best move may be proved although the others are not, as in a book. Asking
	// for it alone then costs little, and lets earlier moves be proved again.
	if err == nil && s.valued && !played.Exact && !analysis.Exact && analysis.Greediest().Exact {
		if alone, err := s.analyze(ctx, before, true); err != nil || alone.Exact {
			return alone, err
		}
	}
	return analysis, err
}

// analyze searches for this move's share of the time that is left.
func (s *study) analyze(ctx context.Context, g *game.Game, bestOnly bool) (search.Analysis, error) {
	share := s.left / time.Duration(g.Plies()-s.From+1)
	share = max(min(share, maxSearchTime), time.Millisecond)
	began := time.Now()
	analysis, err := s.engine.Analyze(ctx, g, search.Limits{Time: s.divided(share), BestOnly: bestOnly, Background: true, Owner: s.Owner})
	// Time beyond the share was spent waiting behind live games.
	s.left -= min(time.Since(began), share)
	return analysis, err
}

func summarize(played []game.Move, verdicts []MoveReview) Review {
	review := Review{Moves: verdicts, Turning: turningPoint(verdicts, played[0].Before.Rules().Total()), Exact: true}
	var choices, lost [2]float64
	for i, v := range verdicts {
		if review.Exact = review.Exact && v.Exact; !isChoice(played[i].Before) {
			continue
		}
		if choices[v.Seat]++; v.isMistake() {
			lost[v.Seat] += float64(v.Loss)
		}
		review.Cost[v.Seat] = lost[v.Seat] / choices[v.Seat]
	}
	return review
}

// turningPoint finds the steepest fall that was never made up, by a seat that did not end ahead or that
// gave up the whole game. The last move to give that up comes first if it cost no seeds, which no plot shows.
func turningPoint(verdicts []MoveReview, seeds int) int {
	// chances counts a seed for less the wider the margin is, since a game that was already lost does not turn.
	chances := func(margin int) float64 { return float64(margin) / float64(4*max(margin, -margin)+seeds) }
	turning, steepest, spoiltLater := -1, 0.0, false
	final := verdicts[len(verdicts)-1].Margin
	// peak is each seat's greatest margin from a move to the end.
	peak := [2]int{final, -final}
	for i, v := range slices.Backward(verdicts) {
		if v.Spoilt && v.Exact && v.Loss == 0 && !spoiltLater {
			return i
		}
		peak = [2]int{max(peak[game.South], v.Margin), max(peak[game.North], -v.Margin)}
		fall := chances(forSouth(v.Seat, v.Margin)+v.Loss) - chances(peak[v.Seat])
		if v.isMistake() && fall > steepest && (forSouth(v.Seat, final) <= 0 || v.Spoilt && !spoiltLater) {
			turning, steepest = i, fall
		}
		spoiltLater = spoiltLater || v.Spoilt
	}
	return turning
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

// valueForSouth turns a seat's value into South's, and South's into that seat's.
func valueForSouth(seat game.Seat, v search.Value) search.Value {
	v.Margin, v.Match = forSouth(seat, v.Margin), resultForSouth(seat, v.Match)
	return v
}

// worseResult reports whether one result is worse than another, taking an unproved one for a draw.
func worseResult(a, b search.Result) bool { return cmp.Or(a, search.Drawn) < cmp.Or(b, search.Drawn) }

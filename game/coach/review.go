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
	// studyTime is shared among a review's searches, and none gets more than longestLook.
	studyTime   = 20 * time.Second
	longestLook = 2 * time.Second
)

// StudyOptions says what to review.
type StudyOptions struct {
	// From and To are plies of one round, counted from 0. To is not included.
	From, To int
	Owner    search.Owner
	// Progress, if set, is called after each move is judged, on Study's goroutine.
	Progress func(done, total int)
}

// Review judges a run of moves.
type Review struct {
	// Verdicts are in the order played.
	Verdicts []Verdict
	// Accuracy is the percentage of each seat's choices that lost nothing. A
	// forced move is no choice, and a seat without any has 100.
	Accuracy [2]int
	// Turning indexes the last move that threw away a win or a draw. It is -1 if
	// none did, though some may still have lost seeds.
	Turning int
	// Exact means that every verdict is.
	Exact bool
}

// Verdict judges one move.
type Verdict struct {
	Ply  int
	Seat game.Seat
	// Best is Played unless the move lost something.
	Played, Best game.Pit
	// Loss is how much more the mover's margin would have been after Best.
	Loss int
	// Margin is South's lead at the end of the round, with best play after this move.
	Margin int
	// Exact means that Loss and Margin are both proved.
	Exact bool
}

// Study reviews moves with background searches, about twenty seconds of them at most.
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
}

func (s *study) run(ctx context.Context, g *game.Game) (Review, error) {
	g, played, err := replay(g, s.From, s.To)
	if err != nil {
		return Review{}, err
	}
	if last := played[len(played)-1]; last.Ending != game.Unfinished {
		s.after, s.proved = lead(last.Settled, game.South), true
	}
	verdicts := make([]Verdict, len(played))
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

func (s *study) judge(ctx context.Context, before *game.Game, m game.Move) (Verdict, error) {
	best, played, err := s.compare(ctx, before, m)
	if err != nil {
		return Verdict{}, err
	}
	verdict := Verdict{
		Ply: before.Plies(), Seat: m.Seat, Played: m.Pit, Best: m.Pit,
		Margin: forSouth(m.Seat, played.Margin), Exact: best.Exact && played.Exact,
	}
	if best.Pit != m.Pit && best.Margin > played.Margin {
		verdict.Best, verdict.Loss = best.Pit, best.Margin-played.Margin
	}
	s.after, s.proved = forSouth(m.Seat, best.Margin), best.Exact
	return verdict, nil
}

// compare values the best move and the one played, for the mover.
func (s *study) compare(ctx context.Context, before *game.Game, m game.Move) (best, played search.Value, err error) {
	known := search.Value{Pit: m.Pit, Margin: forSouth(m.Seat, s.after), Exact: s.proved}
	if known.Exact {
		if !isChoice(m.Before) {
			return known, known, ctx.Err()
		}
		analysis, err := s.look(ctx, before, true)
		if best = bestOf(analysis); err != nil || best.Exact {
			return best, known, err
		}
	}
	// Estimates are comparable only when they come from one search.
	analysis, err := s.look(ctx, before, false)
	if err != nil {
		return best, played, err
	}
	played, found := valueOf(analysis, m.Pit)
	if known.Exact {
		played = known
	} else if !found {
		return best, played, fmt.Errorf("the search gave no value for %s", m.Pit)
	}
	// The best move may be proved although the others are not, as in a book. Asking
	// for it alone then costs little, and lets earlier moves be proved again.
	if top, _ := valueOf(analysis, analysis.Best); top.Exact && !analysis.Exact && !known.Exact {
		alone, err := s.look(ctx, before, true)
		if err != nil || alone.Exact {
			return bestOf(alone), played, err
		}
	}
	return bestOf(analysis), played, nil
}

// look searches for this move's share of the time that is left.
func (s *study) look(ctx context.Context, g *game.Game, bestOnly bool) (search.Analysis, error) {
	share := s.left / time.Duration(g.Plies()-s.From+1)
	share = max(min(share, longestLook), time.Millisecond)
	began := time.Now()
	analysis, err := s.engine.Analyze(ctx, g, search.Limits{Time: share, BestOnly: bestOnly, Background: true, Owner: s.Owner})
	// Time beyond the share was spent waiting behind live games.
	s.left -= min(time.Since(began), share)
	return analysis, err
}

func summarize(played []game.Move, verdicts []Verdict) Review {
	review := Review{Verdicts: verdicts, Accuracy: [2]int{100, 100}, Turning: -1, Exact: true}
	var choices, sound [2]int
	for i, v := range verdicts {
		review.Exact = review.Exact && v.Exact
		if margin := forSouth(v.Seat, v.Margin); cmp.Compare(margin+v.Loss, 0) != cmp.Compare(margin, 0) {
			review.Turning = i
		}
		if !isChoice(played[i].Before) {
			continue
		}
		if choices[v.Seat]++; v.Loss == 0 {
			sound[v.Seat]++
		}
		review.Accuracy[v.Seat] = 100 * sound[v.Seat] / choices[v.Seat]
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

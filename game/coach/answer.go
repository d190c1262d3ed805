package coach

import (
	"cmp"
	"context"
	"slices"

	"mancala/game"
	"mancala/game/search"
)

// Puzzle is a position and the worth of its moves.
type Puzzle struct {
	// Game stands at the position. It must not be played on.
	Game   *game.Game
	values search.Analysis
	// Rival is the move that a right answer is measured against: the next best in a puzzle of NewPuzzle's, and otherwise for the caller to set.
	Rival game.Pit
}

func surveyed(g *game.Game, a search.Analysis) Puzzle {
	return Puzzle{g, a, a.Moves[min(1, len(a.Moves)-1)].Pit}
}

// PuzzleAt values the moves of any game: as NewPuzzle did if that gave the position, and otherwise as the study board does.
func PuzzleAt(ctx context.Context, e *search.Engine, owner search.Owner, g *game.Game) (z Puzzle, err error) {
	if effort := effortAt(g.Position(), PuzzleNodes); effort.Prove && g.Plies() == 0 {
		err = e.Survey(ctx, g, owner, func(value search.Valuer) { z = surveyed(g, value(g, effort)) })
		return z, err
	}
	a, err := e.Analyze(ctx, g, search.Limits{Time: exploreTime, Owner: owner})
	return Puzzle{Game: g, values: a}, err
}

// Best gives the answer, or one of them.
func (z Puzzle) Best() game.Pit { return z.values.Best }

// Proved is false if a search could not see to the end of the round, or of the game where that bears on the answer.
func (z Puzzle) Proved() bool {
	return z.values.Exact && !(z.values.MayWantFewer && slices.ContainsFunc(z.values.Moves, func(v search.Value) bool { return v.Match == search.Unproved }))
}

// loss counts the seeds by which a pit falls short of the best.
func (z Puzzle) loss(pit game.Pit) int {
	return max(z.values.Of(z.Best()).Margin-z.values.Of(pit).Margin, 0)
}

// Accepts reports whether a pit is as good as the best: for the whole game first, and then as far as an estimate can tell.
func (z Puzzle) Accepts(pit game.Pit) bool {
	tried, best := z.values.Of(pit), z.values.Of(z.Best())
	level := z.loss(pit) == 0 || (!tried.Exact || !best.Exact) && 4*z.loss(pit) <= clearGap(z.Game.Start().Rules())
	return level && !worseResult(tried.Match, best.Match)
}

// Theme is what makes a move good. Its text is a stable name.
type Theme string

// Themes lists them all. A trap pays on the next turn, and a defence denies the opponent a gain that the Rival allows.
var Themes = []Theme{"tuzdik", "chain", "relay", "raid", "trap", "defence"}

// Answer is what comes of a pit in a puzzle.
type Answer struct {
	Right bool
	// Turns starts with the pit. It goes on by best play to the point of a right one, or through
	// the refutation of a wrong one. Any after the end of the round are empty.
	Turns [][]game.Move
	// Theme is the point of a right pit, or what a wrong one misses. It is empty if that lies further off.
	Theme Theme
	// Seeds is how much worse than the best a wrong pit is, or how much better a right one is
	// than the Rival. It is 0 if the difference is in the later rounds of the game.
	Seeds int
	// Conceded is what the opponent gains in the refutation of that wrong pit, or of the Rival.
	Conceded int
}

// Try judges a pit. The error is a *game.MoveError if that cannot be played.
func (z Puzzle) Try(ctx context.Context, e *search.Engine, owner search.Owner, pit game.Pit) (a Answer, err error) {
	if _, err = z.Game.Position().Move(pit); err == nil {
		err = e.Survey(ctx, z.Game, owner, func(value search.Valuer) { a = z.judge(value, pit) })
	}
	return a, err
}

func (z Puzzle) judge(value search.Valuer, pit game.Pit) Answer {
	a, good, bad := Answer{Right: z.Accepts(pit)}, z.Best(), pit
	if a.Right {
		good, bad = pit, z.Rival
	}
	a.Seeds = max(z.loss(bad)-z.loss(good), 0)
	right, refuted := followUp(value, z.Game, good), followUp(value, z.Game, bad)
	// more gives what a turn has after the right move, less what it has after the wrong one.
	more := func(turn int, count func(game.Move) int) int {
		return sum(right[turn], count) - sum(refuted[turn], count)
	}
	// The refutation ends with the opponent's first turn, unless their second does more harm.
	harm := 1
	a.Conceded = sum(refuted[1], gain)
	if more(3, gain) < more(1, gain) && sum(refuted[3], gain) > a.Conceded {
		harm, a.Conceded = 3, a.Conceded+sum(refuted[3], gain)
	}
	until := func(turn int, theme Theme) Answer {
		if a.Turns, a.Theme = right[:turn+1], theme; !a.Right {
			a.Turns = refuted[:harm+1]
		}
		return a
	}
	const longChain, longRelay = 3, 6
	worthwhile := clearGap(z.Game.Start().Rules()) / 2
	switch gains := more(0, gain) > worthwhile; {
	case slices.ContainsFunc(right[0], makesTuzdik):
		return until(0, "tuzdik")
	case slices.ContainsFunc(right[2], makesTuzdik):
		return until(2, "tuzdik")
	case gains && len(right[0]) >= longChain:
		return until(0, "chain")
	case gains && right[0][0].Laps >= longRelay:
		return until(0, "relay")
	case gains && sum(right[0], game.Move.Captures) > worthwhile:
		return until(0, "raid")
	case more(2, gain) >= max(worthwhile, -more(harm, gain)):
		return until(2, "trap")
	case -more(harm, gain) >= worthwhile:
		return until(1, "defence")
	}
	return until(0, "")
}

// followUp plays a pit in a copy of g, and then the best moves for two turns each, or to the end of
// the round. Of equal moves it takes the one that gains most at once, whose point shows soonest.
func followUp(value search.Valuer, g *game.Game, pit game.Pit) (turns [4][]game.Move) {
	const longestTurn = 40
	g = g.Clone()
	for turn := 0; ; {
		m, _ := g.Play(pit) // the search has played it
		if turns[turn] = append(turns[turn], m); !m.Again() {
			turn++
		}
		if m.Ending != game.Unfinished || turn == len(turns) || len(turns[turn]) == longestTurn {
			return turns
		}
		values := value(g, effortAt(m.After, PuzzleNodes/20))
		pit = slices.MaxFunc(m.After.Moves(), func(a, b game.Move) int {
			return cmp.Or(values.Of(a.Pit).Margin-values.Of(b.Pit).Margin, foresee(a, 1)-foresee(b, 1))
		}).Pit
	}
}

func sum(moves []game.Move, count func(game.Move) int) (seeds int) {
	for _, m := range moves {
		seeds += count(m)
	}
	return seeds
}

func makesTuzdik(m game.Move) bool { return m.Result == game.MadeTuzdik }

package search

import (
	"math/rand/v2"
	"slices"
	"time"

	"mancala/game"
	"mancala/game/search/internal/board"
	"mancala/game/search/internal/timed"
)

// handicap weakens the search for a level between Easy and Master.
type handicap struct {
	// depth is how many sowings it looks ahead.
	depth int
	// maxError is by how many seeds it may misjudge one move against another.
	maxError int
}

// tunedLevels holds Medium and Hard for each game, as BenchmarkLadder has spaced them out.
var tunedLevels = map[game.Variant][2]handicap{
	game.AliGuli:     {{2, 14}, {3, 3}},
	game.Kalah:       {{3, 4}, {5, 2}},
	game.Avalanche:   {{1, 28}, {3, 16}},
	game.Oware:       {{1, 8}, {4, 2}},
	game.Bestemshe:   {{1, 10}, {3, 4}},
	game.Pallanguzhi: {{2, 8}, {4, 1}},
	game.Congkak:     {{1, 16}, {2, 10}},
	game.Sungka:      {{2, 16}, {4, 3}},
	game.Mangala:     {{2, 5}, {4, 2}},
	game.Toguz:       {{1, 20}, {4, 8}},
}

func handicapOf(level Level, rules game.Rules) handicap {
	return tunedLevels[rules.Variant()][level-Medium]
}

// sporting keeps a round's first turn from winning it unanswered. With a quarter of
// the seeds stored it leaves only the moves that end the turn, and never one that stores half.
func sporting(g *game.Game, moves []game.Move) []game.Move {
	p, ply := g.Position(), g.Plies()
	if !p.Rules().WinsInOneTurn() {
		return moves
	}
	for ply > 0 && g.Mover(ply-1) == p.Turn() {
		ply--
	}
	turn, _ := g.Since(max(ply-1, 0)) // they were played once already
	if ply > 0 && !slices.ContainsFunc(turn, func(m game.Move) bool { return m.Ending != game.Unfinished }) {
		return moves
	}
	modest := slices.DeleteFunc(slices.Clone(moves), func(m game.Move) bool {
		stored, total := m.Settled.Score(m.Seat), p.Rules().Total()
		return 2*stored >= total || m.Again() && 4*stored > total
	})
	if len(modest) == 0 {
		return moves
	}
	return modest
}

func (h handicap) limits(random *rand.Rand) timed.Limits {
	// The depth is reached within milliseconds. The other two limits are safeguards.
	return timed.Limits{
		Depth: h.depth, Nodes: 60_000, Deadline: time.Now().Add(time.Second),
		Simple: true, Noise: noise(h.maxError*board.Seed, random),
	}
}

// noise gives each pit a random addition to its score, below a limit.
func noise(limit int, random *rand.Rand) (amounts [game.MaxPits]int) {
	for pit := range amounts {
		amounts[pit] = random.IntN(limit)
	}
	return amounts
}

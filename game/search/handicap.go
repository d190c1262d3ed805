package search

import (
	"math/rand/v2"
	"time"

	"mancala/game"
	"mancala/game/search/internal/board"
	"mancala/game/search/internal/timed"
)

// handicap holds a level between Easy and Master back.
type handicap struct {
	// depth is how many sowings it looks ahead.
	depth int
	// blur is by how many seeds it may misjudge one move against another.
	blur int
}

// handicapOf gives the figures that space the levels out in each game, as BenchmarkLadder measures.
func handicapOf(level Level, rules game.Rules) handicap {
	return [...][2]handicap{
		game.AliGuli:   {{2, 14}, {3, 3}},
		game.Kalah:     {{3, 4}, {5, 2}},
		game.Avalanche: {{1, 28}, {3, 16}},
		game.Oware:     {{1, 8}, {4, 2}},
		game.Toguz:     {{1, 20}, {4, 8}},
	}[rules.Variant()][level-Medium]
}

func (h handicap) limits(random *rand.Rand) timed.Limits {
	// The depth is reached within milliseconds. The other two limits are safeguards.
	return timed.Limits{
		Depth: h.depth, Nodes: 60_000, Deadline: time.Now().Add(time.Second),
		Liking: whims(h.blur*board.Seed, random),
	}
}

// whims gives each pit a random liking below a limit.
func whims(limit int, random *rand.Rand) (liking [game.MaxPits]int) {
	for pit := range liking {
		liking[pit] = random.IntN(limit)
	}
	return liking
}

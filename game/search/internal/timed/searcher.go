// Package timed is an alpha-beta search for every game, which deepens until it
// meets a limit or the end of every line.
package timed

import (
	"cmp"
	"context"
	"slices"
	"time"

	"mancala/game"
	"mancala/game/search/internal/board"
	"mancala/game/search/internal/eval"
)

const maxDepth = 30_000

// Limits bounds a search. With none set it runs until it is exact.
type Limits struct {
	// Depth counts pits chosen, and Nodes boards reached. Under these alone a search is reproducible.
	Depth, Nodes int
	Deadline     time.Time
	// EveryMove values each move in full, not just the best.
	EveryMove bool
	// Simple does without the nets and the table of endings, and looks as far down every line.
	Simple bool
	// Noise is added to each pit's score, in units of board.Seed, when the best
	// is picked. Noise of less than a seed never outweighs a proved margin.
	Noise [game.MaxPits]int
}

// Value is the margin of a move, for the seat that plays it.
type Value struct {
	Pit    game.Pit
	Margin int
	Exact  bool
}

// Outcome is what a search found.
type Outcome struct {
	// Moves starts with the best, and has the others only with Limits.EveryMove.
	// It is empty if no move can be played.
	Moves []Value
	// Exact means that every margin is proved, and so is the choice of the best.
	Exact bool
	Nodes int
}

// Searcher runs one search at a time, and keeps nothing from it but its memory.
type Searcher struct {
	maxBuckets int
	round      board.Round
	table      table
	path       path
	history    [2][game.MaxPits]int32

	// net is nil if the estimates are the board's own.
	net *eval.Net
	// rough means that extra turns make the net's error larger.
	rough bool
	// endingSeeds is the most seeds that the table of endings estimates, and
	// settledSeeds the most at which it also ends the search of a line.
	endingSeeds, settledSeeds int

	limits           Limits
	done             <-chan struct{}
	bonus            int
	repeats, proving bool
	nodes, nextCheck int
	stopped          bool
}

// New makes a searcher whose table may grow to so many bytes.
func New(bytes int) *Searcher { return &Searcher{maxBuckets: max(1, bytes/bucketBytes)} }

// rootMove is a legal move, and its result in the last pass to reach it.
type rootMove struct {
	child
	result
	past uint64
}

// Search values an unfinished game's moves. However soon ctx ends, it has looked one move ahead.
func (s *Searcher) Search(ctx context.Context, g *game.Game, limits Limits) Outcome {
	moves := s.begin(ctx, g, limits)
	if len(moves) == 0 {
		return Outcome{}
	}
	mover, exact := g.Position().Turn(), false
	for depth := 1; depth <= cmp.Or(limits.Depth, maxDepth) && !exact && !s.stopped; depth++ {
		if limits.EveryMove {
			exact = s.valueAll(moves, mover, depth)
		} else {
			exact = s.findBest(moves, mover, depth)
		}
		s.checkLimits()
	}
	if !limits.EveryMove {
		moves = moves[:1]
	}
	outcome := Outcome{Moves: make([]Value, len(moves)), Exact: exact, Nodes: s.nodes}
	for i, m := range moves {
		outcome.Moves[i] = Value{m.pit, s.marginOf(m.score), m.proved}
	}
	return outcome
}

func (s *Searcher) begin(ctx context.Context, g *game.Game, limits Limits) []rootMove {
	s.round.Reset(g.Position())
	s.limits, s.done, s.history = limits, ctx.Done(), [2][game.MaxPits]int32{}
	s.nodes, s.nextCheck, s.stopped = 0, game.MaxPits+1, false
	s.proving = limits.Depth == 0 && limits.Nodes == 0 && limits.Deadline.IsZero()
	if s.bonus = 0; s.round.Outright() {
		s.bonus = winBonus
	}
	s.chooseEstimates(g.Position())
	buckets := s.maxBuckets
	if limits.Nodes > 0 {
		buckets = min(buckets, limits.Nodes/8+1)
	}
	s.table = s.table.emptied(buckets)

	var past uint64
	s.path.reset()
	for _, p := range g.Seen() {
		b := s.round.Board(p)
		s.path.push(s.round.Key(&b))
		past += s.round.Key(&b)
	}
	s.repeats = len(s.path.keys) > 0

	var children [game.MaxPits]child
	root := s.round.Board(g.Position())
	moves := make([]rootMove, 0, game.MaxPits)
	for _, c := range s.expand(&root, noPit, &children) {
		moves = append(moves, rootMove{child: c, past: s.pastOf(&root, &c.board, past)})
	}
	return moves
}

func (s *Searcher) cancelled() bool {
	select {
	case <-s.done:
		return true
	default:
		return false
	}
}

func (s *Searcher) noisyScore(m *rootMove) int { return m.score + s.limits.Noise[m.pit] }

// findBest brings the best move to the front, and reports whether that is proved.
// A pass cut short still counts for the moves that it finished.
func (s *Searcher) findBest(moves []rootMove, mover game.Seat, depth int) bool {
	proved := true
	for i := range moves {
		m := moves[i]
		alpha := -infinite
		if i > 0 {
			alpha = s.noisyScore(&moves[0]) - s.limits.Noise[m.pit]
		}
		scout := i > 0 && depth > 1
		if scout {
			m.result = s.after(&m.board, mover, depth-1, alpha, alpha+1, m.past)
		}
		if !scout || m.score > alpha {
			m.result = s.after(&m.board, mover, depth-1, alpha, infinite, m.past)
		}
		if s.stopped {
			return false
		}
		proved = proved && m.proved
		if m.score > alpha {
			copy(moves[1:], moves[:i])
			moves[0] = m
		}
	}
	return proved
}

// valueAll values every move and sorts them, and reports whether all are proved.
// Of a pass cut short only proofs count, since estimates of two depths do not compare.
func (s *Searcher) valueAll(moves []rootMove, mover game.Seat, depth int) bool {
	var results [game.MaxPits]result
	for i := range moves {
		m := &moves[i]
		if results[i] = m.result; m.proved || s.stopped {
			continue
		}
		results[i] = s.after(&m.board, mover, depth-1, -infinite, infinite, m.past)
		if results[i].proved && !s.stopped {
			m.result = results[i]
		}
	}
	proved := true
	for i := range moves {
		if !s.stopped {
			moves[i].result = results[i]
		}
		proved = proved && moves[i].proved
	}
	slices.SortStableFunc(moves, func(a, b rootMove) int { return s.noisyScore(&b) - s.noisyScore(&a) })
	return proved
}

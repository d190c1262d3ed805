package timed

import (
	"time"

	"mancala/game"
	"mancala/game/search/internal/board"
)

// noPit stands for no move remembered.
const noPit = game.Store

// fewSeeds is where lines that repeat are short enough to be worth proving one by one.
const fewSeeds = 4

// child is a move and the board that it leads to.
type child struct {
	board board.Board
	pit   game.Pit
	rank  int32
	// estimate is set by rankByNet.
	estimate int
}

// after scores a board for the seat that has just moved. past hashes the boards
// on the path that could still come up, since the result may depend on them.
func (s *Searcher) after(b *board.Board, mover game.Seat, depth, alpha, beta int, past uint64) result {
	if s.nodes++; s.nodes >= s.nextCheck {
		s.checkLimits()
	}
	if s.repeats && !b.Over() && s.path.has(s.round.Key(b)) {
		s.round.Sweep(b)
	}
	switch {
	case b.Over():
		return result{s.final(s.round.Lead(b, mover)), true}
	case b.Turn() == mover:
		return s.search(b, depth, alpha, beta, past)
	}
	r := s.search(b, depth, -beta, -alpha, past)
	return result{-r.score, r.proved}
}

func (s *Searcher) checkLimits() {
	const interval = 1024
	s.nextCheck = s.nodes + interval
	s.stopped = s.stopped || s.cancelled() ||
		s.limits.Nodes > 0 && s.nodes >= s.limits.Nodes ||
		!s.limits.Deadline.IsZero() && time.Now().After(s.limits.Deadline)
}

// search scores an unfinished board for the seat to move. The result means nothing once s.stopped is set.
func (s *Searcher) search(b *board.Board, depth, alpha, beta int, past uint64) result {
	lead, inPlay := s.round.Lead(b, b.Turn()), s.round.InPlay(b)
	if most := s.final(lead + inPlay); most <= alpha {
		return result{most, true}
	}
	if least := s.final(lead - inPlay); least >= beta {
		return result{least, true}
	}
	if depth == 0 || inPlay <= s.settledSeeds {
		return result{s.estimate(b), false}
	}

	// A proof holds only after the same past. An estimate is good enough after any.
	key := s.round.Key(b)
	proofKey, estimateKey := key^past<<1, key
	if s.proving || inPlay <= fewSeeds {
		estimateKey = proofKey
	}
	slot, hint, banked := s.table.bucket(estimateKey), noPit, lead*board.Seed
	if e := slot.find(proofKey, estimateKey); e != nil && e.bound != 0 {
		score := int(e.score) + banked
		if int(e.depth) >= depth && e.settles(score, alpha, beta) {
			return result{score, e.depth == provedDepth && e.key == proofKey}
		}
		hint = e.pit
	}

	if s.repeats {
		s.path.push(key)
	}
	best, pit := s.tryMoves(b, hint, depth, alpha, beta, past+key)
	if s.repeats {
		s.path.pop()
	}

	e := entry{key: estimateKey, score: int16(best.score - banked), depth: int16(depth), pit: pit}
	if best.proved {
		e.key, e.depth = proofKey, provedDepth
	}
	if best.score > alpha {
		e.bound |= atLeast
	}
	if best.score < beta {
		e.bound |= atMost
	}
	slot.keep(e)
	return best
}

// settles reports whether an entry's score answers a search between alpha and beta.
func (e *entry) settles(score, alpha, beta int) bool {
	return e.bound == atLeast|atMost || e.bound == atLeast && score >= beta || e.bound == atMost && score <= alpha
}

// tryMoves searches the first move in full, and the rest only far enough to show that they are no better.
func (s *Searcher) tryMoves(b *board.Board, hint game.Pit, depth, alpha, beta int, past uint64) (result, game.Pit) {
	var children [game.MaxPits]child
	moves, mover := s.expand(b, hint, &children), b.Turn()
	if len(moves) == 0 {
		// Every relay here is endless, which only a typed position can lead to.
		swept := *b
		s.round.Sweep(&swept)
		return result{s.final(s.round.Lead(&swept, mover)), false}, noPit
	}
	selective := s.net != nil && depth > 1 && len(moves) > 1
	if selective {
		s.rankByNet(moves, mover, hint)
	} else if s.net != nil && len(moves) == 1 {
		depth++ // a forced move costs little to follow
	}
	best, pit := result{-infinite, true}, hint
	for i := range moves {
		c, left, less := pickNext(moves[i:]), depth-1, 0
		if s.net != nil && c.board.Turn() == mover {
			left++ // a turn is followed to its end
		}
		if selective && (i > 0 || beta-alpha == 1) {
			less = s.reduction(c, i, depth, alpha, beta)
		}
		r := s.tryMove(c, mover, i == 0, left, less, alpha, beta, s.pastOf(b, &c.board, past))
		if s.stopped {
			break
		}
		if r.score >= beta {
			s.reward(mover, moves[:i+1], depth)
			return r, c.pit
		}
		best = result{max(best.score, r.score), best.proved && r.proved}
		if r.score > alpha {
			alpha, pit = r.score, c.pit
		}
	}
	return best, pit
}

// tryMove expects the first move to be good and the rest not, and searches in full only when a cheaper search says otherwise.
func (s *Searcher) tryMove(c *child, mover game.Seat, first bool, depth, less, alpha, beta int, past uint64) result {
	if less > 0 {
		if r := s.after(&c.board, mover, depth-less, alpha, alpha+1, past); (r.score > alpha) == first {
			return r
		}
	}
	if !first && beta-alpha > 1 && depth > 0 {
		if r := s.after(&c.board, mover, depth, alpha, alpha+1, past); r.score <= alpha || r.score >= beta {
			return r
		}
	}
	return s.after(&c.board, mover, depth, alpha, beta, past)
}

// pastOf gives the past that bears on a move's board: none once seeds have left play.
func (s *Searcher) pastOf(from, to *board.Board, past uint64) uint64 {
	if s.repeats && s.round.InPlay(from) == s.round.InPlay(to) {
		return past
	}
	return 0
}

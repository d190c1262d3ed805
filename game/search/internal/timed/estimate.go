package timed

import (
	"mancala/game"
	"mancala/game/search/internal/board"
	"mancala/game/search/internal/eval"
)

func (s *Searcher) chooseEstimates(p game.Position) {
	s.net, s.endingSeeds, s.settledSeeds = nil, 0, 0
	if s.limits.Simple || s.proving {
		return
	}
	s.net, s.rough = eval.For(p.Rules()), p.Rules().SowsStores()
	if eval.HasEndings(p.Rules().Variant()) {
		// Within the table the search goes on, to see repetitions and to reach proofs.
		if s.endingSeeds = eval.EndingSeeds; p.InPlay() > eval.EndingSeeds {
			s.settledSeeds = eval.EndingSeeds
		}
	}
}

// estimate scores an unfinished board for the seat to move, without searching.
func (s *Searcher) estimate(b *board.Board) int {
	if s.net == nil {
		return s.round.Estimate(b)
	}
	var ring board.Ring
	s.round.Ring(b, &ring)
	lead, inPlay := s.round.Lead(b, b.Turn()), s.round.InPlay(b)
	if inPlay <= s.endingSeeds {
		// The winner prefers fewer seeds in play, and so makes progress.
		return withBonus(lead+eval.EndingMargin(&ring), endingBonus-inPlay)
	}
	most := board.Seed * inPlay
	return board.Seed*lead + min(max(s.net.Margin(&ring, s.round.Pits()), -most), most)
}

// rankByNet orders moves by their estimates, after the hint.
func (s *Searcher) rankByNet(moves []child, mover game.Seat, hint game.Pit) {
	for i := range moves {
		c := &moves[i]
		switch s.nodes++; {
		case c.board.Over():
			c.estimate = s.final(s.round.Lead(&c.board, mover))
		case c.board.Turn() == mover:
			c.estimate = s.estimate(&c.board)
		default:
			c.estimate = -s.estimate(&c.board)
		}
		if c.pit != hint {
			c.rank = int32(c.estimate)
		}
	}
}

// reduction is how many moves shallower a search may be if it only confirms a move's
// estimate: that the first move reaches beta, or that a later one falls short of alpha.
// It grows with the gap, in steps of about the net's error. Its figures were tuned by self-play, and the rough ones against proofs.
func (s *Searcher) reduction(c *child, tried, depth, alpha, beta int) int {
	step, lateness := board.Seed*3/4+s.round.InPlay(&c.board)*3/2, depth+2*tried
	if s.rough {
		step *= 3
	} else {
		lateness += 8
	}
	if tried == 0 {
		return min((c.estimate-beta)/step, 3, depth-1)
	}
	return min((alpha-c.estimate+step*lateness/16)/step, 4, depth-1)
}

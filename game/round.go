package game

// ending says why a position ends its round, or gives Unfinished.
func (p *Position) ending() Ending {
	switch m := &p.rules.mechanics; {
	case m.Outright && 2*max(p.Score(South), p.Score(North)) > p.rules.Total():
		return Outright
	case p.InPlay() < int(m.FewestSeeds):
		return Cleared
	case m.EmptyRow != PassIfEmpty && p.Row(p.turn) == 0, m.EmptyRow == EndIfEitherEmpty && p.Row(p.turn.Other()) == 0:
		return EmptyRow
	case p.MustFeed() && len(p.Legal()) == 0:
		return Unfed
	case m.QuietLimit > 0 && p.quiet >= m.QuietLimit:
		return Stalled
	}
	return Unfinished
}

func (s *sowing) endRound() {
	if s.report.Ending != Outright {
		s.sweep(South)
		s.sweep(North)
	}
	s.over, s.turn, s.saadas, s.quiet = true, South, 0, 0
	s.report.Settled = s.Position
	if s.Round() != s.rules.Rounds() && min(s.Score(South), s.Score(North)) >= s.rules.Seeds() {
		s.refill()
	}
}

func (s *sowing) sweep(seat Seat) {
	for c := s.rowStart(seat); c < s.store(seat); c++ {
		s.report.Swept[seat] += s.bank(Sweep, c, seat)
	}
}

// refill starts the next round from the winnings, closing the pits that they cannot fill.
func (p *Position) refill() {
	seeds := uint8(p.rules.Seeds())
	p.closed = 0
	for _, seat := range seats {
		store := p.store(seat)
		for c := p.rowStart(seat); c < store; c++ {
			if p.cells[store] < seeds {
				p.closed |= only(c)
				continue
			}
			p.cells[store] -= seeds
			p.cells[c] = seeds
		}
	}
	p.round++
	p.starter = p.starter.Other()
	p.turn, p.over = p.starter, false
}

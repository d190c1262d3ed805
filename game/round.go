package game

// ending says why a position ends its round, or gives Unfinished.
func (p *Position) ending() Ending {
	switch m := &p.rules.mechanics; {
	case m.Outright && 2*max(p.Score(South), p.Score(North)) > p.rules.Total():
		return Outright
	case p.InPlay() < int(m.FewestSeeds):
		return Cleared
	case m.EmptyRow != PassIfEmpty && p.Row(p.turn) == 0, (m.EmptyRow == EndIfEitherEmpty || m.EmptyRow == EmptyTakesRest) && p.Row(p.turn.Other()) == 0:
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

func (s *sowing) sweep(row Seat) {
	taker := row
	if s.rules.mechanics.EmptyRow == EmptyTakesRest {
		taker = row.Other()
	}
	for c := s.rowStart(row); c < s.store(row); c++ {
		s.report.Swept[taker] += s.bank(Sweep, c, taker)
	}
}

// refill starts the next round from the winnings, closing the pits that they cannot fill.
func (p *Position) refill() {
	m := &p.rules.mechanics
	switch winner, decided := p.Leader(); {
	case !decided, m.Next == StartAlternates:
		p.starter = p.starter.Other()
	case m.Next == WinnerStarts:
		p.starter = winner
	default:
		p.starter = winner.Other()
	}
	p.closed = 0
	for _, seat := range seats {
		store := p.store(seat)
		for i := range cell(m.Pits) {
			c := p.rowStart(seat) + i
			if m.Burns {
				c = store - 1 - i
			}
			if p.cells[store] < m.Seeds {
				p.closed |= only(c)
				continue
			}
			p.cells[store] -= m.Seeds
			p.cells[c] = m.Seeds
		}
	}
	p.round++
	p.turn, p.over = p.starter, false
}

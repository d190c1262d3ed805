package game

import "slices"

// sowing is a move under way: the motions that every game shares.
type sowing struct {
	Position
	mover Seat
	at    cell
	hand  uint8
	// skip holds the cells that the hand passes over.
	skip    cellSet
	endless bool

	// earlier holds the positions that may not come up again; repeated says outright that one does.
	earlier  []Position
	repeated bool

	// report is complete only when reporting, and steps is filled only when stepping.
	reporting, stepping bool
	report              Move
	steps               []Step
}

func (s *sowing) run(pit Pit) error {
	if fault := s.fault(pit); fault != 0 {
		return s.refuse(fault, pit)
	}
	set := s.rules.set()
	s.mover, s.at = s.turn, s.cellOf(s.turn, pit)
	s.skip = s.closed | only(s.store(s.mover.Other()))
	if !set.sowsStores {
		s.skip |= only(s.store(s.mover))
	}
	set.sow(s)
	if s.endless {
		return s.refuse(Endless, pit)
	}
	s.report.Ending = s.ending()
	if s.report.Ending == Unfinished && (s.repeated || slices.Contains(s.earlier, s.Position)) {
		s.report.Ending = Repeated
	}
	if s.report.Ending == Unfinished {
		s.report.Settled = s.Position
	} else {
		s.endRound()
	}
	return nil
}

func (p *Position) ending() Ending {
	set := p.rules.set()
	if set.outright && 2*max(p.Score(South), p.Score(North)) > p.rules.Total() {
		return Outright
	}
	if ending := set.ending(*p); ending != Unfinished {
		return ending
	}
	if set.quietLimit > 0 && p.quiet >= set.quietLimit {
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

// next gives the cell that the hand reaches after c.
func (s *sowing) next(c cell) cell {
	for last := s.store(North); ; {
		if c++; c > last {
			c = 0
		}
		if !s.skip.has(c) {
			return c
		}
	}
}

// lift picks up the pit that the hand is at.
func (s *sowing) lift() {
	s.hand, s.cells[s.at] = s.cells[s.at], 0
	s.report.Laps++
	s.step(Lift, s.at, int(s.hand))
}

// drop lets one seed fall where the hand is.
func (s *sowing) drop() {
	s.hand--
	into := s.at
	if s.tuzdiks.has(into) {
		into = s.store(s.spotOf(into).Seat.Other())
	}
	s.cells[into]++
	if into == s.store(South) || into == s.store(North) {
		s.report.Stored[s.spotOf(into).Seat]++
	}
	s.step(Drop, s.at, 1)
}

// scatter empties the hand, a seed to each following cell.
func (s *sowing) scatter() {
	for s.hand > 0 {
		s.at = s.next(s.at)
		s.drop()
	}
	s.report.Last = s.spotOf(s.at)
}

// seize takes a pit for the mover.
func (s *sowing) seize(c cell) {
	if seeds := s.bank(Seize, c, s.mover); seeds > 0 && s.reporting {
		s.report.Taken = append(s.report.Taken, Take{s.spotOf(c), seeds})
	}
}

// bank moves a pit's seeds to a store, and counts them.
func (s *sowing) bank(kind StepKind, c cell, seat Seat) int {
	seeds := s.cells[c]
	if seeds > 0 {
		s.cells[c] = 0
		s.cells[s.store(seat)] += seeds
		s.step(kind, c, int(seeds))
	}
	return int(seeds)
}

func (s *sowing) step(kind StepKind, c cell, seeds int) {
	if s.stepping {
		s.steps = append(s.steps, Step{kind, s.spotOf(c), seeds, int(s.hand), s.Position})
	}
}

// countQuiet keeps the count that Rules.QuietLimit bounds.
func (s *sowing) countQuiet(gained bool) {
	if s.quiet++; gained {
		s.quiet = 0
	}
}

func (s *sowing) passTurn() { s.turn, s.saadas = s.turn.Other(), 0 }

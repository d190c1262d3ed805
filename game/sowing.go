package game

import "slices"

// maxLaps is where a relay is taken to be endless. Play reaches a few hundred
// laps, while a typed board can take billions to come round to its start.
const maxLaps = 50_000

// MaxPasuLaps is the most handfuls in a sowing where there are pasus, which can
// lead play into a relay that never stops. One that needs more ends the round.
const MaxPasuLaps = 1000

// sowing is a move under way, played seed by seed as the game's Mechanics say.
type sowing struct {
	Position
	mover Seat
	at    cell
	hand  uint8
	// skip holds the cells that the hand passes over.
	skip cellSet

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
	m, inPlay := &s.rules.mechanics, s.InPlay()
	s.mover, s.at = s.turn, s.cellOf(s.turn, pit)
	s.skip = s.closed | only(s.store(s.mover.Other()))
	if !m.SowsStore {
		s.skip |= only(s.store(s.mover))
	}
	if !s.sow() {
		if m.Pasu == 0 {
			return s.refuse(Endless, pit)
		}
		s.report.Ending = Overlong
		s.endRound()
		return nil
	}
	s.capture()
	if s.quiet++; m.QuietLimit == 0 || s.InPlay() < inPlay {
		s.quiet = 0
	}
	if earned := s.report.Result == InStore || s.report.Result == Reaped; !earned || m.Saadas > 0 && s.saadas == m.Saadas {
		s.passTurn()
	}
	if s.Row(s.turn) == 0 && s.ending() == Unfinished {
		s.report.Passed = true
		s.passTurn()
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

// sow sows the chosen pit and any relays, and reports whether they ever stop.
// It leaves the hand at the last seed, or at a saada.
func (s *sowing) sow() bool {
	origin, board, pasus := s.at, s.cells, s.rules.mechanics.Pasu > 0
	for s.report.Laps < maxLaps && (!pasus || s.report.Laps < MaxPasuLaps) {
		s.lift()
		s.scatter()
		switch s.rules.mechanics.Relay {
		case NoRelay:
			return true
		case RelayFromLast:
			if s.at == s.store(s.mover) || s.cells[s.at] == 1 {
				return true
			}
		case RelayFromNext:
			if s.at = s.next(s.at); s.cells[s.at] == 0 {
				return true
			}
		}
		// A relay with no pasus can be run backwards, so one that loops passes through its own start.
		if !pasus && s.at == origin && s.cells == board {
			break
		}
	}
	return false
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
	if s.cells[into] == s.rules.mechanics.Pasu {
		s.takePasu()
	}
}

// scatter empties the hand, a seed to each following cell.
func (s *sowing) scatter() {
	origin, rule := s.at, s.rules.mechanics.Origin
	if rule == OriginFirst && s.hand > 1 {
		s.drop()
	}
	for s.hand > 0 {
		if s.at = s.next(s.at); rule != OriginSkipped || s.at != origin {
			s.drop()
		}
	}
	s.report.Last = s.spotOf(s.at)
}

func (s *sowing) step(kind StepKind, c cell, seeds int) {
	if s.stepping {
		s.steps = append(s.steps, Step{Kind: kind, Spot: s.spotOf(c), Seeds: seeds, Hand: int(s.hand), Board: s.Position})
	}
}

func (s *sowing) passTurn() { s.turn, s.saadas = s.turn.Other(), 0 }

package game

// capture takes what the end of a sowing has earned.
func (s *sowing) capture() {
	switch m := &s.rules.mechanics; {
	case m.Relay == RelayFromNext:
		s.reap()
	case s.at == s.store(s.mover):
		s.report.Result = InStore
		if m.Saadas > 0 {
			s.saadas++
		}
	case s.inRow(s.at, s.mover):
		s.captureFacing()
	case m.Tuzdiks && s.cells[s.at] == 3 && s.mayBeTuzdik(s.at):
		s.report.Result = MadeTuzdik
		s.tuzdiks |= only(s.at)
		s.seize(s.at)
	case m.OtherRow == CaptureEven && s.cells[s.at] > 0 && s.cells[s.at]%2 == 0:
		s.report.Result = Captured
		s.seize(s.at)
	case m.OtherRow == CaptureTwosAndThrees:
		s.captureRun()
	}
}

// reap is for a hand that has stopped at a saada.
func (s *sowing) reap() {
	s.report.Result, s.report.Saada = Barren, s.spotOf(s.at)
	s.step(Pat, s.at, 0)
	if beyond := s.next(s.at); s.cells[beyond] > 0 {
		s.report.Result = Reaped
		s.seize(beyond)
		if s.rules.mechanics.Reap == ReapBoth {
			s.seize(s.facing(beyond))
		}
		s.saadas++
	}
}

func (s *sowing) captureFacing() {
	rule, facing := s.rules.Capture(), s.facing(s.at)
	if s.cells[s.at] == 1 && (rule == CaptureAlways || rule == CaptureOccupied && s.cells[facing] > 0 || rule == CaptureAfterLap && s.report.Stored[s.mover] > 0) {
		s.report.Result = Captured
		s.seize(s.at)
		s.seize(facing)
	}
}

func (s *sowing) captureRun() {
	opponent := s.mover.Other()
	pits, seeds := cell(0), 0
	for c := s.at; s.inRow(c, opponent) && (s.cells[c] == 2 || s.cells[c] == 3); c-- {
		pits++
		seeds += int(s.cells[c])
	}
	switch seeds {
	case 0:
	case s.Row(opponent):
		s.report.Result = GrandSlam
	default:
		s.report.Result = Captured
		for back := range pits {
			s.seize(s.at - back)
		}
	}
}

// mayBeTuzdik reports whether c's row has no tuzdik, c is not its last pit, and
// the pit with the same number in the other row is not one.
func (p *Position) mayBeTuzdik(c cell) bool {
	row := p.spotOf(c).Seat
	twin := p.rowStart(row.Other()) + c - p.rowStart(row)
	return p.tuzdiks&p.rowCells(row) == 0 && c != p.store(row)-1 && !p.tuzdiks.has(twin)
}

// takePasu is for a seed that has brought its pit to the pasu's count.
func (s *sowing) takePasu() {
	taker := s.spotOf(s.at).Seat
	if s.rules.mechanics.Taker == SowerTakes {
		taker = s.mover
	}
	s.report.Stored[taker] += s.bank(Pasu, s.at, taker)
	if s.reporting {
		s.report.Pasus = append(s.report.Pasus, s.spotOf(s.at))
	}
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
		if s.step(kind, c, int(seeds)); s.stepping {
			s.steps[len(s.steps)-1].To = seat
		}
	}
	return int(seeds)
}

package game

// Move is one pit chosen and all that came of it.
type Move struct {
	Before, After Position
	Seat          Seat
	Pit           Pit
	Result        Result
	// Laps counts the handfuls lifted: 1 unless the sowing was relayed.
	Laps int
	// Last is where the last seed fell.
	Last Spot
	// Saada is the empty pit that stopped the sowing, if Result is Reaped or Barren.
	Saada Spot
	// Taken lists the pits captured or reaped, none of them empty.
	Taken []Take
	// Pasus lists the pits won on the way by reaching Mechanics.Pasu, in order.
	Pasus []Spot
	// Stored counts the seeds that reached each store on the way: dropped there, through a tuzdik or as a pasu.
	Stored [2]int
	// Passed means that the seat due to sow next had an empty row and lost its turn.
	Passed bool
	// Ending is why the round ended, if it did.
	Ending Ending
	// Swept counts the seeds that each seat took from the board at the end of the round.
	Swept [2]int
	// Settled is the board as the move left it. It differs from After only when
	// a round ends and the game goes on: After is then the refilled board.
	Settled Position
}

// Take is the seeds taken from one pit.
type Take struct {
	Spot  Spot
	Seeds int
}

// Result is how a sowing came out.
type Result uint8

// The results.
const (
	// Sown took nothing.
	Sown Result = iota
	// InStore ended in the mover's store, which earns another move if the turn has one left.
	InStore
	// Captured took seeds with its last one.
	Captured
	// Reaped took the pit beyond a saada.
	Reaped
	// Barren met a saada with an empty pit beyond it.
	Barren
	// GrandSlam would have taken every opposing seed, and so took none.
	GrandSlam
	// MadeTuzdik turned its last pit into the mover's tuzdik.
	MadeTuzdik
)

// Ending is why a round ended.
type Ending uint8

// The endings.
const (
	Unfinished Ending = iota
	// Cleared left one seed on the board, or none.
	Cleared
	// Stalled reached Rules.QuietLimit.
	Stalled
	// EmptyRow left a row empty where the rules end the round for that.
	EmptyRow
	// Unfed left the seat to move unable to reach an empty opposing row.
	Unfed
	// Outright put more than half of the seeds in one store. The board stays as it is.
	Outright
	// Repeated brought up a board for the second time.
	Repeated
	// Overlong stopped a sowing at MaxPasuLaps.
	Overlong
)

// Captures counts the seeds in Taken.
func (m Move) Captures() int {
	seeds := 0
	for _, take := range m.Taken {
		seeds += take.Seeds
	}
	return seeds
}

// Again reports whether the same seat moves next in the same round.
func (m Move) Again() bool { return m.Ending == Unfinished && m.After.turn == m.Seat }

// Play sows a pit for the seat to move. A position has no memory, so only a
// Game ends on a repetition. The error is a *MoveError.
func (p Position) Play(pit Pit) (Position, error) {
	s := sowing{Position: p}
	if err := s.run(pit); err != nil {
		return p, err
	}
	return s.Position, nil
}

// Move is Play with an account of what happened.
func (p Position) Move(pit Pit) (Move, error) { return p.move(pit, nil) }

// Moves plays each legal pit, from A, leaving out any whose relay never stops.
func (p Position) Moves() []Move {
	var moves []Move
	for _, pit := range p.Legal() {
		if m, err := p.Move(pit); err == nil {
			moves = append(moves, m)
		}
	}
	return moves
}

func (p Position) move(pit Pit, earlier []Position) (Move, error) {
	s := sowing{Position: p, earlier: earlier, reporting: true}
	if err := s.run(pit); err != nil {
		return Move{}, err
	}
	m := s.report
	m.Before, m.After, m.Seat, m.Pit = p, s.Position, p.turn, pit
	return m, nil
}

// Step is one motion of the hand.
type Step struct {
	Kind StepKind
	Spot Spot
	// Seeds counts the seeds moved by this step, and Hand those held after it.
	Seeds, Hand int
	// To is whose store gets the seeds of a Seize, a Sweep or a Pasu.
	To Seat
	// Board is the board after the step, for drawing: it is not a position to play from.
	Board Position
}

// StepKind is what the hand did.
type StepKind uint8

// The kinds of step.
const (
	// Lift picks up the pit.
	Lift StepKind = iota
	// Drop lets one seed fall. A tuzdik passes it straight to a store.
	Drop
	// Pat marks the empty pit that makes a saada.
	Pat
	// Seize moves the pit's seeds to the mover's store.
	Seize
	// Sweep moves the pit's seeds to a store at the end of a round.
	Sweep
	// Pasu moves to a store the pit that the last Drop filled.
	Pasu
)

// Steps plays the move again seed by seed.
func (m Move) Steps() []Step {
	s := sowing{Position: m.Before, stepping: true, repeated: m.Ending == Repeated}
	if err := s.run(m.Pit); err != nil {
		return nil
	}
	return s.steps
}

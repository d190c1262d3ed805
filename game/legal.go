package game

import "fmt"

// MoveFault is why a pit cannot be played.
type MoveFault uint8

// The faults.
const (
	GameOver MoveFault = iota + 1
	NoSuchPit
	ClosedPit
	// BurntPit is a ClosedPit in a game that Burns.
	BurntPit
	TuzdikPit
	EmptyPit
	// NotFeeding is a move that leaves an empty opposing row empty.
	NotFeeding
	// Endless is a sowing that would never stop. Only a typed position can lead to one.
	Endless
)

// MoveError carries enough to word the refusal in any language.
type MoveError struct {
	Fault MoveFault
	Seat  Seat
	Pit   Pit
	// Legal lists the pits that could be played instead.
	Legal []Pit
}

func (e *MoveError) Error() string {
	var cause string
	switch e.Fault {
	case GameOver:
		return "the game is over"
	case Endless:
		return fmt.Sprintf("%s's %s would be sown for ever: play cannot reach this position", e.Seat, e.Pit)
	case NoSuchPit:
		cause = "is not on this board"
	case ClosedPit:
		cause = "is closed for this round"
	case BurntPit:
		cause = "is burnt for this round"
	case TuzdikPit:
		cause = "is a tuzdik"
	case EmptyPit:
		cause = "is empty"
	case NotFeeding:
		cause = "does not reach the other row, which is empty and must be fed"
	}
	letters := make([]string, len(e.Legal))
	for i, pit := range e.Legal {
		letters[i] = pit.String()
	}
	return fmt.Sprintf("%s's pit %s %s: choose %s", e.Seat, e.Pit, cause, either(letters))
}

// Legal lists the pits that the seat to move may sow, from A.
func (p Position) Legal() []Pit {
	legal := make([]Pit, 0, MaxPits)
	for pit := range Pit(p.rules.Pits()) {
		if p.fault(pit) == 0 {
			legal = append(legal, pit)
		}
	}
	return legal
}

// Forced gives the move that plays itself: the only choice in an ending so small that choosing is mere tapping.
func (p Position) Forced() (Pit, bool) {
	if p.InPlay() > int(p.rules.mechanics.AutoPlay) {
		return 0, false
	}
	if legal := p.Legal(); len(legal) == 1 {
		return legal[0], true
	}
	return 0, false
}

// MustFeed reports whether the seat to move has to sow into an empty opposing row.
func (p Position) MustFeed() bool {
	return p.rules.mechanics.EmptyRow == FeedIfEmpty && !p.over && p.Row(p.turn.Other()) == 0
}

// fault gives 0 for a legal move.
func (p *Position) fault(pit Pit) MoveFault {
	if p.over {
		return GameOver
	}
	if int(pit) >= p.rules.Pits() {
		return NoSuchPit
	}
	switch c := p.cellOf(p.turn, pit); {
	case p.closed.has(c) && p.rules.mechanics.Burns:
		return BurntPit
	case p.closed.has(c):
		return ClosedPit
	case p.tuzdiks.has(c):
		return TuzdikPit
	case p.cells[c] == 0:
		return EmptyPit
	case cell(p.cells[c]) < p.store(p.turn)-c && p.MustFeed():
		return NotFeeding
	}
	return 0
}

func (p *Position) refuse(fault MoveFault, pit Pit) error {
	return &MoveError{Fault: fault, Seat: p.turn, Pit: pit, Legal: p.Legal()}
}

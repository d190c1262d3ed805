// Package tournament runs a Swiss, a knockout or a league, from sign-up to the
// end. It does no I/O and uses neither time nor chance. A method that returns
// an error has changed nothing, and the error is a Refusal.
//
// After any change, the caller creates a match for each game that is Due,
// Attaches it and saves the tournament, all in one transaction. It also aborts
// the matches that are Abandoned, then or later. Both lists are stored, so a
// restart neither repeats nor drops a game. Who may start, remove, settle and
// cancel is for the caller to decide.
package tournament

import (
	"cmp"
	"math/bits"
	"slices"

	"mancala/game/match"
)

// Format is how players are paired.
type Format string

// The formats.
const (
	// Swiss pairs players of like points. Nobody meets twice or has two byes.
	Swiss Format = "swiss"
	// Knockout is a bracket in order of rating, with any byes going to the top.
	Knockout Format = "knockout"
	// League pairs everyone with everyone, three pairings at a time for each.
	League Format = "league"
)

// Capacity gives the most players that the format takes, or 0 if it is unknown.
func (f Format) Capacity() int { return capacities[f] }

var capacities = map[Format]int{Swiss: 256, Knockout: 256, League: 32}

// The limits of Terms.
const (
	MaxStages = 15
	MaxGames  = 10
)

// Terms is what a tournament is played under.
type Terms struct {
	Format Format `cbor:"1,keyasint"`
	// Stages is for a Swiss only. With 0 there are enough to find one winner.
	Stages int `cbor:"2,keyasint,omitempty"`
	// Games is the length of each pairing's series, from 1.
	Games int `cbor:"3,keyasint"`
}

func (t Terms) check() error {
	switch {
	case t.Format.Capacity() == 0:
		return BadFormat
	case t.Stages < 0 || t.Stages > MaxStages || t.Stages > 0 && t.Format != Swiss:
		return BadStages
	case t.Games < 1 || t.Games > MaxGames:
		return BadGames
	}
	return nil
}

// Phase is how far a tournament has come.
type Phase string

// The phases.
const (
	SignUp    Phase = "sign-up"
	Running   Phase = "running"
	Finished  Phase = "finished"
	Cancelled Phase = "cancelled"
)

// Tournament is not safe for concurrent use.
type Tournament struct {
	state state
}

// state is all of a tournament. The tags are the stored format.
type state struct {
	Terms Terms `cbor:"1,keyasint"`
	Phase Phase `cbor:"2,keyasint"`
	// Entrants is in order of Number, and Pairings in order of ID and so of stage.
	Entrants []entrant `cbor:"3,keyasint,omitempty"`
	Pairings []pairing `cbor:"4,keyasint,omitempty"`
	// Barred holds those who were removed, and so may not join again.
	Barred      []match.PlayerID `cbor:"5,keyasint,omitempty"`
	Abandoned   []match.ID       `cbor:"6,keyasint,omitempty"`
	CancelledBy match.Player     `cbor:"7,keyasint,omitzero"`
	// OpenStages is how many of a league's stages may be played, or 0 for all.
	OpenStages int `cbor:"8,keyasint,omitempty"`
	// Stages keeps a Swiss to the length that it started with, once someone has joined late.
	Stages int `cbor:"9,keyasint,omitempty"`
	// NewTieBreaks is set at the finish. One that finished under format 2 lacks it, and keeps the places that were announced.
	NewTieBreaks bool `cbor:"10,keyasint,omitempty"`
}

// New opens sign-up.
func New(terms Terms) (*Tournament, error) {
	if err := terms.check(); err != nil {
		return nil, err
	}
	return &Tournament{state{Terms: terms, Phase: SignUp}}, nil
}

// Terms gives what the tournament is played under.
func (t *Tournament) Terms() Terms { return t.state.Terms }

// Phase gives how far the tournament has come.
func (t *Tournament) Phase() Phase { return t.state.Phase }

func (t *Tournament) format() Format { return t.state.Terms.Format }

func (t *Tournament) over() bool { return t.Phase() == Finished || t.Phase() == Cancelled }

// Stage gives the earliest stage that is still in play, or else the last that
// was paired. It is 0 before the start.
func (t *Tournament) Stage() int {
	for p := range t.undecided() {
		return p.Stage
	}
	return t.lastStage()
}

// Stages gives how many stages are planned, which is fixed at the start. A Swiss
// finishes sooner if withdrawals leave a stage that cannot be paired.
func (t *Tournament) Stages() int {
	players := max(len(t.state.Entrants), 2)
	allPlayAll := players - 1 + players%2
	switch {
	case t.state.Stages > 0:
		return t.state.Stages
	case t.format() == League:
		return allPlayAll
	case t.state.Terms.Stages > 0:
		return min(t.state.Terms.Stages, allPlayAll)
	default:
		return bits.Len(uint(players - 1))
	}
}

// Start numbers the players by rating, then by who joined first, and pairs the first stage.
func (t *Tournament) Start() error {
	switch {
	case t.over():
		return AlreadyOver
	case t.Phase() == Running:
		return AlreadyStarted
	case len(t.state.Entrants) < 2:
		return TooFew
	}
	slices.SortStableFunc(t.state.Entrants, func(a, b entrant) int { return cmp.Compare(b.Rating, a.Rating) })
	t.state.Phase = Running
	t.renumber()
	t.advance()
	return nil
}

// CancelledBy gives who cancelled the tournament, or the zero value if it names nobody.
func (t *Tournament) CancelledBy() match.Player { return t.state.CancelledBy }

// Cancel ends the tournament with no champion, and abandons the matches in play.
func (t *Tournament) Cancel(by match.Player) error {
	if t.over() {
		return AlreadyOver
	}
	for p := range t.undecided() {
		t.abandon(p)
	}
	t.state.Phase, t.state.CancelledBy = Cancelled, by
	return nil
}

// advance does all that follows from a change, until a game is awaited or the tournament has finished.
func (t *Tournament) advance() {
	for t.Phase() == Running {
		t.releaseRetiring()
		waiting := false
		for p := range t.undecided() {
			t.decideIfUnplayable(p)
			waiting = waiting || p.Verdict == Undecided
		}
		if waiting {
			t.openPairings()
			return
		}
		if t.lastStage() >= t.Stages() || !t.pairNext() {
			t.state.Phase, t.state.NewTieBreaks = Finished, true
		}
	}
}

// pairNext adds the next pairings, and reports whether there are any.
func (t *Tournament) pairNext() bool {
	before := len(t.state.Pairings)
	switch t.format() {
	case Swiss:
		t.addStage(t.swissPairs())
	case Knockout:
		t.addStage(t.knockoutPairs())
	case League:
		t.scheduleLeague()
	}
	return len(t.state.Pairings) > before
}

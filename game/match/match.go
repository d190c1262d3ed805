// Package match is one game between two seats, from the challenge to the
// outcome. Time is always an argument. A method that returns an error has
// changed nothing, and the error is a Refusal or a *game.MoveError.
package match

import (
	"time"

	"mancala/game"
)

// ID names a match. Later matches have higher IDs.
type ID uint64

// Revision rises whenever a button made earlier would mean something else:
// with every move, undo and change of phase, but not with an offer.
type Revision uint32

// PlayerID names a person. It is opaque.
type PlayerID string

// Player is whoever has a seat or is invited to one. The zero value is an open
// seat in a challenge, and an erased person in any other match.
type Player struct {
	ID   PlayerID `cbor:"1,keyasint,omitempty"`
	Name string   `cbor:"2,keyasint,omitempty"`
	// Handle names an invited person whose ID is not known yet.
	Handle string `cbor:"3,keyasint,omitempty"`
	// CPU is the name of a level, if the seat is the CPU's.
	CPU string `cbor:"4,keyasint,omitempty"`
}

// IsCPU reports whether the seat is the CPU's.
func (p Player) IsCPU() bool { return p.CPU != "" }

// Phase is how far a match has come.
type Phase string

// The phases.
const (
	Challenged Phase = "challenged"
	Playing    Phase = "playing"
	// Paused waits between two rounds.
	Paused Phase = "paused"
	Ended  Phase = "ended"
)

// Terms is what a match is played under. The challenger sits South.
type Terms struct {
	Start                game.Position
	Challenger, Opponent Player
	// Clock is the time for each move, or 0 for none.
	Clock time.Duration
	Rated bool
	// Tossed means that chance chose who starts, which stays secret until the challenge is accepted.
	Tossed bool
	// Lifetime is how long the challenge stays open.
	Lifetime time.Duration
}

// Match is not safe for concurrent use.
type Match struct {
	state state
	game  *game.Game
}

// state is all of a match but its game. The tags are the stored format.
type state struct {
	ID       ID            `cbor:"1,keyasint"`
	Revision Revision      `cbor:"2,keyasint"`
	Phase    Phase         `cbor:"3,keyasint"`
	Players  [2]Player     `cbor:"4,keyasint"`
	Clock    time.Duration `cbor:"5,keyasint,omitempty"`
	Rated    bool          `cbor:"6,keyasint,omitempty"`
	Tossed   bool          `cbor:"7,keyasint,omitempty"`
	Lifetime time.Duration `cbor:"8,keyasint,omitempty"`
	// FirstUnshownPly is the first move that the board describes, counted from 0.
	FirstUnshownPly int     `cbor:"9,keyasint,omitempty"`
	Undone          bool    `cbor:"10,keyasint,omitempty"`
	Offers          [2]bool `cbor:"11,keyasint,omitzero"`
	// Since is when the present wait began, moved later by any downtime, in Unix milliseconds.
	Since       int64   `cbor:"12,keyasint"`
	LastAlarm   Alarm   `cbor:"13,keyasint,omitempty"`
	Outcome     Outcome `cbor:"14,keyasint,omitzero"`
	ClockPaused bool    `cbor:"15,keyasint,omitempty"`
	TakenBack   bool    `cbor:"20,keyasint,omitempty"`
	Capped      bool    `cbor:"25,keyasint,omitempty"`
}

// New makes a challenge or, against the CPU or at a shared phone, starts the game.
func New(id ID, terms Terms, now time.Time) *Match {
	m := &Match{game: game.New(terms.Start), state: state{
		ID: id, Players: [2]Player{terms.Challenger, terms.Opponent},
		Clock: terms.Clock, Tossed: terms.Tossed,
	}}
	if m.solo() {
		m.enter(Playing, now)
		return m
	}
	m.state.Rated, m.state.Lifetime = terms.Rated, terms.Lifetime
	m.enter(Challenged, now)
	return m
}

// enter begins a new wait, in the same phase or another.
func (m *Match) enter(phase Phase, now time.Time) {
	m.state.Phase, m.state.Since, m.state.LastAlarm, m.state.ClockPaused = phase, now.UnixMilli(), 0, false
	m.state.TakenBack = false
	m.state.Revision++
}

// ID names the match.
func (m *Match) ID() ID { return m.state.ID }

// Revision gives the number that a current button carries.
func (m *Match) Revision() Revision { return m.state.Revision }

// Phase gives how far the match has come.
func (m *Match) Phase() Phase { return m.state.Phase }

// Live reports whether the game has begun and not ended.
func (m *Match) Live() bool { return m.Phase() == Playing || m.Phase() == Paused }

// Player gives whoever has a seat.
func (m *Match) Player(seat game.Seat) Player { return m.state.Players[seat] }

// SeatOf finds a person's seat, or the one that they are invited to by ID. At a shared phone it is the seat to move.
func (m *Match) SeatOf(id PlayerID) (game.Seat, bool) {
	if m.Shared() && id == m.state.Players[game.South].ID {
		return m.Position().Turn(), true
	}
	for seat, p := range m.state.Players {
		if id != "" && p.ID == id {
			return game.Seat(seat), true
		}
	}
	return 0, false
}

// AgainstCPU reports whether the CPU has a seat.
func (m *Match) AgainstCPU() bool { return m.state.Players[game.North].IsCPU() }

// Shared reports whether two people play at one phone, so that both seats have its owner's ID.
func (m *Match) Shared() bool {
	id := m.state.Players[game.South].ID
	return id != "" && id == m.state.Players[game.North].ID
}

// solo reports whether there is no second person to ask or to remind.
func (m *Match) solo() bool { return m.AgainstCPU() || m.Shared() }

// CPUToMove reports whether the match waits for the CPU.
func (m *Match) CPUToMove() bool {
	return m.Phase() == Playing && m.state.Players[m.Position().Turn()].IsCPU()
}

// Rated reports whether the result counts toward ratings.
func (m *Match) Rated() bool { return m.state.Rated && !m.Capped() }

// Cap makes a rated match unrated, because its players have had too many rated games together.
func (m *Match) Cap() { m.state.Capped = true }

// Capped reports whether the match would be rated but for Cap.
func (m *Match) Capped() bool { return m.state.Capped }

// Tossed reports whether chance chose who starts.
func (m *Match) Tossed() bool { return m.state.Tossed }

// Rules gives the rules in force.
func (m *Match) Rules() game.Rules { return m.game.Start().Rules() }

// Starter gives the seat that moves first.
func (m *Match) Starter() game.Seat { return m.game.Start().Turn() }

// Position gives the present position. Between rounds it is the refilled board.
func (m *Match) Position() game.Position { return m.game.Position() }

// Plies counts the moves made.
func (m *Match) Plies() int { return m.game.Plies() }

// Game gives a copy of the game so far.
func (m *Match) Game() *game.Game { return m.game.Clone() }

// Rename keeps a player's name current.
func (m *Match) Rename(id PlayerID, name string) {
	for seat, p := range m.state.Players {
		if id != "" && p.ID == id {
			m.state.Players[seat].Name = name
		}
	}
}

// Erase leaves no trace of who had a seat in a match that has ended.
func (m *Match) Erase(seat game.Seat) { m.state.Players[seat] = Player{} }

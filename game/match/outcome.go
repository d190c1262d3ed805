package match

import (
	"slices"
	"time"

	"mancala/game"
)

// Reason is why a match ended.
type Reason string

// Reasons that give a result.
const (
	PlayedOut Reason = "played-out"
	Resigned  Reason = "resigned"
	// Agreed is a draw by agreement.
	Agreed Reason = "agreed"
	// Stopped is an agreement between rounds that more seeds wins.
	Stopped  Reason = "stopped"
	TimedOut Reason = "timed-out"
)

// Reasons that give none.
const (
	Declined  Reason = "declined"
	Withdrawn Reason = "withdrawn"
	Expired   Reason = "expired"
	// Unstarted ran out of time, or was made Void, before both players had moved.
	Unstarted Reason = "unstarted"
	// Shelved was left alone for too long. It can be taken up again.
	Shelved Reason = "shelved"
	// Aborted was ended by an admin.
	Aborted Reason = "aborted"
)

// Outcome is how a match ended.
type Outcome struct {
	Reason Reason `cbor:"1,keyasint"`
	// Won means that Winner is set. A result that is not won is a draw.
	Won    bool      `cbor:"2,keyasint,omitempty"`
	Winner game.Seat `cbor:"3,keyasint,omitempty"`
	// From is the phase that the match ended in.
	From Phase `cbor:"4,keyasint"`
}

// Counts reports whether the outcome is a win, loss or draw.
func (o Outcome) Counts() bool {
	return slices.Contains([]Reason{PlayedOut, Resigned, Agreed, Stopped, TimedOut}, o.Reason)
}

// Outcome is the zero value until the match has ended.
func (m *Match) Outcome() Outcome { return m.state.Outcome }

// Begun reports whether the match got past its challenge.
func (m *Match) Begun() bool { return m.Phase() != Challenged && m.Outcome().From != Challenged }

func (m *Match) end(outcome Outcome, now time.Time) {
	outcome.From = m.Phase()
	m.state.Outcome, m.state.Offers = outcome, [2]bool{}
	if m.state.Players[game.North].Handle != "" {
		m.Erase(game.North) // with no ID, that person could never ask to be forgotten
	}
	m.enter(Ended, now)
}

// Seeds gives what each seat takes from the match into a series: its store and its row. Whoever resigned or let
// the clock run out keeps only their store, up to half of all, so that giving up never protects a lead.
func (m *Match) Seeds() (seeds [2]int) {
	position, loser := m.Position(), m.Outcome().Winner.Other()
	for seat := range game.Seat(2) {
		seeds[seat] = position.Score(seat) + position.Row(seat)
	}
	switch all := seeds[game.South] + seeds[game.North]; m.Outcome().Reason {
	case Unstarted:
		loser = position.Turn()
		fallthrough
	case Resigned, TimedOut:
		seeds[loser] = min(position.Score(loser), all/2)
		seeds[loser.Other()] = all - seeds[loser]
	}
	return seeds
}

// Contested reports whether the match has a result that goes on its players' records: both moved, or the rules ended it.
func (m *Match) Contested() bool {
	return m.Outcome().Counts() && m.BothMoved() || m.Outcome().Reason == PlayedOut
}

// Void takes the result away from a match that was not Contested.
func (m *Match) Void() {
	if m.Outcome().Counts() && !m.Contested() {
		m.state.Outcome = Outcome{Reason: Unstarted, From: m.Outcome().From}
	}
}

// counted is the outcome in which more seeds wins.
func (m *Match) counted(reason Reason) Outcome {
	winner, won := m.Position().Leader()
	return Outcome{Reason: reason, Won: won, Winner: winner}
}

// Resign gives the game to the other seat.
func (m *Match) Resign(seat game.Seat, now time.Time) error {
	if err := m.expect(Playing, Paused); err != nil {
		return err
	}
	m.end(Outcome{Reason: Resigned, Won: true, Winner: seat.Other()}, now)
	return nil
}

// Abort ends a challenge or game with no result.
func (m *Match) Abort(now time.Time) error {
	if err := m.expect(Challenged, Playing, Paused); err != nil {
		return err
	}
	m.end(Outcome{Reason: Aborted}, now)
	return nil
}

// Shelve puts a game away with no result.
func (m *Match) Shelve(now time.Time) error {
	if err := m.expect(Playing, Paused); err != nil {
		return err
	}
	m.end(Outcome{Reason: Shelved}, now)
	return nil
}

// Unshelve takes a game up where it was put away.
func (m *Match) Unshelve(now time.Time) error {
	if m.Outcome().Reason != Shelved {
		return AlreadyOver
	}
	phase := m.Outcome().From
	m.state.Outcome = Outcome{}
	m.enter(phase, now)
	return nil
}

package match

import (
	"strings"
	"time"

	"mancala/game"
)

// Open reports whether anyone may accept the challenge.
func (m *Match) Open() bool {
	return m.Phase() == Challenged && m.state.Players[game.North] == Player{}
}

// Invites reports whether the challenge names this person, by ID or by handle.
func (m *Match) Invites(p Player) bool {
	invited := m.state.Players[game.North]
	if invited.ID != "" {
		return invited.ID == p.ID
	}
	return invited.Handle != "" && strings.EqualFold(invited.Handle, p.Handle)
}

// answerable checks that p may accept or decline.
func (m *Match) answerable(p Player) error {
	switch {
	case m.Phase() != Challenged:
		return NotOpen
	case p.ID == m.state.Players[game.South].ID:
		return OwnChallenge
	case !m.Open() && !m.Invites(p):
		return NotInvited
	}
	return nil
}

// Accept seats a person North and starts the game.
func (m *Match) Accept(p Player, now time.Time) error {
	if err := m.answerable(p); err != nil {
		return err
	}
	m.state.Players[game.North], m.state.Lifetime = Player{ID: p.ID, Name: p.Name}, 0
	m.enter(Playing, now)
	return nil
}

// Amend changes the start, and so the rules, of a challenge that has yet to be accepted.
func (m *Match) Amend(start game.Position) error {
	if m.Phase() != Challenged {
		return NotOpen
	}
	m.game = game.New(start)
	return nil
}

// Decline ends a challenge, for the person whom it names.
func (m *Match) Decline(p Player, now time.Time) error {
	if err := m.answerable(p); err != nil {
		return err
	}
	if m.Open() {
		return NotInvited
	}
	m.state.Players[game.North] = Player{ID: p.ID, Name: p.Name}
	m.end(Outcome{Reason: Declined}, now)
	return nil
}

// Withdraw ends a challenge, for the person who made it.
func (m *Match) Withdraw(by PlayerID, now time.Time) error {
	if m.Phase() != Challenged {
		return NotOpen
	}
	if by != m.state.Players[game.South].ID {
		return NotChallenger
	}
	m.end(Outcome{Reason: Withdrawn}, now)
	return nil
}

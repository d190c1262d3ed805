package match

import (
	"slices"
	"time"

	"mancala/game"
)

// expect checks that the match is in one of the phases wanted.
func (m *Match) expect(phases ...Phase) error {
	if slices.Contains(phases, m.Phase()) {
		return nil
	}
	switch m.Phase() {
	case Challenged:
		return NotStarted
	case Playing:
		return RoundUnderWay
	case Paused:
		return BetweenRounds
	default:
		return AlreadyOver
	}
}

// Awaits gives nil if it is a seat's move, and otherwise why not.
func (m *Match) Awaits(seat game.Seat) error {
	if err := m.expect(Playing); err != nil {
		return err
	}
	if seat != m.Position().Turn() {
		return NotYourTurn
	}
	return nil
}

// Move sows a pit, then any moves that play themselves, and gives the first.
func (m *Match) Move(seat game.Seat, pit game.Pit, now time.Time) (game.Move, error) {
	if err := m.Awaits(seat); err != nil {
		return game.Move{}, err
	}
	unshown := m.firstUnshownAfter(seat)
	chosen, err := m.game.Play(pit)
	if err != nil {
		return game.Move{}, err
	}
	last := chosen
	for last.Ending == game.Unfinished {
		forced, ok := last.After.Forced()
		if !ok {
			break
		}
		next, err := m.game.Play(forced)
		if err != nil {
			break // only a typed start can loop; the player is told when they try the pit
		}
		last = next
	}

	m.state.FirstUnshownPly, m.state.Undone = unshown, false
	m.state.Offers[seat.Other()] = false // playing on declines a draw
	switch {
	case last.After.Over():
		m.end(m.counted(PlayedOut), now)
	case last.Ending != game.Unfinished:
		m.state.Offers = [2]bool{}
		m.enter(Paused, now)
	default:
		m.enter(Playing, now)
	}
	return chosen, nil
}

// firstUnshownAfter gives what FirstUnshownPly will be once seat has moved.
func (m *Match) firstUnshownAfter(seat game.Seat) int {
	if m.state.Players[seat].IsCPU() {
		return m.state.FirstUnshownPly
	}
	ply := m.Plies()
	for !m.AgainstCPU() && ply > m.state.FirstUnshownPly && m.game.Mover(ply-1) == seat {
		ply--
	}
	return ply
}

// Recent gives the moves that the board should tell of: the last turn and any
// moves that played themselves or, against the CPU, the person's last sowing
// and all that followed.
func (m *Match) Recent() ([]game.Move, error) { return m.game.Since(m.state.FirstUnshownPly) }

// NextRound ends the pause between rounds.
func (m *Match) NextRound(now time.Time) error {
	if err := m.expect(Paused); err != nil {
		return err
	}
	m.startRound(now)
	return nil
}

func (m *Match) startRound(now time.Time) {
	m.state.FirstUnshownPly, m.state.Offers = m.Plies(), [2]bool{}
	m.enter(Playing, now)
}

// Undo takes back the last move that the person chose against the CPU, and all that followed.
func (m *Match) Undo(seat game.Seat, now time.Time) error {
	if err := m.expect(Playing, Paused); err != nil {
		return err
	}
	if !m.AgainstCPU() {
		return CPUOnly
	}
	moves, err := m.game.Since(0)
	if err != nil {
		return err
	}
	for ply, move := range slices.Backward(moves) {
		if _, forced := move.Before.Forced(); forced || move.Seat != seat {
			continue
		}
		past, err := m.game.At(ply)
		if err != nil {
			return err
		}
		m.game, m.state.FirstUnshownPly, m.state.Undone = past, ply, true
		m.enter(Playing, now)
		return nil
	}
	return NothingToUndo
}

// Undone reports whether the last change was an undo.
func (m *Match) Undone() bool { return m.state.Undone }

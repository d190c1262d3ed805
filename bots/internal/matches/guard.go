package matches

import (
	"maps"
	"slices"

	"mancala/bots/internal/chat"
	"mancala/game"
	"mancala/game/match"
)

const (
	// openingPlies is how many sowings from the usual start are common to many games, and so are not guarded.
	openingPlies = 4
	// maxGuarded bounds one game's guarded positions, the nearest first. A turn of many sowings can reach millions.
	maxGuarded = 5000
)

// layout is a position's pits as the seat to move sees them. So changing a
// store or a rule, or turning the board round, makes no other layout.
type layout struct {
	variant game.Variant
	pits    int
	seeds   [2][game.MaxPits]uint8
}

func layoutOf(p game.Position) layout {
	l := layout{variant: p.Rules().Variant(), pits: p.Rules().Pits()}
	p = p.WithMover(game.South)
	for _, seat := range seats {
		for pit := range game.Pit(l.pits) {
			l.seeds[seat][pit] = uint8(p.Seeds(seat, pit))
		}
	}
	return l
}

// Guard is the positions on which the engine must do no work for one person.
type Guard map[layout]bool

// Covers reports whether any of some positions is guarded.
func (g Guard) Covers(positions ...game.Position) bool {
	return slices.ContainsFunc(positions, func(p game.Position) bool { return g[layoutOf(p)] })
}

// Guard covers a person's games of one kind that are in play and rated or in a tournament.
// With casual, it also covers the present position of their every game against a person.
func (s *Service) Guard(player chat.PersonID, variant game.Variant, casual bool) (Guard, error) {
	mine, err := s.Of(player)
	guard := Guard{}
	for _, rec := range mine {
		m := rec.Match
		if !m.Live() || m.AgainstCPU() || m.Shared() || m.Rules().Variant() != variant {
			continue
		}
		if m.Rated() || rec.Tournament != 0 {
			maps.Copy(guard, withinATurn(m))
		}
		if casual {
			guard[layoutOf(m.Position())] = true
		}
	}
	return guard, err
}

// withinATurn gives the match's position, those of the last turn in its round, and those that the present turn can reach.
// It is empty in the opening.
func withinATurn(m *match.Match) Guard {
	now, start := m.Position(), layoutOf(m.Rules().Start(game.South))
	// A stored game has been played through, so neither of these fails.
	latest, _ := m.Game().Since(max(0, m.Plies()-openingPlies))
	lastTurn, _ := m.Recent()
	if layoutOf(now) == start || slices.ContainsFunc(latest, func(move game.Move) bool { return layoutOf(move.Before) == start }) {
		return nil
	}
	near := Guard{layoutOf(now): true}
	for queue := []game.Position{now}; len(queue) > 0 && len(near) < maxGuarded; queue = queue[1:] {
		for _, move := range queue[0].Moves() {
			if move.Again() && !near.Covers(move.After) {
				queue = append(queue, move.After)
			}
			near[layoutOf(move.After)] = true
		}
	}
	for _, move := range lastTurn {
		if move.Before.Round() == now.Round() {
			near[layoutOf(move.Before)] = true
		}
	}
	delete(near, start)
	return near
}

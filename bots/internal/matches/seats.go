package matches

import (
	"slices"
	"time"

	"mancala/bots/internal/chat"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// spareAfter is how long a CPU game must lie idle before it gives way to a new one.
const spareAfter = 10 * time.Minute

var seats = [2]game.Seat{game.South, game.North}

// LimitError means that a player has as many seats as they may.
type LimitError struct {
	Player chat.PersonID
	Limit  int
}

func (*LimitError) Error() string { return "too many games" }

// seated marks the seats that count toward their players' limits. Being challenged
// does not count, so nobody can fill another's share.
func seated(m *match.Match) [2]bool {
	return [2]bool{game.South: m.Phase() != match.Ended, game.North: m.Live() && !m.AgainstCPU() && !m.Shared()}
}

func isSpare(m *match.Match, now time.Time) bool {
	return m.Live() && m.AgainstCPU() && now.Sub(m.Since()) >= spareAfter
}

// checkSeats applies the limit to everyone whom a draft seats, and gives the idle CPU games that must make room.
func (s *Service) checkSeats(d *Draft) (spare []match.ID, err error) {
	for seat, taken := range seated(d.Match) {
		if s.maxGames < 0 || !taken || d.before.seated[seat] {
			continue
		}
		player := d.Match.Player(game.Seat(seat)).ID
		held, err := s.Of(player)
		if err != nil {
			return nil, err
		}
		held = slices.DeleteFunc(held, func(rec *store.SavedMatch) bool {
			seat, _ := rec.Match.SeatOf(player)
			return !seated(rec.Match)[seat] && !rec.Match.Shared()
		})
		slices.SortFunc(held, func(a, b *store.SavedMatch) int { return a.Match.Since().Compare(b.Match.Since()) })
		excess := len(held) + 1 - s.maxGames
		for _, rec := range held {
			if excess > 0 && isSpare(rec.Match, d.Now) {
				spare, excess = append(spare, rec.Match.ID()), excess-1
			}
		}
		if excess > 0 {
			return nil, &LimitError{player, s.maxGames}
		}
	}
	return spare, nil
}

func shelveIfSpare(d *Draft) error {
	if !isSpare(d.Match, d.Now) {
		return ErrUnchanged
	}
	return d.Match.Shelve(d.Now)
}

package tournament

import (
	"cmp"
	"iter"
	"slices"

	"mancala/game"
	"mancala/game/match"
)

// PairingID names a pairing within its tournament, from 1.
type PairingID int

// Verdict is who took a pairing.
type Verdict uint8

// The verdicts. The values are stored.
const (
	Undecided Verdict = iota
	SouthWins
	NorthWins
	Drawn
	BothLose
)

// WinFor gives the verdict that a seat has won.
func WinFor(seat game.Seat) Verdict { return SouthWins + Verdict(seat) }

// Points gives what the verdict earns a seat.
func (v Verdict) Points(seat game.Seat) Points {
	switch v {
	case WinFor(seat):
		return winPoints
	case Drawn:
		return drawPoints
	default:
		return 0
	}
}

// Reason is how a pairing came by its verdict.
type Reason uint8

// The reasons. The values are stored.
const (
	PlayedOut Reason = iota + 1
	// Bye had an empty seat.
	Bye
	// Forfeited was lost by withdrawing or by not turning up.
	Forfeited
	// Settled was decided by Settle.
	Settled
	// HigherSeeded was a knockout pairing that stayed level, and went to the lower Number.
	HigherSeeded
)

// Pairing is a series of games between two players, who keep their seats
// throughout. Its arrays are indexed by seat.
type Pairing struct {
	ID    PairingID `cbor:"1,keyasint"`
	Stage int       `cbor:"2,keyasint"`
	// Players has a 0 for an empty seat. In a knockout both may be empty.
	Players [2]Number `cbor:"3,keyasint"`
	// Games counts the games that have ended. Wins and Seeds are their totals.
	Games int    `cbor:"4,keyasint,omitempty"`
	Wins  [2]int `cbor:"5,keyasint,omitzero"`
	Seeds [2]int `cbor:"6,keyasint,omitzero"`
	// Match is the one in play, or 0.
	Match   match.ID `cbor:"7,keyasint,omitempty"`
	Verdict Verdict  `cbor:"8,keyasint,omitempty"`
	Reason  Reason   `cbor:"9,keyasint,omitempty"`
	// SettledBy gave the verdict, or removed a player who so forfeited.
	// It is the zero value if that person has been erased or was not recorded.
	SettledBy match.Player `cbor:"10,keyasint,omitzero"`
}

type pairing struct {
	Pairing `cbor:"1,keyasint"`
	// First starts the first game.
	First game.Seat `cbor:"2,keyasint,omitempty"`
	// Queued means that a league has not yet found room for the pairing.
	Queued bool `cbor:"3,keyasint,omitempty"`
	// Missed marks who missed the latest game.
	Missed [2]bool `cbor:"4,keyasint,omitzero"`
	// Awarded is the part of Seeds that came from missed games. Only format 2 counted it.
	Awarded [2]int `cbor:"5,keyasint,omitzero"`
	// Replayed means that a game with no result has been played again.
	Replayed bool `cbor:"6,keyasint,omitempty"`
	// Unplayed is the part of Wins that was not won by play.
	Unplayed [2]int `cbor:"7,keyasint,omitzero"`
}

var seats = [2]game.Seat{game.South, game.North}

// Pairings lists those of a stage, counted from 1: a Swiss's from the leaders
// down, and a knockout's in the order of the bracket. A league has all its
// stages from the start.
func (t *Tournament) Pairings(stage int) []Pairing {
	return t.PairingsWhere(func(p Pairing) bool { return p.Stage == stage })
}

// PairingsWhere lists the pairings that pass a test, in order of stage.
func (t *Tournament) PairingsWhere(passes func(Pairing) bool) (list []Pairing) {
	for i := range t.state.Pairings {
		if p := t.state.Pairings[i].Pairing; passes(p) {
			list = append(list, p)
		}
	}
	return list
}

// Pairing gives the pairing with an ID, or the zero value.
func (t *Tournament) Pairing(id PairingID) Pairing {
	return cmp.Or(t.pairing(id), &pairing{}).Pairing
}

// Results walks the decided pairings in order of stage, once for each seat that has a player.
func (t *Tournament) Results() iter.Seq2[Pairing, game.Seat] {
	return func(yield func(Pairing, game.Seat) bool) {
		for _, p := range t.state.Pairings {
			for _, seat := range seats {
				if p.Verdict != Undecided && p.Players[seat] != 0 && !yield(p.Pairing, seat) {
					return
				}
			}
		}
	}
}

// Has reports whether a player is in the pairing.
func (p Pairing) Has(n Number) bool { return n != 0 && slices.Contains(p.Players[:], n) }

func (t *Tournament) undecided() iter.Seq[*pairing] {
	return func(yield func(*pairing) bool) {
		for i := range t.state.Pairings {
			if p := &t.state.Pairings[i]; p.Verdict == Undecided && !yield(p) {
				return
			}
		}
	}
}

// pairing gives the pairing with an ID, or nil.
func (t *Tournament) pairing(id PairingID) *pairing {
	if id < 1 || int(id) > len(t.state.Pairings) {
		return nil
	}
	return &t.state.Pairings[id-1]
}

// lastStage gives the last stage that has been paired, or 0.
func (t *Tournament) lastStage() int { return t.Pairing(PairingID(len(t.state.Pairings))).Stage }

func (t *Tournament) addPairing(stage int, players [2]Number, first game.Seat) {
	t.state.Pairings = append(t.state.Pairings, pairing{
		Pairing: Pairing{ID: PairingID(len(t.state.Pairings) + 1), Stage: stage, Players: players},
		First:   first, Queued: t.format() == League,
	})
}

// addStage gives the first game of each pair to whoever has started less.
// Between equals, the seat that starts alternates down the list.
func (t *Tournament) addStage(pairs [][2]Number) {
	stage, balance := t.lastStage()+1, t.startBalance()
	for i, pair := range pairs {
		first := seats[(i+stage+1)%2]
		if balance[pair[first]] > balance[pair[first.Other()]] {
			first = first.Other()
		}
		t.addPairing(stage, pair, first)
	}
}

// startBalance gives, by Number, the games that a player started less those that their opponents did.
func (t *Tournament) startBalance() []int {
	balance := make([]int, len(t.state.Entrants)+1)
	for _, p := range t.state.Pairings {
		balance[p.Players[p.First]] += p.Games % 2
		balance[p.Players[p.First.Other()]] -= p.Games % 2
	}
	return balance
}

// CanSettle reports whether a pairing's verdict may still be given or changed:
// it is no bye, and nothing has been paired from it. That holds after the finish too.
func (t *Tournament) CanSettle(p Pairing) bool {
	return t.Phase() != Cancelled && p.ID != 0 && p.Reason != Bye && (t.format() == League || p.Stage == t.lastStage())
}

// Settle gives or corrects the verdict on a pairing, and abandons its match.
// A knockout pairing cannot be drawn.
func (t *Tournament) Settle(id PairingID, verdict Verdict, by match.Player) error {
	p := t.pairing(id)
	switch {
	case t.Phase() == Cancelled:
		return AlreadyOver
	case p == nil:
		return NoPairing
	case !t.CanSettle(p.Pairing) || verdict != Undecided && verdict == p.Verdict:
		return AlreadyDecided
	case verdict == Undecided || verdict > BothLose || verdict == Drawn && t.format() == Knockout:
		return BadVerdict
	}
	t.decide(p, verdict, Settled)
	p.SettledBy, t.state.NewTieBreaks = by, t.Phase() == Finished
	t.advance()
	return nil
}

// SettledBy gives who ruled on a pairing or cut it short by cancelling, or the zero value.
func (t *Tournament) SettledBy(id PairingID) match.Player {
	if p := t.pairing(id); p != nil && p.Verdict != Undecided {
		return p.SettledBy
	}
	return t.CancelledBy()
}

func (t *Tournament) decide(p *pairing, verdict Verdict, reason Reason) {
	t.abandon(p)
	p.Verdict, p.Reason = verdict, reason
}

// decideIfUnplayable decides a pairing that has an empty seat or a player who has withdrawn.
func (t *Tournament) decideIfUnplayable(p *pairing) {
	reason := Forfeited
	if p.Players[game.South] == 0 || p.Players[game.North] == 0 {
		reason = Bye
	}
	switch south, north := t.active(p.Players[game.South]), t.active(p.Players[game.North]); {
	case !south && !north:
		t.decide(p, BothLose, reason)
	case !north:
		t.decide(p, SouthWins, reason)
	case !south:
		t.decide(p, NorthWins, reason)
	}
	for _, n := range p.Players {
		if p.Reason == Forfeited && t.entrant(n).Status == Removed {
			p.SettledBy = t.entrant(n).RemovedBy
		}
	}
}

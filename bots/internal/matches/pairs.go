package matches

import (
	"cmp"
	"strings"
	"time"

	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

const (
	// ratedPerPair is how many rated games two people may have in a pairPeriod. It is even, so that each starts half.
	ratedPerPair = 6
	pairPeriod   = 24 * time.Hour
	// maxPinged bounds the pings that are remembered. Forgetting one costs one more.
	maxPinged = 1 << 16
)

// limitRated makes a challenge, or a game that begins, unrated if its players have had their share.
func limitRated(tx *store.Tx, d *Draft) {
	m := d.Match
	if m.Rated() && (d.isNew || d.begins()) && m.Player(game.North).ID != "" &&
		max(ratedAgainst(tx, d, game.South), ratedAgainst(tx, d, game.North)) >= ratedPerPair {
		m.Cap()
	}
}

// ratedAgainst counts a seat's rated games against the other: those in play, and those that ended
// within the period. An erased opponent counts too, or being forgotten would lift the limit.
func ratedAgainst(tx *store.Tx, d *Draft, seat game.Seat) (count int) {
	me, opponent := d.Match.Player(seat).ID, d.Match.Player(seat.Other()).ID
	tally := func(m *match.Match, counts bool) {
		mine, _ := m.SeatOf(me)
		if counts && m.Rated() && cmp.Or(m.Player(mine.Other()).ID, opponent) == opponent {
			count++
		}
	}
	for rec := range tx.MatchesOf(me) {
		tally(rec.Match, rec.Match.Live())
	}
	for rec := range tx.History(me) {
		if d.Now.Sub(rec.Match.Since()) >= pairPeriod {
			break
		}
		tally(rec.Match, rec.Match.Contested())
	}
	return count
}

// pair is a challenger, and whom they name by ID or by handle.
type pair struct{ from, to string }

func pairOf(from, to match.Player) pair {
	return pair{string(from.ID), cmp.Or(string(to.ID), "@"+strings.ToLower(to.Handle))}
}

// limitPings lets one person's challenges ping another once in a period, and again once the two have begun a game.
func (s *Service) limitPings(d *Draft) {
	south, north := d.Match.Player(game.South), d.Match.Player(game.North)
	if d.begins() {
		for _, p := range []pair{d.before.pair, pairOf(south, north), pairOf(north, south)} {
			s.pinged.Remove(p)
		}
	}
	for i := range d.Boards {
		if ping := &d.Boards[i].Ping[game.North]; *ping && d.isNew && d.Match.Phase() == match.Challenged {
			last, _ := s.pinged.Get(pairOf(south, north))
			if *ping = d.Now.Sub(last) >= pairPeriod; *ping {
				s.pinged.Put(pairOf(south, north), d.Now)
			}
		}
	}
}

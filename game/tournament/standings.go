package tournament

import (
	"cmp"
	"slices"
	"strconv"

	"mancala/game"
)

// Points counts in halves: a pairing won, or a bye, is 2, and one drawn is 1.
type Points int

const (
	drawPoints Points = 1
	winPoints  Points = 2
)

// String gives whole points, as in "3" or "3.5".
func (p Points) String() string { return strconv.FormatFloat(float64(p)/2, 'f', -1, 64) }

// Standing is a row of the table.
type Standing struct {
	Entrant
	// Place counts from 1, and is shared by players whom nothing parts.
	Place  int
	Points Points
	// TieBreak parts those level on Points. In a Swiss it is Buchholz, the sum of the opponents'
	// points. In a league it is the points scored against the others who are level.
	TieBreak Points
	// SeedShare parts those still level at the finish. It is the percentage of the seeds won in an average pairing.
	SeedShare int
	// Champion marks first place in a finished tournament, unless that player
	// has no points, was removed, never came, or did not win the knockout's final.
	Champion bool
	// WonByPlay means that they won a game that was neither missed nor given up in its first moves. A title needs one.
	WonByPlay bool
	// seeds is the last tie-break of a tournament that finished under format 2.
	seeds int
}

// Standings ranks the players by Points, then TieBreak, then SeedShare. A knockout
// goes by points alone, which count the stages that a player got through.
// Those who were removed come last.
func (t *Tournament) Standings() []Standing {
	points := t.points()
	table := make([]Standing, len(t.state.Entrants))
	for i, e := range t.state.Entrants {
		table[i] = Standing{Entrant: e.Entrant, Points: points[e.Number]}
	}
	announced := t.Phase() == Finished && !t.state.NewTieBreaks
	for p, seat := range t.Results() {
		n := p.Players[seat]
		if announced || t.entrant(n).Moved && p.Wins[seat] > t.pairing(p.ID).Unplayed[seat] {
			table[n-1].WonByPlay = true
		}
	}
	switch {
	case t.format() == Knockout:
	case announced:
		t.addFormat2TieBreaks(table)
	default:
		t.addTieBreaks(table)
	}
	slices.SortStableFunc(table, compare)
	needed := drawPoints
	if t.format() == Knockout {
		needed = winPoints * Points(t.Stages())
	}
	for i := range table {
		row := &table[i]
		if row.Place = i + 1; i > 0 && compare(table[i-1], *row) == 0 {
			row.Place = table[i-1].Place
		}
		e := t.entrant(row.Number)
		neverCame := e.Missed > 0 && !e.Moved
		row.Champion = t.Phase() == Finished && row.Place == 1 && row.Points >= needed && row.Status != Removed && !neverCame
	}
	return table
}

// Champions gives the rows of the Standings that are marked so.
func (t *Tournament) Champions() []Standing {
	return slices.DeleteFunc(t.Standings(), func(s Standing) bool { return !s.Champion })
}

// compare puts the better standing first.
func compare(a, b Standing) int {
	if (a.Status == Removed) != (b.Status == Removed) {
		return cmp.Compare(a.Status, b.Status) // Removed is the highest
	}
	return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.TieBreak, a.TieBreak), cmp.Compare(b.SeedShare, a.SeedShare), cmp.Compare(b.seeds, a.seeds))
}

// points gives each player's points, by Number.
func (t *Tournament) points() []Points {
	points := make([]Points, len(t.state.Entrants)+1)
	for p, seat := range t.Results() {
		points[p.Players[seat]] += p.Verdict.Points(seat)
	}
	return points
}

// worth gives, by Number, what each player adds to an opponent's Buchholz: their points, and a draw for each stage since they withdrew.
func (t *Tournament) worth() []Points {
	points, worth := t.points(), t.points()
	for _, p := range t.state.Pairings {
		for _, n := range p.Players {
			worth[n] = points[n] + drawPoints*Points(t.lastStage()-p.Stage)
		}
	}
	return worth
}

// addTieBreaks fills in a table that is in order of Number. A walkover earns all that a win
// could have. A bye, a missed stage and a pairing lost by forfeit earn nothing.
func (t *Tournament) addTieBreaks(table []Standing) {
	worth := t.worth()
	for p, seat := range t.Results() {
		if p.Reason == Bye || p.Reason == Forfeited && p.Verdict != WinFor(seat) {
			continue
		}
		row, opponent := &table[p.Players[seat]-1], table[p.Players[seat.Other()]-1]
		if t.format() == Swiss {
			row.TieBreak += worth[opponent.Number]
		} else if opponent.Points == row.Points && opponent.Status != Removed {
			row.TieBreak += p.Verdict.Points(seat)
		}
		if t.Phase() == Finished {
			row.SeedShare += p.seedShare(seat)
		}
	}
	for i := range table {
		table[i].SeedShare /= max(1, min(t.lastStage(), len(table)-1))
	}
}

// addFormat2TieBreaks is addTieBreaks as format 2 did it: by a Buchholz in which a stage
// that was not played counts as an opponent on one's own points, and then by seeds.
func (t *Tournament) addFormat2TieBreaks(table []Standing) {
	worth, unplayed := t.worth(), slices.Repeat([]int{t.lastStage()}, len(table))
	for p, seat := range t.Results() {
		i := p.Players[seat] - 1
		table[i].seeds += p.Seeds[seat] - t.pairing(p.ID).Awarded[seat]
		if t.format() == Swiss && p.Reason != Bye && p.Reason != Forfeited {
			table[i].TieBreak += worth[p.Players[seat.Other()]]
			unplayed[i]--
		}
	}
	for i := 0; i < len(table) && t.format() == Swiss; i++ {
		table[i].TieBreak += table[i].Points * Points(unplayed[i])
	}
}

// seedShare gives a seat's percentage of the seeds, so that a series counts the same however soon it
// stopped. One that play did not decide goes by its verdict.
func (p Pairing) seedShare(seat game.Seat) int {
	if all := p.Seeds[game.South] + p.Seeds[game.North]; p.Reason == PlayedOut && all > 0 {
		return 100 * p.Seeds[seat] / all
	}
	return int(100 * p.Verdict.Points(seat) / winPoints)
}

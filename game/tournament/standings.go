package tournament

import (
	"cmp"
	"slices"
	"strconv"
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
	// Buchholz is the sum of the opponents' points. It is 0 except in a Swiss.
	Buchholz Points
	// Seeds is the player's total in the games that nobody missed.
	Seeds int
	// Champion marks first place in a finished tournament, unless that player
	// has no points, was removed, never came, or did not win the knockout's final.
	Champion bool
	// WonByPlay means that they won a game that was neither missed nor given up in its first moves. A title needs one.
	WonByPlay bool
}

// Standings ranks the players by points, then Buchholz, then seeds. A knockout
// goes by points alone, which count the stages that a player got through.
// Those who were removed come last.
func (t *Tournament) Standings() []Standing {
	points := t.points()
	table := make([]Standing, len(t.state.Entrants))
	for i, e := range t.state.Entrants {
		table[i] = Standing{Entrant: e.Entrant, Points: points[e.Number]}
	}
	for _, p := range t.state.Pairings {
		for seat, n := range p.Players {
			if n != 0 {
				table[n-1].Seeds += p.Seeds[seat] - p.Awarded[seat]
				table[n-1].WonByPlay = table[n-1].WonByPlay || t.entrant(n).Moved && p.Wins[seat] > p.Unplayed[seat]
			}
		}
	}
	if t.format() == Swiss {
		t.addBuchholz(table, points)
	}
	slices.SortStableFunc(table, t.compare)
	needed := drawPoints
	if t.format() == Knockout {
		needed = winPoints * Points(t.Stages())
	}
	for i := range table {
		row := &table[i]
		if row.Place = i + 1; i > 0 && t.compare(table[i-1], *row) == 0 {
			row.Place = table[i-1].Place
		}
		e := t.entrant(row.Number)
		neverCame := e.Missed > 0 && !e.Moved
		row.Champion = t.Phase() == Finished && row.Place == 1 && row.Points >= needed && row.Status != Removed && !neverCame
	}
	return table
}

// compare puts the better standing first.
func (t *Tournament) compare(a, b Standing) int {
	switch {
	case a.Status == Removed && b.Status != Removed:
		return 1
	case a.Status != Removed && b.Status == Removed:
		return -1
	case t.format() == Knockout:
		return cmp.Compare(b.Points, a.Points)
	default:
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Buchholz, a.Buchholz), cmp.Compare(b.Seeds, a.Seeds))
	}
}

// points gives each player's points, by Number.
func (t *Tournament) points() []Points {
	points := make([]Points, len(t.state.Entrants)+1)
	for _, p := range t.state.Pairings {
		for _, seat := range seats {
			points[p.Players[seat]] += p.Verdict.Points(seat)
		}
	}
	return points
}

// addBuchholz fills in a table that is in order of Number. As in FIDE's
// tie-break rules of 2023, a stage that a player did not play counts as an
// opponent on their own points, and an opponent who has withdrawn is taken to
// have drawn every stage since.
func (t *Tournament) addBuchholz(table []Standing, points []Points) {
	stages := t.lastStage()
	lastPaired := make([]int, len(points))
	for _, p := range t.state.Pairings {
		for _, n := range p.Players {
			lastPaired[n] = p.Stage
		}
	}
	for i := range table {
		table[i].Buchholz = table[i].Points * Points(stages)
	}
	for _, p := range t.state.Pairings {
		if p.Reason == Bye || p.Reason == Forfeited {
			continue
		}
		for _, seat := range seats {
			row, opponent := &table[p.Players[seat]-1], p.Players[seat.Other()]
			row.Buchholz -= row.Points
			if p.Verdict != Undecided {
				row.Buchholz += points[opponent] + drawPoints*Points(stages-lastPaired[opponent])
			}
		}
	}
}

package tournament

import (
	"cmp"
	"slices"

	"mancala/game"
)

// startLimit is how far a player's balance of starts may go from level, unless
// the stage cannot otherwise be paired.
const startLimit = 2

// swissField is the players of the next stage. They are known by their rank:
// by points, then by Number.
type swissField struct {
	// numbers ends with a 0, for the bye, if the players are odd in number.
	numbers []Number
	// The rest are indexed by Number. To have met 0 is to have had a bye.
	points  []Points
	balance []int
	met     [][]bool
	byeTurn []byeTurn
}

// byeTurn orders the players for the bye: it goes to a later turn only if nobody of an earlier one can take it.
type byeTurn uint8

const (
	playedAll byeTurn = iota
	missedAStage
	hadAWalkover
)

// swissPairs pairs the next stage so that as many as possible of the later ones can be
// paired too. It gives nil if that would take a second meeting or a second bye.
func (t *Tournament) swissPairs() [][2]Number {
	f := t.swissField()
	if len(f.numbers) < 2 || f.numbers[1] == 0 {
		return nil
	}
	// While everyone has half of the field left to meet, any stage can be paired (Dirac's theorem).
	plan := make([][][2]Number, 1)
	if len(f.numbers) < 2*t.Stages() {
		if plan = f.longestPlan(t.Stages() - t.lastStage()); plan == nil {
			return nil
		}
	}
	for turn := range hadAWalkover + 1 {
		for _, limit := range []int{startLimit, MaxStages} {
			if pairs := f.bestLeaving(len(plan)-1, f.allowed(limit, turn)); pairs != nil {
				return pairs
			}
		}
	}
	return plan[0]
}

// bestLeaving gives the best allowed pairs after which some more stages can be paired, or nil.
// Each try that fails rules out its lowest pair, so that the leaders are the last to be disturbed.
func (f swissField) bestLeaving(stages int, allowed [][]bool) [][2]Number {
	for range f.numbers {
		m, ok := newMatching(allowed)
		if !ok {
			break
		}
		pairs := f.choose(m)
		if stages == 0 || f.plan(pairs, stages) != nil {
			return pairs
		}
		lowest := pairs[len(pairs)-1]
		if lowest[game.North] == 0 {
			lowest = pairs[len(pairs)-2]
		}
		a, b := slices.Index(f.numbers, lowest[game.South]), slices.Index(f.numbers, lowest[game.North])
		allowed[a][b], allowed[b][a] = false, false
	}
	return nil
}

func (t *Tournament) swissField() swissField {
	size := len(t.state.Entrants) + 1
	f := swissField{points: t.points(), balance: t.startBalance(), byeTurn: make([]byeTurn, size)}
	f.met = slices.Collect(slices.Chunk(make([]bool, size*size), size))
	stages := make([]int, size)
	for p, seat := range t.Results() {
		n := p.Players[seat]
		f.met[n][p.Players[seat.Other()]], f.met[p.Players[seat.Other()]][n] = true, true
		if stages[n]++; p.Reason == Forfeited && p.Winner() == n {
			f.byeTurn[n] = hadAWalkover
		}
	}
	for _, e := range t.state.Entrants {
		if e.Status == Active {
			f.numbers = append(f.numbers, e.Number)
		}
		if stages[e.Number] < t.lastStage() {
			f.byeTurn[e.Number] = max(f.byeTurn[e.Number], missedAStage)
		}
	}
	slices.SortStableFunc(f.numbers, func(a, b Number) int { return cmp.Compare(f.points[b], f.points[a]) })
	if len(f.numbers)%2 == 1 {
		f.numbers = append(f.numbers, 0)
	}
	if t.state.Terms.Games%2 == 0 {
		clear(f.balance) // each starts as often, whoever they meet
	}
	return f
}

// allowed says, by rank, who may meet whom with neither's balance of starts passing a limit,
// and with the bye going to nobody after a turn.
func (f swissField) allowed(limit int, turn byeTurn) [][]bool {
	allowed := make([][]bool, len(f.numbers))
	for i, a := range f.numbers {
		allowed[i] = make([]bool, len(f.numbers))
		for j, b := range f.numbers {
			allowed[i][j] = a != b && !f.met[a][b] && f.clash(a, b) < limit && (min(a, b) != 0 || f.byeTurn[max(a, b)] <= turn)
		}
	}
	return allowed
}

// clash is 0 unless both players are due to start, or both to follow. Then it
// is how far from level the one who must give way already is.
func (f swissField) clash(a, b Number) int {
	return max(0, min(f.balance[a], f.balance[b]), min(-f.balance[a], -f.balance[b]))
}

// choose gives the bye to the lowest player, and then each player from the top
// their best opponent, of those that leave everyone else a pairing.
func (f swissField) choose(m *matching) [][2]Number {
	var pairs, bye [][2]Number
	if last := len(f.numbers) - 1; f.numbers[last] == 0 {
		rank := m.takeBest(last, func(a, b int) int { return cmp.Compare(b, a) })
		bye = append(bye, [2]Number{f.numbers[rank], 0})
	}
	for rank, n := range f.numbers {
		if !m.taken[rank] {
			pairs = append(pairs, [2]Number{n, f.numbers[m.takeBest(rank, f.preference(m, rank))]})
		}
	}
	return append(pairs, bye...)
}

// preference orders the opponents of the top player left: nearest in points,
// then best for the balance of starts, then so that the top half of those on
// equal points meets the bottom half.
func (f swissField) preference(m *matching, rank int) func(a, b int) int {
	player := f.numbers[rank]
	var level []int
	for r, n := range f.numbers {
		if !m.taken[r] && f.points[n] == f.points[player] {
			level = append(level, r)
		}
	}
	ideal := level[len(level)/2]
	return func(a, b int) int {
		x, y := f.numbers[a], f.numbers[b]
		return cmp.Or(
			cmp.Compare(f.points[y], f.points[x]),
			cmp.Compare(f.clash(player, x), f.clash(player, y)),
			cmp.Compare(max(a-ideal, ideal-a), max(b-ideal, ideal-b)),
			cmp.Compare(b, a),
		)
	}
}

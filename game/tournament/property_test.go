package tournament

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"mancala/game"
	"mancala/game/match"
)

func TestEverySizeReachesAnEnd(t *testing.T) {
	for _, format := range []Format{Swiss, Knockout, League} {
		for players := 2; players <= format.Capacity(); players++ {
			seeds := 2
			switch {
			case players <= 12:
				seeds = 40
			case testing.Short() && players > 33 && players < 255:
				continue
			}
			for seed := range seeds {
				t.Run(fmt.Sprint(format, "-", players, "-", seed), func(t *testing.T) {
					s := newSimulation(t, format, players, seed)
					s.run()
					s.checkPairings()
					s.checkStandings()
				})
			}
		}
	}
}

// simulation is a caller that gets random results in a random order, and restarts now and then.
type simulation struct {
	*fixture
	random *rand.Rand
	// upsets is the chance of a withdrawal, no-show or the like at each step. It is 0 for even seeds.
	upsets float64
	live   []match.ID
	// latest is the game last made for each pairing.
	latest map[PairingID]Game
}

func newSimulation(t *testing.T, format Format, players, seed int) *simulation {
	random := rand.New(rand.NewPCG(uint64(seed), uint64(players)))
	terms := Terms{format, 0, 1 + random.IntN(3)}
	if players <= 12 && random.IntN(4) == 0 {
		terms.Games = 1 + random.IntN(MaxGames)
	}
	if format == Swiss {
		terms.Stages = random.IntN(MaxStages + 1)
	}
	upsets := float64(seed%2) * random.Float64() * random.Float64()
	return &simulation{fixture: started(t, terms, players), random: random, upsets: upsets, latest: map[PairingID]Game{}}
}

func (s *simulation) run() {
	for {
		for _, id := range s.Abandoned() {
			s.end(slices.Index(s.live, id), noResult)
		}
		for _, g := range s.Due() {
			s.create(g)
		}
		if s.random.IntN(len(s.state.Pairings)) == 0 {
			data := s.stored()
			s.Tournament = new(Tournament)
			must(s.t, s.UnmarshalBinary(data))
			equal(s.t, "games due after a restart", len(s.Due()), 0)
		}
		equal(s.t, "finished when no match is live", s.Phase() == Finished, len(s.live) == 0)
		switch {
		case s.Phase() == Finished:
			return
		case s.random.Float64() < s.upsets:
			s.upset()
		default:
			s.end(s.random.IntN(len(s.live)), played(s.random.IntN(3), s.random.IntN(3)))
		}
	}
}

func (s *simulation) create(g Game) {
	switch before, ok := s.latest[g.Pairing]; {
	case ok && g == before:
		equal(s.t, "a game made twice is a replay", s.pairing(g.Pairing).Replayed, true)
	case ok:
		before.Ordinal, before.Starter = before.Ordinal+1, before.Starter.Other()
		equal(s.t, "the next game", g, before)
	default:
		equal(s.t, "the first game", g.Ordinal, 1)
	}
	equal(s.t, "the series is bounded", g.Ordinal <= s.Terms().Games+2, true)
	s.latest[g.Pairing], s.live = g, append(s.live, s.attach(g))
	limit := 1
	if s.format() == League {
		limit = 3
	}
	for _, n := range s.pairing(g.Pairing).Players {
		open := 0
		for p := range s.undecided() {
			if p.Match != 0 && slices.Contains(p.Players[:], n) {
				open++
			}
		}
		equal(s.t, "an active player with room", s.active(n) && open <= limit, true)
	}
}

func (s *simulation) end(index int, r result) {
	id := s.live[index]
	s.live = slices.Delete(s.live, index, index+1)
	equal(s.t, "the first report counts", s.report(id, r), true)
	equal(s.t, "the second counts", s.report(id, r), false)
}

// upset ignores refusals: what is refused is tested elsewhere.
func (s *simulation) upset() {
	someone, index := person(1+s.random.IntN(len(s.state.Entrants)+2)), s.random.IntN(len(s.live))
	switch s.random.IntN(12) {
	case 0:
		_ = s.Leave(someone.ID)
	case 1:
		_ = s.Remove(someone.ID, referee)
	case 2:
		s.Erase(someone.ID)
	case 3, 4:
		_ = s.Join(someone, 0)
	case 5:
		_ = s.Settle(s.playing(s.live[index]).ID, Verdict(s.random.IntN(5)), referee)
	case 6:
		s.end(index, noResult)
	default:
		s.end(index, missedBy(seats[s.random.IntN(2)]))
	}
}

func (s *simulation) checkPairings() {
	players := len(s.state.Entrants)
	met, firsts := map[[2]Number]bool{}, make([]int, players+1)
	for stage := 1; stage <= s.Stage(); stage++ {
		paired := map[Number]bool{}
		for _, p := range s.Pairings(stage) {
			equal(s.t, "decided", p.Verdict != Undecided && p.Reason != 0, true)
			for _, n := range p.Players {
				equal(s.t, "paired twice in a stage", n != 0 && paired[n], false)
				paired[n] = true
			}
			pair := [2]Number{slices.Min(p.Players[:]), slices.Max(p.Players[:])}
			equal(s.t, "a second meeting or bye", met[pair] && (s.format() != Knockout || pair[0] != 0), false)
			met[pair] = true
			first := s.pairing(p.ID).First
			firsts[p.Players[first]]++
			firsts[p.Players[first.Other()]]--
			if s.format() == Knockout && stage == 1 {
				equal(s.t, "a bye for the top alone", p.Reason == Bye, int(p.Players[game.South]) <= 1<<s.Stages()-players)
			}
		}
		if s.upsets == 0 && (s.format() == Swiss || stage == 1 && s.format() == Knockout) {
			delete(paired, 0)
			equal(s.t, "players paired", len(paired), players)
		}
	}
	switch {
	case s.format() == League:
		equal(s.t, "meetings", len(met), players*(players-1)/2)
		equal(s.t, "first games are balanced", slices.Min(firsts) >= -1 && slices.Max(firsts) <= 1, true)
	case s.format() == Swiss && s.Stage() < s.Stages():
		equal(s.t, "ended with a pairing left", s.canPair(met), false)
	default:
		equal(s.t, "stages", s.Stage(), s.Stages())
	}
}

func (s *simulation) canPair(met map[[2]Number]bool) bool {
	var field []Number
	for _, e := range s.Entrants() {
		if e.Status == Active {
			field = append(field, e.Number)
		}
	}
	if len(field) < 2 {
		return false
	}
	if len(field)%2 == 1 {
		field = append(field, 0)
	}
	edges := make([][]bool, len(field))
	for i, a := range field {
		for _, b := range field {
			edges[i] = append(edges[i], a != b && !met[[2]Number{min(a, b), max(a, b)}])
		}
	}
	return firstMatching(edges, slices.Repeat([]int{none}, len(field)))
}

func (s *simulation) checkStandings() {
	table := s.Standings()
	equal(s.t, "rows", len(table), len(s.state.Entrants))
	var points Points
	champions := 0
	for i, row := range table {
		points += row.Points
		if row.Champion {
			champions++
		}
		if i > 0 && row.Status != Removed {
			equal(s.t, "in order", table[i-1].Points >= row.Points && table[i-1].Status != Removed, true)
		}
	}
	for _, p := range s.state.Pairings {
		if p.Verdict != BothLose {
			points -= winPoints
		}
	}
	equal(s.t, "points unaccounted for", points, 0)
	equal(s.t, "a champion", champions > 0 || s.upsets > 0, true)
	equal(s.t, "a knockout has one at most", champions <= 1 || s.format() != Knockout, true)
}

package timed

import (
	"context"
	"math/rand/v2"
	"testing"

	"mancala/game"
	"mancala/game/record"
)

func mustGame(t testing.TB, text string) *game.Game {
	t.Helper()
	read, err := record.Split(text)[0].Read(record.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return read.Game
}

// oracle values moves by playing every line in package game, until it runs out of moves to spend.
type oracle struct{ budget int }

func (o *oracle) margin(g *game.Game, pit game.Pit) int {
	if o.budget--; o.budget < 0 {
		return 0
	}
	g = g.Clone()
	m, _ := g.Play(pit)
	if m.Ending != game.Unfinished {
		return m.Settled.Score(m.Seat) - m.Settled.Score(m.Seat.Other())
	}
	best := -1000
	for _, reply := range m.After.Legal() {
		best = max(best, o.margin(g, reply))
	}
	if m.Again() {
		return best
	}
	return -best
}

// margins values every move, or gives nil if there are too many lines.
func margins(g *game.Game, budget int) map[game.Pit]int {
	o, all := oracle{budget}, map[game.Pit]int{}
	for _, pit := range g.Position().Legal() {
		all[pit] = o.margin(g, pit)
	}
	if o.budget < 0 {
		return nil
	}
	return all
}

func checkProofs(t *testing.T, s *Searcher, g *game.Game, want map[game.Pit]int, random *rand.Rand) {
	t.Helper()
	top := -1000
	for _, margin := range want {
		top = max(top, margin)
	}
	for _, limits := range []Limits{{}, {EveryMove: true}, {Nodes: 2_000_000}, {Nodes: 2_000_000, EveryMove: true}, {Depth: 3}, {Depth: 4, EveryMove: true}} {
		for pit := range limits.Noise {
			limits.Noise[pit] = random.IntN(60)
		}
		got := s.Search(t.Context(), g, limits)
		wrong := got.Exact && got.Moves[0].Margin != top || !got.Exact && limits.Depth == 0 || limits.EveryMove && len(got.Moves) != len(want)
		for _, v := range got.Moves {
			wrong = wrong || v.Exact && v.Margin != want[v.Pit] || got.Exact && !v.Exact
		}
		if wrong {
			t.Fatalf("under %+v got %+v, want %v, after\n%s", limits, got, want, record.Text(g))
		}
	}
}

func TestProofsAgreeWithEveryLinePlayedOut(t *testing.T) {
	games, budget := 40, 10_000
	if testing.Short() {
		games, budget = 4, 600
	}
	s := New(1 << 16)
	for _, rules := range []string{
		"aliguli rounds=1", "aliguli seeds=3 saadas=3 ending=empty-side rounds=3", "kalah", "kalah pits=7 capture=occupied",
		"kalah pits=4 seeds=8 capture=none", "avalanche", "oware", "toguz",
	} {
		random, checked := rand.New(rand.NewPCG(1, 2)), 0
		for range games {
			g := mustGame(t, "rules: "+rules+"\nmoves:")
			for !g.Position().Over() {
				legal := g.Position().Legal()
				if _, err := g.Play(legal[random.IntN(len(legal))]); err != nil {
					t.Fatal(err)
				}
			}
			for ply := g.Plies() - 1; ply >= 0; ply-- {
				earlier, err := g.At(ply)
				if err != nil {
					t.Fatal(err)
				}
				want := margins(earlier, budget)
				if want == nil {
					break
				}
				checkProofs(t, s, earlier, want, random)
				checked++
			}
		}
		if checked == 0 {
			t.Errorf("%s: no ending was small enough to check", rules)
		}
	}
}

// With so few seeds most lines end on a repetition, so the margins hang on the boards already seen.
func TestOwareProofsKnowThePast(t *testing.T) {
	s, random := New(1<<16), rand.New(rand.NewPCG(3, 4))
	games, differed := 12, 0
	if testing.Short() {
		games = 2
	}
	for _, from := range []string{"1,0,0,0,0,0/0,0,0,0,0,1/23,23/S", "1,0,0,1,0,0/0,0,0,0,0,1/22,23/S", "0,0,1,0,0,1/0,1,0,0,0,0/23,22/N"} {
		for range games {
			g := mustGame(t, "rules: oware\nfrom: "+from+"\nmoves:")
			for p := g.Position(); !p.Over(); p = g.Position() {
				if want := margins(g, 400); want != nil {
					checkProofs(t, s, g, want, random)
					for _, v := range s.Search(t.Context(), game.New(p), Limits{EveryMove: true, Nodes: 5_000}).Moves {
						if v.Exact && v.Margin != want[v.Pit] {
							differed++
						}
					}
				}
				legal := p.Legal()
				if _, err := g.Play(legal[random.IntN(len(legal))]); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
	if differed == 0 {
		t.Error("no margin depended on the past, so this test shows nothing")
	}
}

func TestSolvesSmallKalah(t *testing.T) {
	for rules, want := range map[string]int{"kalah pits=4 seeds=3": 8, "kalah pits=6 seeds=2": 10} {
		got := New(1<<22).Search(t.Context(), mustGame(t, "rules: "+rules+"\nmoves:"), Limits{})
		if !got.Exact || got.Moves[0].Margin != want {
			t.Errorf("%s: got %+v, want %d", rules, got, want)
		}
	}
}

func TestCancelledSearchStillLooksOneMoveAhead(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	g := mustGame(t, "rules: kalah\nfrom: 1,1,1,0,1,0/1,1,1,30,1,1/4,5/S\nmoves:")
	for _, every := range []bool{false, true} {
		if got := New(1<<16).Search(ctx, g, Limits{EveryMove: every}); got.Exact || got.Moves[0].Pit.String() != "C" {
			t.Errorf("got %+v, want the raid from C", got)
		}
	}
}

func TestNodesAllocateNothing(t *testing.T) {
	for _, variant := range game.Variants() {
		s, g := New(1<<16), game.New(variant.Rules().Start(game.South))
		allocations := func(nodes int) float64 {
			return testing.AllocsPerRun(2, func() { s.Search(t.Context(), g, Limits{Nodes: nodes}) })
		}
		if many, few := allocations(30_000), allocations(100); many > few {
			t.Errorf("%s: a long search allocates %v times, and a short one %v", variant, many, few)
		}
	}
}

// BenchmarkNode gives the cost of one board in a search from the start.
func BenchmarkNode(b *testing.B) {
	for _, variant := range game.Variants() {
		b.Run(variant.String(), func(b *testing.B) {
			New(4<<20).Search(b.Context(), game.New(variant.Rules().Start(game.South)), Limits{Nodes: b.N})
		})
	}
}

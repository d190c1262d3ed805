package search

import (
	"math/rand/v2"
	"testing"
	"time"

	"mancala/game"
	"mancala/game/record"
	"mancala/game/search/internal/timed"
)

// player picks a move in one seeded game.
type player func(g *game.Game, seed uint64) game.Pit

// arenaRules covers every game. Avalanche is dealt at random,
// and Congkak's turns are limited, since otherwise the first turn decides it.
var arenaRules = []string{
	"aliguli rounds=1", "aliguli rounds=2", "kalah", "avalanche board=random", "oware", "toguz",
	"bestemshe", "pallanguzhi rounds=2", "congkak sowings=3", "sungka sowings=3", "mangala",
}

func mustRules(t testing.TB, text string) game.Rules {
	t.Helper()
	rules, err := game.ParseRules(text)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func newEngine(t testing.TB, o Options) *Engine {
	t.Helper()
	e := New(o)
	t.Cleanup(func() {
		if err := e.Close(); err != nil {
			t.Error(err)
		}
	})
	return e
}

func atLevel(t testing.TB, e *Engine, level Level) player {
	return func(g *game.Game, seed uint64) game.Pit {
		pit, err := e.Choose(t.Context(), g, Request{Level: level, Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		return pit
	}
}

func chance(g *game.Game, seed uint64) *rand.Rand {
	return rand.New(rand.NewPCG(seed, uint64(g.Plies())))
}

// hurriedMaster is master's timed search alone, held to a few milliseconds' worth of boards a move.
func hurriedMaster(t testing.TB) player { return masterWithin(t, 20_000) }

func masterWithin(t testing.TB, nodes int) player {
	s := timed.New(4 * megabyte)
	return func(g *game.Game, seed uint64) game.Pit {
		return s.Search(t.Context(), g, timed.Limits{Nodes: nodes, Noise: noise(masterNoise, chance(g, seed))}).Moves[0].Pit
	}
}

func randomPlayer(g *game.Game, seed uint64) game.Pit {
	legal := g.Position().Legal()
	return legal[chance(g, seed).IntN(len(legal))]
}

// materialist looks so many plies ahead, counts only the stores, and breaks ties
// at random. At one ply it grabs the biggest capture. It shares no code with the CPU.
func materialist(plies int) player {
	return func(g *game.Game, seed uint64) (best game.Pit) {
		p, most := g.Position(), -1000
		legal := p.Legal()
		for _, i := range chance(g, seed).Perm(len(legal)) {
			if lead := material(p, legal[i], plies, most, 1000); lead > most {
				best, most = legal[i], lead
			}
		}
		return best
	}
}

// material gives the mover's lead so many plies on, or a bound on it outside alpha and beta.
func material(p game.Position, pit game.Pit, plies, alpha, beta int) int {
	m, _ := p.Move(pit)
	if plies == 1 || m.Ending != game.Unfinished {
		return m.Settled.Score(m.Seat) - m.Settled.Score(m.Seat.Other())
	}
	sign := 1
	if !m.Again() {
		sign, alpha, beta = -1, -beta, -alpha
	}
	for _, reply := range m.After.Legal() {
		if alpha = max(alpha, material(m.After, reply, plies-1, alpha, beta)); alpha >= beta {
			break
		}
	}
	return sign * alpha
}

// The levels were tuned on the games from tunedGames, and are measured on those from freshGames.
const tunedGames, freshGames = 0, 1_000_000

// score plays pairs of seeded games with seats swapped, and gives a's share of the points as a percentage.
func score(t testing.TB, rules game.Rules, a, b player, first, games int) float64 {
	t.Helper()
	points := 0.0
	for i := first; i < first+games; i++ {
		pair, seatOfA := uint64(i/2), game.Seat(i%2)
		g := game.New(rules.Deal(game.South, rand.New(rand.NewPCG(pair, 0))))
		for !g.Position().Over() {
			mover, seed := a, 2*uint64(i)
			if g.Position().Turn() != seatOfA {
				mover, seed = b, seed+1
			}
			if _, err := g.Play(mover(g, seed)); err != nil {
				t.Fatalf("%v in\n%s", err, record.Text(g))
			}
		}
		if winner, decided := g.Position().Leader(); !decided {
			points += 0.5
		} else if winner == seatOfA {
			points++
		}
	}
	return 100 * points / float64(games)
}

// rung is one pairing of the ladder, and the score that the first player has to reach.
type rung struct {
	name  string
	a, b  player
	least float64
}

func ladder(t testing.TB) []rung {
	e := newEngine(t, Options{})
	easy, medium, hard := atLevel(t, e, Easy), atLevel(t, e, Medium), atLevel(t, e, Hard)
	return []rung{
		{"easy-random", easy, randomPlayer, 55},
		{"greedy-easy", materialist(1), easy, 55},
		{"medium-easy", medium, easy, 70},
		{"hard-medium", hard, medium, 70},
		{"hurried-master-hard", hurriedMaster(t), hard, 70},
	}
}

// Every player here is bounded by boards and not by the clock, so the scores are the same on any machine.
func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	rungs := ladder(t)
	check := func(r rung, games int, least float64) {
		for _, text := range arenaRules {
			if got := score(t, mustRules(t, text), r.a, r.b, tunedGames, games); got < least {
				t.Errorf("%s, %s: %.1f%% of %d games, want %.0f%%", text, r.name, got, games, least)
			}
		}
	}
	// A few games show only who is stronger.
	const few, stronger = 20, 55
	if testing.Short() {
		check(rungs[2], few, stronger)
		check(rungs[3], few, stronger)
		return
	}
	for _, r := range rungs[:4] {
		check(r, 200, r.least)
	}
	check(rungs[4], few, stronger)
}

// The other search has three times the boards, which take it about as long.
func TestTheNetsBeatTheSimpleSearch(t *testing.T) {
	s, games := timed.New(megabyte), 20
	if testing.Short() {
		games = 4
	}
	searcher := func(limits timed.Limits) player {
		return func(g *game.Game, seed uint64) game.Pit {
			if g.Plies() < 2 {
				return randomPlayer(g, seed/4)
			}
			return s.Search(t.Context(), g, limits).Moves[0].Pit
		}
	}
	for _, v := range []game.Variant{game.Oware, game.Toguz} {
		if got := score(t, v.Rules(), searcher(timed.Limits{Nodes: 3_000}), searcher(timed.Limits{Nodes: 9_000, Simple: true}), freshGames, games); got < 75 {
			t.Errorf("%s: %.1f%% of %d games", v, got, games)
		}
	}
}

// match plays b.N games: ask for 200 with -benchtime 200x.
func match(b *testing.B, rules game.Rules, first, second player) {
	b.Helper()
	b.ReportMetric(score(b, rules, first, second, freshGames, b.N), "score%")
}

// BenchmarkLadder holds master to 20,000 boards a move and no solver, so its score is a lower bound.
func BenchmarkLadder(b *testing.B) {
	for _, text := range arenaRules {
		rules := mustRules(b, text)
		for i, r := range ladder(b) {
			b.Run(text+"/"+r.name, func(b *testing.B) {
				own := ladder(b)[i]
				match(b, rules, own.a, own.b)
			})
		}
	}
}

// BenchmarkMaster plays master as it is, clock, solvers and all, and reports its slowest move.
func BenchmarkMaster(b *testing.B) {
	e := newEngine(b, Options{Dir: b.TempDir()})
	for _, c := range []struct{ rules, opponent string }{
		{"aliguli rounds=2", "hard"}, {"kalah", "hard"}, {"avalanche board=random", "hard"},
		{"oware", "four-ply"}, {"toguz", "four-ply"},
	} {
		rules := mustRules(b, c.rules)
		b.Run(c.rules+"/"+c.opponent, func(b *testing.B) {
			<-e.solvers.tables.need(rules)
			master, opponent := atLevel(b, e, Master), materialist(4)
			if c.opponent == "hard" {
				opponent = atLevel(b, e, Hard)
			}
			var slowest time.Duration
			match(b, rules, func(g *game.Game, seed uint64) game.Pit {
				defer func(start time.Time) { slowest = max(slowest, time.Since(start)) }(time.Now())
				return master(g, seed)
			}, opponent)
			b.ReportMetric(slowest.Seconds(), "s/slowest-move")
		})
	}
}

// BenchmarkFourPly is the quick form of BenchmarkMaster for the games that no solver covers.
func BenchmarkFourPly(b *testing.B) {
	for _, variant := range []game.Variant{game.Oware, game.Toguz} {
		b.Run(variant.String(), func(b *testing.B) {
			match(b, variant.Rules(), hurriedMaster(b), materialist(4))
		})
	}
}

// levelOpenings draws different openings of four random plies. It keeps those that a search finds
// level to within a twentieth of the seeds: many others are lost already, for whoever plays that side.
func levelOpenings(t testing.TB, rules game.Rules, count int) (openings [][]game.Pit) {
	t.Helper()
	judge, seen := timed.New(4*megabyte), map[game.Position]bool{}
	for seed := uint64(freshGames); len(openings) < count; seed++ {
		if seed == freshGames+10_000 {
			t.Fatalf("found only %d level openings of %s", len(openings), rules)
		}
		g, pits := game.New(rules.Start(game.South)), make([]game.Pit, 4)
		for i := range pits {
			pits[i] = randomPlayer(g, seed)
			if _, err := g.Play(pits[i]); err != nil {
				t.Fatal(err)
			}
		}
		if seen[g.Position()] {
			continue
		}
		seen[g.Position()] = true
		if margin := judge.Search(t.Context(), g, timed.Limits{Nodes: 200_000}).Moves[0].Margin; 20*max(margin, -margin) <= rules.Total() {
			openings = append(openings, pits)
		}
	}
	return openings
}

// BenchmarkVariedOpenings is BenchmarkFourPly from levelOpenings, each played from both seats.
func BenchmarkVariedOpenings(b *testing.B) {
	for _, text := range []string{"congkak sowings=3", "sungka sowings=3", "mangala", "bestemshe"} {
		b.Run(text, func(b *testing.B) {
			rules := mustRules(b, text)
			openings := levelOpenings(b, rules, (b.N+1)/2)
			opened := func(rest player) player {
				return func(g *game.Game, seed uint64) game.Pit {
					// score gives a pair of games four seeds.
					if pits := openings[seed/4-freshGames/2]; g.Plies() < len(pits) {
						return pits[g.Plies()]
					}
					return rest(g, seed)
				}
			}
			match(b, rules, opened(masterWithin(b, 50_000)), opened(materialist(4)))
		})
	}
}

func TestOnlyMasterWinsInOneTurn(t *testing.T) {
	e := newEngine(t, Options{})
	for _, rules := range []game.Rules{game.Congkak.Rules(), game.Sungka.Rules()} {
		for seed := range uint64(150) {
			level, g := Easy+Level(seed%3), game.New(rules.Start(game.South))
			for g.Position().Turn() == game.South && !g.Position().Over() {
				if _, err := g.Play(atLevel(t, e, level)(g, seed)); err != nil {
					t.Fatal(err)
				}
			}
			if stored := g.Position().Score(game.South); 2*stored >= rules.Total() {
				t.Errorf("%s, %s: %s stores %d", rules, level, g.Moves(), stored)
			}
		}
	}
}

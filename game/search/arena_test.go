package search

import (
	"math/rand/v2"
	"testing"
	"time"

	"mancala/game"
	"mancala/game/record"
	"mancala/game/search/internal/board"
	"mancala/game/search/internal/timed"
)

// player picks a move in one seeded game.
type player func(g *game.Game, seed uint64) game.Pit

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

// learner has just done the lesson. It takes the biggest capture, or else another turn, or else any move.
func learner(g *game.Game, seed uint64) (best game.Pit) {
	moves, most := g.Position().Moves(), -1
	for _, i := range chance(g, seed).Perm(len(moves)) {
		gain := 2 * moves[i].Captures()
		if moves[i].Result == game.InStore {
			gain++
		}
		if gain > most {
			best, most = moves[i].Pit, gain
		}
	}
	return best
}

// materialist looks so many plies ahead, counts only the stores, and breaks ties
// at random. At one ply it is greedy. It shares only the board with the CPU.
func materialist(plies int) player {
	var round board.Round
	return func(g *game.Game, seed uint64) (best game.Pit) {
		round.Reset(g.Position())
		from, legal, most := round.Board(g.Position()), g.Position().Legal(), -1000
		for _, i := range chance(g, seed).Perm(len(legal)) {
			var to board.Board
			if !round.Play(&from, legal[i], &to) {
				continue
			}
			if lead := material(&round, &to, from.Turn(), plies-1, most, 1000); lead > most {
				best, most = legal[i], lead
			}
		}
		return best
	}
}

// material gives a seat's lead so many plies on, or a bound on it outside alpha and beta.
func material(round *board.Round, b *board.Board, seat game.Seat, plies, alpha, beta int) int {
	if plies == 0 || b.Over() {
		return round.Lead(b, seat)
	}
	if b.Turn() != seat {
		return -material(round, b, b.Turn(), plies, -beta, -alpha)
	}
	var next board.Board
	for pit := game.Pit(0); int(pit) < round.Pits() && alpha < beta; pit++ {
		if round.Play(b, pit, &next) {
			alpha = max(alpha, material(round, &next, seat, plies-1, alpha, beta))
		}
	}
	return alpha
}

// The levels were tuned on the games from tunedGames, and are measured on those from freshGames.
const tunedGames, freshGames = 0, 1_000_000

// mostRounds is when a game is stopped, and given to whoever has more seeds. Even players might never finish.
const mostRounds = 20

// score plays pairs of seeded games with seats swapped, and gives a's share of the points as a percentage.
func score(t testing.TB, rules game.Rules, a, b player, first, games int) float64 {
	t.Helper()
	points := 0.0
	for i := first; i < first+games; i++ {
		pair, seatOfA := uint64(i/2), game.Seat(i%2)
		g := game.New(rules.Deal(game.South, rand.New(rand.NewPCG(pair, 0))))
		var last game.Move
		for !g.Position().Over() && g.Position().Round() <= mostRounds {
			mover, seed := a, 2*uint64(i)
			if g.Position().Turn() != seatOfA {
				mover, seed = b, seed+1
			}
			var err error
			if last, err = g.Play(mover(g, seed)); err != nil {
				t.Fatalf("%v in\n%s", err, record.Text(g))
			}
		}
		if winner, decided := last.Settled.Leader(); !decided {
			points += 0.5
		} else if winner == seatOfA {
			points++
		}
	}
	return 100 * points / float64(games)
}

var netRules = []string{"oware", "toguz", "kalah seeds=5", "kalah seeds=6 capture=occupied", "mangala", "bestemshe"}

// netScore plays a net against the search without one, from three random plies. That has three times the boards, which take it about as long.
func netScore(t testing.TB, rules string, nodes, games int) float64 {
	s := timed.New(megabyte)
	searcher := func(limits timed.Limits) player {
		return func(g *game.Game, seed uint64) game.Pit {
			if g.Plies() < 3 {
				return randomPlayer(g, seed/4)
			}
			return s.Search(t.Context(), g, limits).Moves[0].Pit
		}
	}
	return score(t, mustRules(t, rules), searcher(timed.Limits{Nodes: nodes}), searcher(timed.Limits{Nodes: 3 * nodes, Simple: true}), freshGames, games)
}

func TestTheNetsBeatTheSimpleSearch(t *testing.T) {
	const games = 40
	some := netRules
	if testing.Short() {
		some = netRules[2:3]
	}
	for _, rules := range some {
		if got := netScore(t, rules, 1000, games); got < 65 {
			t.Errorf("%s: %.1f%% of %d games", rules, got, games)
		}
	}
}

func BenchmarkNets(b *testing.B) {
	for _, rules := range netRules {
		b.Run(rules, func(b *testing.B) { b.ReportMetric(netScore(b, rules, 10_000, b.N), "score%") })
	}
}

// match plays b.N games: ask for 200 with -benchtime 200x.
func match(b *testing.B, rules game.Rules, first, second player) {
	b.Helper()
	b.ReportMetric(score(b, rules, first, second, freshGames, b.N), "score%")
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
	for _, rules := range []game.Rules{game.Congkak.Rules(), game.Sungka.Rules(), game.Avalanche.Rules()} {
		for seed := range uint64(150) {
			level, g := First+Level(seed%9), game.New(rules.Start(game.South))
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

package kalah_test

import (
	"math/rand/v2"
	"testing"

	"mancala/game"
	"mancala/game/search"
	"mancala/game/search/internal/kalah"
)

// BenchmarkAudit has master play itself from three random plies, a game an iteration, until few enough seeds are left for it
// to prove every move. The solver then goes back through the game as far as it can. A move counts if there was a result to lose.
func BenchmarkAudit(b *testing.B) {
	const randomPlies, fewSeeds, nodes = 3, 36, 40e6
	for _, text := range []string{"kalah seeds=5", "kalah seeds=6", "kalah seeds=5 capture=occupied", "kalah seeds=6 capture=occupied"} {
		b.Run(text, func(b *testing.B) {
			rules, err := game.ParseRules(text)
			if err != nil {
				b.Fatal(err)
			}
			e, audit := search.New(search.Options{Dir: b.TempDir()}), kalah.NewAuditor(b, rules, nodes)
			defer e.Close()
			random, counted, spoilt, beyond := rand.New(rand.NewPCG(23, 3)), 0, 0, 0
			ending, _ := rules.ParsePosition("1,1,1,1,1,1/1,1,1,1,1,1/0,0/S")
			_, _ = e.Analyze(b.Context(), game.New(ending), search.Limits{})
			for b.Loop() {
				g := game.New(rules.Start(game.South))
				for g.Position().InPlay() > fewSeeds {
					legal := g.Position().Legal()
					pit := legal[random.IntN(len(legal))]
					if g.Plies() >= randomPlies {
						pit, err = e.Choose(b.Context(), g, search.Request{Level: search.Master, Seed: random.Uint64()})
					}
					if err != nil {
						b.Fatal(err)
					}
					if _, err := g.Play(pit); err != nil {
						b.Fatal(err)
					}
				}
				moves, _ := g.Since(randomPlies)
				after, _ := audit(g.Position())
				for i := len(moves) - 1; i >= 0; i-- {
					before, ok := audit(moves[i].Before)
					if !ok {
						beyond += i + 1
						break
					}
					if !moves[i].Again() {
						after = -after
					}
					if before >= 0 && len(moves[i].Before.Legal()) > 1 {
						counted++
					}
					if after < before {
						spoilt++
						b.Logf("%s gives up the result in %s", moves[i].Pit, moves[i].Before)
					}
					after = before
				}
			}
			b.ReportMetric(float64(counted), "audited")
			b.ReportMetric(float64(spoilt), "spoilt")
			b.ReportMetric(float64(beyond), "beyond-reach")
		})
	}
}

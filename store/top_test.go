package store

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"mancala/game"
	"mancala/game/match"
)

// BenchmarkTop reports what a leaderboard of 100,000 players costs to read, as a ratio to one of 100.
func BenchmarkTop(b *testing.B) {
	const batch = 5000
	var stores []*Store
	for _, players := range []int{100, 100_000} {
		s, random := open(b, b.TempDir()), rand.New(rand.NewPCG(1, 2))
		for first := 0; first < players; first += batch {
			must(b, s.Update(func(tx *Tx) error {
				for i := first; i < min(first+batch, players); i++ {
					standing := Standing{Rating: Rating{Value: 1500 + 200*random.NormFloat64(), Deviation: 80}}
					p := Profile{ID: match.PlayerID(fmt.Sprint("test:", i)), Spaces: []SpaceID{"hall"}, Standings: map[string]Standing{"kalah": standing}}
					if err := tx.PutProfile(p); err != nil {
						return err
					}
				}
				return nil
			}))
		}
		stores = append(stores, s)
	}
	var spent [2]time.Duration
	for b.Loop() {
		for i, s := range stores {
			began := time.Now()
			view(b, s, func(tx *Tx) { expect(b, "leaders", len(tx.Top("hall", game.Kalah, 10, neverLapsed)), 10) })
			spent[i] += time.Since(began)
		}
	}
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "large/small")
}

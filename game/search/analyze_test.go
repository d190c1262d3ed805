package search

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"mancala/game"
	"mancala/game/search/internal/timed"
)

// vector is a position and the known margin of each of its moves.
type vector struct {
	Rules, Moves string
	Margins      map[string]int
}

// sampleVectors leaves out the larger positions under -short.
func sampleVectors(t testing.TB) []vector {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", "values.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	var vectors []vector
	for line := range bytes.Lines(text) {
		var v vector
		if err := json.Unmarshal(line, &v); err != nil {
			t.Fatal(err)
		}
		if !testing.Short() || mustGame(t, v.Rules, v.Moves).Position().InPlay() <= 24 {
			vectors = append(vectors, v)
		}
	}
	return vectors
}

func (v vector) top() int {
	top := -1000
	for _, margin := range v.Margins {
		top = max(top, margin)
	}
	return top
}

func checkVectors(t *testing.T, e *Engine, vectors []vector) {
	t.Helper()
	for i, v := range vectors {
		g := mustGame(t, v.Rules, v.Moves)
		for _, limits := range []Limits{{BestOnly: true, Background: true}, {NoBook: i%2 == 0}, {Time: time.Hour}} {
			a, err := e.Analyze(t.Context(), g, limits)
			right := err == nil && a.Exact && v.Margins[a.Best.String()] == v.top() && (limits.BestOnly || len(a.Moves) == len(v.Margins))
			for _, m := range a.Moves {
				right = right && m.Exact && m.Margin == v.Margins[m.Pit.String()]
			}
			if !right {
				t.Fatalf("%s after %s, under %+v: got %+v, %v; want %v", v.Rules, v.Moves, limits, a, err, v.Margins)
			}
			checkShape(t, a)
		}
		if !e.solvers.playsPerfectly(g.Position().Rules()) {
			continue
		}
		if pit := atLevel(t, e, Master)(g, uint64(i)); v.Margins[pit.String()] != v.top() {
			t.Errorf("%s after %s: master chose %s of %v", v.Rules, v.Moves, pit, v.Margins)
		}
	}
}

// checkShape holds an analysis to what its documentation says.
func checkShape(t *testing.T, a Analysis) {
	t.Helper()
	i := slices.IndexFunc(a.Moves, func(v Value) bool { return v.Pit == a.Best })
	if i < 0 || !a.MayWantFewer && a.Greediest().Pit != a.Best ||
		!slices.IsSortedFunc(a.Moves, func(v, w Value) int { return int(v.Pit) - int(w.Pit) }) {
		t.Errorf("ill-formed: %+v", a)
	}
}

func TestKnownMargins(t *testing.T) {
	checkVectors(t, newEngine(t, Options{Dir: t.TempDir(), Memory: 4}), sampleVectors(t))
}

func TestMasterVariesAmongTheBestMoves(t *testing.T) {
	e, tied := newEngine(t, Options{Dir: t.TempDir(), Memory: 4}), 0
	for _, v := range sampleVectors(t) {
		g, want := mustGame(t, v.Rules, v.Moves), map[string]bool{}
		for pit, margin := range v.Margins {
			if margin == v.top() {
				want[pit] = true
			}
		}
		<-e.solvers.tables.need(g.Position().Rules())
		if len(want) < 2 || !e.solvers.playsPerfectly(g.Position().Rules()) {
			continue
		}
		tied++
		got := map[string]bool{}
		for seed := uint64(0); seed < 100 && len(got) < len(want); seed++ {
			got[atLevel(t, e, Master)(g, seed).String()] = true
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s after %s: master played %v of %v", v.Rules, v.Moves, got, v.Margins)
		}
	}
	if tied == 0 {
		t.Error("no position has two best moves")
	}
}

func TestOnlyPromisedProofsOutlastTheirTime(t *testing.T) {
	e := newEngine(t, Options{Memory: 32})
	g := mustGame(t, "aliguli seeds=12", "")
	for g.Position().InPlay() > 36 {
		if _, err := g.Play(randomPlayer(g, 1)); err != nil {
			t.Fatal(err)
		}
	}
	p := g.Position()
	if _, margin, err := e.proveBest(t.Context(), e.solvers.of(p), p, 0); err != nil {
		t.Errorf("in Ali Guli Mane: %d, %v", margin, err)
	}
	p = mustGame(t, "kalah pits=4 seeds=8", "").Position()
	if _, _, err := e.proveBest(t.Context(), e.solvers.of(p), p, 0); err == nil {
		t.Error("with a board too large, the solver was waited for")
	}
}

func TestEstimatesClaimNothing(t *testing.T) {
	e := newEngine(t, Options{Memory: 16})
	for _, rules := range append(hopeless, "kalah capture=none") {
		for _, limit := range []time.Duration{time.Nanosecond, 20 * time.Millisecond} {
			g := mustGame(t, rules, "")
			a, err := e.Analyze(t.Context(), g, Limits{Time: limit})
			if err != nil || a.Exact || len(a.Moves) != len(g.Position().Legal()) || slices.ContainsFunc(a.Moves, func(v Value) bool { return v.Exact }) {
				t.Fatalf("%s in %s: got %+v, %v", rules, limit, a, err)
			}
			checkShape(t, a)
		}
	}
}

func TestCombine(t *testing.T) {
	guess := func(pit game.Pit, margin int) timed.Value { return timed.Value{Pit: pit, Margin: margin} }
	sure := func(pit game.Pit, margin int) timed.Value { return timed.Value{Pit: pit, Margin: margin, Exact: true} }
	for name, c := range map[string]struct {
		estimates []timed.Value
		proved    proofs
		want      Analysis
	}{
		"no estimate beats the proved best": {
			[]timed.Value{guess(1, 9), guess(0, 2), guess(2, 1)}, proofs{best: Value{0, 4, true, Unproved}, margins: map[game.Pit]int{0: 4, 2: -2}},
			Analysis{Best: 0, Exact: false, Moves: []Value{{0, 4, true, Unproved}, {1, 4, false, Unproved}, {2, -2, true, Unproved}}},
		},
		"the proved best replaces the guess": {
			[]timed.Value{guess(1, 9)}, proofs{best: Value{0, 4, true, Unproved}, margins: map[game.Pit]int{0: 4}},
			Analysis{Best: 0, Exact: true, Moves: []Value{{0, 4, true, Unproved}}},
		},
		"a sure win before a wider guess": {
			[]timed.Value{sure(1, 2), guess(0, 7)}, proofs{},
			Analysis{Best: 1, Exact: false, Moves: []Value{{0, 2, false, Unproved}, {1, 2, true, Unproved}}},
		},
		"a wider guess before a sure loss": {
			[]timed.Value{guess(1, -7), sure(0, -2)}, proofs{},
			Analysis{Best: 1, Exact: false, Moves: []Value{{0, -2, true, Unproved}, {1, -2, false, Unproved}}},
		},
	} {
		if got := combine(timed.Outcome{Moves: c.estimates}, c.proved); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestTheSolverIsTriedOnAnyNumberOfSeeds(t *testing.T) {
	e, g := newEngine(t, Options{Memory: 64}), mustGame(t, "kalah seeds=5", "DFDABEEFCDC")
	a, err := e.Analyze(t.Context(), g, Limits{Time: 10 * time.Minute, BestOnly: true})
	if err != nil || !a.Exact || a.Best.String() != "E" || a.Of(a.Best).Margin != 0 {
		t.Errorf("got %+v, %v", a, err)
	}
}

package render

import (
	"math/rand/v2"
	"testing"

	"mancala/game"
)

func rulesOf(t testing.TB, text string) game.Rules {
	t.Helper()
	rules, err := game.ParseRules(text)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// played gives the board after some moves from a position, or from the start, with all of them marked.
func played(t testing.TB, rules, position, moves string) Diagram {
	t.Helper()
	start := rulesOf(t, rules).Start(game.South)
	if position != "" {
		var err error
		if start, err = start.Rules().ParsePosition(position); err != nil {
			t.Fatal(err)
		}
	}
	g := game.New(start)
	if err := g.PlayAll(moves); err != nil {
		t.Fatal(err)
	}
	told, err := g.Since(0)
	if err != nil {
		t.Fatal(err)
	}
	return Diagram{Position: g.Position(), Moves: told}
}

// longRelay is one sowing of 351 laps.
func longRelay(t testing.TB) Diagram {
	t.Helper()
	b := played(t, "aliguli seeds=12", "15,16,13,5,8,15,14/16,12,11,12,11,7,13/0,0/S", "E")
	if laps := b.Moves[0].Laps; laps < 300 {
		t.Fatalf("the long relay has only %d laps", laps)
	}
	return b
}

// randomGame plays until the game ends or has so many plies.
func randomGame(t testing.TB, rules game.Rules, seed uint64, plies int) []game.Move {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 1))
	g := game.New(rules.Deal(game.South, random))
	var moves []game.Move
	for len(moves) < plies && !g.Position().Over() {
		legal := g.Position().Legal()
		m, err := g.Play(legal[random.IntN(len(legal))])
		if err != nil {
			t.Fatal(err)
		}
		moves = append(moves, m)
	}
	return moves
}

// longMatch has over 50 rounds and 2,000 moves.
func longMatch(t testing.TB) []game.Move {
	t.Helper()
	for seed := range uint64(500) {
		moves := randomGame(t, rulesOf(t, "aliguli seeds=12"), seed, 5000)
		if len(moves) > 2000 && moves[len(moves)-1].After.Round() > 50 {
			return moves
		}
	}
	t.Fatal("no seed gives a long match")
	return nil
}

// everyRules lists each game with each option at each of its values.
func everyRules(t testing.TB) []game.Rules {
	t.Helper()
	var all []game.Rules
	for _, variant := range game.Variants() {
		all = append(all, variant.Rules())
		for _, option := range variant.Options() {
			values := option.Values()
			for _, value := range values[:min(len(values), 12)] {
				all = append(all, rulesOf(t, variant.String()+" "+option.Name()+"="+value))
			}
		}
	}
	return all
}

// extremes are the boards that are hardest to fit.
func extremes(t testing.TB) map[string]Diagram {
	t.Helper()
	return map[string]Diagram{
		"long-relay":   longRelay(t),
		"fullest-pit":  played(t, "aliguli seeds=12", "0,0,168,0,0,0,0/0,0,0,0,0,0,0/0,0/S", ""),
		"fullest-bank": played(t, "aliguli seeds=12", "0,0,0,0,0,0,0/0,0,0,0,0,0,0/0,168/-", ""),
		"nine-pits":    played(t, "toguz", "10,1,t,1,0,1,1,1,11/12,1,0,t,1,1,1,1,104/10,5/S", "D"),
		"twigs":        played(t, "aliguli", "5,5,5,5,x,x,x/5,5,5,5,5,5,5/2,13/S/round=2", "B"),
	}
}

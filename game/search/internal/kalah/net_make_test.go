package kalah

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mancala/game"
	"mancala/game/search/internal/exact"
)

func TestTrainingTeachesTheCheapestProof(t *testing.T) {
	rules := game.Kalah.Rules()
	kind, random := kindOf(rules), rand.New(rand.NewPCG(1, 1))
	// From the start, the rule of thumb would choose C; these examples say B.
	e := example{board: exact.Pack(rules.Start(game.South)), need: 25, nodes: [maxPits]int32{unproved, 5, 500, unproved, 50, unproved}}
	trained := *kind
	trained.net = train(kind, slices.Repeat([]example{e}, 500), 1, random).pack()
	if got := (&search{kind: &trained, root: e.board}).ranked(e.need); got[0] != 1 {
		t.Errorf("the net ranks the pits %v", got)
	}
}

package kalah

import (
	"testing"

	"mancala/game"
	"mancala/game/search/internal/exact"
)

func TestBookCoversEveryReply(t *testing.T) {
	rules := mustRules(t, "kalah pits=4 seeds=2")
	// With Keep and Visit at 0, every board on which we can have to move is kept.
	data, err := MakeBook(rules, BookOptions{TableSeeds: 8, Memory: 1 << 20})
	must(t, err)
	made := decodeBook(data)

	// Whatever the opponent plays, the margin that the book promised can only grow.
	var walk func(p game.Position, us game.Seat, promised int)
	walk = func(p game.Position, us game.Seat, promised int) {
		margin, entry := p.Score(us)-p.Score(us.Other()), exact.Answer{Places: 0xff}
		if !p.Over() && p.Turn() == us {
			var ok bool
			if entry, ok = made.find(kindOf(rules).Rank(exact.Pack(p))); !ok {
				t.Fatalf("%s is not in the book", p)
			}
			margin += 2*int(entry.Share) - p.InPlay()
		} else if !p.Over() {
			margin = promised
		}
		if margin < promised {
			t.Fatalf("%s gives %d; the book promised %d", p, margin, promised)
		}
		for _, pit := range p.Legal() {
			if after, err := p.Play(pit); err != nil {
				t.Fatal(err)
			} else if entry.Has(exact.Place(p, pit)) {
				walk(after, us, margin)
			}
		}
	}
	for _, us := range []game.Seat{game.South, game.North} {
		walk(rules.Start(game.South), us, -rules.Total())
	}
}

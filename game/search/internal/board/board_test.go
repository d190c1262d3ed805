package board

import (
	"math/rand/v2"
	"testing"

	"mancala/game"
)

// anyRules picks a value for each of a game's options. Of the numbers of rounds, which the board never sees, it takes the first few.
func anyRules(t *testing.T, variant game.Variant, random *rand.Rand) game.Rules {
	rules := variant.Rules()
	for _, option := range variant.Options() {
		values := option.Values()
		if option.Name() == "rounds" {
			values = values[:2]
		}
		var err error
		if rules, err = rules.With(option.Name(), values[random.IntN(len(values))]); err != nil {
			t.Fatal(err)
		}
	}
	return rules
}

// checkMoves holds every pit of a position, legal or not, to package game.
func checkMoves(t *testing.T, r *Round, p game.Position) {
	r.Reset(p)
	from := r.Board(p)
	for pit := range game.Pit(r.Pits()) {
		var got Board
		m, err := p.Move(pit)
		if legal := r.Play(&from, pit, &got); legal != (err == nil) {
			t.Fatalf("%s %s: %s is legal: %v, but game says %v", p.Rules(), p, pit, legal, err)
		}
		if err != nil {
			continue
		}
		want := r.Board(m.Settled)
		if m.Ending != game.Unfinished {
			want.over, want.turn, want.saadas, want.quiet = true, got.turn, got.saadas, got.quiet
		}
		if got != want {
			t.Fatalf("%s %s: %s gives %+v, want %+v", p.Rules(), p, pit, got, want)
		}
	}
}

func TestMovesAgreeWithGame(t *testing.T) {
	var r Round
	for _, variant := range game.Variants() {
		t.Run(variant.String(), func(t *testing.T) {
			random := rand.New(rand.NewPCG(uint64(variant), 0))
			for range 200 + 50*len(variant.Options()) {
				p := anyRules(t, variant, random).Deal(game.Seat(random.IntN(2)), random)
				for ply := 0; ply < 300 && !p.Over(); ply++ {
					checkMoves(t, &r, p)
					legal := p.Legal()
					var err error
					if p, err = p.Play(legal[random.IntN(len(legal))]); err != nil {
						t.Fatal(err)
					}
				}
			}
		})
	}
}

func TestRareMovesAgreeWithGame(t *testing.T) {
	for name, c := range map[string]struct {
		variant  game.Variant
		position string
	}{
		"grand slam":         {game.Oware, "1,0,0,0,0,2/0,0,0,0,1,2/21,21/S"},
		"unfed":              {game.Oware, "0,0,0,0,0,1/1,0,0,0,0,0/23,23/N"},
		"every seed":         {game.Oware, "0,47,0,0,0,0/1,0,0,0,0,0/0,0/S"},
		"quiet limit":        {game.Toguz, "1,0,0,0,0,0,0,0,3/0,0,0,0,0,0,0,1,1/78,78/S/quiet=199"},
		"pays the other win": {game.Toguz, "4,t,0,0,0,0,0,0,1/0,0,0,0,0,0,0,1,1/74,81/S"},
		"twenty sowings":     {game.AliGuli, "1,0,0,0,0,0,0/0,0,0,0,0,0,1/34,34/S/quiet=19"},
	} {
		t.Run(name, func(t *testing.T) {
			p, err := c.variant.Rules().ParsePosition(c.position)
			if err != nil {
				t.Fatal(err)
			}
			checkMoves(t, new(Round), p)
		})
	}
}

func TestAnOverlongSowingAgreesWithGame(t *testing.T) {
	rules, err := game.ParseRules("pallanguzhi pasu=6 rounds=1")
	if err != nil {
		t.Fatal(err)
	}
	p, err := rules.ParsePosition("1,0,1,0,1,0,1/1,2,0,1,0,1,0/30,31/S") // A needs a 1,001st handful
	if err != nil {
		t.Fatal(err)
	}
	checkMoves(t, new(Round), p)
}

func TestEndlessRelayIsNoMove(t *testing.T) {
	var r Round
	r.Reset(game.AliGuli.Rules().Start(game.South))
	var from, to Board
	for pit, seeds := range []int{1, 0, 1, 0, 1, 0, 1} {
		from.cells.add(r.cellOf(game.South, game.Pit(pit)), seeds)
	}
	for pit, seeds := range []int{1, 2, 0, 1, 0, 1, 0} {
		from.cells.add(r.cellOf(game.North, game.Pit(pit)), seeds)
	}
	if r.Play(&from, 0, &to) {
		t.Errorf("the relay ended at %+v", to)
	}
}

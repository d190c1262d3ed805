package game_test

import (
	"slices"
	"strings"
	"testing"

	"mancala/game"
)

// Buttons carry a game's number and each option's place, and stored rules leave
// out defaults. So each of these lists may only grow at its end.
func TestReleasedGamesOnlyGrow(t *testing.T) {
	type option struct{ name, usual, firstValues string }
	pits, seeds, board := option{"pits", "6", "4 5 6 7"}, option{"seeds", "4", "2 3 4 5 6 7 8"}, option{"board", "even", "even random"}
	for number, released := range []struct {
		name    string
		options []option
	}{
		{"aliguli", []option{
			{"seeds", "5", "2 3 4 5 6 7 8 9 10 11 12"}, {"saadas", "2", "1 2 3 4"}, {"ending", "cleared", "cleared empty-side"}, {"rounds", "all", "all 1 2 3"},
		}},
		{"kalah", []option{pits, seeds, {"capture", "always", "always occupied none"}, board}},
		{"avalanche", []option{pits, seeds, board}},
		{"oware", nil},
		{"toguz", nil},
	} {
		v := game.Variant(number)
		if v.String() != released.name || len(v.Options()) < len(released.options) {
			t.Fatalf("game %d is %s with %d options, but was %s with %d", number, v, len(v.Options()), released.name, len(released.options))
		}
		for i, want := range released.options {
			o := v.Options()[i]
			if o.Name() != want.name || o.Default() != want.usual || !strings.HasPrefix(strings.Join(o.Values(), " ")+" ", want.firstValues+" ") {
				t.Errorf("%s's option %d is %s, usually %s, with values %s; it was %v", v, i, o.Name(), o.Default(), o.Values(), want)
			}
		}
	}
}

func TestEveryDescriptionIsPlayable(t *testing.T) {
	for _, v := range game.Variants() {
		most := v.Rules()
		for _, o := range v.Options() {
			if !slices.Contains(o.Values(), o.Default()) {
				t.Errorf("%s's %s is usually %s, which is none of %s", v, o.Name(), o.Default(), o.Values())
			}
			most, _ = most.With(o.Name(), o.Values()[len(o.Values())-1])
		}
		if _, err := most.With("rounds", "1"); (err == nil) != most.Mechanics().Refills {
			t.Errorf("%s needs the rounds option if it refills, and not otherwise", v)
		}
		if most.Pits() > game.MaxPits || most.Total() >= game.ClosedMark {
			t.Errorf("%s is too big a board", most)
		}
		for _, name := range []string{v.String(), v.Title()} {
			if got, err := game.ParseVariant(name); got != v || err != nil {
				t.Errorf("%q reads as %s, %v", name, got, err)
			}
		}
	}
}

package kalah

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mancala/game"
)

var bookedRules = []string{"kalah", "kalah capture=occupied"}

func TestBookOpensFromEitherSeat(t *testing.T) {
	s := smallSolver(t)
	for text, want := range map[string]int{"kalah": 10, "kalah capture=occupied": 8} {
		for seat, best := range map[game.Seat]game.Pit{game.South: 2, game.North: 3} {
			pits, margin, ok := s.Book(mustRules(t, text).Start(seat))
			if !ok || margin != want || !slices.Equal(pits, []game.Pit{best}) {
				t.Errorf("%s, %s: %v, %d, %t", text, seat, pits, margin, ok)
			}
		}
	}
	if _, _, ok := s.Book(mustRules(t, "kalah capture=none").Start(game.South)); ok {
		t.Error("another rule's book answered for capture=none")
	}
}

func TestBookAgreesWithTheOpeningValues(t *testing.T) {
	s := smallSolver(t)
	for text, margins := range openingMargins {
		for pit, want := range margins {
			after := mustPlay(t, mustRules(t, text).Start(game.South), game.Pit(pit))
			if after.Turn() == game.North {
				want = -want
			}
			if _, got, ok := s.Book(after); !ok || got != want {
				t.Errorf("%s after %s: %d, %t; want %d", text, game.Pit(pit), got, ok, want)
			}
		}
	}
}

func TestBookEntriesSolveAfresh(t *testing.T) {
	s, random := fullSolver(t), rand.New(rand.NewPCG(3, 3))
	for _, text := range bookedRules {
		rules := mustRules(t, text)
		mustPrepare(t, s, rules)
		k := kindOf(rules)
		err := withSearch(t.Context(), s, rules.Start(game.South), func(search *search) {
			for range 25 {
				rank := k.book[random.IntN(len(k.book))] >> rankShift
				answer, _ := k.book.find(rank)
				search.root = k.Unrank(rank)
				if _, share := search.Best(); share != int(answer.Share) {
					t.Errorf("%s, %x: share %d; the book has %d", text, search.root, share, answer.Share)
				}
				for pit := range k.pits {
					if answer.Has(pit) && !search.Reaches(pit, int(answer.Share)) {
						t.Errorf("%s, %x: pit %d does not take %d", text, search.root, pit, answer.Share)
					}
				}
			}
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

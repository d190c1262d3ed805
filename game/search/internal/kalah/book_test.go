package kalah

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mancala/game"
	"mancala/game/search/internal/kalah/board"
	"mancala/game/search/internal/kalah/book"
	"mancala/game/search/internal/kalah/proof"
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
		entries := book.For(board.KindOf(rules))
		err := s.search(t.Context(), rules.Start(game.South), func(search *proof.Search) error {
			for range 25 {
				entry := entries.At(random.IntN(entries.Len()))
				if _, take, err := search.Best(entry.Board); err != nil || take != entry.Take {
					t.Errorf("%s, %x: take %d, %v; the book has %d", text, entry.Board, take, err, entry.Take)
				}
				for _, pit := range search.Ranked(entry.Board, entry.Take) {
					if !entry.Pits.Has(pit) {
						continue
					}
					if best, err := search.Reaches(entry.Board, pit, entry.Take); err != nil || !best {
						t.Errorf("%s, %x: pit %d does not take %d: %v", text, entry.Board, pit, entry.Take, err)
					}
				}
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

package aliguli

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"testing"

	"mancala/game"
)

func TestBookIsSmallAndWhole(t *testing.T) {
	if size := len(bookFile); size == 0 || size >= 1<<20 || size != len(openingBook())*entryBytes {
		t.Fatalf("the book takes %d bytes for %d boards", size, len(openingBook()))
	}
	for key, answer := range openingBook() {
		if answer.Places == 0 {
			t.Fatalf("%v has no pit", key)
		}
	}
}

func TestBookHasTheOpeningMargins(t *testing.T) {
	for rules, margins := range openingMargins {
		best := slices.Max(slices.Collect(maps.Values(margins)))
		for _, seat := range []game.Seat{game.South, game.North} {
			var want []game.Pit
			for pit := range game.Pit(rowPits) {
				if margins[pitOf(seat, uint8(pit)).String()] == best {
					want = append(want, pit)
				}
			}
			pits, margin, _ := New(48 << 20).Book(mustRules(t, rules).Start(seat))
			if margin != best || !slices.Equal(pits, want) {
				t.Errorf("%s, %s: got %v by %d, want %v by %d", rules, seat, pits, margin, want, best)
			}
		}
	}
}

func TestBookHasTheStartOfEveryRound(t *testing.T) {
	solver, starts := New(48<<20), map[bookKey]bool{}
	for _, rules := range everyFiveSeedRules(t) {
		for south := bookSeeds; south <= rules.Total()-bookSeeds; south++ {
			for _, starter := range []string{"S", "N"} {
				// The twentieth quiet sowing ends this round, and the rules refill the board.
				p, err := mustPosition(t, rules.String(), fmt.Sprintf("1,0,0,0,0,0,0/0,0,0,0,0,0,1/%d,%d/S/quiet=19/starter=%s",
					south-1, rules.Total()-south-1, starter)).Play(0)
				if _, _, ok := solver.Book(p); err != nil || p.Round() != 2 || !ok {
					t.Fatalf("%s, %s: not in the book (%v)", rules, p, err)
				}
				starts[stateOf(p).bookKey()] = true
			}
		}
	}
	if want := 8 * (2*rowPits - 1); len(starts) != want {
		t.Errorf("saw %d starts, want %d", len(starts), want)
	}
}

func TestBookEntriesSolvedAfresh(t *testing.T) {
	spots := 150
	if testing.Short() || racing {
		spots = 2
	}
	for spot := range spots {
		name := string(bookFile[(2*spot+1)*len(openingBook())/(2*spots)*entryBytes:][:bookKeyBytes])
		if name[1] >= quietLimit {
			continue // It has house rules, and so is slow.
		}
		p, solver := positionOf(t, name, game.Seat(spot%2)), New(4*smallMemory)
		pits, margin, ok := solver.Book(p)
		if _, best, err := solver.Best(t.Context(), p); !ok || err != nil || best != margin {
			t.Fatalf("%s, %s: the book says %d, %t and the search %d, %v", p.Rules(), p, margin, ok, best, err)
		}
		for _, pit := range p.Legal() {
			if reached, err := solver.Reaches(t.Context(), p, pit, margin); err != nil || reached != slices.Contains(pits, pit) {
				t.Errorf("%s, %s: the book says %v, but Reaches(%s) = %t, %v", p.Rules(), p, pits, pit, reached, err)
			}
		}
	}
}

// The margins were solved apart from the book.
func TestBookHasTheSlowOpenings(t *testing.T) {
	solver := New(smallMemory)
	for rules, want := range map[string]int{"aliguli facing=no": 12, "pallanguzhi pasu=none": 6} {
		p := mustRules(t, rules).Start(game.South)
		pits, margin, _ := solver.Book(p)
		if margin != want || len(pits) == 0 {
			t.Errorf("%s: got %v by %d, want %d", rules, pits, margin, want)
		}
		for _, m := range p.Moves() {
			_, after, ok := solver.Book(m.After)
			if !m.Again() {
				after = -after
			} else if !slices.Contains(pits, m.Pit) {
				continue // The book follows only the best pits through a turn.
			}
			if !ok || after > want || (after == want) != slices.Contains(pits, m.Pit) {
				t.Errorf("%s: the best are %v, but after %s the book has %d, %t", rules, pits, m.Pit, after, ok)
			}
		}
	}
}

func positionOf(t *testing.T, name string, mover game.Seat) game.Position {
	rules := fmt.Sprintf("aliguli saadas=%d ending=%s", name[0]>>4&7, []string{"cleared", "empty-side"}[name[0]>>7])
	return mustPosition(t, rules, typeOut(name, mustRules(t, rules), mover, 0)+"/round=3")
}

func TestBookMakerFindsWhatTheBookHolds(t *testing.T) {
	skipLongSolve(t)
	m := newBookMaker(BookOptions{Sowings: 1, Seeds: 55})
	if err := m.cover(matchOptions{seeds: bookSeeds, saadas: 2}, rowPits); err != nil || len(m.entries) < 2 {
		t.Fatalf("kept %d boards: %v", len(m.entries), err)
	}
	for _, entry := range m.entries {
		if bytes.Index(bookFile, entry)%entryBytes != 0 {
			t.Errorf("the book lacks %v: generate it again", entry)
		}
	}
}

package aliguli

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"mancala/game"
	"mancala/game/search/internal/exact"
)

func TestSowingAgreesWithTheRules(t *testing.T) {
	s := new(search)
	rapid.Check(t, func(t *rapid.T) {
		p := typedPositions(168, rowPits).Draw(t, "position")
		for !p.Over() {
			s.begin(never, nil, stateOf(p))
			for _, pit := range p.Legal() {
				checkSowing(t, s, p, pit)
			}
			next, err := p.Play(rapid.SampledFrom(p.Legal()).Draw(t, "pit"))
			if err != nil {
				t.Fatal(err)
			}
			p = next
		}
	})
}

func checkSowing(t rapid.TB, s *search, p game.Position, pit game.Pit) {
	var got sowing
	s.sow(&s.root, exact.Place(p, pit), &got)
	next, err := p.Play(pit)
	if err := errors.Join(err, s.err); err != nil {
		t.Fatalf("%s in %s: %v", pit, p, err)
	}
	if gain := next.Score(p.Turn()) - p.Score(p.Turn()); int(got.gain) != gain || got.over != next.Over() {
		t.Fatalf("%s in %s: got %+v, want %s", pit, p, got, next)
	}
	if got.over {
		return
	}
	if (state{got.board, got.ring.setting}) != stateOf(next) || got.again != (next.Turn() == p.Turn()) || int(got.left) != next.InPlay() {
		t.Fatalf("%s in %s: got %+v, want %s", pit, p, got, next)
	}
}

func TestAnOverlongSowingEndsTheRound(t *testing.T) {
	p, s := mustPosition(t, "pallanguzhi pasu=6 rounds=1", "1,0,1,0,1,0,1/1,2,0,1,0,1,0/30,31/S"), new(search)
	if !slices.ContainsFunc(p.Moves(), func(m game.Move) bool { return m.Ending == game.Overlong }) {
		t.Fatal("no sowing is overlong")
	}
	s.begin(never, nil, stateOf(p))
	for _, pit := range p.Legal() {
		checkSowing(t, s, p, pit)
	}
}

// ParsePosition refuses this board, 1,0,1,0,1,0,1/1,2,0,1,0,1,0, so it is set out directly.
func TestEndlessSowingIsAnError(t *testing.T) {
	s := new(search)
	s.begin(never, newTable(smallMemory), state{board{Board: exact.Board{Own: 0x01000100010001, Other: 0x01020001000100}}, setting{saadas: 2}})
	if s.Best(); !errors.Is(s.err, errEndless) {
		t.Errorf("got %v", s.err)
	}
}

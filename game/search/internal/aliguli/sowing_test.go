package aliguli

import (
	"errors"
	"testing"

	"pgregory.net/rapid"

	"mancala/game"
)

func TestSowingAgreesWithTheRules(t *testing.T) {
	s := new(search)
	rapid.Check(t, func(t *rapid.T) {
		p := typedPositions(168, rowPits).Draw(t, "position")
		for !p.Over() {
			b, set := view(p)
			s.begin(t.Context(), nil, b, set)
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

func checkSowing(t *rapid.T, s *search, p game.Position, pit game.Pit) {
	var got sowing
	s.sow(&s.root, orderOf(p.Turn(), pit), &got)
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
	b, set := view(next)
	if got.board != b || got.ring.setting != set || got.again != (next.Turn() == p.Turn()) || int(got.left) != next.InPlay() {
		t.Fatalf("%s in %s: got %+v, want %s", pit, p, got, next)
	}
}

// ParsePosition refuses this board, 1,0,1,0,1,0,1/1,2,0,1,0,1,0, so it is set out directly.
func TestEndlessSowingIsAnError(t *testing.T) {
	s := new(search)
	s.begin(t.Context(), newTable(smallMemory), board{own: 0x01000100010001, far: 0x01020001000100}, setting{saadas: 2})
	if s.best(); !errors.Is(s.err, errEndless) {
		t.Errorf("got %v", s.err)
	}
}

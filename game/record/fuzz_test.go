package record

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode"

	"mancala/game"
)

func requirePlain(t *testing.T, text string) {
	t.Helper()
	if strings.ContainsFunc(text, unicode.IsControl) {
		t.Errorf("%q has a control character", text)
	}
}

// Under every format, a text is refused in plain words or gives a game that survives writing.
func FuzzRead(f *testing.F) {
	for _, c := range readable {
		f.Add(c.text, uint8(0), uint8(0))
	}
	for i, c := range faulty {
		f.Add(c.text, uint8(i), uint8(i))
	}
	formats := append([]Format{""}, slices.Sorted(maps.Keys(notations))...)
	starts := []game.Position{{}}
	for _, v := range game.Variants() {
		starts = append(starts, v.Rules().Start(game.South))
	}
	f.Fuzz(func(t *testing.T, text string, format, start uint8) {
		if Detect(text) && Split(text) == nil && len(text) < 2048 {
			t.Error("a record was detected, but has no game")
		}
		for _, e := range Split(text) {
			requirePlain(t, e.Players()[0]+e.Players()[1])
			r, err := e.Read(Options{starts[int(start)%len(starts)], formats[int(format)%len(formats)]})
			if failed, ok := errors.AsType[*Error](err); ok {
				requirePlain(t, failed.Error()+failed.Word)
				continue
			} else if err != nil {
				t.Fatalf("%v is not an *Error", err)
			}
			for _, f := range Writable(r.Game.Start()) {
				written := mustWrite(t, r.Game, f)
				if twin, err := readOne(t, "", written, ""); err != nil || !sameGame(twin.Game, r.Game) {
					t.Errorf("%v from\n%s", err, written)
				}
			}
		}
	})
}

func FuzzParsePosition(f *testing.F) {
	f.Add("1-2-3-4-5-0-6-0-0-0-0-7-8-12-N")
	f.Add("2,t,5,10S/3S,8 70 79 S 4")
	f.Fuzz(func(t *testing.T, text string) {
		p, _, err := ParsePosition(text, game.Rules{})
		if err != nil {
			requirePlain(t, err.Error())
		} else if twin, _, err := ParsePosition(writePlayStrategyPosition(p), game.Rules{}); err != nil || twin != p {
			t.Errorf("%s reads back as %s, %v", p, twin, err)
		}
	})
}

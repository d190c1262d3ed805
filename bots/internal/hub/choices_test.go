package hub

import (
	"fmt"
	"testing"

	"mancala/bots/internal/chat"
	"mancala/game"
)

func TestOptionsOfOneNameMergeTheirChoices(t *testing.T) {
	for name, want := range map[string]string{
		"seeds":   "2 to 12, []",
		"capture": "0 to 0, [always occupied none]",
		"board":   "0 to 0, [even random]",
		"rounds":  "0 to 0, []",
	} {
		spec := chat.OptionSpec{Name: name}
		values := describeRuleOption(&spec, append(game.AliGuli.Options(), append(game.Kalah.Options(), game.Avalanche.Options()...)...))
		if got := fmt.Sprintf("%d to %d, %s", spec.Min, spec.Max, values); got != want {
			t.Errorf("%s takes %s, want %s", name, got, want)
		}
	}
}

package setup

import (
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"mancala/game"
)

func fold(text string) string { return game.Fold(text) }

// nearest finds the entry of a table that word is most likely a slip for.
func nearest[T any](word string, table map[string]T) (meaning T, ok bool) {
	word = fold(word)
	letters := func(s string) []rune { return slices.Sorted(slices.Values([]rune(s))) }
	typed := letters(word)
	limit := min((len(typed)+1)/3, 3)
	for _, spelling := range slices.Sorted(maps.Keys(table)) {
		distance := levenshtein.ComputeDistance(word, spelling)
		swapped := distance == 2 && slices.Equal(typed, letters(spelling))
		if swapped || len(typed) >= 4 && strings.HasPrefix(spelling, word) {
			distance = 1
		}
		if distance <= limit {
			meaning, ok, limit = table[spelling], true, distance-1
		}
	}
	return meaning, ok
}

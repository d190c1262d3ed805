package config

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// nearest is the key most like a name. One that has the name's last word, in
// whatever section, comes before one that is merely spelled alike.
func nearest(name string) Key {
	words := wordsOf(name)
	distance := func(k Key) int {
		own := wordsOf(k.Name)
		edits := levenshtein.ComputeDistance(strings.Join(words, ""), strings.Join(own, ""))
		if edits <= 2 {
			return edits
		}
		missing := 0
		for i, word := range words {
			if !slices.Contains(own, word) {
				missing += 1 + i
			}
		}
		return 100*missing + edits
	}
	return slices.MinFunc(keys, func(a, b Key) int { return cmp.Compare(distance(a), distance(b)) })
}

func wordsOf(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) })
}

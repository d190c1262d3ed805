package game

import (
	"fmt"
	"maps"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// plainLetters covers the Kazakh and Turkish letters that Unicode does not split into a letter and an accent.
var plainLetters = strings.NewReplacer("ғ", "г", "қ", "к", "ұ", "у", "ү", "у", "ө", "о", "ı", "i")

// Fold drops case, accents, spaces and punctuation, so that spellings of a word
// compare equal. It keeps the vowel signs of Indic scripts, and the @ of a person's name.
func Fold(text string) string {
	return plainLetters.Replace(strings.Map(func(r rune) rune {
		accent := '\u0300' <= r && r <= '\u036f'
		if accent || r != '@' && unicode.In(r, unicode.White_Space, unicode.P, unicode.Cf) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text)))
}

var gameNames = indexNames(func(d description) string { return d.name + "," + d.title + "," + d.spellings })

func indexNames(list func(description) string) map[string]Variant {
	table := map[string]Variant{}
	for i, d := range descriptions {
		for name := range strings.SplitSeq(list(d), ",") {
			table[Fold(name)] = Variant(i)
		}
	}
	delete(table, "")
	return table
}

// Names gives the game of every name that ParseVariant reads. Its keys are folded.
func Names() map[string]Variant { return maps.Clone(gameNames) }

// Relatives gives the closest game to each of some that we lack. Its keys are folded.
func Relatives() map[string]Variant {
	return indexNames(func(d description) string { return d.relatives })
}

// ParseVariant reads any usual spelling of a game's name.
func ParseVariant(name string) (Variant, error) {
	if v, ok := gameNames[Fold(name)]; ok {
		return v, nil
	}
	var names []string
	for _, d := range descriptions {
		names = append(names, d.name)
	}
	return 0, fmt.Errorf("%q is not a game: choose %s", strings.TrimSpace(name), either(names))
}

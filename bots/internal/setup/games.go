package setup

import (
	"slices"
	"strings"

	"mancala/game"
)

// gameNames and relatives are searched for near misses. A relative is a mancala that we lack.
var gameNames, relatives = game.Names(), game.Relatives()

func gameNamed(name string) (game.Variant, bool) {
	v, ok := gameNames[fold(name)]
	return v, ok
}

// maxNameWords bounds the search for a name. The longest, typed a letter at a time, has this many.
const maxNameWords = 16

// cutGame takes the longest run of words that names a game, or a relative, out of words.
func cutGame(words []string) (name string, rest []string) {
	for n := min(len(words), maxNameWords); n > 0; n-- {
		for i := range len(words) - n + 1 {
			name = strings.Join(words[i:i+n], " ")
			_, related := relatives[fold(name)]
			if _, ours := gameNamed(name); ours || related {
				return name, slices.Concat(words[:i], words[i+n:])
			}
		}
	}
	return "", words
}

// unknownGame refuses a name, with the best offer that there is.
func unknownGame(name string) *Error {
	offer := func(fault Fault, v game.Variant) *Error {
		return &Error{Fault: fault, Word: name, Game: v, Choices: []string{v.String()}}
	}
	if v, ok := relatives[fold(name)]; ok {
		return offer(RelatedGame, v)
	}
	if v, ok := nearest(name, gameNames); ok {
		return offer(NearMiss, v)
	}
	if v, ok := nearest(name, relatives); ok {
		return offer(RelatedGame, v)
	}
	return &Error{Fault: UnknownGame, Word: name, Choices: Games()}
}

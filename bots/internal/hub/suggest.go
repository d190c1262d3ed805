package hub

import (
	"slices"

	"github.com/agnivade/levenshtein"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/request"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
)

// unknownCommand suggests what a word means, before what it looks like.
func unknownCommand(name string, all []command) error {
	const near = 2
	distance := func(c command) int {
		if slices.Contains(words.Typed(words.Key("typed.command").With(c.name)), name) {
			return 0
		}
		return levenshtein.ComputeDistance(c.name, name)
	}
	best := slices.MinFunc(all, func(a, b command) int { return distance(a) - distance(b) })
	if best.name == "" || distance(best) > near {
		best.name = "help"
	}
	return request.Refuse("input.unknown-command", words.Line("word", view.Quote(name)), words.Line("command", chat.Line{{Text: best.name, Markup: chat.Usage}}))
}

package setup

import (
	"regexp"
	"strings"
	"sync"

	"mancala/bots/internal/words"
	"mancala/game/tournament"
)

// keywords are the words and phrases that set a field by themselves.
var keywords = typedTable(map[words.Key]setting{
	"typed.cpu":      anyCPU,
	"typed.level":    anyCPU,
	"typed.easy":     {CPU, "easy"},
	"typed.medium":   {CPU, "medium"},
	"typed.hard":     {CPU, "hard"},
	"typed.master":   {CPU, "master"},
	"typed.anyone":   {Opponent, Anyone},
	"typed.here":     {Opponent, Here},
	"typed.rated":    {Rated, "yes"},
	"typed.unrated":  {Rated, "no"},
	"typed.untimed":  {Clock, "none"},
	"typed.me-first": {First, string(Me)},
	"typed.swiss":    {Format, string(tournament.Swiss)},
	"typed.knockout": {Format, string(tournament.Knockout)},
	"typed.league":   {Format, string(tournament.League)},
})

var roundWords = typedTable(map[words.Key]bool{"typed.rounds": true})

// bestOf matches "best of 3" and "bo3" in any language.
var bestOf = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(?:^|\s)(?:` + strings.ReplaceAll(anySpelling("typed.best-of"), " ", `[\s-]*`) + `)[\s-]*(\d+)(?:\s|$)`)
})

// anySpelling is a pattern for a typed word in every language.
func anySpelling(key words.Key) string {
	return strings.ReplaceAll(regexp.QuoteMeta(strings.Join(words.Typed(key), ",")), ",", "|")
}

// fillers set nothing. Those marked true come before an opponent.
var fillers = typedTable(map[words.Key]bool{"typed.against": true, "typed.filler": false})

// typedTable gives each meaning under its folded spellings in every language.
func typedTable[T any](meanings map[words.Key]T) func() map[string]T {
	return sync.OnceValue(func() map[string]T {
		table := map[string]T{}
		for key, meaning := range meanings {
			for _, spelling := range words.Typed(key) {
				table[fold(spelling)] = meaning
			}
		}
		return table
	})
}

// translatedUnits matches a number and a unit of time in any language, by the unit's letter.
var translatedUnits = sync.OnceValue(func() map[string]*regexp.Regexp {
	units := map[string]*regexp.Regexp{}
	for letter, key := range map[string]words.Key{"m": "typed.minutes", "h": "typed.hours", "d": "typed.days"} {
		units[letter] = regexp.MustCompile(`(?i)(\d)\s*(?:` + anySpelling(key) + `)(\s|$)`)
	}
	return units
})

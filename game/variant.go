package game

import (
	"slices"
	"strings"
	"unicode"
)

// Variant is one of the games.
type Variant uint8

// The games, in the order that menus show them.
const (
	AliGuli Variant = iota
	Kalah
	Avalanche
	Oware
	Toguz
)

// ruleset is all that sets one game apart.
type ruleset struct {
	name, title string
	// spellings are its other names, in lower case with nothing between the words.
	spellings []string
	// pits and seeds hold unless an option sets them.
	pits, seeds uint8
	options     []Option
	sowsStores  bool
	// quietLimit is how many moves in a row may gain nothing; 0 for any number.
	quietLimit uint8
	// outright means that more than half of the seeds wins at once.
	outright bool
	// mustFeed means that a move has to reach an empty opposing row.
	mustFeed bool
	// repeats means that a board which comes up twice ends the game.
	repeats bool
	// sow carries out a legal move and passes the turn.
	sow func(*sowing)
	// ending says why a position ends its round, or gives Unfinished.
	ending func(Position) Ending
}

// rulesets is filled in init because the functions in it refer back to it.
var rulesets []ruleset

func init() { rulesets = []ruleset{aliGuli(), kalah(), avalanche(), oware(), toguz()} }

// Variants lists every game, the main two first.
func Variants() []Variant {
	all := make([]Variant, len(rulesets))
	for i := range all {
		all[i] = Variant(i)
	}
	return all
}

// String gives the name used in notation, such as "aliguli".
func (v Variant) String() string { return rulesets[v].name }

// Title gives the name that people use, such as "Ali Guli Mane".
func (v Variant) Title() string { return rulesets[v].title }

// Options lists what can be set in this game.
func (v Variant) Options() []Option { return slices.Clone(rulesets[v].options) }

// Rules gives the game with every option at its default.
func (v Variant) Rules() Rules {
	set := &rulesets[v]
	r := Rules{variant: v}
	r.values[pitsSlot], r.values[seedsSlot] = set.pits, set.seeds
	for _, o := range set.options {
		r.values[o.slot] = o.fallback
	}
	return r
}

// ParseVariant reads any usual spelling of a game's name. Its error is a *RulesError.
func ParseVariant(name string) (Variant, error) {
	joined := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '-' || r == '_' {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
	for i, set := range rulesets {
		if joined == set.name || slices.Contains(set.spellings, joined) {
			return Variant(i), nil
		}
	}
	return 0, &RulesError{Fault: UnknownGame, Word: strings.TrimSpace(name)}
}

// Presets lists the games to offer in one tap, the best first game first.
func Presets() []Rules {
	short := AliGuli.Rules()
	short.values[roundsSlot] = 2
	return []Rules{short, AliGuli.Rules(), Kalah.Rules()}
}

package game

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Rules is a game and the value of each of its options. It is comparable. The
// zero value is not a game: start from Variant.Rules or ParseRules.
type Rules struct {
	variant   Variant
	mechanics Mechanics
}

// Variant gives the game.
func (r Rules) Variant() Variant { return r.variant }

// Mechanics gives how the game is played with these options.
func (r Rules) Mechanics() Mechanics { return r.mechanics }

// Pits gives the number of pits in a row.
func (r Rules) Pits() int { return int(r.mechanics.Pits) }

// Seeds gives the seeds in a pit at the start.
func (r Rules) Seeds() int { return int(r.mechanics.Seeds) }

// Total gives the seeds in the game, stores included.
func (r Rules) Total() int { return 2 * r.Pits() * r.Seeds() }

// SowsStores reports whether seeds are dropped in the mover's store on the way round.
func (r Rules) SowsStores() bool { return r.mechanics.SowsStore }

// Saadas gives the most sowings in a turn, or 0 for any number.
func (r Rules) Saadas() int { return int(r.mechanics.Saadas) }

// Clockwise reports whether the board is drawn mirrored.
func (r Rules) Clockwise() bool { return r.mechanics.Direction == Clockwise }

// EmptySideEnds reports whether a round ends, rather than the turn passing, when the player due to sow has an empty row.
func (r Rules) EmptySideEnds() bool { return r.mechanics.EmptyRow != PassIfEmpty }

// Rounds gives the most rounds in a game, or 0 if they go on until someone is out of seeds.
func (r Rules) Rounds() int {
	if !r.mechanics.Refills {
		return 1
	}
	return int(r.mechanics.Rounds)
}

// Capture gives the rule for a last seed in an empty pit of one's own.
func (r Rules) Capture() Capture { return r.mechanics.OwnRow }

// Dealt reports whether the start is dealt at random, so that only a position can name it.
func (r Rules) Dealt() bool { return r.mechanics.Deal == DealRandom }

// QuietLimit gives how many moves in a row may gain nothing before the round ends, or 0 for any number.
func (r Rules) QuietLimit() int { return int(r.mechanics.QuietLimit) }

// WinsInOneTurn reports whether nothing stops the starter of Congkak or Sungka from winning unanswered.
func (r Rules) WinsInOneTurn() bool {
	return r.mechanics.Relay == RelayFromLast && r.mechanics.Refills && r.mechanics.Saadas == 0
}

// Options lists those of the game's options that have any effect under these rules.
func (r Rules) Options() []Option {
	return slices.DeleteFunc(r.variant.Options(), func(o Option) bool { return o.moot != nil && o.moot(r.mechanics) })
}

// Value gives the value of one of this game's options.
func (r Rules) Value(o Option) string { return o.format(*o.field(&r.mechanics)) }

// With sets one option, in any letter case.
func (r Rules) With(option, value string) (Rules, error) {
	var names []string
	for _, o := range descriptions[r.variant].options {
		if names = append(names, o.name); !strings.EqualFold(o.name, option) {
			continue
		}
		n, ok := o.parse(strings.ToLower(value))
		if !ok {
			return r, fmt.Errorf("%s cannot be %q in %s: choose %s", o.name, value, r.variant, o.choices())
		}
		*o.field(&r.mechanics) = n
		return r, nil
	}
	if names == nil {
		return r, fmt.Errorf("%q is not an option of %s, which has none", option, r.variant)
	}
	return r, fmt.Errorf("%q is not an option of %s: choose %s", option, r.variant, either(names))
}

// Indices gives the place of each option's value among its Values, in the order
// of Options. Those at the end that are at their default are left out.
func (r Rules) Indices() []byte {
	var indices []byte
	needed := 0
	for i, o := range r.variant.Options() {
		if indices = append(indices, byte(slices.Index(o.Values(), r.Value(o)))); r.Value(o) != o.Default() {
			needed = i + 1
		}
	}
	return indices[:needed]
}

// RulesOf undoes Rules.Indices, and reports whether there is such a game with
// such values. Options past the last index keep their defaults, so a new one changes no meaning.
func RulesOf(v Variant, indices []byte) (Rules, bool) {
	if int(v) >= len(descriptions) || len(indices) > len(descriptions[v].options) {
		return Rules{}, false
	}
	r := v.Rules()
	for i, index := range indices {
		o := descriptions[v].options[i]
		values := o.Values()
		if int(index) >= len(values) {
			return Rules{}, false
		}
		*o.field(&r.mechanics), _ = o.parse(values[index])
	}
	return r, true
}

// String gives the game's name and the options that are not at their default.
func (r Rules) String() string {
	text := r.variant.String()
	for _, o := range r.variant.Options() {
		if value := r.Value(o); value != o.Default() {
			text += " " + o.name + "=" + value
		}
	}
	return text
}

var spacedEquals = regexp.MustCompile(`[\s\p{Zs}]*=[\s\p{Zs}]*`)

// Words splits text at spaces, keeping "name = value" together as one word.
func Words(text string) []string {
	if strings.Contains(text, "=") {
		text = spacedEquals.ReplaceAllString(text, "=")
	}
	return strings.Fields(text)
}

// ParseRules reads a game's name, then option=value words.
func ParseRules(text string) (Rules, error) {
	words := Words(text)
	named := 0
	for named < len(words) && !strings.Contains(words[named], "=") {
		named++
	}
	variant, err := ParseVariant(strings.Join(words[:named], " "))
	if err != nil {
		return Rules{}, err
	}
	rules, given := variant.Rules(), map[string]string{}
	for _, word := range words[named:] {
		option, value, _ := strings.Cut(strings.ToLower(word), "=")
		if rules, err = rules.With(option, value); err != nil {
			return Rules{}, err
		}
		if earlier, twice := given[option]; twice && earlier != value {
			return Rules{}, fmt.Errorf("%s is given two different values: keep one", option)
		}
		given[option] = value
	}
	return rules, nil
}

// either lists choices as "a, b or c".
func either(choices []string) string {
	if len(choices) < 2 {
		return strings.Join(choices, "")
	}
	last := len(choices) - 1
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}

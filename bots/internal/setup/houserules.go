package setup

import (
	"regexp"
	"slices"

	"mancala/game"
)

// House is the field of a form that takes any options as text, where there is no room for a field each.
const House Name = "house"

var houseField = regexp.MustCompile(`(?i)\b` + string(House) + `\s*=`)

// houseRules are the options that people know as a story, in the order that it is told.
var houseRules = []Name{"direction", "board", "capture", "facing", "saadas", sowings, "pasu", "taker", "ending", "next"}

// IsHouseRule reports whether a field is asked as a question, if at all.
func IsHouseRule(name Name) bool { return slices.Contains(houseRules, name) }

// Questions lists the house rules that bear on this game, in the order to ask them.
func (s Setup) Questions() []Name {
	return slices.DeleteFunc(slices.Clone(houseRules), func(name Name) bool {
		return !slices.ContainsFunc(s.Rules.Options(), func(o game.Option) bool { return o.Name() == string(name) })
	})
}

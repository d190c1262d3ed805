package setup

import (
	"slices"
	"strconv"
	"strings"

	"mancala/game"
)

// Code packs a setup for a button, as game.option...,level,first,clock,unrated.
// An option is its value's index in base 36, and a default is left empty.
func (s Setup) Code() string {
	rules := s.Rules.Variant().String()
	for _, o := range s.Rules.Variant().Options() {
		rules += "." + strconv.FormatInt(int64(slices.Index(o.Values(), s.Rules.Value(o))), 36)
	}
	parts := [5]string{0: rules}
	if s.Level != 0 {
		parts[1] = s.Level.String()[:3]
	}
	if s.first != "" {
		parts[2] = string(s.first[:1])
	}
	if s.clock != 0 {
		parts[3] = formatClock(s.clock)
	}
	if s.Unrated {
		parts[4] = "n"
	}
	return strings.TrimRight(strings.Join(parts[:], ","), ",")
}

// FromCode unpacks a Code. Options that it lacks keep their defaults.
func FromCode(code string) (Setup, bool) {
	parts := strings.Split(code, ",")
	rules, ok := rulesFromCode(parts[0])
	fields := []Field{{Name: CPU, Values: Levels()}, {Name: First, Values: Starters()}, {Name: Clock}, {Name: Rated, Values: Switches()}}
	if !ok || len(parts)-1 > len(fields) {
		return Setup{}, false
	}
	s := Setup{Rules: rules}
	for i, value := range parts[1:] {
		if value == "" {
			continue
		}
		if whole := slices.IndexFunc(fields[i].Values, func(v string) bool { return strings.HasPrefix(v, value) }); whole >= 0 {
			value = fields[i].Values[whole]
		}
		var err error
		if s, err = s.With(fields[i].Name, value); err != nil {
			return Setup{}, false
		}
	}
	return s, true
}

func rulesFromCode(code string) (game.Rules, bool) {
	parts := strings.Split(code, ".")
	variant, err := game.ParseVariant(parts[0])
	options := variant.Options()
	if err != nil || len(parts)-1 > len(options) {
		return game.Rules{}, false
	}
	rules := variant.Rules()
	for i, part := range parts[1:] {
		values := options[i].Values()
		n, err := strconv.ParseUint(part, 36, 8)
		if err != nil || int(n) >= len(values) {
			return game.Rules{}, false
		}
		if rules, err = rules.With(options[i].Name(), values[n]); err != nil {
			return game.Rules{}, false
		}
	}
	return rules, true
}

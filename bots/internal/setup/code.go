package setup

import (
	"cmp"
	"encoding/base64"
	"slices"
	"strconv"
	"strings"
	"time"

	"mancala/game"
	"mancala/game/tournament"
)

// The marks that start a Code. The second is for an explicit rounds=all, which the rules cannot tell from the default.
const (
	rulesMark     = "_"
	allRoundsMark = "~"
)

// Code packs a setup for a button, as rules,opponent,first,clock,rated,games,format,stages,starts,every,pace,
// with a default left empty. The rules are a mark, then base 64 for the game's number and its Rules.Indices.
func (s Setup) Code() string {
	parts := [11]string{0: rulesMark}
	if s.allRounds {
		parts[0] = allRoundsMark
	}
	parts[0] += base64.RawURLEncoding.EncodeToString(append([]byte{byte(s.Rules.Variant())}, s.Rules.Indices()...))
	if s.Level != 0 {
		parts[1] = s.Level.String()[:3]
	}
	if s.Shared {
		parts[1] = Here[:3]
	}
	if s.Invited {
		parts[1] = Friend[:3]
	}
	if s.first != "" {
		parts[2] = string(s.first[:1])
	}
	if s.clock != 0 {
		parts[3] = formatClock(s.clock)
	}
	if s.rated {
		parts[4] = "y"
	}
	if s.Unrated {
		parts[4] = "n"
	}
	if s.games != 0 {
		parts[5] = strconv.Itoa(s.games)
	}
	if s.Format != "" {
		parts[6] = string(s.Format[:1])
	}
	if s.Stages != 0 {
		parts[7] = s.stagesValue()
	}
	if s.At != (WallTime{}) {
		parts[8] = s.At.code()
	}
	for i, span := range []time.Duration{s.Starts, s.Every, s.Pace} {
		if span != 0 {
			parts[8+i] = formatClock(span)
		}
	}
	return strings.TrimRight(strings.Join(parts[:], ","), ",")
}

// FromCode unpacks a Code. Options that it lacks keep their defaults.
func FromCode(code string) (Setup, bool) {
	parts := strings.Split(code, ",")
	s, ok := rulesFromCode(parts[0])
	fields := []Field{
		{Name: Opponent, Values: append(Levels(), Here, Friend)}, {Name: First, Values: Starters()}, {Name: Clock}, {Name: Rated, Values: Switches()},
		{Name: GameCount}, {Name: Format, Values: Formats()}, {Name: Stages}, {Name: Starts}, {Name: Every}, {Name: Pace},
	}
	if !ok || len(parts)-1 > len(fields) {
		return Setup{}, false
	}
	for i, value := range parts[1:] {
		if value == "" {
			continue
		}
		if whole := slices.IndexFunc(fields[i].Values, func(v string) bool { return strings.HasPrefix(v, value) }); whole >= 0 {
			value = fields[i].Values[whole]
		}
		if fields[i].Name == Format {
			s.Format = tournament.Swiss // so that a tournament's fields can be set
		}
		var err error
		if s, err = s.With(fields[i].Name, value); err != nil {
			return Setup{}, false
		}
	}
	return s, true
}

func rulesFromCode(code string) (s Setup, ok bool) {
	packed, ok := strings.CutPrefix(code, rulesMark)
	if !ok {
		if packed, s.allRounds = strings.CutPrefix(code, allRoundsMark); !s.allRounds {
			return rulesFromNamedCode(code)
		}
	}
	numbers, err := base64.RawURLEncoding.DecodeString(packed)
	if err != nil || len(numbers) == 0 {
		return Setup{}, false
	}
	s.Rules, ok = game.RulesOf(game.Variant(numbers[0]), numbers[1:])
	return s, ok
}

// rulesFromNamedCode reads the form of formats 1 and 2, such as "aliguli.a.3.1.2r": the
// game's name and each index in base 36. A last index of "00" is an explicit rounds=all.
func rulesFromNamedCode(code string) (Setup, bool) {
	parts := strings.Split(code, ".")
	variant, err := game.ParseVariant(parts[0])
	var indices []byte
	for _, part := range parts[1:] {
		n, bad := strconv.ParseUint(part, 36, 8)
		indices, err = append(indices, byte(n)), cmp.Or(err, bad)
	}
	rules, ok := game.RulesOf(variant, indices)
	return Setup{Rules: rules, allRounds: strings.HasSuffix(code, ".00")}, ok && err == nil
}

package setup

import (
	"cmp"
	"encoding/base64"
	"fmt"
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
	rules := cmp.Or(when(s.allRounds, allRoundsMark), rulesMark) +
		base64.RawURLEncoding.EncodeToString(append([]byte{byte(s.Rules.Variant())}, s.Rules.Indices()...))
	span := func(d time.Duration) string { return when(d != 0, formatClock(d)) }
	return strings.TrimRight(strings.Join([]string{
		rules,
		fmt.Sprintf("%.3s", cmp.Or(when(s.Invited, Friend), when(s.Shared, Here), when(s.Level == Suited, string(CPU)), when(s.Level != 0, s.Level.String()))),
		fmt.Sprintf("%.1s", s.first),
		span(s.clock),
		cmp.Or(when(s.Unrated, "n"), when(s.rated, "y")),
		when(s.games != 0, strconv.Itoa(s.games)),
		fmt.Sprintf("%.1s", s.Format),
		when(s.Stages != 0, s.stagesValue()),
		cmp.Or(span(s.Starts), when(s.At != WallTime{}, s.At.code())),
		span(s.Every),
		span(s.Pace),
	}, ","), ",")
}

func when(wanted bool, text string) string {
	if wanted {
		return text
	}
	return ""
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

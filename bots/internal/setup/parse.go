package setup

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"mancala/game"
	"mancala/game/search"
)

type setting struct {
	name  Name
	value string
}

// anyCPU is the CPU with no level named.
var anyCPU = setting{name: CPU}

func (s setting) String() string { return strings.TrimSuffix(string(s.name)+"="+s.value, "=") }

// Parse changes the defaults as typed words say: a game's name, name=value,
// name:value, or a bare value that can mean only one thing. Words such as "vs"
// are skipped. named means that the command also names a person. The error is an *Error.
func Parse(text string, defaults Setup, named bool) (Setup, error) {
	if fromOption.MatchString(text) {
		return defaults, &Error{Fault: UnknownOption, Word: string(From), Game: defaults.Rules.Variant(), Choices: defaults.fieldNames()}
	}
	settings, bare, gameGiven := split(text)
	s, name, bare, err := defaults.readGame(bare, gameGiven)
	if err != nil {
		return defaults, err
	}
	more, err := s.readBare(bare, name != "")
	if err != nil {
		return defaults, err
	}
	settings = append(settings, more...)
	if err := s.resolveRounds(settings); err != nil {
		return defaults, err
	}
	if s, err = s.apply(settings, named); err != nil {
		return defaults, err
	}
	return s, nil
}

// NamesNobody reports whether a value of Opponent means the CPU, anyone or here, and so is no person's name.
func NamesNobody(value string) bool {
	_, ok := opponentNamed(value)
	return ok
}

// opponentNamed is strict about spelling, since any other word may be a person's name.
func opponentNamed(word string) (setting, bool) {
	if level, err := search.ParseLevel(word); err == nil && !isNumber(word) {
		return setting{CPU, level.String()}, true
	}
	word = strings.ToLower(word)
	each := keywords()[word]
	return each, each.name == Opponent || slices.Contains([]string{string(CPU), "bot", "computer"}, word)
}

var (
	nameAndColon = regexp.MustCompile(`(?i)\b(games?|opponent|against|cpu|first|clock|rated|format|stages|starts|every|pace|` + strings.Join(OptionNames(), "|") + `)\s*:`)
	// levelNumber matches the start of "level4", "level=4" and "cpu=level 4".
	levelNumber = regexp.MustCompile(`(?i)(?:^|\s)(?:cpu\s*=\s*(?:level|lvl)\s*|(?:level|lvl)\s*=\s*|level|lvl|cpu)(\d)`)
	separators  = strings.NewReplacer(",", " ", ":", " ")
)

// split sorts words into the settings that read the same in every game, and the
// rest. The value of Game goes with the rest, as a name may run on for more words.
func split(text string) (settings []setting, bare []string, gameGiven bool) {
	text = separators.Replace(nameAndColon.ReplaceAllString(houseField.ReplaceAllString(text, ""), "$1="))
	text = levelNumber.ReplaceAllString(text, " cpu=$1")
	for _, word := range game.Words(joinClocks(bestOf().ReplaceAllString(text, " games=$1 "))) {
		name, value, paired := strings.Cut(word, "=")
		each := setting{Name(strings.ToLower(name)), value}
		if !paired {
			each.value = word
		} else if each.name == Against {
			each.name = Opponent
		}
		switch opponent, ok := opponentNamed(each.value); {
		case ok && (!paired && opponent != anyCPU || each.name == Opponent): // a level may follow a bare "cpu"
			settings = append(settings, opponent)
		case !paired || each.name == Game:
			bare, gameGiven = append(bare, each.value), gameGiven || paired
		default:
			settings = append(settings, each)
		}
	}
	return settings, bare, gameGiven
}

// readGame sets the game that words name, if any, and gives its name and the other words.
func (s Setup) readGame(words []string, required bool) (_ Setup, name string, rest []string, err error) {
	name, rest = cutGame(words)
	if name == "" {
		if required {
			err = unknownGame(strings.Join(words, " "))
		}
		return s, "", rest, err
	}
	if s, err = s.With(Game, name); err != nil {
		return s, "", nil, err
	}
	second, rest := cutGame(rest)
	if v, ours := gameNamed(second); second != "" && (!ours || v != s.Rules.Variant()) {
		return s, "", nil, &Error{Fault: SetTwice, Name: Game}
	}
	return s, name, rest, nil
}

// apply makes each setting, and refuses those that contradict one another.
func (s Setup) apply(settings []setting, named bool) (Setup, error) {
	if named {
		s.Level, s.Shared = 0, false
	}
	cpu := slices.ContainsFunc(settings, func(each setting) bool { return each.name == CPU })
	if (named || cpu) && slices.Contains(settings, setting{Opponent, Here}) {
		return s, &Error{Fault: HereAndOther}
	}
	if named && cpu {
		return s, &Error{Fault: TwoOpponents}
	}
	given := map[Name]string{}
	for _, each := range settings {
		if each == anyCPU && s.Format == "" {
			s.Level, s.Shared = cmp.Or(s.Level, Suited), false
			continue
		}
		var err error
		if s, err = s.With(each.name, each.value); err != nil {
			return s, err
		}
		if earlier, twice := given[each.name]; twice && !strings.EqualFold(earlier, each.value) {
			return s, &Error{Fault: SetTwice, Name: each.name}
		}
		given[each.name] = each.value
	}
	if given[CPU] != "" && given[Opponent] != "" {
		return s, &Error{Fault: TwoOpponents}
	}
	s.Open = given[Opponent] == Anyone
	return s, nil
}

package setup

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"mancala/bots/internal/chat"
	"mancala/game"
	"mancala/game/tournament"
)

// The fields of a tournament.
const (
	Format Name = "format"
	Stages Name = "stages"
	Starts Name = "starts"
	Every  Name = "every"
	Pace   Name = "pace"
	// Title is typed only: no button carries it.
	Title Name = "name"
)

// MaxTitle is the most characters in a tournament's name.
const MaxTitle = 60

// The values that leave Stages and Starts open.
const (
	autoStages = "auto"
	byHand     = "manual"
)

var (
	startChoices  = []string{byHand, "5m", "15m", "30m", "1h", "6h", "1d", "2d", "7d"}
	startExamples = []string{byHand, "30m", "2d", "19:00", "friday 19:00", "2027-01-15 19:00"}
)

// Formats lists the values of Format.
func Formats() []string {
	return []string{string(tournament.Swiss), string(tournament.Knockout), string(tournament.League)}
}

// titleOption finds a name, which is quoted or runs to the next option. A colon before a space is taken for punctuation.
var titleOption = regexp.MustCompile(`(?is)(?:^|\s)name\s*[=:]\s*(?:["“«](.*?)["”»](?:\s|$)|(.*?)(\s+(?:` +
	strings.Join(append(OptionNames(), string(House), "game", "games", "format", "stages", "starts", "every", "pace", "clock", "rated"), "|") + `)(?:\s*=|:\S)|\s*$))`)

// formatPhrase finds a format's value, and the word after it.
var formatPhrase = regexp.MustCompile(`(?i)\bformat\s*[=:]\s*(\S+\s+\S+)`)

// ParseTournament reads a tournament's words, and gives its name too. A game of
// rounds has one round unless told otherwise. The error is an *Error.
func ParseTournament(text string, rules game.Rules) (s Setup, name string, err error) {
	if found := titleOption.FindStringSubmatch(text); found != nil {
		name, text = strings.Join(strings.Fields(found[1]+found[2]), " "), strings.Replace(text, found[0], " "+found[3], 1)
	}
	if utf8.RuneCountInString(name) > MaxTitle {
		return s, "", &Error{Fault: LongName, Name: Title}
	}
	if chat.Blank(name) {
		name = ""
	}
	if found := formatPhrase.FindStringSubmatch(text); found != nil && keywords()[fold(found[1])].name == Format {
		text = strings.Replace(text, found[0], found[1], 1)
	}
	at, text, err := cutWallTime(text)
	if err != nil {
		return s, "", err
	}
	s, err = Parse(text, Setup{Rules: rules, Format: tournament.Swiss, At: at}.withFairTurns(), false)
	switch {
	case err != nil:
	case s.At != at:
		err = &Error{Fault: SetTwice, Name: Starts}
	case s.Stages > 0 && s.Format != tournament.Swiss:
		err = &Error{Fault: SwissOnly}
	case s.Pace > 0 && s.Format != tournament.League:
		err = &Error{Fault: LeagueOnly}
	}
	return s.withOneRound(), name, err
}

// bareRounds is what "5 rounds" sets in a tournament, until resolveRounds has said what that is.
const bareRounds Name = "bare rounds"

// resolveRounds takes "5 rounds" for a Swiss's stages or for each game's rounds, and refuses it if it could be either.
func (s Setup) resolveRounds(settings []setting) error {
	has := func(name Name) bool {
		return slices.ContainsFunc(settings, func(each setting) bool { return each.name == name })
	}
	swiss := !slices.ContainsFunc(settings, func(each setting) bool {
		return each.name == Format && formatNamed(each.value) != tournament.Swiss
	})
	for i, each := range settings {
		switch _, noRounds := s.With(rounds, "1"); {
		case each.name != bareRounds:
		case !swiss || has(Stages):
			settings[i].name = rounds
		case noRounds != nil || has(rounds):
			settings[i].name = Stages
		default:
			return &Error{Fault: WhichRounds, Word: each.value}
		}
	}
	return nil
}

// formatNamed gives "" for a word that names none.
func formatNamed(word string) tournament.Format {
	if each := keywords()[fold(word)]; each.name == Format {
		return tournament.Format(each.value)
	}
	return ""
}

func (s Setup) withOneRound() Setup {
	if s.Format != "" {
		return s.withRoundsUnlessChosen("1")
	}
	return s
}

// withFairTurns keeps a tournament's starter from winning in one turn.
func (s Setup) withFairTurns() Setup {
	if s.Format != "" && s.Rules.WinsInOneTurn() {
		s.Rules, _ = s.Rules.With(string(sowings), "3") // such a game has that option
	}
	return s
}

// TournamentTerms gives how a tournament's players are paired.
func (s Setup) TournamentTerms() tournament.Terms {
	terms := tournament.Terms{Format: s.Format, Games: s.Games()}
	if s.Format == tournament.Swiss {
		terms.Stages = s.Stages
	}
	return terms
}

func (s Setup) tournamentFields() []Field {
	fields := []Field{{Format, Formats(), string(s.Format)}}
	if s.Format == tournament.Swiss {
		fields = append(fields, Field{Stages, append([]string{autoStages}, upTo(tournament.MaxStages)...), s.stagesValue()})
	}
	return append(fields, Field{Starts, slices.Clone(startChoices), s.startsValue()})
}

func (s Setup) stagesValue() string {
	if s.Stages == 0 {
		return autoStages
	}
	return strconv.Itoa(s.Stages)
}

func (s Setup) startsValue() string {
	if s.At != (WallTime{}) {
		return s.At.code()
	} else if s.Starts == 0 {
		return byHand
	}
	return formatClock(s.Starts)
}

// withTournament is With for a tournament's own fields.
func (s Setup) withTournament(name Name, value string) (Setup, error) {
	word := strings.ToLower(value)
	var ok bool
	var choices []string
	switch name {
	case Format:
		s.Format, ok, choices = formatNamed(word), formatNamed(word) != "", Formats()
	case Every, Pace:
		span := map[Name]*time.Duration{Every: &s.Every, Pace: &s.Pace}[name]
		*span, ok = parseClock(word)
		*span, choices = max(*span, 0), []string{"12h", "1d", "7d", "30d"}
	case Stages:
		s.Stages, _ = strconv.Atoi(word)
		ok, choices = word == autoStages || 1 <= s.Stages && s.Stages <= tournament.MaxStages, []string{autoStages, fmt.Sprint("1–", tournament.MaxStages)}
	default:
		s.Starts, ok = parseClock(word)
		s.Starts, s.At, ok, choices = max(s.Starts, 0), WallTime{}, ok || word == byHand, startExamples
		if digits, coded := strings.CutPrefix(word, wallMark); coded {
			s.At, ok = wallTimeFromCode(digits)
		}
	}
	if !ok {
		return s, &Error{Fault: BadValue, Name: name, Word: value, Choices: choices}
	}
	return s, nil
}

func upTo(n int) []string {
	var numbers []string
	for i := range n {
		numbers = append(numbers, strconv.Itoa(i+1))
	}
	return numbers
}

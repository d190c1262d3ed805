package setup

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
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

var startChoices = []string{byHand, "5m", "15m", "30m", "1h", "6h", "1d", "2d", "7d"}

// Formats lists the values of Format.
func Formats() []string {
	return []string{string(tournament.Swiss), string(tournament.Knockout), string(tournament.League)}
}

// titleOption finds a name, which is quoted or runs to the next option. A colon before a space is taken for punctuation.
var titleOption = regexp.MustCompile(`(?is)(?:^|\s)name\s*[=:]\s*(?:["“«](.*?)["”»](?:\s|$)|(.*?)(\s+(?:` +
	strings.Join(append(OptionNames(), "game", "games", "format", "stages", "starts", "clock", "rated"), "|") + `)(?:\s*=|:\S)|\s*$))`)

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
	s, err = Parse(text, Setup{Rules: rules, Format: tournament.Swiss}, false)
	if err == nil && s.Stages > 0 && s.Format != tournament.Swiss {
		err = &Error{Fault: SwissOnly}
	}
	return s.withOneRound(), name, err
}

func (s Setup) withOneRound() Setup {
	if s.Format != "" && s.Rules.Rounds() == 0 && !s.RoundsChosen() {
		s.Rules, _ = s.Rules.With(string(rounds), "1") // a game with no set number of rounds has that option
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
	if s.Starts == 0 {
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
		s.Format, ok, choices = tournament.Format(word), slices.Contains(Formats(), word), Formats()
	case Stages:
		s.Stages, _ = strconv.Atoi(word)
		ok, choices = word == autoStages || 1 <= s.Stages && s.Stages <= tournament.MaxStages, []string{autoStages, fmt.Sprint("1–", tournament.MaxStages)}
	default:
		s.Starts, ok = parseClock(word)
		s.Starts, ok, choices = max(s.Starts, 0), ok || word == byHand, []string{byHand, "30m", "2h", "2d"}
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

// Package setup is what a person chooses before a game: read from typed words,
// changed field by field on a card, and carried in its buttons.
package setup

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"mancala/game"
	"mancala/game/search"
	"mancala/game/tournament"
	"mancala/store"
)

// Name names a field. A rule option's name is one too.
type Name string

// The fields that every game has.
const (
	Game      Name = "game"
	Opponent  Name = "opponent"
	CPU       Name = "cpu"
	First     Name = "first"
	Clock     Name = "clock"
	Rated     Name = "rated"
	GameCount Name = "games"
)

// Against is Opponent for a form in which that takes only a person.
const Against Name = "against"

const rounds, sowings Name = "rounds", "sowings"

// The values of Opponent that are neither a person nor a level.
const (
	// Anyone is the opponent of an open challenge.
	Anyone = "anyone"
	// Friend is whoever is sent an invitation.
	Friend = "friend"
	// Here is a second person at the challenger's own phone.
	Here = "here"
)

// Suited is the Level of a game against the CPU for which none was chosen. For replaces it.
const Suited = search.Master + 1

// Starter is who moves first, from the challenger's side.
type Starter string

// The starters.
const (
	Me     Starter = "me"
	Them   Starter = "them"
	Random Starter = "random"
)

// Setup is comparable. Its methods fill in the defaults, which depend on the opponent.
type Setup struct {
	Rules game.Rules
	// From is the position to start from, if one was given. A Code does not hold it.
	From game.Position
	// Level is 0 for a game between people.
	Level search.Level
	// Shared means that two people play at one phone: with no CPU, clock or rating.
	Shared bool
	// Invited means that the challenge is for whoever holds its code.
	Invited bool
	// Open means that typed words asked for anyone as the opponent. Code leaves it out.
	Open bool
	// Unrated is an explicit rated=no. Rated gives the value in force.
	Unrated bool
	// rated is an explicit rated=yes.
	rated bool
	// allRounds is an explicit rounds=all, which Rules cannot tell from the default.
	allRounds bool
	first     Starter
	// clock is 0 for the default and noClock for none.
	clock time.Duration
	// games is 0 for the default.
	games int

	// Format is set for a tournament. Stages is 0 for enough to find a winner, and Starts for when the organiser says.
	Format tournament.Format
	Stages int
	Starts time.Duration
	// At is a start by the chat's clocks, in place of Starts. Every repeats a tournament, and Pace spaces a league's stages.
	At          WallTime
	Every, Pace time.Duration
}

// Games gives the length of the series, or of each pairing in a tournament.
func (s Setup) Games() int {
	if s.Format != "" {
		return cmp.Or(s.games, 2)
	}
	return cmp.Or(s.games, 1)
}

// For gives a person the level above the highest that they have beaten in this game, unless one was chosen.
func (s Setup) For(p store.Profile) Setup {
	if s.Level == Suited {
		s.Level = min(p.Standings[s.Rules.Variant().String()].Beaten()+1, search.Master)
	}
	return s
}

// HasFrom reports whether a position was given.
func (s Setup) HasFrom() bool { return s.From != game.Position{} }

// Starter gives who moves first.
func (s Setup) Starter() Starter {
	switch {
	case s.first != "":
		return s.first
	case s.HasFrom() && s.From.Turn() == game.North:
		return Them
	case s.Level != 0, s.HasFrom():
		return Me
	default:
		return Random
	}
}

// Clock gives the time for each move, or 0 for none.
func (s Setup) Clock() time.Duration {
	switch {
	case s.Shared:
		return 0
	case s.clock == 0 && s.Format == tournament.League:
		return day
	case s.clock == 0 && s.Format != "":
		return eveningClock
	case s.clock == 0 && s.Level == 0:
		return defaultClock
	default:
		return max(s.clock, 0)
	}
}

// Rated reports whether the game counts for ratings. Unless told, it does with the usual pits and seeds, if one turn cannot win it.
func (s Setup) Rated() bool {
	if s.Level != 0 || s.Shared || s.Unrated || s.HasFrom() {
		return false
	}
	usual := s.Rules.Variant().Rules()
	return s.rated || s.Rules.Pits() == usual.Pits() && s.Rules.Seeds() == usual.Seeds() && !s.Rules.WinsInOneTurn()
}

// RoundsChosen reports whether someone picked the number of rounds, even if they picked the default.
func (s Setup) RoundsChosen() bool {
	return s.allRounds || s.Rules.Rounds() != s.Rules.Variant().Rules().Rounds()
}

// Preset changes the rules to some that were offered whole, so that their number of rounds counts as chosen.
func (s Setup) Preset(rules game.Rules) Setup {
	s.Rules, s.allRounds = rules, rules.Rounds() == 0
	return s
}

// ShortRounds is the length of a short game, where the full one has no set number of rounds.
const ShortRounds = "2"

// Short makes the game a short one, unless its length was chosen.
func (s Setup) Short() Setup { return s.withRoundsUnlessChosen(ShortRounds) }

func (s Setup) withRoundsUnlessChosen(count string) Setup {
	if s.Rules.Rounds() == 0 && !s.RoundsChosen() {
		s.Rules, _ = s.Rules.With(string(rounds), count) // a game with no set number of rounds has that option
	}
	return s
}

// RulesOnly reports whether nothing is chosen but the game and its options.
func (s Setup) RulesOnly() bool {
	return s == Setup{Rules: s.Rules, Open: s.Open, allRounds: s.allRounds}
}

// Field is one thing to choose.
type Field struct {
	Name Name
	// Values are those offered on buttons, and Value the one in force.
	Values []string
	Value  string
}

// RuleFields lists the game and its options.
func (s Setup) RuleFields() []Field {
	fields := []Field{{Game, Games(), s.Rules.Variant().String()}}
	for _, o := range s.Rules.Variant().Options() {
		fields = append(fields, Field{Name(o.Name()), o.Values(), s.Rules.Value(o)})
	}
	return fields
}

// Fields lists all that there is to choose.
func (s Setup) Fields() []Field {
	opponent := Field{Opponent, append(Levels(), Friend, Anyone, Here), Anyone}
	if s.Invited {
		opponent.Value = Friend
	}
	games := Field{GameCount, upTo(tournament.MaxGames), strconv.Itoa(s.Games())}
	clock := Field{Clock, slices.Clone(clockChoices), formatClock(s.Clock())}
	rated := Field{Rated, Switches(), map[bool]string{true: "yes", false: "no"}[s.Rated()]}
	first := Field{First, Starters(), string(s.Starter())}
	switch {
	case s.Format != "":
		return slices.Concat(s.RuleFields(), s.tournamentFields(), []Field{games, clock, rated})
	case s.Shared:
		opponent.Value = Here
		return append(s.RuleFields(), opponent, games)
	case s.Level != 0:
		opponent.Value = s.Level.String()
		return append(s.RuleFields(), opponent, first, clock, games)
	}
	return append(s.RuleFields(), opponent, first, clock, rated, games)
}

// Games lists the values of Game.
func Games() []string { return names(game.Variants()) }

// Levels lists the values of CPU, one for each level.
func Levels() []string { return names(search.Levels()) }

// LevelNames lists those that are no number.
func LevelNames() []string { return slices.DeleteFunc(Levels(), isNumber) }

// LevelNumbers lists every level by its number.
func LevelNumbers() []string { return upTo(int(search.Master)) }

// Starters lists the values of First.
func Starters() []string { return []string{string(Me), string(Them), string(Random)} }

// Switches lists the values of Rated.
func Switches() []string { return []string{"yes", "no"} }

// ParseSwitch reads yes or no in its usual spellings.
func ParseSwitch(word string) (on, ok bool) {
	word = strings.ToLower(word)
	on = slices.Contains([]string{"yes", "on", "true"}, word)
	return on, on || slices.Contains([]string{"no", "off", "false"}, word)
}

func names[T fmt.Stringer](values []T) []string {
	all := make([]string, len(values))
	for i, v := range values {
		all[i] = v.String()
	}
	return all
}

// With sets one field. A change of game resets its options. The error is an *Error.
func (s Setup) With(name Name, value string) (Setup, error) {
	word := strings.ToLower(value)
	bad := func(choices ...string) (Setup, error) {
		return s, &Error{Fault: BadValue, Name: name, Word: value, Choices: choices}
	}
	switch isTournament := s.Format != ""; {
	case isTournament && slices.Contains([]Name{Format, Stages, Starts, Every, Pace}, name):
		return s.withTournament(name, value)
	case isTournament && slices.Contains([]Name{Opponent, CPU, First}, name):
		return s.withOption(name, value) // which names the choices
	}
	switch name {
	case GameCount:
		if !slices.Contains(upTo(tournament.MaxGames), word) {
			return bad(fmt.Sprint("1–", tournament.MaxGames))
		}
		s.games, _ = strconv.Atoi(word)
	case Game:
		variant, ok := gameNamed(value)
		if !ok {
			return s, unknownGame(value)
		}
		if variant != s.Rules.Variant() {
			s.Rules, s.allRounds = variant.Rules(), false
			s = s.withOneRound().withFairTurns()
		}
	case Opponent, CPU:
		level, err := search.ParseLevel(word)
		switch {
		case err == nil:
			s.Level, s.Shared, s.Invited = level, false, false
		case name == CPU:
			return bad(append([]string{fmt.Sprint("1–", int(search.Master))}, LevelNames()...)...)
		case word == string(CPU):
			s.Level = Suited
		case word == Anyone, word == Here, word == Friend:
			s.Level, s.Shared, s.Invited = 0, word == Here, word == Friend
		default:
			return s, &Error{Fault: UnknownPerson, Word: value}
		}
	case First:
		if !slices.Contains(Starters(), word) {
			return bad(Starters()...)
		}
		s.first = Starter(word)
	case Clock:
		clock, ok := parseClock(word)
		if !ok {
			return s, &Error{Fault: BadClock, Word: value}
		}
		if clock == noClock && s.Format != "" {
			return s, &Error{Fault: ClockNeeded}
		}
		s.clock = clock
	case Rated:
		rated, ok := ParseSwitch(word)
		if !ok {
			return bad(Switches()...)
		}
		s.rated, s.Unrated = rated, !rated
	default:
		return s.withOption(name, value)
	}
	return s, nil
}

func (s Setup) withOption(name Name, value string) (Setup, error) {
	for _, o := range s.Rules.Variant().Options() {
		if o.Name() != string(name) {
			continue
		}
		rules, err := s.Rules.With(o.Name(), value)
		if err != nil {
			return s, &Error{Fault: BadValue, Name: name, Word: value, Choices: Choices(o)}
		}
		s.Rules = rules
		if name == rounds {
			s.allRounds = rules.Rounds() == 0
		}
		return s, nil
	}
	return s, &Error{Fault: UnknownOption, Word: string(name), Game: s.Rules.Variant(), Choices: s.fieldNames()}
}

// fieldNames lists what can be set in this game.
func (s Setup) fieldNames() []string {
	var all []string
	for _, o := range s.Rules.Variant().Options() {
		all = append(all, o.Name())
	}
	if s.Format != "" {
		return append(all, string(Format), string(Stages), string(GameCount), string(Starts), string(Every), string(Pace), string(Title), string(Clock), string(Rated))
	}
	return append(all, string(CPU), string(Opponent), string(First), string(Clock), string(Rated), string(GameCount))
}

// OptionNames lists the options of every game, each name once.
func OptionNames() (all []string) {
	for _, o := range game.AllOptions() {
		if !slices.Contains(all, o.Name()) {
			all = append(all, o.Name())
		}
	}
	return all
}

// Choices lists an option's values with its numbers as one range, such as "2–12".
func Choices(o game.Option) []string {
	choices := o.Words()
	if low, high, ok := o.Range(); ok {
		choices = append(choices, fmt.Sprintf("%d–%d", low, high))
	}
	return choices
}

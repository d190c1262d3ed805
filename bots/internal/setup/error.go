package setup

import "mancala/game"

// Fault is what is wrong with typed words. Its text is a stable name, not wording.
type Fault string

// The faults.
const (
	UnknownGame   Fault = "unknown-game"
	RelatedGame   Fault = "related-game" // a mancala that we lack; Game is the closest
	UnknownOption Fault = "unknown-option"
	UnknownPerson Fault = "unknown-person"
	UnknownWord   Fault = "unknown-word"
	NearMiss      Fault = "near-miss"     // Choices holds the likely word
	UnclearValue  Fault = "unclear-value" // Choices holds each name=value that it could mean
	BadValue      Fault = "bad-value"
	BadClock      Fault = "bad-clock"
	BadPosition   Fault = "bad-position" // Word is the seeds in the game, and Choices holds its usual start
	RatedFrom     Fault = "rated-from"
	SetTwice      Fault = "set-twice"
	ClockNeeded   Fault = "clock-needed"
	SwissOnly     Fault = "swiss-only"
	LeagueOnly    Fault = "league-only"
	WhichRounds   Fault = "which-rounds" // Word is the number
	LongName      Fault = "long-name"
	TwoOpponents  Fault = "two-opponents"
	HereAndOther  Fault = "here-and-other"
)

// Error carries enough to word the refusal in any language.
type Error struct {
	Fault Fault
	Name  Name
	// Word is the player's own text.
	Word    string
	Game    game.Variant
	Choices []string
}

func (e *Error) Error() string { return "bad setup: " + string(e.Fault) }

// Invalid refuses a typed value, naming the valid ones.
func Invalid(name, word string, choices []string) error {
	return &Error{Fault: BadValue, Name: Name(name), Word: word, Choices: choices}
}

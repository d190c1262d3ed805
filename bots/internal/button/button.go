// Package button is the data that buttons carry. Posted buttons outlive
// releases, so the form and the verbs never change; new verbs may be added.
package button

import (
	"crypto/sha256"
	"encoding/base32"
	"slices"
	"strconv"
	"strings"

	"mancala/bots/internal/chat"
	"mancala/game/match"
)

// Verb is what a button does.
type Verb string

// Verbs on a challenge or a board. They carry a match and its revision.
const (
	Accept    Verb = "ok" // perhaps the number of rounds
	Decline   Verb = "no"
	Cancel    Verb = "x"
	Change    Verb = "cg"
	Sow       Verb = "p" // the pit
	NextRound Verb = "nr"
	Stop      Verb = "st"
	Draw      Verb = "dr"
	Agree     Verb = "ag"
	PlayOn    Verb = "po"
	AskResign Verb = "rs"
	Resign    Verb = "ry" // Card if it is not on the board
	Stay      Verb = "rn" // Card if it is not on the board
	Claim     Verb = "cw"
	Undo      Verb = "un"
	Hint      Verb = "hi"
	Replay    Verb = "rp"
	Review    Verb = "rv"
	Rematch   Verb = "rm" // perhaps another level
	Unshelve  Verb = "up"
	More      Verb = "mo"
	Copy      Verb = "cp" // a style
	Restyle   Verb = "sy" // a style; the match may be left out
	Dead      Verb = "dd" // the verb that cannot be used just now
	// Which answers "which game?".
	Which Verb = "wh" // the command, its word
)

// Verbs on cards, which carry all that they need.
const (
	Setup      Verb = "su" // a setup, a page
	Start      Verb = "go" // a setup; the card becomes the game
	StartNew   Verb = "gn" // a setup; the game is a new message
	NewGame    Verb = "ng" // as StartNew, but the card can start any number
	Join       Verb = "jn" // an invitation's code, perhaps the number of rounds
	Inline     Verb = "in" // a setup, the minute it was offered, Accept or Cancel, perhaps the number of rounds; the owner is a ticket
	Open       Verb = "op" // a command, its word; the answer is a new message
	Turn       Verb = "tu" // a command, its word; the answer replaces the card
	GameList   Verb = "gl" // the command that each game's button runs
	Tip        Verb = "ti" // a game, which tip
	Lesson     Verb = "le" // a game, the step, the pit tried
	Puzzle     Verb = "pz" // a packed position, its difficulty and how it was asked for, what is tried
	Solution   Verb = "ps" // posted by earlier releases alone
	Explore    Verb = "xp" // a packed position, the pits played from it
	ExploreNew Verb = "xn" // the same; the study board is a new message
	TryFrom    Verb = "tf" // a packed position
	PastedList Verb = "pl" // a paste, the first game to list
	PastedGame Verb = "pg" // a paste, the game; its review is a new message
	PastedPage Verb = "pv" // a paste, the game, and then as ReviewPage
	ReviewPage Verb = "vd" // the round, the page or the mistakes to retry and what is tried; with a match
	Pref       Verb = "pf" // the name, the value
	Forget     Verb = "fg" // Yes or No
	Setting    Verb = "se" // the name, the value
	Defaults   Verb = "df" // a setup, a page
	Abort      Verb = "ab" // with a match; Yes once confirmed
	Organise   Verb = "og" // a setup; the card becomes the tournament's
	Tournament Verb = "to" // a tournament, an action, its arguments
	Home       Verb = "hm" // perhaps a style to choose
	Help       Verb = "hp" // the page
	Share      Verb = "sh" // the day whose puzzle was solved
	Close      Verb = "cl"
)

// InPlace reports whether the answer to a verb replaces the card that it was pressed on.
func (v Verb) InPlace() bool {
	return slices.Contains([]Verb{Home, Help, Copy, Turn, Tip, Lesson, Puzzle, Solution, Explore, PastedList, PastedPage, ReviewPage, Pref, Setting, Defaults, Abort}, v)
}

// Arguments that several verbs share.
const (
	Card = "c"
	Yes  = "y"
	No   = "n"
)

// Tag says whose card a button is on, without saying who that is.
type Tag string

// TagOf gives a person's tag.
func TagOf(id chat.PersonID) Tag {
	sum := sha256.Sum256([]byte(id))
	return Tag(base32.StdEncoding.EncodeToString(sum[:5])[:6])
}

// Data is written verb:match:revision:owner:arguments, with numbers in base 36
// and a colon between arguments.
type Data struct {
	Verb     Verb
	Match    match.ID
	Revision match.Revision
	// Owner is empty if anyone may press.
	Owner Tag
	Args  []string
}

// Encode gives the form that is posted.
func (d Data) Encode() chat.ButtonData {
	data := append(make([]byte, 0, chat.MaxData), d.Verb...)
	for _, n := range []uint64{uint64(d.Match), uint64(d.Revision)} {
		if data = append(data, ':'); n != 0 {
			data = strconv.AppendUint(data, n, 36)
		}
	}
	data = append(append(data, ':'), d.Owner...)
	for _, arg := range d.Args {
		data = append(append(data, ':'), arg...)
	}
	return chat.ButtonData(data)
}

// Decode reads a press. It checks the form alone: every value is still untrusted.
func Decode(data chat.ButtonData) (Data, bool) {
	fields := strings.Split(string(data), ":")
	if len(fields) < 4 || len(data) > chat.MaxData {
		return Data{}, false
	}
	id, badID := strconv.ParseUint("0"+fields[1], 36, 64)
	revision, badRevision := strconv.ParseUint("0"+fields[2], 36, 32)
	d := Data{Verb(fields[0]), match.ID(id), match.Revision(revision), Tag(fields[3]), fields[4:]}
	return d, badID == nil && badRevision == nil
}

// Arg gives an argument, or "" if there are too few.
func (d Data) Arg(i int) string {
	if i < len(d.Args) {
		return d.Args[i]
	}
	return ""
}

// Index reads an argument as a number below limit.
func (d Data) Index(i, limit int) (int, bool) {
	n, err := strconv.Atoi(d.Arg(i))
	return n, err == nil && 0 <= n && n < limit
}

// startPrefix starts no invitation's code.
const startPrefix = "game_"

// StartWord is what a link sends with "start" to bring a match's board to a direct chat.
func StartWord(id match.ID) string { return startPrefix + strconv.FormatUint(uint64(id), 36) }

// ParseStartWord undoes StartWord.
func ParseStartWord(word string) (match.ID, bool) {
	digits, found := strings.CutPrefix(word, startPrefix)
	id, err := strconv.ParseUint(digits, 36, 64)
	return match.ID(id), found && err == nil
}

package setup

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"mancala/game"
	"mancala/game/record"
)

// Given is a record or a position that someone gave to be studied.
type Given struct {
	// Start is zero unless rules or a position came before the record.
	Start game.Position
	// StartFormat is that of the position, if one was typed.
	StartFormat record.Format
	// Format is empty unless one was asked for.
	Format record.Format
	Record string
}

// Record labels the field of a form that holds a record.
const Record Name = "record"

var (
	formatOption = regexp.MustCompile(`(?i)(?:^|\s)format\s*=\s*(\S*)`)
	// recordField parts the record from the fields of a form that were filled after it.
	recordField = regexp.MustCompile(`(?is)(?:^|\s)record\s*=(.*?)((?:\s+\w+=[\w=-]+)*)\s*$`)
	// barePosition is the start of a position in our notation, which needs no from=.
	barePosition = regexp.MustCompile(`^\W*(?:[\dxt,\s]+/){3}`)
	firstWord    = regexp.MustCompile(`^\s*([^\s=]+(?:\s*=\s*\S+)?)`)
)

// ParseGiven reads a game's name and options, then a record, all of which may be
// left out. from=POSITION and format=NAME may stand anywhere. The error is an *Error.
func ParseGiven(text string, usual game.Rules) (g Given, err error) {
	if g.Format, text, err = cutFormat(text); err != nil {
		return g, err
	}
	position, text, hasPosition := cutFrom(text)
	rulesText, rest := cutRules(recordField.ReplaceAllString(text, "$2 $1"))
	g.Record = strings.TrimSpace(rest)
	if !hasPosition && barePosition.MatchString(g.Record) {
		position, g.Record = record.CutPosition(g.Record)
		hasPosition = true
	}
	if !hasPosition && rulesText == "" {
		return g, nil
	}
	if hasPosition && !namesGame(rulesText) {
		usual = likelyRules(position, usual)
	}
	s, err := Parse(rulesText, Setup{Rules: usual}, false)
	if g.Start = s.Rules.Start(game.South); err == nil && hasPosition {
		g.Start, g.StartFormat, err = readPosition(position, s.Rules)
	}
	return g, err
}

// cutFormat takes format=NAME out of typed words, and refuses a name that is no format.
func cutFormat(text string) (_ record.Format, rest string, err error) {
	found := formatOption.FindStringSubmatch(text)
	if found == nil {
		return "", text, nil
	}
	format := record.Format(strings.ToLower(found[1]))
	if !slices.Contains(record.Formats(), format) {
		return "", text, &Error{Fault: BadValue, Name: Format, Word: found[1], Choices: FormatNames(record.Formats())}
	}
	return format, strings.Replace(text, found[0], " ", 1), nil
}

// FormatNames gives formats as they are typed.
func FormatNames(formats []record.Format) []string {
	all := make([]string, len(formats))
	for i, f := range formats {
		all[i] = string(f)
	}
	return all
}

// cutRules takes a game's name and name=value words from the start of text.
func cutRules(text string) (rules, rest string) {
	// longestName is in words. None is a lone letter, which may be a move.
	const longestName = 3
	var taken []string
	rest = text
	for unnamed := 0; unnamed <= longestName; {
		found := firstWord.FindStringSubmatch(text)
		if found == nil || utf8.RuneCountInString(found[1]) == 1 {
			break
		}
		text = text[len(found[0]):]
		if strings.Contains(found[1], "=") {
			if unnamed > 0 {
				break
			}
			rules, rest, taken = rules+" "+found[1], text, nil
			continue
		}
		taken, unnamed = append(taken, found[1]), unnamed+1
		if _, ok := gameNamed(strings.Join(taken, " ")); ok {
			rules, rest, unnamed = rules+" "+strings.Join(taken[len(taken)-unnamed:], " "), text, 0
		}
	}
	return rules, rest
}

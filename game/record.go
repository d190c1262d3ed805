package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// recordWidth is the letters on a line of moves: what a phone shows unwrapped.
const recordWidth = 28

// Record writes the game as text that ParseRecord reads: a "rules:" line, a
// "from:" line unless the start is the usual one, then "moves:" and the moves.
func (g *Game) Record() string {
	rules := g.start.rules
	text := "rules: " + rules.String() + "\n"
	if g.start != rules.Start(South) || rules.Dealt() {
		text += "from: " + g.start.String() + "\n"
	}
	text += "moves:\n"
	for line := range slices.Chunk(g.moves, recordWidth) {
		text += string(line) + "\n"
	}
	return text
}

// recordLine is some text of a record and where it stood.
type recordLine struct {
	number int
	text   string
}

func (l recordLine) fault(err error) error { return fmt.Errorf("line %d: %w", l.number, err) }

// ParseRecord reads a record in any letter case, passing over blank lines, code
// fences and whatever follows a "#". An error gives the line.
func ParseRecord(text string) (*Game, error) {
	fields, err := recordFields(text)
	if err != nil {
		return nil, err
	}
	if fields["rules"] == nil {
		return nil, errors.New(`the record has no "rules:" line, such as "rules: kalah"`)
	}
	rules, err := ParseRules(fields["rules"][0].text)
	if err != nil {
		return nil, fields["rules"][0].fault(err)
	}
	start := rules.Start(South)
	if from := fields["from"]; from != nil {
		if start, err = rules.ParsePosition(from[0].text); err != nil {
			return nil, from[0].fault(err)
		}
	} else if rules.Dealt() {
		return nil, errors.New(`board=random needs a "from:" line with the board that was dealt`)
	}
	g := New(start)
	for _, line := range fields["moves"] {
		if err := g.PlayAll(line.text); err != nil {
			return nil, line.fault(err)
		}
	}
	return g, nil
}

// recordFields sorts a record's lines under their headings. Only moves run on over several.
func recordFields(text string) (map[string][]recordLine, error) {
	fields, heading := map[string][]recordLine{}, ""
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "```text", "", "```", "").Replace(text)
	for i, raw := range strings.Split(text, "\n") {
		raw, _, _ = strings.Cut(raw, "#")
		line := recordLine{i + 1, strings.TrimSpace(raw)}
		name, value, headed := strings.Cut(line.text, ":")
		switch {
		case line.text == "":
			continue
		case headed:
			heading, line.text = strings.ToLower(strings.TrimSpace(name)), value
			if !slices.Contains([]string{"rules", "from", "moves"}, heading) {
				return nil, line.fault(fmt.Errorf("%q is not part of a record: use rules, from or moves", heading))
			}
			if fields[heading] != nil {
				return nil, line.fault(fmt.Errorf("%q appears twice: a record holds one game", heading))
			}
		case heading != "moves":
			return nil, line.fault(errors.New(`expected "rules:", "from:" or "moves:"`))
		}
		fields[heading] = append(fields[heading], line)
	}
	return fields, nil
}

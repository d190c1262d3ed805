package record

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"mancala/game"
)

// letters is our own notation: a column, in either case.
func letters() notation {
	return notation{
		games:   game.Variants(),
		pattern: regexp.MustCompile(`^[A-Za-z]`),
		lifted: func(groups []string, p game.Position) game.Spot {
			return game.Spot{Seat: p.Turn(), Pit: column(groups[0])}
		},
	}
}

// column reads a letter in either case.
func column(letter string) game.Pit { return game.Pit(letter[0] | 0x20 - 'a') }

// heading gives what stands before the colon in a line of our record, in lower case.
func heading(line string) (string, bool) {
	line, _, _ = strings.Cut(line, "#")
	name, _, ok := strings.Cut(line, ":")
	if !ok {
		return "", false
	}
	return strings.ToLower(strings.TrimSpace(name)), true
}

// isOwn reports whether one of our headings comes before any tag or comment of PGN.
func isOwn(text string) bool {
	for line := range strings.Lines(text) {
		if name, _ := heading(line); name == "rules" || name == "moves" {
			return true
		}
		if content, _, _ := strings.Cut(line, "#"); strings.ContainsAny(content, "[{") {
			break
		}
	}
	return false
}

// splitOwn starts another game wherever the first heading comes again after some moves.
func splitOwn(text string) []Entry {
	var entries []Entry
	current, first, moved := source{text, 1}, "", false
	length, number := 0, 1
	for line := range strings.Lines(text) {
		name, _ := heading(line)
		if moved && name == first && name != "moves" {
			entries = append(entries, Entry{source{current.text[:length], current.line}, true})
			current, length, moved = source{current.text[length:], number}, 0, false
		}
		if first == "" {
			first = name
		}
		moved = moved || name == "moves"
		length += len(line)
		number++
	}
	return append(entries, Entry{current, true})
}

// ownParts reads our own record: the start from its headings, and the text under "moves:".
func ownParts(s source) (parts, error) {
	fields, err := ownSections(s)
	if err != nil {
		return parts{}, err
	}
	named, ok := fields["rules"]
	if !ok {
		return parts{}, badHeading(0, errors.New(`the record has no "rules:" line, such as "rules: kalah"`))
	}
	rules, err := game.ParseRules(named.text)
	if err != nil {
		return parts{}, badHeading(named.line, err)
	}
	start := rules.Start(game.South)
	if from, ok := fields["from"]; ok {
		if start, err = rules.ParsePosition(from.text); err != nil {
			return parts{}, badHeading(from.line, err)
		}
	} else if rules.Dealt() {
		return parts{}, badHeading(0, errors.New(`board=random needs a "from:" line with the board that was dealt`))
	}
	return parts{start: start, moves: fields["moves"]}, nil
}

// ownSections gives the text after each heading. Only the moves run on over several lines.
func ownSections(s source) (map[string]source, error) {
	fields, current, number := map[string]source{}, "", s.line-1
	var moves strings.Builder
	for line := range strings.Lines(s.text) {
		number++
		content, _, _ := strings.Cut(line, "#")
		name, headed := heading(line)
		if headed {
			if name != "rules" && name != "from" && name != "moves" {
				return nil, badHeading(number, fmt.Errorf("%q is not part of a record: use rules, from or moves", name))
			}
			if _, twice := fields[name]; twice {
				return nil, badHeading(number, fmt.Errorf("%q appears twice: a record holds one game", name))
			}
			_, content, _ = strings.Cut(content, ":")
			_, line, _ = strings.Cut(line, ":")
			fields[name], current = source{strings.TrimSpace(content), number}, name
		}
		if current == "moves" {
			moves.WriteString(line)
		} else if !headed && strings.TrimSpace(content) != "" {
			return nil, badHeading(number, errors.New(`expected "rules:", "from:" or "moves:"`))
		}
	}
	fields["moves"] = source{moves.String(), fields["moves"].line}
	return fields, nil
}

func badHeading(line int, err error) error {
	return &Error{Fault: BadHeading, Format: Mancala, Line: line, Err: err}
}

// Text writes a game in our own format: a "rules:" line, a "from:" line unless
// the start is the usual one, then "moves:" and the moves.
func Text(g *game.Game) string {
	const phoneWidth = 28 // the letters that a phone shows on one line
	var text strings.Builder
	rules := g.Start().Rules()
	fmt.Fprintf(&text, "rules: %s\n", rules)
	if !isUsual(g.Start()) || rules.Dealt() {
		fmt.Fprintf(&text, "from: %s\n", g.Start())
	}
	text.WriteString("moves:\n")
	for line := range slices.Chunk([]byte(g.Moves()), phoneWidth) {
		fmt.Fprintf(&text, "%s\n", line)
	}
	return text.String()
}

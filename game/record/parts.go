package record

import (
	"cmp"
	"errors"
	"regexp"
	"strings"

	"mancala/game"
)

// parts is an entry taken apart.
type parts struct {
	// start is zero if the entry does not give it.
	start game.Position
	// format is the one that the tags or the position point to, if any.
	format Format
	moves  source
}

func (e Entry) parts() (parts, error) {
	if e.own {
		return ownParts(e.source)
	}
	var moves source
	tagged := false
	for t := range e.source.tokens() {
		if t.kind != tagToken {
			moves = e.source.from(t)
			break
		}
		tagged = true
	}
	if !tagged {
		return untaggedParts(moves)
	}
	start, format, err := e.taggedStart()
	if failed, ok := errors.AsType[*Error](err); ok {
		failed.Line = e.source.line
	}
	return parts{start, e.taggedFormat(start, format), moves}, err
}

// taggedStart also gives the format of the FEN tag, if there is one.
func (e Entry) taggedStart() (game.Position, Format, error) {
	var rules game.Rules
	var start game.Position
	if name := e.Tag("Variant"); name != "" {
		variant, err := game.ParseVariant(name)
		if err != nil {
			return start, "", &Error{Fault: UnknownGame, Word: name}
		}
		rules = variant.Rules()
		start = rules.Start(game.South)
	}
	fen := e.Tag("FEN")
	if fen == "" {
		return start, "", nil
	}
	return parsePosition(fen, rules, e.Tag(quietTag))
}

func (e Entry) taggedFormat(start game.Position, ofPosition Format) Format {
	switch site := strings.ToLower(e.Tag("Site")); {
	case strings.Contains(site, "playok"):
		return PlayOK
	case strings.Contains(site, "playstrategy") || e.Tag("P1") != "":
		return PlayStrategy
	case start.Rules().Variant() == game.Toguz:
		return cmp.Or(ofPosition, PlayOK)
	}
	return cmp.Or(ofPosition, OGN)
}

// The words that Aualé's engine puts before and after a position.
var (
	beforePosition = regexp.MustCompile(`^(?:position\s+)?(?:fen\s+|startpos\b)?`)
	afterPosition  = regexp.MustCompile(`^\s*moves\b`)
)

// untaggedParts takes any position from the front of a list of moves.
func untaggedParts(s source) (p parts, err error) {
	rest := s.text[len(beforePosition.FindString(s.text)):]
	if _, _, size := cutPosition(rest); size > 0 {
		if p.start, p.format, err = parsePosition(rest[:size], game.Rules{}, ""); err != nil {
			return p, err
		}
		rest = rest[size:]
	}
	rest = rest[len(afterPosition.FindString(rest)):]
	if len(rest) < len(s.text) {
		p.format = cmp.Or(p.format, OGN)
	}
	p.moves = source{rest, s.line + strings.Count(s.text[:len(s.text)-len(rest)], "\n")}
	return p, nil
}

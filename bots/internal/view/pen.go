// Package view turns state into messages. It decides nothing and does no I/O.
package view

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/quote"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/render"
	"mancala/store"
)

// Pen writes for one reader or one chat.
type Pen struct {
	*words.Voice
	Style store.Style
	// Can is what the place allows: no view offers what would fail there.
	Can chat.Abilities
	// Owner goes on a card's buttons. It is empty if anyone may press them.
	Owner button.Tag
	// Paint draws a picture board.
	Paint func(render.Board) ([]byte, error)
}

// maxQuoted is the most of a player's text that is shown, in UTF-16 units.
const maxQuoted = 32

// Quote shows a player's own text.
func Quote(text string) chat.Line {
	return chat.Line{{Text: quote.Clip(text, maxQuoted), Style: chat.Quoted}}
}

// Note is a message of one line.
func Note(line chat.Line) chat.View { return chat.View{Lines: []chat.Line{line}} }

func plain(text string) chat.Line { return chat.Line{{Text: text}} }

func bold(text string) chat.Line { return chat.Line{{Text: text, Style: chat.Bold}} }

// join puts a separator between the parts that are not empty.
func join(separator string, parts ...chat.Line) chat.Line {
	spans := 0
	for _, part := range parts {
		spans += len(part)
	}
	if spans == 0 {
		return nil
	}
	line := make(chat.Line, 0, spans+len(parts)-1)
	for _, part := range parts {
		if len(line) > 0 && len(part) > 0 {
			line = append(line, chat.Span{Text: separator})
		}
		line = append(line, part...)
	}
	return line
}

// paragraphs puts a blank line between the groups that are not empty.
func paragraphs(groups ...[]chat.Line) []chat.Line {
	size := len(groups)
	for _, group := range groups {
		size += len(group)
	}
	lines := make([]chat.Line, 0, size)
	for _, group := range groups {
		if len(lines) > 0 && len(group) > 0 {
			lines = append(lines, nil)
		}
		lines = append(lines, group...)
	}
	return lines
}

// lines gathers the lines that are not empty.
func lines(all ...chat.Line) []chat.Line {
	return slices.DeleteFunc(all, func(line chat.Line) bool { return len(line) == 0 })
}

// length counts UTF-16 units, as chat.MaxText does.
func length(text []chat.Line) int {
	units := len(text)
	for _, line := range text {
		for _, span := range line {
			units += quote.Length(span.Text)
		}
	}
	return units
}

// escapedLength counts players' text twice, since an adapter may have to escape
// all of it. The room that chat.MaxText leaves is enough for only a few names.
func escapedLength(text []chat.Line) int {
	units := length(text)
	for _, line := range text {
		for _, span := range line {
			if span.Style == chat.Quoted || span.Style == chat.Mention {
				units += quote.Length(span.Text)
			}
		}
	}
	return units
}

// Either lists choices as "a, b or c".
func (p Pen) Either(choices []string) string { return p.list("list.or", choices) }

func (p Pen) all(members []string) string { return p.list("list.and", members) }

func (p Pen) list(key words.Key, members []string) string {
	if len(members) < 2 {
		return strings.Join(members, "")
	}
	last := len(members) - 1
	return p.Text(key, words.Text("some", strings.Join(members[:last], ", ")), words.Text("last", members[last]))
}

// Letters names pits.
func Letters(pits []game.Pit) []string {
	letters := make([]string, len(pits))
	for i, pit := range pits {
		letters[i] = pit.String()
	}
	return letters
}

// Title names a game.
func (p Pen) Title(v game.Variant) string { return p.Text(words.Key("game").With(v.String())) }

// Name names whoever has a seat.
func (p Pen) Name(player match.Player) chat.Line {
	switch {
	case player.IsCPU():
		return p.Say(words.Key("value.opponent").With(player.CPU))
	case strings.TrimSpace(quote.Inert(player.Name)) != "":
		return Quote(player.Name)
	case player.Handle != "":
		return Quote("@" + player.Handle)
	default:
		return p.Say("player.nameless")
	}
}

// Span words a length of time, to the minute.
func (p Pen) Span(d time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case d < time.Minute:
		return p.Text("time.seconds", words.Count(int(d/time.Second)))
	case d%day == 0:
		return p.Text("time.days", words.Count(int(d/day)))
	case d > 2*day:
		return p.Span(d.Truncate(day)) + " " + p.Span(d%day)
	case d%time.Hour == 0:
		return p.Text("time.hours", words.Count(int(d/time.Hour)))
	case d > 2*time.Hour:
		return p.Span(d.Truncate(time.Hour)) + " " + p.Span(d%time.Hour)
	default:
		return p.Text("time.minutes", words.Count(int(d/time.Minute)))
	}
}

// card makes a button that carries all it needs.
func (p Pen) card(label string, verb button.Verb, args ...string) chat.Button {
	data := button.Data{Verb: verb, Owner: p.Owner, Args: args}
	return chat.Button{Label: quote.Clip(label, chat.MaxLabel), Data: data.Encode()}
}

// about makes a button that acts on a match as it stands.
func (p Pen) about(m *match.Match, label string, verb button.Verb, args ...string) chat.Button {
	data := button.Data{Verb: verb, Match: m.ID(), Revision: m.Revision(), Owner: p.Owner, Args: args}
	return chat.Button{Label: quote.Clip(label, chat.MaxLabel), Data: data.Encode()}
}

func toned(b chat.Button, tone chat.Tone) chat.Button {
	b.Tone = tone
	return b
}

// ticked marks the choice in force, by more than colour.
func ticked(b chat.Button, chosen bool) chat.Button {
	if chosen {
		b.Label, b.Tone = quote.Clip("✓ "+b.Label, chat.MaxLabel), chat.Primary
	}
	return b
}

// rows lays buttons out evenly, at most so many to a row.
func rows(most int, buttons ...chat.Button) [][]chat.Button {
	if len(buttons) == 0 {
		return nil
	}
	needed := (len(buttons) + most - 1) / most
	return slices.Collect(slices.Chunk(buttons, (len(buttons)+needed-1)/needed))
}

// numbered starts a line with its place in a list.
func numbered(i int, line chat.Line) chat.Line {
	return append(plain(strconv.Itoa(i+1)+". "), line...)
}

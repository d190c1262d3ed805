package view

import (
	"slices"
	"strconv"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/words"
	"mancala/game"
)

// Fits reports whether a view is within the platforms' limits on text.
func Fits(v chat.View) bool {
	if v.File != nil {
		return Length(v.Lines) <= chat.MaxCaption
	}
	return Length(v.Lines) <= chat.MaxText
}

// maxQuoted is the most of a player's text that is shown, in UTF-16 units.
const maxQuoted = 32

// Quote shows a player's own text.
func Quote(text string) chat.Line {
	return chat.Line{{Text: chat.Clip(text, maxQuoted), Markup: chat.Quoted}}
}

// Note is a message of one line.
func Note(line chat.Line) chat.View { return chat.View{Lines: []chat.Line{line}} }

// Plain is a line of the bot's own words.
func Plain(text string) chat.Line { return chat.Line{{Text: text}} }

// Bold is Plain, stressed.
func Bold(text string) chat.Line { return chat.Line{{Text: text, Markup: chat.Bold}} }

// Join puts a separator between the parts that are not empty.
func Join(separator string, parts ...chat.Line) chat.Line {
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

// Paragraphs puts a blank line between the groups that are not empty.
func Paragraphs(groups ...[]chat.Line) []chat.Line {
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

// Lines gathers the lines that are not empty.
func Lines(all ...chat.Line) []chat.Line {
	return slices.DeleteFunc(all, func(line chat.Line) bool { return len(line) == 0 })
}

// Length counts UTF-16 units, as chat.MaxText does. Players' text counts twice, since an adapter
// may have to escape all of it, and the room that chat.MaxText leaves is enough for only a few names.
func Length(text []chat.Line) int {
	units := len(text)
	for _, line := range text {
		for _, span := range line {
			if units += chat.Length(span.Text); span.Markup == chat.Quoted || span.Markup == chat.Mention {
				units += chat.Length(span.Text)
			}
		}
	}
	return units
}

// Letters names pits.
func Letters(pits []game.Pit) []string {
	letters := make([]string, len(pits))
	for i, pit := range pits {
		letters[i] = pit.String()
	}
	return letters
}

// Numbered starts a line with its place in a list.
func Numbered(i int, line chat.Line) chat.Line {
	return append(Plain(strconv.Itoa(i+1)+". "), line...)
}

// Deadline fills {time} with a moment, which clients show in their reader's own time.
func Deadline(at time.Time) words.Arg {
	return words.Line("time", chat.Line{{Text: at.UTC().Format("2006-01-02 15:04 UTC"), Markup: chat.Deadline, At: at}})
}

// Screens gathers pieces of text into pages, each of which fits a phone's screen with a title and three rows of buttons.
func Screens(pieces [][]chat.Line, join func(...[]chat.Line) []chat.Line) (pages [][]chat.Line) {
	const mostLines, lineLength = 17, 34
	for _, piece := range pieces {
		last, lines := len(pages)-1, 0
		if last >= 0 {
			for _, line := range join(pages[last], piece) {
				lines += 1 + chat.Length(line.String())/lineLength
			}
		}
		if last < 0 || lines > mostLines {
			pages = append(pages, piece)
		} else {
			pages[last] = join(pages[last], piece)
		}
	}
	return pages
}

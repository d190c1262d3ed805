package viewtest

import (
	"strings"
	"unicode"

	"mancala/bots/internal/chat"
)

// What a phone gives a message, in pixels.
const (
	// Tallest is one screen.
	Tallest = 520

	padding, lineHeight, rowHeight = 12, 21, 41
	// blockExtra is a code block's margin, with the blank line that follows it.
	blockExtra, pictureHeight = 22, 128
	// lineLength is about how many letters fit a line. An emoji takes the room of three.
	lineLength = 37
)

// Height estimates a message's height on Discord, where the pits take one more row than on Telegram.
func Height(v chat.View) int {
	total := padding + rowHeight*DiscordRows(v)
	if v.File != nil {
		total += pictureHeight
	}
	for _, line := range v.Lines {
		if len(line) > 0 && line[0].Markup == chat.Block {
			total += blockExtra + lineHeight*(1+strings.Count(line[0].Text, "\n"))
			continue
		}
		length := 0
		for _, r := range line.String() {
			switch {
			case unicode.Is(unicode.So, r), r == '\u20e3':
				length += 2
			case !unicode.In(r, unicode.Mn, unicode.Cf):
				length++
			}
		}
		total += lineHeight * ((max(length, 1) + lineLength - 1) / lineLength)
	}
	return total
}

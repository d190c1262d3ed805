package words

import (
	"regexp"
	"strings"

	"mancala/bots/internal/chat"
)

// piece is a run of a message: text, a placeholder's name or a line break.
type piece struct {
	text        string
	style       chat.Markup
	placeholder bool
}

var token = regexp.MustCompile("`[^`\n]+`|\\{[a-z]+\\}|[*\n]|[^`{*\n]+|.")

func parse(message string) []piece {
	var pieces []piece
	bold := false
	for _, text := range token.FindAllString(message, -1) {
		p := piece{text: text}
		if bold {
			p.style = chat.Bold
		}
		switch {
		case text == "*":
			bold = !bold
			continue
		case strings.HasPrefix(text, "`/"):
			p.text, p.style = strings.Trim(text, "`/"), chat.Usage
		case len(text) > 1 && text[0] == '`':
			p.text, p.style = strings.Trim(text, "`"), chat.Code
		case len(text) > 1 && text[0] == '{':
			p.text, p.placeholder = strings.Trim(text, "{}"), true
		}
		pieces = append(pieces, p)
	}
	return pieces
}

package discord

import (
	"strings"

	"mancala/bots/internal/chat"
)

// prefix goes before a snowflake in every stored ID but a message's.
const prefix = string(platformID) + ":"

func userOf(person chat.PersonID) (string, bool) {
	id, ours := strings.CutPrefix(string(person), prefix)
	return id, ours && isID(id)
}

func channelOf(place chat.Place) string { return strings.TrimPrefix(string(place.Room), prefix) }

// isID reports whether text is safe to store, mention and put in a path.
func isID(text string) bool {
	return text != "" && len(text) <= 64 && !strings.ContainsFunc(text, func(r rune) bool {
		return (r < '0' || r > '9') && (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && r != '-' && r != '_'
	})
}

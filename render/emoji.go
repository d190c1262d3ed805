package render

import (
	"cmp"
	"strconv"

	"mancala/game"
)

const (
	emptyEmoji = "⚫"
	keycap     = "\ufe0f\u20e3"
)

// FitsEmoji reports whether a game suits Emoji: its pits seldom pass ten seeds, and a row fits a phone.
func FitsEmoji(rules game.Rules) bool { return rules.Seeds() < 8 && rules.Pits() < 9 }

// Emoji gives the cells of the far row, of the letters and of the near row. Each row runs
// from an arrow to its seat's Colour, which stands for the store. A count above ten is in
// plain digits, two of which are about as wide as an emoji. Only a pit with no seeds is marked,
// and one of the Choices has its mark in place of its letter.
func Emoji(b Diagram) (far, letters, near []string) {
	rows := b.rows()
	left, right := [3]string{Colour(b.Near.Other()), "⬇️", "➡️"}, [3]string{"⬅️", "⬆️", Colour(b.Near)}
	if b.Position.Rules().Clockwise() {
		left, right = [3]string{"➡️", "⬆️", Colour(b.Near)}, [3]string{Colour(b.Near.Other()), "⬇️", "⬅️"}
	}
	far, letters, near = []string{left[0]}, []string{left[1]}, []string{left[2]}
	for _, column := range b.Columns() {
		far = append(far, pitEmoji(rows[b.Near.Other()][column]))
		letters = append(letters, cmp.Or(b.Choices[column].Emoji(), string('🇦'+rune(column))))
		near = append(near, pitEmoji(rows[b.Near][column]))
	}
	return append(far, right[0]), append(letters, right[1]), append(near, right[2])
}

func pitEmoji(p pit) string {
	switch {
	case p.state != unmarked:
		return p.state.Emoji()
	case p.seeds > 10:
		return strconv.Itoa(p.seeds)
	case p.seeds == 10:
		return "🔟"
	case p.seeds > 0:
		return strconv.Itoa(p.seeds) + keycap
	case p.event != unmarked:
		return p.event.Emoji()
	}
	return emptyEmoji
}

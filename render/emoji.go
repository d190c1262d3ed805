package render

import (
	"cmp"
	"strconv"

	"mancala/game"
)

// countEmoji has the counts that one emoji can show.
var countEmoji = [...]string{"⚫", "1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣", "🔟"}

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
	row := func(first string) []string { return append(make([]string, 0, game.MaxPits+2), first) }
	far, letters, near = row(left[0]), row(left[1]), row(left[2])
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
	case p.seeds >= len(countEmoji):
		return strconv.Itoa(p.seeds)
	case p.seeds == 0 && p.event != unmarked:
		return p.event.Emoji()
	}
	return countEmoji[p.seeds]
}

package render

import (
	"slices"
	"strconv"
	"strings"

	"mancala/game"
)

const (
	timber = "🟫"
	keycap = "\ufe0f\u20e3"
)

// Emoji draws the board upright, at most nine emoji wide. South's pits run down
// the left to its store at the foot, and North's up the right to the head. Each
// side's rim is in its Colour, and carries the marks.
func Emoji(b Board) string {
	rows := b.rows()
	south, north := digitsIn(rows[game.South]), digitsIn(rows[game.North])
	inside := south + 1 + north

	lines := []string{"⬇️" + emojiStore(b.Position, game.North, inside) + "⬅️"}
	for i, left := range rows[game.South] {
		right := rows[game.North][i]
		// The letter ends the line: there it cannot pair into a flag, and its
		// width, which varies on Telegram, pushes nothing out of line.
		lines = append(lines, emojiRim(left, game.South)+emojiPit(left, south)+timber+
			emojiPit(right, north)+emojiRim(right, game.North)+string(rune('🇦'+i)))
	}
	lines = append(lines, "➡️"+emojiStore(b.Position, game.South, inside)+"⬆️")
	return strings.Join(lines, "\n")
}

// digitsIn leaves room for two digits at least, so that the board keeps its
// width through a game. No game has seeds enough for three on both sides.
func digitsIn(row []pit) int {
	if slices.ContainsFunc(row, func(p pit) bool { return p.seeds > 99 }) {
		return 3
	}
	return 2
}

func emojiRim(p pit, seat game.Seat) string {
	if p.event != unmarked {
		return p.event.Emoji()
	}
	return Colour(seat)
}

func emojiPit(p pit, width int) string {
	if p.state != unmarked {
		return strings.Repeat(timber, width-1) + p.state.Emoji()
	}
	return keycaps(p.seeds, width, timber)
}

func emojiStore(p game.Position, seat game.Seat, width int) string {
	after := (width - len(strconv.Itoa(p.Score(seat)))) / 2
	return keycaps(p.Score(seat), width-after, Colour(seat)) + strings.Repeat(Colour(seat), after)
}

// keycaps writes n at the right of width emoji.
func keycaps(n, width int, padding string) string {
	digits := strconv.Itoa(n)
	return strings.Repeat(padding, width-len(digits)) + strings.Join(strings.Split(digits, ""), keycap) + keycap
}

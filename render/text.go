package render

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"mancala/game"
)

// textColumns is the most that a code block shows on a phone without wrapping.
const textColumns = 28

// Text draws the board in ASCII, at most 28 columns wide, for a fixed-width font.
// North's row is above the letters and South's below. Arrows lead along each row
// to its store, and the marks are set in the rim.
func Text(b Board) string {
	rows := b.rows()
	var counts, rims [2]string
	var letters string
	for i := range rows[game.South] {
		// Only one pit can hold a hundred seeds, so at most one column widens.
		width := 3
		if max(rows[game.South][i].seeds, rows[game.North][i].seeds) > 99 {
			width++
		}
		letters += fmt.Sprintf("%*s", width, game.Pit(i))
		for seat, row := range rows {
			p := row[i]
			counts[seat] += fmt.Sprintf("%*s", width, cmp.Or(p.state.Text(), strconv.Itoa(p.seeds)))
			rims[seat] += strings.Repeat("-", width-1) + cmp.Or(p.event.Text(), "-")
		}
	}

	rim, inside := "+%s-+", "|%s |"
	if widest := 3*len(rows[game.South]) + 1; widest+len("| |") > textColumns {
		rim, inside = "%s", "%s"
	}
	width := len(fmt.Sprintf(inside, letters))
	north, south := textStore(b.Position, game.North), textStore(b.Position, game.South)
	return strings.Join([]string{
		north + strings.Repeat("  <", max(width-len(north), 0)/3),
		fmt.Sprintf(rim, rims[game.North]),
		fmt.Sprintf(inside, counts[game.North]),
		fmt.Sprintf(inside, letters),
		fmt.Sprintf(inside, counts[game.South]),
		fmt.Sprintf(rim, rims[game.South]),
		fmt.Sprintf("%*s", width, strings.Repeat(">  ", max(width-len(south), 0)/3)+south),
	}, "\n")
}

func textStore(p game.Position, seat game.Seat) string {
	return fmt.Sprintf("[%s %d]", initial(seat), p.Score(seat))
}

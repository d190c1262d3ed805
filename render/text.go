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
// The far row is above the letters and the near one below. Arrows lead along each
// rim to that side's store, an empty pit is a dot, and a mark stands before its count.
func Text(b Diagram) string {
	rows, near, far := b.rows(), b.Near, b.Near.Other()
	var counts [2]string
	var letters string
	for _, i := range b.Columns() {
		cells := [2]string{textCell(rows[game.South][i]), textCell(rows[game.North][i])}
		// Only one pit can hold a hundred seeds, so at most one column widens.
		width := 3
		if max(rows[game.South][i].seeds, rows[game.North][i].seeds) > 99 {
			width++
		}
		letters += fmt.Sprintf("%*s", width, i)
		for seat, cell := range cells {
			counts[seat] += fmt.Sprintf("%*s", width, cell)
		}
	}

	inside := "|%s |"
	if widest := 3*len(rows[game.South]) + 1; widest+len("| |") > textColumns {
		inside = "%s"
	}
	width := len(fmt.Sprintf(inside, letters))
	rim := func(seat game.Seat) string {
		store := fmt.Sprintf("[%d]", b.Position.Score(seat))
		length := width - len(store) - 1
		if (seat == far) != b.Position.Rules().Clockwise() {
			return store + strings.Repeat("<---", width)[:length] + "+"
		}
		return "+" + strings.Repeat("--->", width)[4*width-length:] + store
	}
	return strings.Join([]string{
		rim(far),
		fmt.Sprintf(inside, counts[far]),
		fmt.Sprintf(inside, letters),
		fmt.Sprintf(inside, counts[near]),
		rim(near),
	}, "\n")
}

func textCell(p pit) string {
	count := "."
	if p.seeds > 0 {
		count = strconv.Itoa(p.seeds)
	}
	return cmp.Or(p.event, p.choice).Text() + cmp.Or(p.state.Text(), count)
}

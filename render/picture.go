package render

import (
	"image"
	"image/color"
	"strconv"

	"mancala/game"
	"mancala/render/internal/paint"
)

// Picture draws the board as a PNG of under 100 KB.
//
// Each side's counts stand on arrows in its Colour, which lead to its store; the
// side that must wait has dark ones. A Chosen pit has a white ring, and a hand
// if it is empty. A Taken one has a red burst with its loss. A twig lies across a
// Closed pit, and a Tuzdik flies the flag of the seat that it pays. Choices have a hand or a star.
// A Burnt pit has a flame, and a Pasu a cow.
func Picture(b Diagram) ([]byte, error) {
	return sharedAssets().draw(b.scene(), b.Near).PNG()
}

// scene is what a picture shows. Unlike a position, it can be caught in mid-move.
type scene struct {
	rows      [2][]pit
	stores    [2]int
	turn      game.Seat
	direction game.Direction
	// idle shows neither side as the one to move.
	idle bool
	// sowing leaves the hand off the Chosen pit, because another is at work.
	sowing bool
}

func (b Diagram) scene() scene {
	p := b.Position
	return scene{rows: b.rows(), stores: [2]int{p.Score(game.South), p.Score(game.North)}, turn: p.Turn(), direction: p.Rules().Mechanics().Direction, idle: p.Over()}
}

func (s scene) pits() int { return len(s.rows[game.South]) }

func (a *assets) draw(s scene, near game.Seat) paint.Canvas {
	l := layout{s.pits(), near, s.direction}
	board := a.board(l)
	c := board.background.Clone()
	for _, seat := range seats {
		a.drawSeeds(c, l, storeOf(seat), s.stores[seat])
		writeFitted(c, strconv.Itoa(s.stores[seat]), l.at(storeOf(seat), scoreLine), 2*discRadius-10, paint.Ink, a.huge, a.large)

		plate, ink := board.plates[seat], paint.Cream
		if s.idle || s.turn == seat {
			plate, ink = board.litPlates[seat], paint.Ink
		}
		for column, p := range s.rows[seat] {
			spot := game.Spot{Seat: seat, Pit: game.Pit(column)}
			c.Stamp(plate, l.at(spot, countLine))
			if p.seeds > 0 {
				writeFitted(c, strconv.Itoa(p.seeds), l.at(spot, countLine), l.pitch()-16, ink, a.large, a.medium, a.small)
			}
			a.drawPit(c, l, s, spot, p)
		}
	}
	return c
}

func (a *assets) drawPit(c paint.Canvas, l layout, s scene, spot game.Spot, p pit) {
	centre, chosen := l.centre(spot), p.event == Chosen && !s.sowing
	switch {
	case chosen:
		c.Stamp(a.board(l).chosenRing, centre)
	case p.event == Taken && p.state == Tuzdik:
		c.Stamp(a.board(l).takenRing, centre)
	}
	switch {
	case p.state == Closed:
		c.Stamp(a.twig, centre)
	case p.state == Burnt:
		c.Stamp(a.flame, centre)
	case p.event == Pasu:
		c.Stamp(a.cow, centre)
	case p.state == Tuzdik:
		c.Stamp(a.pennants[spot.Seat.Other()][l.edge(spot.Seat.Other())], centre)
	case p.seeds > 0:
		a.drawSeeds(c, l, spot, p.seeds)
	case chosen:
		c.Stamp(a.hand, centre)
	case p.event == Taken:
		c.Stamp(a.burst, centre)
		writeFitted(c, strconv.Itoa(-p.taken), centre, 68, paint.Cream, a.medium, a.small)
	}
	if p.choice != unmarked {
		c.Stamp(a.board(l).chosenRing, centre)
		c.Stamp(a.sign(p.choice), centre)
	}
}

// sign gives the sprite for one of a diagram's Choices.
func (a *assets) sign(choice Mark) paint.Sprite {
	if choice == Better {
		return a.star
	}
	return a.hand
}

// writeFitted writes text in the first of the fonts that keeps it within width, or else the last.
func writeFitted(c paint.Canvas, text string, at image.Point, width int, ink color.RGBA, fonts ...paint.Font) {
	for len(fonts) > 1 && fonts[0].Width(text) > width {
		fonts = fonts[1:]
	}
	c.Write(fonts[0], text, at, ink)
}

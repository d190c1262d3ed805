package render

import (
	"errors"
	"image"
	"strconv"

	"mancala/game"
	"mancala/render/internal/paint"
)

// Picture draws a carved board as a PNG of under 100 KB, with South's row at the foot.
//
// Arrows along each side lead to its store and its initial; the side to move has
// them on a solid bar. A Chosen pit has a white ring and a hand, a Lifted one a
// ring of dots, and a Taken one a red ring and a burst with its loss. A twig lies
// across a Closed pit, and a Tuzdik flies the flag of the seat that it pays.
func Picture(b Board) ([]byte, error) {
	if b.Position.Rules().Pits() == 0 {
		return nil, errNoPosition
	}
	k, err := sharedKit()
	if err != nil {
		return nil, err
	}
	return k.draw(b.scene()).PNG()
}

var errNoPosition = errors.New("there is no position to draw")

// scene is what a picture shows. Unlike a position, it can be caught in mid-move.
type scene struct {
	rows   [2][]pit
	stores [2]int
	turn   game.Seat
	// idle lights neither side as the one to move.
	idle bool
	// sowing leaves the hand off the Chosen pit, because another is at work.
	sowing bool
}

func (b Board) scene() scene {
	p := b.Position
	return scene{rows: b.rows(), stores: [2]int{p.Score(game.South), p.Score(game.North)}, turn: p.Turn(), idle: p.Over()}
}

func (s scene) layout() layout { return layout(len(s.rows[game.South])) }

func (k *kit) draw(s scene) paint.Canvas {
	l := s.layout()
	c := k.boards[l]().Clone()
	for _, seat := range seats {
		k.drawLane(c, l, seat, !s.idle && s.turn == seat)
		k.pour(c, l, storeOf(seat), s.stores[seat])
		c.Write(k.large, strconv.Itoa(s.stores[seat]), l.at(storeOf(seat), countLine), paint.Ink)
		for column, p := range s.rows[seat] {
			spot := game.Spot{Seat: seat, Pit: game.Pit(column)}
			k.drawPit(c, l, spot, p)
			if p.event != Chosen || !s.sowing {
				k.drawEvent(c, l, spot, p)
			}
		}
	}
	return c
}

// drawLane shows the way that a seat sows, and whether it is to move.
func (k *kit) drawLane(c paint.Canvas, l layout, seat game.Seat, toMove bool) {
	end, arrow := l.at(storeOf(seat), laneLine), k.arrows[seat]
	c.Stamp(k.discs[seat], end)
	if toMove {
		start := image.Pt(l.width()-end.X, end.Y)
		c.Stamp(k.discs[seat], start)
		c.Fill(image.Rect(start.X, start.Y-26, end.X, end.Y+26), tints[seat])
		c.Write(k.medium, initial(seat), start, paint.Ink)
		arrow = k.litArrows[seat]
	}
	c.Write(k.medium, initial(seat), end, paint.Ink)
	for column := range game.Pit(l) {
		c.Stamp(arrow, l.at(game.Spot{Seat: seat, Pit: column}, laneLine))
	}
}

func (k *kit) drawPit(c paint.Canvas, l layout, spot game.Spot, p pit) {
	if p.event != unmarked {
		c.Stamp(k.rings[p.event], l.centre(spot))
	}
	switch {
	case p.state == Closed:
		c.Stamp(k.twig, l.centre(spot))
	case p.state == Tuzdik:
		c.Stamp(k.flags[spot.Seat.Other()], l.centre(spot))
		c.Write(k.medium, initial(spot.Seat.Other()), l.centre(spot).Add(image.Pt(1, -19)), paint.Ink)
	case p.seeds == 0:
		c.Write(k.large, "0", l.at(spot, countLine), paint.Wood.At(0.33))
	default:
		k.pour(c, l, spot, p.seeds)
		c.Write(k.large, strconv.Itoa(p.seeds), l.at(spot, countLine), paint.Ink)
	}
}

// drawEvent puts a sign in an empty pit, or a small one on the rim of any other.
func (k *kit) drawEvent(c paint.Canvas, l layout, spot game.Spot, p pit) {
	empty := p.seeds == 0 && p.state == unmarked
	rim := l.centre(spot).Add(image.Pt(27, 42))
	switch {
	case p.event == Chosen && empty:
		c.Stamp(k.hand, l.centre(spot))
	case p.event == Chosen:
		c.Stamp(k.smallHand, rim)
	case p.event == Taken && empty:
		c.Stamp(k.burst, l.centre(spot))
		c.Write(k.small, signed(-p.taken), l.centre(spot), paint.Cream)
	case p.event == Taken:
		c.Stamp(k.smallBurst, rim)
	}
}

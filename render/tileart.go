package render

import (
	"image/color"
	"strconv"
	"sync"

	"mancala/game"
	"mancala/render/internal/paint"
)

// A tile is shown at a sixth of tileSize, so its digits are as large as they can be, and nothing is thin.
const tileSize, tilePit, tileStore = 128, 124, 116

// tileArt draws tiles. A change to what it draws needs a new TileSuffix.
type tileArt struct {
	*assets
	// digits is indexed by the length of a count, less one.
	digits [3]paint.Font
}

var sharedTileArt = sync.OnceValue(func() *tileArt {
	return &tileArt{sharedAssets(), [3]paint.Font{paint.NewFont(100), paint.NewFont(84), paint.NewFont(62)}}
})

func woodTile() paint.Sprite {
	return paint.NewSprite(tileSize, tileSize).Fill(paint.Disc(tileSize), boardWood)
}

func (a *tileArt) count(tile paint.Sprite, n int, ink color.RGBA) paint.Sprite {
	digits := strconv.Itoa(n)
	return tile.Write(a.digits[len(digits)-1], digits, ink)
}

func (a *tileArt) letter(column game.Pit) paint.Sprite {
	return woodTile().Write(a.digits[1], column.String(), paint.Wood.At(0.25))
}

// pit is dark with seeds or a bare hollow, and is rimmed in its seat's colour unless it was Chosen.
func (a *tileArt) pit(seat game.Seat, p pit) paint.Sprite {
	bowl, rim := paint.Disc(tilePit/2), tints[seat]
	if p.event == Chosen {
		rim = paint.Cream
	}
	tile := woodTile().Stamp(hollow(bowl, tilePit, tilePit), 1)
	if p.seeds > 0 {
		tile.Fill(bowl, paint.Tamarind.At(0.2))
	}
	tile.Fill(bowl.Grow(-4).Outline(8), rim)
	switch {
	case p.seeds > 0:
		return a.count(tile, p.seeds, paint.Cream)
	case p.state == Closed:
		return tile.Stamp(a.twig, 1.2)
	case p.state == Burnt:
		return tile.Stamp(a.flame, 1.1)
	case p.event == Pasu:
		return tile.Stamp(a.cow, 1.1)
	case p.state == Tuzdik:
		return tile.Fill(bowl.Grow(-8), paint.Cream).Stamp(a.pennants[seat.Other()][game.South], 1.25)
	case p.event == Chosen:
		return tile.Stamp(a.hand, 1.5)
	case p.event == Taken:
		cross := paint.Union(paint.Line(-18, -18, 18, 18, 14), paint.Line(-18, 18, 18, -18, 14))
		return tile.Stamp(a.burst, 1.2).Fill(cross, paint.Cream)
	}
	return tile
}

// trough draws a store that is three tiles tall, with its middle so far below the tile's.
func trough(tile paint.Sprite, seat game.Seat, below float64) paint.Sprite {
	return tile.Fill(paint.Box(tileStore, 3*tileSize-16, tileStore/2).Move(0, below), tints[seat])
}

func (a *tileArt) store(seat game.Seat, seeds int) paint.Sprite {
	return a.count(trough(woodTile(), seat, 0), seeds, paint.Ink)
}

// storeEnd rounds off the board. The corner at which a row starts has an arrow along it.
func storeEnd(seat game.Seat, c corner) paint.Sprite {
	// These point from the corner into the board.
	across, down := float64(1-2*(c%2)), float64(1-2*(c/2%2))
	wood := paint.Box(3*tileSize, 3*tileSize, tileSize/2).Move(across*tileSize, down*tileSize)
	tile := trough(paint.NewSprite(tileSize, tileSize).Fill(wood, boardWood), seat, down*tileSize)
	if (across != down) != (c >= clockwiseCorner) {
		tip := 26 * across
		arrow := paint.Union(paint.Line(-tip, 0, tip, 0, 12), paint.Line(tip/5, -22, tip, 0, 12), paint.Line(tip/5, 22, tip, 0, 12))
		tile.Fill(arrow, paint.Cream)
	}
	return tile
}

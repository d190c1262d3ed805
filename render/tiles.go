package render

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"sync"

	"mancala/game"
	"mancala/render/internal/paint"
)

// TileSuffix ends every tile's name. It changes whenever the art does, so that no stored copy goes stale.
const TileSuffix = "_1"

// Tile names a small square picture, for a platform on which a bot has emoji of its own.
// A name is at most eight lower-case letters, digits and underscores.
type Tile string

// Tiles lists every tile that any board can need, the most used first.
func Tiles() []Tile {
	all := tileSet()
	return slices.SortedFunc(maps.Keys(all), func(a, b Tile) int {
		return cmp.Or(cmp.Compare(all[a].rarity, all[b].rarity), cmp.Compare(a, b))
	})
}

// PNG draws the tile, 128 pixels square.
func (t Tile) PNG() ([]byte, error) {
	entry, ok := tileSet()[t]
	if !ok {
		return nil, fmt.Errorf("there is no tile %q", t)
	}
	return entry.draw(sharedTileArt()).PNG()
}

// TileRows lays the board out as the far row, the letters and the near row, between the two stores.
func TileRows(b Diagram) [3][]Tile {
	rows, far := b.rows(), b.Near.Other()
	left, right, mirror := far, b.Near, corner(0)
	if b.Position.Rules().Clockwise() {
		left, right, mirror = right, left, clockwiseCorner
	}
	tiles := [3][]Tile{{cornerTile(left, topLeft|mirror)}, {storeTile(left, b.Position.Score(left))}, {cornerTile(left, bottomLeft|mirror)}}
	for i := range tiles {
		tiles[i] = slices.Grow(tiles[i], game.MaxPits+1)
	}
	for _, column := range b.Columns() {
		tiles[0] = append(tiles[0], pitTile(far, rows[far][column]))
		tiles[1] = append(tiles[1], letterTile(column))
		if choice := b.Choices[column]; choice != unmarked {
			tiles[1][len(tiles[1])-1] = choiceTile(choice)
		}
		tiles[2] = append(tiles[2], pitTile(b.Near, rows[b.Near][column]))
	}
	for i, end := range []Tile{cornerTile(right, topRight|mirror), storeTile(right, b.Position.Score(right)), cornerTile(right, bottomRight|mirror)} {
		tiles[i] = append(tiles[i], end)
	}
	return tiles
}

// corner is a corner of the board, which holds an end of a store.
type corner int

const (
	topLeft corner = iota
	topRight
	bottomLeft
	bottomRight
	// clockwiseCorner is added to any of them on a clockwise board.
	clockwiseCorner
)

var (
	seatCodes = [2]string{game.South: "s", game.North: "n"}
	markCodes = [...]string{unmarked: "p", Chosen: "h", Taken: "x", Closed: "w", Tuzdik: "t", Better: "b", Pasu: "k", Burnt: "f"}
)

func tileNamed(seat game.Seat, kind string, n int) Tile {
	return Tile(seatCodes[seat] + kind + strconv.Itoa(n) + TileSuffix)
}

func cornerTile(seat game.Seat, c corner) Tile { return tileNamed(seat, "c", int(c)) }

func storeTile(seat game.Seat, seeds int) Tile { return tileNamed(seat, "s", seeds) }

func letterTile(column game.Pit) Tile { return Tile(string('a'+rune(column)) + TileSuffix) }

func choiceTile(choice Mark) Tile { return Tile("m" + markCodes[choice] + TileSuffix) }

func pitTile(seat game.Seat, p pit) Tile {
	return tileNamed(seat, markCodes[cmp.Or(p.state, p.event)], p.seeds)
}

type tileEntry struct {
	// rarity orders the tiles. One that nearly every game needs has 0.
	rarity int
	draw   func(*tileArt) paint.Sprite
}

var tileSet = sync.OnceValue(func() map[Tile]tileEntry {
	all := map[Tile]tileEntry{}
	for column := range game.Pit(game.MaxPits) {
		all[letterTile(column)] = tileEntry{0, func(a *tileArt) paint.Sprite { return a.letter(column) }}
	}
	for _, choice := range []Mark{Chosen, Better} {
		all[choiceTile(choice)] = tileEntry{0, func(a *tileArt) paint.Sprite { return woodTile().Stamp(a.sign(choice), 1.5) }}
	}
	for _, seat := range seats {
		addPit := func(p pit, rarity int) {
			all[pitTile(seat, p)] = tileEntry{rarity, func(a *tileArt) paint.Sprite { return a.pit(seat, p) }}
		}
		for c := range 2 * clockwiseCorner {
			all[cornerTile(seat, c)] = tileEntry{0, func(*tileArt) paint.Sprite { return storeEnd(seat, c) }}
		}
		for _, p := range []pit{{event: Taken}, {state: Closed}, {state: Tuzdik}, {event: Pasu}, {state: Burnt}} {
			addPit(p, 0)
		}
		// In play, stores reach about three times the counts that pits do, and a pit just picked holds few.
		for n := range mostSeeds() + 1 {
			all[storeTile(seat, n)] = tileEntry{n, func(a *tileArt) paint.Sprite { return a.store(seat, n) }}
			addPit(pit{seeds: n}, 3*n)
			addPit(pit{seeds: n, event: Chosen}, 6*n)
		}
	}
	return all
})

// mostSeeds is the most that any game has under any options.
func mostSeeds() (most int) {
	for _, variant := range game.Variants() {
		fullest := variant.Rules()
		for _, option := range variant.Options() {
			for _, value := range option.Values() {
				if rules, err := fullest.With(option.Name(), value); err == nil && rules.Total() > fullest.Total() {
					fullest = rules
				}
			}
		}
		most = max(most, fullest.Total())
	}
	return most
}

package render

import (
	"crypto/sha256"
	"fmt"
	"image"
	"image/draw"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"testing"

	"mancala/game"
)

func TestTilesKeepToDiscordsLimits(t *testing.T) {
	tiles, name := Tiles(), regexp.MustCompile(`^[a-z0-9_]{2,8}$`)
	if len(tiles) > 2000 {
		t.Errorf("there are %d tiles", len(tiles))
	}
	seen := map[string]Tile{}
	for i, tile := range tiles {
		if !name.MatchString(string(tile)) {
			t.Errorf("%q is no name for an emoji", tile)
		}
		if testing.Short() && i > 60 && i%50 != 0 {
			continue
		}
		file, err := tile.PNG()
		if err != nil || len(file) > 256<<10 || decoded(t, file).Bounds().Size() != image.Pt(128, 128) {
			t.Fatalf("%s takes %d bytes, or is the wrong size; error: %v", tile, len(file), err)
		}
		// A Chosen pit has no seat's colour.
		if twin, ok := seen[string(file)]; ok && (tile[1] != 'h' || twin[1:] != tile[1:]) {
			t.Errorf("%s looks just like %s", tile, twin)
		}
		seen[string(file)] = tile
	}
	if _, err := Tile("nonesuch").PNG(); err == nil {
		t.Error("an unknown tile was drawn")
	}
}

func TestEveryBoardReadsBackFromItsTiles(t *testing.T) {
	count := regexp.MustCompile(`\d+`)
	check := func(b Diagram, tile Tile, seat game.Seat, seeds int) {
		if tile[:1] != Tile(seatCodes[seat]) || count.FindString(string(tile)) != strconv.Itoa(seeds) {
			t.Fatalf("%s stands for %d seeds of %s in %s", tile, seeds, seat, b.Position)
		}
	}
	everyBoard(t, func(b Diagram) {
		rows, p, far := TileRows(b), b.Position, b.Near.Other()
		for _, tile := range slices.Concat(rows[:]...) {
			if _, ok := tileSet()[tile]; !ok {
				t.Fatalf("%s needs %s, which is not listed", p, tile)
			}
		}
		left, right := far, b.Near
		if p.Rules().Clockwise() {
			left, right = right, left
		}
		check(b, rows[1][0], left, p.Score(left))
		check(b, rows[1][len(rows[1])-1], right, p.Score(right))
		for pit := range game.Pit(p.Rules().Pits()) {
			at := 1 + place(b, int(pit))
			check(b, rows[0][at], far, p.Seeds(far, pit))
			check(b, rows[2][at], b.Near, p.Seeds(b.Near, pit))
			if rows[1][at] != letterTile(pit) {
				t.Fatalf("%s stands for pit %s", rows[1][at], pit)
			}
		}
	})
}

func TestTheFirstTilesDrawMostBoards(t *testing.T) {
	const first = 200
	early := Tiles()[:first]
	for _, rules := range []string{"aliguli rounds=2", "kalah", "oware"} {
		boards, drawn := 0, 0
		for seed := range uint64(20) {
			moves := randomGame(t, rulesOf(t, rules), seed, 200)
			for i, m := range moves {
				rows := TileRows(Diagram{Position: m.Settled, Moves: moves[:i+1]})
				if boards++; !slices.ContainsFunc(slices.Concat(rows[:]...), func(tile Tile) bool { return !slices.Contains(early, tile) }) {
					drawn++
				}
			}
		}
		if t.Logf("%s: %d%%", rules, 100*drawn/boards); drawn < boards*9/10 {
			t.Errorf("%s: the first %d tiles draw only %d of %d boards", rules, first, drawn, boards)
		}
	}
}

func TestNewArtHasNewNames(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("other processors round differently")
	}
	sum := sha256.New()
	for _, name := range []Tile{"a", "sc0", "nc1", "sc2", "nc3", "sp0", "np7", "sp12", "np104", "sh0", "nh3", "sx0", "nw0", "st0", "ss21"} {
		file, err := (name + TileSuffix).PNG()
		if err != nil {
			t.Fatal(err)
		}
		pixels := image.NewRGBA(image.Rect(0, 0, tileSize, tileSize))
		draw.Draw(pixels, pixels.Rect, decoded(t, file), image.Point{}, draw.Src)
		sum.Write(pixels.Pix)
	}
	if got, want := fmt.Sprintf("%s %.4x", TileSuffix, sum.Sum(nil)), "_1 e78799b0"; got != want {
		t.Errorf("got %q, want %q: when the art changes, change TileSuffix, and then this test", got, want)
	}
}

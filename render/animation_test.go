package render

import (
	"bytes"
	"image/gif"
	"slices"
	"testing"
	"time"

	"mancala/game"
)

// exchanges splits a game as a board against the CPU tells it: each of South's sowings, with any answer.
func exchanges(moves []game.Move) (boards []Diagram) {
	from := 0
	for i, m := range moves {
		if m.Ending != game.Unfinished || m.After.Turn() == game.South {
			boards, from = append(boards, Diagram{Position: m.Settled, Moves: moves[from : i+1]}), i+1
		}
	}
	return boards
}

func TestAnAnimationRestsOnThePictureWithinFiveSeconds(t *testing.T) {
	roundEnd := played(t, "aliguli", "1,0,1,0,0,0,0/0,0,0,0,0,0,0/40,28/S/quiet=19", "C")
	roundEnd.Position = roundEnd.Moves[0].Settled
	for i, b := range []Diagram{played(t, "kalah pits=4", "", "BA"), played(t, "toguz", "", "GC"), longRelay(t), roundEnd} {
		b.Near = seats[i%2]
		file, length, err := Animation(b)
		if err != nil {
			t.Fatal(err)
		}
		last, frames, whole := watch(t, file, once)
		if length >= 5*time.Second || length != time.Duration(whole-restPause)*centisecond || frames < 5 {
			t.Errorf("%s: %d frames last %d hundredths of a second, and claim %s before the rest", b.Position, frames, whole, length)
		}
		animation, _ := gif.DecodeAll(bytes.NewReader(file))
		if want := sharedAssets().draw(b.scene(), b.Near).Pix; !bytes.Equal(last, want) || !bytes.Equal(animation.Image[0].Pix, want) {
			t.Errorf("%s: the first or the last frame is not the picture", b.Position)
		}
	}
	if _, _, err := Animation(played(t, "kalah", "", "")); err == nil {
		t.Error("a board with no moves was animated")
	}
}

func TestAnAnimationShowsEveryMoveBegin(t *testing.T) {
	for _, variant := range game.Variants() {
		for _, b := range exchanges(randomGame(t, variant.Rules(), 1, 200)) {
			if got := kinds(selectFrames(b.Moves, sowingFrames))[choosing]; got != len(b.Moves) {
				t.Errorf("%s: %d of the %d moves that led to %s are seen", variant, got, len(b.Moves), b.Position)
			}
		}
	}
}

// BenchmarkAnimation draws every exchange of ten games, and reports the median and the largest.
func BenchmarkAnimation(b *testing.B) {
	for _, rules := range []string{"aliguli rounds=2", "kalah", "avalanche", "toguz"} {
		b.Run(rules, func(b *testing.B) {
			var boards []Diagram
			for seed := range uint64(10) {
				boards = append(boards, exchanges(randomGame(b, rulesOf(b, rules), seed, 60))...)
			}
			pictureOf(b, boards[0])
			var times, ratios, sizes []float64
			for b.Loop() {
				for _, board := range boards {
					start := time.Now()
					file, _, err := Animation(board)
					if err != nil {
						b.Fatal(err)
					}
					took := time.Since(start)
					pictureOf(b, board)
					times, sizes = append(times, took.Seconds()*1000), append(sizes, float64(len(file))/1000)
					ratios = append(ratios, float64(took)/float64(time.Since(start)-took))
				}
			}
			for unit, values := range map[string][]float64{"ms": times, "x-picture": ratios, "KB": sizes} {
				slices.Sort(values)
				b.ReportMetric(values[len(values)/2], unit+"-median")
				b.ReportMetric(values[len(values)-1], unit+"-most")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

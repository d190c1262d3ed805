package render

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/gif"
	"reflect"
	"slices"
	"testing"

	"mancala/game"
	"mancala/render/internal/paint"
)

// The loop counts of a GIF.
const forEver, once = 0, -1

// watch plays a GIF, and gives its last picture and its length in hundredths of a second.
func watch(t testing.TB, file []byte, loops int) (pixels []byte, frames, length int) {
	t.Helper()
	animation, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if animation.LoopCount != loops {
		t.Errorf("the loop count is %d, want %d", animation.LoopCount, loops)
	}
	pixels = make([]byte, animation.Config.Width*animation.Config.Height)
	opaque := len(paint.Palette())
	for i, frame := range animation.Image {
		for at, index := range frame.Pix {
			if int(index) < opaque {
				pixels[(frame.Rect.Min.Y+at/frame.Stride)*animation.Config.Width+frame.Rect.Min.X+at%frame.Stride] = index
			}
		}
		length += animation.Delay[i]
	}
	return pixels, len(animation.Image), length
}

func checkReplay(t *testing.T, moves []game.Move, file []byte, size int) {
	t.Helper()
	pixels, frames, length := watch(t, file, forEver)
	if len(file) > size || length >= 2000 {
		t.Errorf("the replay takes %d bytes and %d hundredths of a second", len(file), length)
	}
	want := sharedAssets().drawFrame(ending(moves), game.South)
	want.Fill(image.Rect(0, pictureHeight-4, pictureWidth, pictureHeight), paint.Cream) // the progress bar
	if !bytes.Equal(pixels, want.Pix) {
		t.Error("the replay does not end on the last board")
	}
	t.Logf("%d moves: %d frames, %d bytes, %d hundredths of a second", len(moves), frames, len(file), length)
}

func ending(moves []game.Move) frame {
	last := moves[len(moves)-1]
	if refills(last) {
		return refilled(last)
	}
	return settled(last)
}

func TestReplaysKeepTheirLimits(t *testing.T) {
	games := map[string][]game.Move{"turn": played(t, "aliguli", "", "D").Moves}
	if !testing.Short() {
		games["relay"], games["match"] = longRelay(t).Moves, longMatch(t)
		for _, variant := range game.Variants() {
			games[variant.String()] = randomGame(t, variant.Rules(), 1, 1000)
		}
	}
	for name, moves := range games {
		t.Run(name, func(t *testing.T) {
			file, err := Replay(t.Context(), moves, game.South)
			if err != nil {
				t.Fatal(err)
			}
			checkReplay(t, moves, file, 3_000_000)
		})
	}
}

func TestReplayDropsDetailToFitItsFile(t *testing.T) {
	const size = 100_000
	moves := played(t, "aliguli", "", "D").Moves
	file, err := sharedAssets().replay(t.Context(), moves, game.South, size)
	if err != nil {
		t.Fatal(err)
	}
	checkReplay(t, moves, file, size)
}

func TestFramesFitAndConserveSeeds(t *testing.T) {
	games := [][]game.Move{longRelay(t).Moves, longMatch(t)}
	for seed, rules := range everyRules(t) {
		games = append(games, randomGame(t, rules, uint64(seed), 1+seed*seed%150))
	}
	for _, moves := range games {
		rules := moves[0].Before.Rules()
		for _, limit := range []int{2, 30, maxFrames} {
			frames := selectFrames(moves, limit)
			if len(frames) > limit || !reflect.DeepEqual(frames[len(frames)-1], ending(moves)) {
				t.Fatalf("%s: %d frames for a limit of %d, or the wrong last one", rules, len(frames), limit)
			}
			length := openingPause + closingPause
			for _, pause := range timing(frames[:len(frames)-1], actionTime) {
				if length += pause; pause < shortestPause || length >= 2000 {
					t.Fatalf("%s: a pause of %d brings the length to %d", rules, pause, length)
				}
			}
			for i, s := range frames {
				if got := seedsIn(s); got != rules.Total() {
					t.Fatalf("%s: frame %d shows %d seeds", rules, i, got)
				}
			}
		}
	}
}

func seedsIn(s frame) int {
	seeds := s.scene.stores[game.South] + s.scene.stores[game.North]
	for _, p := range slices.Concat(s.scene.rows[:]...) {
		seeds += p.seeds
	}
	// A hand that banks or sweeps shows seeds that the store has already counted.
	if s.kind != banking && s.kind != sweeping {
		seeds += s.held
	}
	return seeds
}

func kinds(frames []frame) map[frameKind]int {
	count := map[frameKind]int{}
	for _, s := range frames {
		count[s.kind]++
	}
	return count
}

func TestFrameDetail(t *testing.T) {
	turn := played(t, "aliguli", "", "D").Moves
	want := map[frameKind]int{choosing: 1, relaying: 4, dropping: 27, patting: 1, seizing: 2, banking: 2, resting: 1}
	if got := kinds(selectFrames(turn, maxFrames)); !reflect.DeepEqual(got, want) {
		t.Errorf("a short turn has frames %v, want %v", got, want)
	}

	if got := kinds(selectFrames(longRelay(t).Moves, maxFrames)); got[dropping] == 0 || got[relaying] < 50 || got[patting] != 1 {
		t.Errorf("a long relay has frames %v: want its first seeds, many laps and its saada", got)
	}

	roundEnd := played(t, "aliguli", "1,0,1,0,0,0,0/0,0,0,0,0,0,0/40,28/S/quiet=19", "C").Moves
	if got := kinds(selectFrames(roundEnd, maxFrames)); got[sweeping] != 2 || got[refilling] != 6 {
		t.Errorf("the end of a round has frames %v: want two sweeps and a refill", got)
	}
}

func TestReplayStopsOnCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Replay(ctx, longRelay(t).Moves, game.South); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}

func TestReplayNeedsAMove(t *testing.T) {
	if _, err := Replay(t.Context(), nil, game.South); err == nil {
		t.Error("no moves were replayed")
	}
}

func BenchmarkReplay(b *testing.B) {
	for _, test := range []struct {
		name  string
		moves []game.Move
	}{
		{"turn", played(b, "aliguli", "", "D").Moves},
		{"relay", longRelay(b).Moves},
		{"toguz", randomGame(b, rulesOf(b, "toguz"), 1, 1000)},
		{"match", longMatch(b)},
	} {
		b.Run(test.name, func(b *testing.B) {
			pictureOf(b, Diagram{Position: test.moves[0].Before})
			var file []byte
			for b.Loop() {
				var err error
				if file, err = Replay(b.Context(), test.moves, game.South); err != nil {
					b.Fatal(err)
				}
			}
			_, frames, length := watch(b, file, forEver)
			b.ReportMetric(float64(len(test.moves)), "moves")
			b.ReportMetric(float64(frames), "frames")
			b.ReportMetric(float64(length)/100, "s-shown")
			b.ReportMetric(float64(len(file))/1e6, "MB")
		})
	}
}

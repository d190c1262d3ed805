package render

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"sync"
	"testing"
	"time"

	"mancala/game"
	"mancala/render/internal/paint"
)

func pictureOf(t testing.TB, b Diagram) []byte {
	t.Helper()
	file, err := Picture(b)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func decoded(t testing.TB, file []byte) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestPicturesAreSmall(t *testing.T) {
	var boards []Diagram
	for _, b := range extremes(t) {
		boards = append(boards, b)
	}
	busy := randomGame(t, rulesOf(t, "toguz"), 1, 60)
	for i := 0; i < len(busy); i += 12 {
		boards = append(boards, Diagram{Position: busy[i].Settled, Moves: busy[:i+1]})
	}
	if !testing.Short() {
		for seed, rules := range everyRules(t) {
			moves := randomGame(t, rules, uint64(seed), 60)
			for i := 0; i < len(moves); i += 12 {
				boards = append(boards, Diagram{Position: moves[i].Settled, Moves: moves[:i+1]})
			}
		}
	}
	largest := 0
	for _, b := range boards {
		size := len(pictureOf(t, b))
		if largest = max(largest, size); size >= 100_000 {
			t.Errorf("%s, %s takes %d bytes", b.Position.Rules(), b.Position, size)
		}
	}
	t.Logf("the largest of %d pictures takes %d bytes", len(boards), largest)
}

func TestPicturesFitAPhone(t *testing.T) {
	const phoneWidth = 310
	check := func(name string, file []byte, tallest int) {
		if size := decoded(t, file).Bounds().Size(); size.Y*phoneWidth > tallest*size.X {
			t.Errorf("%s is %v, which is over %d pixels tall on a phone", name, size, tallest)
		}
	}
	for _, rules := range []string{"kalah pits=4", "oware", "aliguli", "toguz"} {
		check(rules, pictureOf(t, played(t, rules, "", "")), 130)
	}
	file, err := Plot([]int{0, 4}, -1)
	if err != nil {
		t.Fatal(err)
	}
	check("a plot", file, 110)
}

func TestEveryFactChangesThePicture(t *testing.T) {
	a := sharedAssets()
	changes := map[string]func(*scene){
		"nothing": func(*scene) {},
		"turn":    func(s *scene) { s.turn = game.North },
		"over":    func(s *scene) { s.idle = true },
		"south":   func(s *scene) { s.stores[game.South]++ },
		"north":   func(s *scene) { s.stores[game.North]++ },
	}
	for name, p := range map[string]pit{
		"empty": {}, "fuller": {seeds: 6}, "closed": {state: Closed}, "tuzdik": {state: Tuzdik},
		"chosen": {event: Chosen}, "taken": {event: Taken, taken: 2},
		"more taken": {event: Taken, taken: 3}, "new tuzdik": {state: Tuzdik, event: Taken},
		"chosen, refilled": {seeds: 5, event: Chosen},
	} {
		changes[name] = func(s *scene) { s.rows[game.North][2] = p }
	}
	seen := map[string]string{}
	for name, change := range changes {
		s := played(t, "aliguli", "", "").scene()
		change(&s)
		pixels := string(a.draw(s, game.South).Pix)
		if twin, ok := seen[pixels]; ok {
			t.Errorf("%q looks just like %q", name, twin)
		}
		seen[pixels] = name
	}
}

func TestPicturesShareNothingThatChanges(t *testing.T) {
	boards := []Diagram{played(t, "aliguli", "", "D"), played(t, "aliguli", "", "A")}
	want := [][]byte{pictureOf(t, boards[0]), pictureOf(t, boards[1])}
	var drawing sync.WaitGroup
	for i := range 6 {
		drawing.Go(func() {
			if got, err := Picture(boards[i%2]); err != nil || !bytes.Equal(got, want[i%2]) {
				t.Errorf("a picture drawn beside others differs; error: %v", err)
			}
		})
	}
	drawing.Wait()
}

func TestPlotPutsEachSideOnItsHalf(t *testing.T) {
	swatch := paint.Palette().Convert
	spike := make([]int, 5000)
	spike[2501] = -20
	for name, test := range map[string]struct {
		margins            []int
		mark               int
		south, north, ring bool
	}{
		"level":       {[]int{0, 0}, -1, false, false, false},
		"one margin":  {[]int{3}, 0, true, false, true},
		"north leads": {[]int{0, -168, -100}, -1, false, true, false},
		"swing":       {[]int{0, 9, -9}, 2, true, true, true},
	} {
		file, err := Plot(test.margins, test.mark)
		if err != nil {
			t.Fatal(err)
		}
		picture := decoded(t, file)
		var south, north, ring bool
		for y := plotArea.Min.Y; y < plotArea.Max.Y; y += 2 {
			for x := plotArea.Min.X; x < plotArea.Max.X; x += 4 {
				above := 2*y < plotArea.Min.Y+plotArea.Max.Y
				c := picture.At(x, y)
				south = south || above && c == tints[game.South]
				north = north || !above && c == tints[game.North]
				ring = ring || c == paint.Red
			}
		}
		if south != test.south || north != test.north || ring != test.ring {
			t.Errorf("%s: South above is %t, North below %t, the mark %t", name, south, north, ring)
		}
	}

	file, err := Plot(spike, -1)
	if err != nil {
		t.Fatal(err)
	}
	if decoded(t, file).At((plotArea.Min.X+plotArea.Max.X)/2, plotArea.Max.Y-10) != swatch(paint.Cream) {
		t.Error("a swing of one move is lost in a long game")
	}
}

func TestPlotRefusesBadInput(t *testing.T) {
	for _, test := range []struct {
		margins []int
		mark    int
	}{{nil, -1}, {[]int{1}, 1}, {[]int{1}, -2}} {
		if _, err := Plot(test.margins, test.mark); err == nil {
			t.Errorf("%v marked at %d was plotted", test.margins, test.mark)
		}
	}
}

// BenchmarkPicture reports Picture's time over that of image/png on the finished
// image. The two take turns, so that a busy machine slows both alike.
func BenchmarkPicture(b *testing.B) {
	for _, rules := range []string{"kalah pits=4", "kalah", "aliguli", "aliguli seeds=12", "toguz"} {
		b.Run(rules, func(b *testing.B) {
			moves := randomGame(b, rulesOf(b, rules), 1, 4)
			board := Diagram{Position: moves[3].Settled, Moves: moves[2:]}
			file := pictureOf(b, board)
			finished := decoded(b, file)
			var whole, encoding time.Duration
			for b.Loop() {
				start := time.Now()
				pictureOf(b, board)
				drawn := time.Now()
				if err := png.Encode(io.Discard, finished); err != nil {
					b.Fatal(err)
				}
				whole, encoding = whole+drawn.Sub(start), encoding+time.Since(drawn)
			}
			b.ReportMetric(float64(whole.Nanoseconds())/float64(b.N), "ns/op")
			b.ReportMetric(float64(whole)/float64(encoding), "x-png")
			b.ReportMetric(float64(len(file))/1000, "KB")
		})
	}
}

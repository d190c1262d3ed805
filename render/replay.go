package render

import (
	"context"
	"errors"
	"image"
	"strconv"

	"mancala/game"
	"mancala/render/internal/paint"
)

// A replay's limits. Times are in hundredths of a second.
const (
	replayBytes = 2_900_000
	mostShots   = 180

	openingPause = 80
	closingPause = 220
	actionTime   = 1650
	// shortestPause is well above what viewers take for "no delay" and slow down.
	shortestPause = 5
)

// Replay animates consecutive moves, a turn or a whole game, as a looping GIF of
// under 20 seconds and 3 MB. It shows the hand and what it holds seed by seed.
// When that would take too long it speeds up, and then shows only laps or moves.
// If ctx ends first, the error is ctx's.
func Replay(ctx context.Context, moves []game.Move) ([]byte, error) {
	if len(moves) == 0 {
		return nil, errors.New("there are no moves to replay")
	}
	rules := moves[0].Before.Rules()
	if rules.Pits() == 0 {
		return nil, errNoPosition
	}
	for _, m := range moves {
		if m.Before.Rules() != rules || m.Settled.Rules() != rules || m.After.Rules() != rules {
			return nil, errors.New("the moves to replay are not of one game")
		}
	}
	k, err := sharedKit()
	if err != nil {
		return nil, err
	}
	return k.replay(ctx, moves, replayBytes)
}

// replay films again with fewer shots whenever the file outgrows size.
func (k *kit) replay(ctx context.Context, moves []game.Move, size int) ([]byte, error) {
	opening := shot{scene: Board{Position: moves[0].Before}.scene(), kind: resting}
	for limit := mostShots; limit >= 2; {
		shots := append([]shot{opening}, storyboard(moves, limit)...)
		var film paint.Film
		fitted := 0
		for i, pause := range timing(shots) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			if err := film.Add(k.drawShot(shots[i]), pause); err != nil {
				return nil, err
			}
			if film.Size() > size {
				break
			}
			fitted++
		}
		if fitted == len(shots) {
			return film.Finish(), nil
		}
		limit = fitted * 7 / 8
	}
	return nil, errors.New("the replay does not fit in its file")
}

// timing gives each shot its pause, hurrying all but the first and last to fit actionTime.
func timing(shots []shot) []int {
	action := shots[1 : len(shots)-1]
	leisure := 0
	for _, s := range action {
		leisure += pauses[s.kind] - shortestPause
	}
	spare := min(leisure, actionTime-shortestPause*len(action))
	times := []int{openingPause}
	for _, s := range action {
		times = append(times, shortestPause+(pauses[s.kind]-shortestPause)*spare/leisure)
	}
	return append(times, closingPause)
}

func (k *kit) drawShot(s shot) paint.Canvas {
	c, l := k.draw(s.scene), s.scene.layout()
	c.Fill(image.Rect(0, pictureHeight-5, int(s.progress*float64(l.width())), pictureHeight), paint.Cream)
	if s.kind == resting || s.kind == refilling {
		return c
	}

	// The hand keeps to the far side of the middle line, so that it hides little of its pit.
	palm := l.at(s.at, -14)
	switch {
	case s.at.Pit == game.Store:
		palm = l.at(s.at, -storeHeight/2+12)
	case s.kind == seizing:
		c.Stamp(k.rings[Taken], l.centre(s.at))
	default:
		c.Stamp(k.halos[s.hand], l.centre(s.at))
	}
	if s.kind == patting {
		c.Stamp(k.saada, l.centre(s.at))
	}
	c.Stamp(k.sowingHands[s.hand][s.at.Seat], palm)
	switch {
	case s.held > 99:
		c.Write(k.small, strconv.Itoa(s.held), palm, paint.Ink)
	case s.held > 0:
		c.Write(k.medium, strconv.Itoa(s.held), palm, paint.Ink)
	default:
		c.Write(k.medium, "0", palm, paint.Wood.At(0.6))
	}
	return c
}

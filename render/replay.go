package render

import (
	"context"
	"errors"
	"image"
	"slices"
	"strconv"

	"mancala/game"
	"mancala/render/internal/paint"
)

// A replay's limits. Times are in hundredths of a second.
const (
	replayBytes = 2_900_000
	maxFrames   = 180

	openingPause = 80
	closingPause = 220
	actionTime   = 1650
	// shortestPause is well above what viewers take for "no delay" and slow down.
	shortestPause = 5
)

// Replay animates consecutive moves, a turn or a whole game, as a looping GIF of
// under 20 seconds and 3 MB. It shows the hand and what it holds seed by seed.
// When that would take too long it speeds up, and then shows only laps or moves.
// The near seat's row is at the foot. If ctx ends first, the error is ctx's.
func Replay(ctx context.Context, moves []game.Move, near game.Seat) ([]byte, error) {
	if len(moves) == 0 {
		return nil, errNoMoves
	}
	return sharedAssets().replay(ctx, moves, near, replayBytes)
}

var errNoMoves = errors.New("there are no moves to show")

// replay starts again with fewer frames whenever the file outgrows size.
func (a *assets) replay(ctx context.Context, moves []game.Move, near game.Seat, size int) ([]byte, error) {
	opening := frame{scene: Diagram{Position: moves[0].Before}.scene(), kind: resting}
	for limit := maxFrames; limit >= 2; {
		frames := append([]frame{opening}, selectFrames(moves, limit)...)
		animation := paint.GIF{Loop: true}
		fitted := 0
		for i, pause := range slices.Concat([]int{openingPause}, timing(frames[1:len(frames)-1], actionTime), []int{closingPause}) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			c := a.drawFrame(frames[i], near)
			c.Fill(image.Rect(0, pictureHeight-4, int(frames[i].progress*pictureWidth), pictureHeight), paint.Cream)
			if err := animation.Add(c, pause); err != nil {
				return nil, err
			}
			if animation.Size() > size {
				break
			}
			fitted++
		}
		if fitted == len(frames) {
			return animation.Finish(), nil
		}
		limit = fitted * 7 / 8
	}
	return nil, errors.New("the replay does not fit in its file")
}

// timing gives each frame its pause, hurrying them all if they would take longer than total.
func timing(frames []frame, total int) []int {
	slack := 0
	for _, f := range frames {
		slack += pauses[f.kind] - shortestPause
	}
	spare := min(slack, total-shortestPause*len(frames))
	var times []int
	for _, f := range frames {
		times = append(times, shortestPause+(pauses[f.kind]-shortestPause)*spare/slack)
	}
	return times
}

func (a *assets) drawFrame(f frame, near game.Seat) paint.Canvas {
	c, l := a.draw(f.scene, near), layout{f.scene.pits(), near, f.scene.direction}
	if f.kind == resting || f.kind == refilling {
		return c
	}

	// The hand keeps to the far side of the middle line, so that it hides little of its pit.
	palm, board := l.at(f.at, -14), a.board(l)
	switch {
	case f.at.Pit == game.Store:
		palm = l.at(f.at, -pitLine)
	case f.kind == seizing:
		c.Stamp(board.takenRing, l.centre(f.at))
	default:
		c.Stamp(board.sowingRings[f.hand], l.centre(f.at))
	}
	if f.kind == patting {
		c.Stamp(a.saada, l.centre(f.at))
	}
	c.Stamp(a.sowingHands[f.hand][l.edge(f.at.Seat)], palm)
	if f.held > 0 {
		writeFitted(c, strconv.Itoa(f.held), palm, 54, paint.Ink, a.medium, a.small)
	}
	return c
}

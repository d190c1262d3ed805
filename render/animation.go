package render

import (
	"slices"
	"time"

	"mancala/render/internal/paint"
)

// An animation's limits. Times are in hundredths of a second.
const (
	centisecond = time.Second / 100

	sowingFrames = 38
	sowingTime   = 450
	// posterPause is the shortest that viewers honour.
	posterPause = 2
	// restPause holds the last frame in viewers that loop every animation.
	restPause = 6000
)

// Animation shows the board's Moves being sown, as a GIF that plays once, and gives how
// long they take: under five seconds. Its last frame is the Picture, and lasts a minute.
// Its first is the Picture too, for an instant, since some viewers show only that one.
func Animation(b Diagram) (gif []byte, length time.Duration, err error) {
	if len(b.Moves) == 0 {
		return nil, 0, errNoMoves
	}
	// A board stops at the end of a round, before the refill.
	moves := slices.Clone(b.Moves)
	moves[len(moves)-1].After = moves[len(moves)-1].Settled
	action := selectFrames(moves, sowingFrames)
	action = action[:len(action)-1]

	rest := frame{scene: b.scene(), kind: resting}
	frames := slices.Concat([]frame{rest}, action, []frame{rest})
	times := slices.Concat([]int{posterPause}, timing(action, sowingTime), []int{restPause})
	var animation paint.GIF
	for i, f := range frames {
		if err := animation.Add(sharedAssets().drawFrame(f, b.Near), times[i]); err != nil {
			return nil, 0, err
		}
		length += time.Duration(times[i]) * centisecond
	}
	return animation.Finish(), length - restPause*centisecond, nil
}

package play

import (
	"bytes"
	"context"

	"golang.org/x/sync/semaphore"

	"mancala/game"
	"mancala/render"
)

// maxAnimationBytes bounds the animations being uploaded. An adapter may hold a copy or two of each.
const maxAnimationBytes = 16 << 20

// animator draws one replay at a time, and stops drawing while too many bytes are on their way.
type animator struct {
	drawing, unsent *semaphore.Weighted
}

func newAnimator(maxBytes int64) *animator {
	return &animator{drawing: semaphore.NewWeighted(1), unsent: semaphore.NewWeighted(maxBytes)}
}

// draw animates some moves, which it asks for only once its turn has come. The caller must call release when the file has gone.
func (a *animator) draw(ctx context.Context, near game.Seat, load func() ([]game.Move, error)) (gif []byte, release func(), err error) {
	if err := a.drawing.Acquire(ctx, 1); err != nil {
		return nil, nil, err
	}
	defer a.drawing.Release(1)
	moves, err := load()
	if err != nil {
		return nil, nil, err
	}
	if gif, err = render.Replay(ctx, moves, near); err != nil {
		return nil, nil, err
	}
	size := int64(len(gif))
	if err := a.unsent.Acquire(ctx, size); err != nil {
		return nil, nil, err
	}
	// The copy has no spare capacity.
	return bytes.Clone(gif), func() { a.unsent.Release(size) }, nil
}

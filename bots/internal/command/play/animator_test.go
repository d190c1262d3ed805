package play

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"mancala/bots/internal/testkit/viewtest"
	"mancala/game"
	"mancala/render"
)

func TestAnimationsWaitForUploads(t *testing.T) {
	moves := []game.Move{viewtest.Must(game.Kalah.Rules().Start(game.South).Move(0))}
	size := len(viewtest.Must(render.Replay(t.Context(), moves, game.South)))
	synctest.Test(t, func(t *testing.T) {
		a := newAnimator(int64(size))
		draw := func() (func(), error) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			_, release, err := a.draw(ctx, game.South, func() ([]game.Move, error) { return moves, nil })
			return release, err
		}
		release := viewtest.Must(draw())
		if _, err := draw(); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("with the limit taken up, drawing gave %v", err)
		}
		release()
		if _, err := draw(); err != nil {
			t.Errorf("after the upload, drawing gave %v", err)
		}
	})
}

package board_test

import (
	"bytes"
	"strings"
	"testing"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/viewtest"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/board"
	"mancala/game"
	"mancala/render"
)

func TestAnAnimatedBoardAnswersEachTapAndSowsItOnce(t *testing.T) {
	p := viewtest.Renderer(viewtest.Catalogue(t).Localizer(), view.Animated, chat.CanAttach|chat.CanAnswer)
	p.Animate, p.Paint = true, func(draw func() ([]byte, error)) ([]byte, error) { return draw() }
	m := viewtest.Begin(t, game.Kalah.Rules().Start(game.South), viewtest.Master)
	sow := func(seat game.Seat, pit game.Pit) (game.Move, chat.View) {
		move := viewtest.Must(m.Move(seat, pit, viewtest.Noon))
		return move, viewtest.Must(board.Draw(p, viewtest.State(m)))
	}
	sow(game.South, 2) // which ends in the store

	second, thinking := sow(game.South, 0)
	if text := viewtest.Show(thinking); !strings.Contains(text, "is thinking") || strings.Contains(text, "·4") {
		t.Errorf("the tap is not answered:\n%s", text)
	}
	if !bytes.Equal(thinking.File.Data, viewtest.Must(render.Picture(render.Diagram{Position: second.Before}))) {
		t.Error("the seeds moved before their animation")
	}

	answer, answered := sow(game.North, 0)
	want, _, err := render.Animation(render.Diagram{Position: answer.Settled, Moves: []game.Move{second, answer}})
	if viewtest.Succeed(t, err); !bytes.Equal(answered.File.Data, want) {
		t.Error("the animation is not of the last tap and its answer")
	}
}

package learn

import (
	"strconv"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/request"
	"mancala/bots/internal/view"
	"mancala/game"
	"mancala/game/coach"
)

// Learn starts a game's lesson, or offers the games.
func (c *Commands) Learn(r *request.Request) (request.Response, error) {
	if r.Word() == "" {
		return request.Whisper(lessonsView), nil
	}
	v, err := r.Variant()
	if err != nil {
		return request.Response{}, err
	}
	return showLesson(r, v, 0, nil)
}

// Lesson shows a step of a guided game, or what a pit does in it.
func (*Commands) Lesson(r *request.Request) (none request.Response, err error) {
	v, err := game.ParseVariant(r.Data.Arg(0))
	step, ok := r.Data.Index(1, len(coach.Lesson(v)))
	if err != nil || !ok {
		return none, request.ErrBadButton
	}
	if r.Data.Arg(2) == "" {
		return showLesson(r, v, step, nil)
	}
	pit, err := game.ParsePit(r.Data.Arg(2))
	if err != nil {
		return none, request.ErrBadButton
	}
	tried, err := coach.Lesson(v)[step].Position.Move(pit)
	if err != nil {
		return none, err
	}
	return showLesson(r, v, step, &tried)
}

func showLesson(r *request.Request, v game.Variant, step int, tried *game.Move) (request.Response, error) {
	var next *button.Data
	if tried == nil || tried.Pit != coach.Lesson(v)[step].Pit {
		next = &button.Data{Verb: button.Lesson, Args: []string{v.String(), strconv.Itoa(step), ""}}
	}
	animate := r.HasSendBudget()
	return request.Card(func(p view.Renderer) chat.View {
		p.Animate = animate
		return lessonView(p, v, step, tried)
	}), r.Update(practise(r, next))
}

package hub

import (
	"slices"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/game"
	"mancala/game/coach"
	"mancala/game/search"
)

func (r *request) learn() error {
	if r.word() == "" {
		r.whisper(view.Pen.Lessons)
		return nil
	}
	v, err := r.variant()
	switch {
	case err != nil:
		return err
	case coach.Lesson(v) == nil:
		r.whisper(func(p view.Pen) chat.View { return p.HowToPlay(v) })
	default:
		r.showLesson(v, 0, nil)
	}
	return nil
}

// lesson shows a step of a guided game, or what a pit does in it.
func (r *request) lesson() error {
	v, err := game.ParseVariant(r.data.Arg(0))
	step, ok := r.data.Index(1, len(coach.Lesson(v)))
	if err != nil || !ok {
		return errBadButton
	}
	if r.turning = true; r.data.Arg(2) == "" {
		r.showLesson(v, step, nil)
		return nil
	}
	pit, err := game.ParsePit(r.data.Arg(2))
	if err != nil {
		return errBadButton
	}
	return r.tryLesson(v, step, pit)
}

func (r *request) tryLesson(v game.Variant, step int, pit game.Pit) error {
	tried, err := coach.Lesson(v)[step].Position.Move(pit)
	if err == nil {
		r.showLesson(v, step, &tried)
	}
	return err
}

// showLesson ends its lesson on the offer of a first real game.
func (r *request) showLesson(v game.Variant, step int, tried *game.Move) {
	if tried != nil && tried.Pit == coach.Lesson(v)[step].Pit {
		r.practise(nil)
	} else {
		r.practise(func(typed *request, pit game.Pit) error { return typed.tryLesson(v, step, pit) })
	}
	first := setup.Setup{Rules: v.Rules(), Level: search.Easy}
	presets := game.Presets()
	if i := slices.IndexFunc(presets, func(rules game.Rules) bool { return rules.Variant() == v }); i >= 0 {
		first.Rules = presets[i]
	}
	r.card(func(p view.Pen) chat.View { return p.Lesson(v, step, tried, first.Code()) })
}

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

func (r *request) help() error {
	var groups [][]string
	for _, group := range commandGroups() {
		var names []string
		for _, c := range group {
			names = append(names, c.name)
		}
		groups = append(groups, names)
	}
	r.whisper(func(p view.Pen) chat.View { return p.Help(groups) })
	return nil
}

// variant gives the game that a command names, else that of the sender's match here, else the chat's.
func (r *request) variant() (game.Variant, error) {
	if r.word() != "" {
		s, err := setup.Setup{}.With(setup.Game, r.word())
		return s.Rules.Variant(), err
	}
	latest, err := r.latestHere()
	if latest != nil {
		return latest.Rules().Variant(), nil
	}
	return r.defaultRules().Variant(), err
}

func (r *request) rules() error {
	v, err := r.variant()
	if err == nil {
		r.card(func(p view.Pen) chat.View { return p.HowToPlay(v) })
	}
	return err
}

func (r *request) tips() error {
	v, err := r.variant()
	if err == nil {
		r.card(func(p view.Pen) chat.View { return p.Tip(v, 0) })
	}
	return err
}

func (r *request) tip() error {
	v, err := game.ParseVariant(r.data.Arg(0))
	i, ok := r.data.Index(1, len(coach.Tips(v)))
	if err != nil || !ok {
		return errBadButton
	}
	r.replace(func(p view.Pen) chat.View { return p.Tip(v, i) })
	return nil
}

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
		r.whisper(lessonPage(v, 0, nil))
	}
	return nil
}

// lesson shows a step of a guided game, or what a pit does in it.
func (r *request) lesson() error {
	v, err := game.ParseVariant(r.data.Arg(0))
	steps := coach.Lesson(v)
	i, ok := r.data.Index(1, len(steps))
	if err != nil || !ok {
		return errBadButton
	}
	if r.data.Arg(2) == "" {
		r.replace(lessonPage(v, i, nil))
		return nil
	}
	pit, err := game.ParsePit(r.data.Arg(2))
	if err != nil {
		return errBadButton
	}
	tried, err := steps[i].Position.Move(pit)
	if err == nil {
		r.replace(lessonPage(v, i, &tried))
	}
	return err
}

// lessonPage ends its lesson on the offer of a first real game.
func lessonPage(v game.Variant, step int, tried *game.Move) page {
	first := setup.Setup{Rules: v.Rules(), Level: search.Easy}
	presets := game.Presets()
	if i := slices.IndexFunc(presets, func(rules game.Rules) bool { return rules.Variant() == v }); i >= 0 {
		first.Rules = presets[i]
	}
	return func(p view.Pen) chat.View { return p.Lesson(v, step, tried, first.Code()) }
}

package hub

import (
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/game"
	"mancala/game/coach"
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

package request

import (
	"cmp"
	"slices"
	"strings"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/game"
	"mancala/store"
)

// Preferences is what the sender and their chat's admins have chosen.
type Preferences struct {
	Profile  store.Profile
	Settings store.Settings
}

// Preferences reads them at most once between commits. Should that fail, the defaults serve.
func (r *Request) Preferences() *Preferences {
	if r.preferences == nil {
		found, err := Read(r, func(tx *store.Tx) Preferences {
			return Preferences{tx.Profile(r.Me.ID), tx.Settings(r.Place.Space)}
		})
		r.server.Jobs.Report(err, "reading preferences")
		r.preferences = &found
	}
	return r.preferences
}

// DefaultRules is the game that the chat plays when none is named.
func (p *Preferences) DefaultRules() game.Rules {
	if rules, err := game.ParseRules(p.Settings.Rules); err == nil {
		return rules
	}
	return game.Variants()[0].Rules()
}

// StartingRules are those of a new game before any words change them: the chat's
// or, if there are no words and the chat has none, the sender's last house rules.
func (r *Request) StartingRules() game.Rules {
	p := r.Preferences()
	if own, err := game.ParseRules(p.Profile.HouseRules); err == nil && p.Settings.Rules == "" && strings.TrimSpace(r.Command.Words) == "" {
		return own
	}
	return p.DefaultRules()
}

// RememberRules keeps the house rules of a game that the sender has started.
// To start that game by its usual rules forgets them.
func (r *Request) RememberRules(rules game.Rules) {
	was, now := r.Preferences().Profile.HouseRules, rules.String()
	if rules == rules.Variant().Rules() || slices.Contains(game.Presets(), rules) {
		if own, err := game.ParseRules(was); err != nil || own.Variant() != rules.Variant() {
			return
		}
		now = ""
	}
	if now != was {
		r.server.Jobs.Report(r.UpdateProfile(func(p *store.Profile) { p.HouseRules = now }), "remembering house rules")
	}
}

// CheckRoom refuses a new game where the admins allow none.
func (p *Preferences) CheckRoom(place chat.Place) error {
	rooms := p.Settings.Rooms
	if len(rooms) > 0 && !slices.Contains(rooms, place.Room) && !slices.Contains(rooms, place.Parent) {
		return Refuse("refusal.wrong-channel")
	}
	return nil
}

// UpdateProfile changes the sender's profile. The edit may run more than once.
func (r *Request) UpdateProfile(edit func(*store.Profile)) error {
	return r.Update(func(tx *store.Tx) error {
		p := tx.Profile(r.Me.ID)
		edit(&p)
		return tx.PutProfile(p)
	})
}

// Renderer writes for the sender.
func (r *Request) Renderer() view.Renderer {
	p := r.Preferences()
	v := r.server.Views.Renderer(r.Place.Platform, p.Profile.Language, r.Language, p.Settings.Language, r.SpaceLanguage)
	v.Style, v.Can, v.Reader = cmp.Or(p.Profile.Style, p.Settings.Style), r.Place.Can, p.Profile
	v.Animate = r.server.Delivery.Animates(r.Place, v.Style)
	if r.From.Kind == chat.Human && !r.Place.Direct {
		v.Owner = button.TagOf(r.From.ID)
	}
	return v
}

// BoardLanguage is that of a board made here, unless the chat's admins set another.
func (r *Request) BoardLanguage() chat.Language {
	return r.server.Views.Words.Localizer(r.SpaceLanguage, r.Renderer().Language()).Language()
}

package hub

import (
	"cmp"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/store"
)

// reader is the sender's preferences and their chat's settings.
type reader struct {
	profile  store.Profile
	settings store.Settings
}

// preferences reads them at most once between commits. Should that fail, the defaults serve.
func (r *request) preferences() *reader {
	if r.reader == nil {
		found, err := read(r.hub, func(tx *store.Tx) (reader, error) {
			return reader{tx.Profile(r.me.ID), tx.Settings(store.SpaceID(r.Place.Space))}, nil
		})
		r.hub.report(err, "reading preferences")
		r.reader = &found
	}
	return r.reader
}

// voice is the language of private replies.
func (r *request) voice() *words.Voice {
	p := r.preferences()
	return r.hub.words.Voice(chat.Language(p.profile.Language), r.Language, chat.Language(p.settings.Language), r.SpaceLanguage)
}

// boardLanguage is that of a board made here, unless the chat's admins set another.
func (r *request) boardLanguage() store.Language {
	return store.Language(r.hub.words.Voice(r.SpaceLanguage, r.voice().Language()).Language())
}

// pen writes for the sender.
func (r *request) pen() view.Pen {
	p := r.preferences()
	pen := view.Pen{Voice: r.voice(), Style: cmp.Or(p.profile.Style, p.settings.Style), Can: r.Place.Can, Paint: r.hub.paint}
	if r.From.Kind == chat.Human && !r.Place.Direct {
		pen.Owner = button.TagOf(r.From.ID)
	}
	return pen
}

// defaultRules is the game that the chat plays when none is named.
func (r *request) defaultRules() game.Rules {
	if rules, err := game.ParseRules(r.preferences().settings.Rules); err == nil {
		return rules
	}
	return game.Variants()[0].Rules()
}

package hub

import (
	"slices"
	"strings"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

var pingSwitches = []string{"on", "off"}

// languages lists the values of the language option.
func (h *Hub) languages() []string {
	tags := []string{view.Auto}
	for _, v := range h.words.Voices() {
		tags = append(tags, string(v.Language()))
	}
	return tags
}

// parseLanguage reads a tag or a language's own name. Auto gives "".
func (h *Hub) parseLanguage(word string) (store.Language, error) {
	found, ok := h.words.Find(chat.Language(word))
	for _, v := range h.words.Voices() {
		if strings.EqualFold(v.Text("language"), word) || strings.EqualFold(v.Text("language-in-english"), word) {
			found, ok = v, true
		}
	}
	switch {
	case ok:
		return store.Language(found.Language()), nil
	case strings.EqualFold(word, view.Auto):
		return "", nil
	}
	return "", badValue(view.LanguageName, word, h.languages())
}

func parseStyle(word string) (store.Style, error) {
	if style := strings.ToLower(word); slices.Contains(view.Styles(), style) {
		return store.Style(style), nil
	}
	return "", badValue(view.StyleName, word, view.Styles())
}

func parsePings(word string) (off bool, err error) {
	on, ok := setup.ParseSwitch(word)
	if !ok {
		return false, badValue(view.PingsName, word, pingSwitches)
	}
	return !on, nil
}

// choice is one name=value of a command or a button.
type choice struct{ name, value string }

// choices reads name=value words. A name may also be followed by its value, or stand alone.
func choices(text string, names ...string) []choice {
	var all []choice
	for _, word := range game.Words(text) {
		name, value, paired := strings.Cut(word, "=")
		if last := len(all) - 1; !paired && last >= 0 && all[last].value == "" && slices.Contains(names, all[last].name) {
			all[last].value = word
			continue
		}
		all = append(all, choice{strings.ToLower(name), value})
	}
	return all
}

// updateProfile changes the sender's profile. The edit may run more than once.
func (r *request) updateProfile(edit func(*store.Profile)) error {
	return r.update(func(tx *store.Tx) error {
		p := tx.Profile(r.me.ID)
		edit(&p)
		return tx.PutProfile(p)
	})
}

// pref is a button on the style or prefs card.
func (r *request) pref() error {
	r.turning = true
	if r.data.Arg(0) == view.StyleName {
		return r.run("style", r.data.Arg(1))
	}
	return r.run("prefs", r.data.Arg(0)+"="+r.data.Arg(1))
}

func (r *request) prefs() error {
	wanted, names := r.preferences().profile, []string{view.LanguageName, view.PingsName}
	typed := choices(r.command.Words, names...)
	for _, c := range typed {
		var err error
		switch c.name {
		case view.LanguageName:
			wanted.Language, err = r.hub.parseLanguage(c.value)
		case view.PingsName:
			wanted.NoPings, err = parsePings(c.value)
		default:
			if wanted.Language, err = r.hub.parseLanguage(c.name); err != nil || c.value != "" {
				err = badValue("prefs", c.name, names)
			}
		}
		if err != nil {
			return err
		}
	}
	if len(typed) > 0 {
		if err := r.updateProfile(func(p *store.Profile) { p.Language, p.NoPings = wanted.Language, wanted.NoPings }); err != nil {
			return err
		}
		if language := r.boardLanguage(); r.Place.Direct {
			if _, err := r.restyle(func(b *store.Board) { b.Language = language }); err != nil {
				return err
			}
		}
	}
	r.card(func(p view.Pen) chat.View { return p.Prefs(wanted, r.hub.words.Voices()) })
	return nil
}

// style sets how the sender's games here, and those that they start later, are drawn.
func (r *request) style() error {
	if r.word() == "" {
		current := r.preferences().profile.Style
		r.card(func(p view.Pen) chat.View { return p.StyleCard(current, nil) })
		return nil
	}
	style, err := parseStyle(r.word())
	if err != nil {
		return err
	}
	if err := r.updateProfile(func(p *store.Profile) { p.Style = style }); err != nil {
		return err
	}
	others, err := r.restyle(func(b *store.Board) { b.Style = style })
	if err != nil {
		return err
	}
	note := words.Key("style.set")
	switch fixed := r.preferences().settings.Style; {
	case fixed != "" && fixed != style:
		note = "style.chat-rules"
	case style == view.Picture && !r.Place.Can.Has(chat.CanAttach):
		note = "style.no-files"
	case others:
		note = "style.challenger-rules"
	}
	line := r.pen().Say(note, words.Text("style", r.pen().Text(words.Key("style").With(string(style)))))
	if r.turning {
		r.replace(func(p view.Pen) chat.View { return p.StyleCard(style, line) })
	} else {
		r.tell(line)
	}
	return nil
}

// restyle changes the boards here that follow the sender, and reports whether
// the sender also plays on one that follows its challenger.
func (r *request) restyle(edit func(*store.Board)) (others bool, err error) {
	mine, err := read(r.hub, func(tx *store.Tx) ([]*store.Record, error) { return slices.Collect(tx.GamesOf(r.me.ID)), nil })
	if err != nil {
		return false, err
	}
	var ids []match.ID
	for _, rec := range mine {
		seat, _ := rec.Match.SeatOf(r.me.ID)
		if i, here := rec.BoardIn(r.room()); here && seat == game.North && rec.Boards[i].Serves[game.South] {
			others = true
		} else if here {
			ids = append(ids, rec.Match.ID())
		}
	}
	return others, r.hub.changeAll(ids, func(d *draft) error {
		if i, here := d.BoardIn(r.room()); here {
			edit(&d.Boards[i])
		}
		return nil
	})
}

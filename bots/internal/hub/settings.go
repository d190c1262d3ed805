package hub

import (
	"slices"
	"strings"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/game/match"
	"mancala/store"
)

// asAdmin runs the rest of a request if the sender may manage the space at this moment.
func (r *request) asAdmin(rest func() error) error {
	if r.Place.Space == "" {
		return refuse("refusal.no-settings")
	}
	r.turning = r.isPress()
	return r.later(func() error {
		admin, err := r.Reply.IsAdmin(r.hub.sending)
		switch {
		case err != nil:
			r.hub.undelivered(err)
			return refuse("refusal.admin-unknown")
		case !admin:
			return refuse("refusal.not-admin")
		}
		return rest()
	})
}

// settings opens the admins' card, after making any changes that are typed.
func (r *request) settings() error {
	return r.asAdmin(func() error {
		names := []string{view.StyleName, view.LanguageName, view.PingsName, view.ChannelsName}
		var changes []choice
		var rules []string
		for _, c := range choices(r.command.Words, names...) {
			if slices.Contains(names, c.name) {
				changes = append(changes, c)
			} else {
				rules = append(rules, strings.TrimSuffix(c.name+"="+c.value, "="))
			}
		}
		if rules != nil {
			s, err := setup.Parse(strings.Join(rules, " "), setup.Setup{Rules: r.defaultRules()}, false)
			if err != nil {
				return err
			}
			if s != (setup.Setup{Rules: s.Rules}) {
				return refuse("refusal.rules-only")
			}
			changes = append(changes, choice{view.RulesName, s.Rules.String()})
		}
		return r.applySettings("", changes...)
	})
}

// setting is a button on the card: it opens a page, or makes a change there.
func (r *request) setting() error {
	return r.asAdmin(func() error {
		switch name, value := r.data.Arg(0), r.data.Arg(1); {
		case name == view.StuckName:
			return r.listStuck()
		case name == view.RulesName:
			return errBadButton
		case value == "":
			return r.applySettings(name)
		default:
			return r.applySettings(name, choice{name, value})
		}
	})
}

// defaults is a button on the card that sets the chat's game and rules.
func (r *request) defaults() error {
	return r.asAdmin(func() error {
		if r.data.Arg(1) != view.SavePage {
			return r.setupPage()
		}
		s, err := r.pressedSetup()
		if err != nil {
			return err
		}
		return r.applySettings("", choice{view.RulesName, s.Rules.String()})
	})
}

// applySettings makes all of the changes or none, then shows a page of the card.
func (r *request) applySettings(shown string, changes ...choice) error {
	before := r.preferences().settings
	if len(changes) > 0 {
		space := store.SpaceID(r.Place.Space)
		err := r.update(func(tx *store.Tx) error {
			s := tx.Settings(space)
			for _, c := range changes {
				if err := r.applySetting(&s, c); err != nil {
					return err
				}
			}
			return tx.PutSettings(space, s)
		})
		if err != nil {
			return err
		}
	}
	after := r.preferences().settings
	space := view.Space{Settings: after, Rules: r.defaultRules(), Room: r.room(), Voices: r.hub.words.Voices()}
	r.card(func(p view.Pen) chat.View { return p.Settings(space, shown) })
	if before.Style == after.Style && before.Language == after.Language {
		return nil
	}
	// Boards in other rooms follow at their next move.
	here, err := r.gamesHere()
	for _, rec := range here {
		r.hub.report(r.hub.change(rec.Match.ID(), func(*draft) error { return nil }), "redrawing a board")
	}
	return err
}

func (r *request) applySetting(s *store.Settings, c choice) (err error) {
	value := strings.ToLower(c.value)
	switch c.name {
	case view.RulesName:
		s.Rules = c.value
	case view.LanguageName:
		s.Language, err = r.hub.parseLanguage(c.value)
	case view.PingsName:
		s.NoPings, err = parsePings(c.value)
	case view.StyleName:
		if s.Style = ""; value != view.Auto {
			s.Style, err = parseStyle(c.value)
		}
	case view.ChannelsName:
		if value == view.Elsewhere && !slices.Contains(s.Rooms, r.room()) {
			return refuse("refusal.not-listed")
		}
		s.Rooms = slices.DeleteFunc(s.Rooms, func(room store.RoomID) bool { return room == r.room() || value == view.Everywhere })
		if value == view.Here {
			s.Rooms = append(s.Rooms, r.room())
		} else if value != view.Everywhere && value != view.Elsewhere {
			err = badValue(c.name, c.value, []string{view.Here, view.Elsewhere, view.Everywhere})
		}
	default:
		err = errBadButton
	}
	return err
}

// gamesHere gives the room's oldest matches, as many as a list shows.
func (r *request) gamesHere() ([]*store.Record, error) {
	return read(r.hub, func(tx *store.Tx) ([]*store.Record, error) { return take(tx.GamesIn(r.room()), view.MaxListed), nil })
}

func (r *request) listStuck() error {
	here, err := r.gamesHere()
	if err == nil {
		r.card(func(p view.Pen) chat.View { return p.Stuck(here) })
	}
	return err
}

// abort ends a stuck game with no result, after asking once.
func (r *request) abort() error {
	return r.asAdmin(func() error {
		confirmed := r.data.Arg(0) == button.Yes
		err := r.atBoard(aim{}, func(d *draft, _ *store.Board) error {
			switch m := d.Match; {
			case m.Stage() == match.Ended:
				return match.AlreadyOver
			case !confirmed:
				r.card(func(p view.Pen) chat.View { return p.ConfirmAbort(m) })
				return nil
			}
			if err := d.Match.Abort(d.now); err != nil {
				return err
			}
			return r.commit(d)
		})
		if err != nil || !confirmed {
			return err
		}
		return r.listStuck()
	})
}

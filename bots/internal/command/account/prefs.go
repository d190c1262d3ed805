package account

import (
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/request"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// Pref is a button on the style or prefs card.
func (c *Commands) Pref(r *request.Request) (request.Response, error) {
	if r.Command.Words = r.Data.Arg(0) + "=" + r.Data.Arg(1); r.Data.Arg(0) == view.StyleName {
		return c.Style(r)
	}
	return c.Prefs(r)
}

// Restyle is the Pictures button that earlier releases posted.
func (c *Commands) Restyle(r *request.Request) (request.Response, error) {
	r.Command.Words = r.Data.Arg(0)
	return c.Style(r)
}

// Prefs shows the sender's preferences, after making any changes that are given.
func (c *Commands) Prefs(r *request.Request) (none request.Response, err error) {
	wanted, names := r.Preferences().Profile, []string{view.LanguageName, view.PingsName, view.DailyName}
	choices := view.ParseChoices(r.Command.Words, names...)
	wasOff := wanted.Daily == store.Daily{}
	dailyOff := wasOff
	for _, choice := range choices {
		switch choice.Name {
		case view.LanguageName:
			wanted.Language, err = view.ParseLanguage(c.Server.Views.Words, choice.Value)
		case view.PingsName:
			wanted.NoPings, err = view.ParseOff(view.PingsName, choice.Value)
		case view.DailyName:
			dailyOff, err = view.ParseOff(view.DailyName, choice.Value)
		default:
			if wanted.Language, err = view.ParseLanguage(c.Server.Views.Words, choice.Name); err != nil || choice.Value != "" {
				err = setup.Invalid("prefs", choice.Name, names)
			}
		}
		if err != nil {
			return none, err
		}
	}
	if wasOff && !dailyOff && (!r.Place.Direct || !r.Place.Can.Has(chat.CanPost)) {
		return none, request.Ask(dailyElsewhereView)
	}
	if len(choices) > 0 {
		err = r.UpdateProfile(func(p *store.Profile) {
			if p.Language, p.NoPings = wanted.Language, wanted.NoPings; p.NoPings {
				p.Handle = r.Me.Handle
			}
			if dailyOff {
				p.Daily = store.Daily{}
			} else if wasOff { // the first comes tomorrow, so that turning it off and on repeats none
				p.Daily = store.Daily{Place: r.Place, Language: r.Language, Due: r.Now.Add(24 * time.Hour).UnixMilli()}
			}
			wanted = *p
		})
		if language := r.BoardLanguage(); err == nil && r.Place.Direct {
			_, err = c.editBoards(r, func(b *store.Board) { b.Language = language })
		}
	}
	return request.Card(func(p view.Renderer) chat.View { return prefsView(p, wanted, c.Server.Views.Words.Localizers()) }), err
}

// Style sets how the sender's games here, and those that they start later, are drawn.
func (c *Commands) Style(r *request.Request) (none request.Response, err error) {
	if r.Word() == "" {
		current := r.Preferences().Profile.Style
		return request.Card(func(p view.Renderer) chat.View { return styleView(p, current, nil) }), nil
	}
	style, err := view.ParseStyle(r.Word())
	if err != nil {
		return none, err
	}
	if err := r.UpdateProfile(func(p *store.Profile) { p.Style = style }); err != nil {
		return none, err
	}
	others, err := c.editBoards(r, func(b *store.Board) { b.Style = style })
	note := words.Key("style.set")
	switch fixed := r.Preferences().Settings.Style; {
	case fixed != "" && fixed != style:
		note = "style.chat-rules"
	case (style == view.Picture || style == view.Animated) && !r.Place.Can.Has(chat.CanAttach):
		note = "style.no-files"
	case others:
		note = "style.challenger-rules"
	}
	line := r.Renderer().Say(note, words.Text("style", r.Renderer().Text(words.Key("style").With(string(style)))))
	if r.Data.Verb.InPlace() {
		return request.Card(func(p view.Renderer) chat.View { return styleView(p, style, line) }), err
	}
	return request.Tell(line), err
}

// editBoards changes the boards here that follow the sender's preferences, and
// reports whether the sender also plays on one that follows its challenger's.
func (c *Commands) editBoards(r *request.Request, edit func(*store.Board)) (others bool, err error) {
	mine, err := c.Server.Matches.Of(r.Me.ID)
	if err != nil {
		return false, err
	}
	if pressed, err := c.Server.Matches.Get(r.Data.Match); err == nil && !pressed.Match.Live() {
		mine = append(mine, pressed)
	}
	var ids []match.ID
	for _, rec := range mine {
		_, seated := rec.Match.SeatOf(r.Me.ID)
		switch i, here := rec.BoardIn(r.Place.Room); {
		case !here || !seated:
		case rec.Match.Player(game.South).ID != r.Me.ID && rec.Boards[i].Serves[game.South]:
			others = true
		default:
			ids = append(ids, rec.Match.ID())
		}
	}
	return others, c.Server.Matches.UpdateAll(ids, func(d *matches.Draft) error {
		if i, here := d.BoardIn(r.Place.Room); here {
			edit(&d.Boards[i])
		}
		return nil
	})
}

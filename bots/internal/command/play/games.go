package play

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/request"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/board"
	"mancala/bots/internal/view/tournamentview"
	"mancala/game/match"
	"mancala/store"
)

// Mine is the word for the usual list of games.
const Mine = "mine"

// Games lists the sender's games or, with "here", the room's.
func (c *Commands) Games(r *request.Request) (request.Response, error) {
	page, _ := r.Data.Index(2, math.MaxInt16)
	if word := strings.ToLower(r.Word()); word == setup.Here {
		live, err := c.matches.From(r.Place.Room)
		live = slices.DeleteFunc(live, func(rec *store.SavedMatch) bool { return !rec.Match.Live() })
		return request.Card(func(p view.Renderer) chat.View { return liveView(p, live, page) }), err
	} else if word != "" && word != Mine {
		return request.Response{}, setup.Invalid("games", r.Word(), []string{Mine, setup.Here})
	}
	here := r.Place
	found, err := c.matches.Involving(r.Me, here.Platform)
	shown := slices.DeleteFunc(slices.Clone(found), func(rec *store.SavedMatch) bool { return !r.MayShow(rec) })
	return request.Card(func(p view.Renderer) chat.View {
		return gamesView(p, shown, len(found)-len(shown), page, r.Me.ID, here)
	}), err
}

// Board posts a player's board again at the foot of the chat. Anyone else gets a copy, as does a player who reads in words.
func (c *Commands) Board(r *request.Request) (response request.Response, err error) {
	err = r.AtBoard(request.Filter{Ended: true, Watching: true}, func(d *matches.Draft, b *store.Board) error {
		_, seated := d.Match.SeatOf(r.Me.ID)
		prefs := r.Preferences()
		// A challenge is for others to answer, so whoever wants it may have it.
		if d.Match.Begun() && (!seated || prefs.Profile.Style == view.Words && cmp.Or(prefs.Settings.Style, b.Style) != view.Words) {
			response, err = c.copyOf(r, d.SavedMatch, r.Renderer().Style)
			return err
		}
		response = request.Repost(d.Match.ID())
		return r.Commit(d)
	})
	return response, err
}

// Copy shows a match to the sender alone, in the style that its button names.
func (c *Commands) Copy(r *request.Request) (request.Response, error) {
	rec, err := r.FindMatch(request.AnyMatch)
	style, badStyle := view.ParseStyle(r.Data.Arg(0))
	if err != nil || badStyle != nil {
		return request.Response{}, cmp.Or(err, request.ErrBadButton)
	}
	return c.copyOf(r, rec, style)
}

// copyOf answers with a copy of a match. An onlooker's follows the game, unless the board is there for all to see beside it.
func (c *Commands) copyOf(r *request.Request, rec *store.SavedMatch, style store.Style) (request.Response, error) {
	_, err := rec.Match.Recent()
	p := r.Renderer()
	p.Style, p.Near = style, r.Near(rec)
	response := request.Card(func(allowed view.Renderer) chat.View {
		p := p
		p.Can = allowed.Can
		v, _ := board.Copy(p, rec, c.matches.SettledBy(rec)) // it fails only as Recent does
		return v
	})
	_, here := r.BoardOf(rec)
	switch _, seated := rec.Match.SeatOf(r.Me.ID); {
	case !rec.Match.Live():
	case r.Place.Can.Has(chat.CanWhisper) && (!seated || !here):
		response.Sent = func(message chat.MessageID) { r.Watch(rec, message, p) }
	case !here && rec.Home.Room == r.Place.Room:
		// A group's allowance stretches to one copy of a game, so the newest takes over.
		response.Sent = func(message chat.MessageID) {
			c.jobs.Report(c.matches.Update(rec.Match.ID(), func(d *matches.Draft) error {
				d.Copy, d.Hidden = store.Board{Place: r.Place, Message: message, Style: style, Language: p.Language()}, d.Edition == rec.Edition
				return nil
			}), "noting a copy")
		}
	}
	return response, err
}

// More opens the card for all that a board leaves out.
func (c *Commands) More(r *request.Request) (request.Response, error) {
	rec, err := r.FindMatch(request.AnyMatch)
	if err != nil {
		return request.Response{}, err
	}
	moves, err := rec.Match.Recent()
	_, seated := rec.Match.SeatOf(r.Me.ID)
	style := r.Renderer().Style
	if i, here := r.BoardOf(rec); here && style != view.Words {
		style = cmp.Or(r.Preferences().Settings.Style, rec.Boards[i].Style)
	}
	return request.Whisper(func(p view.Renderer) chat.View {
		p.Style = style
		v := board.More(p, rec.Match, moves, seated)
		if seated && rec.Tournament != 0 && rec.Match.Live() {
			v.Buttons = append(v.Buttons, tournamentview.LeaveRow(p, rec.Tournament)...)
		}
		return v
	}), err
}

// Dead answers a button that only keeps its place, where the platform cannot disable one.
func (*Commands) Dead(*request.Request) (request.Response, error) {
	return request.Response{}, request.Refuse("refusal.not-now")
}

// Close takes a card away, and never a board.
func (c *Commands) Close(r *request.Request) (request.Response, error) {
	rec, err := c.matches.ShownBy(r.Place.Room, r.Pressed)
	if rec != nil {
		err = request.ErrBadButton
	}
	return request.Response{}.Removing(), err
}

// continueInPrivate moves the sender's side of a group's game to their direct chat, which has an allowance of its own.
func (c *Commands) continueInPrivate(r *request.Request, id match.ID) (request.Response, error) {
	return request.Repost(id), c.matches.With(id, func(d *matches.Draft) error {
		seat, seated := d.Match.SeatOf(r.Me.ID)
		switch _, here := d.BoardIn(r.Place.Room); {
		case !seated:
			return match.NotSeated
		case here:
		case !d.Match.Live() || d.Match.AgainstCPU() || d.Match.Shared():
			return request.Refuse("refusal.other-chat")
		default:
			c.matches.MoveSeat(d, seat, newBoard(r, ""))
		}
		return r.Commit(d)
	})
}

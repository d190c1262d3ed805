package request

import (
	"slices"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// Filter says which matches a typed command may mean.
type Filter struct {
	// Suits picks among the sender's matches here. Nil takes any.
	Suits func(*match.Match) bool
	// Ended lets the sender's last game here stand in when none suits.
	Ended bool
	// Watching lets other people's games here stand in when the sender has none.
	Watching bool
}

// The usual filters.
var (
	AnyMatch  = Filter{}
	LiveMatch = Filter{Suits: (*match.Match).Live}
)

// findID gives the match of the request's button, else the board that it replies
// to, else the sender's only one here. Otherwise its error asks which.
func (r *Request) findID(filter Filter) (match.ID, error) {
	if r.IsPress() || r.Data.Match != 0 {
		return r.Data.Match, nil
	}
	found, err := r.candidates(filter)
	switch {
	case err != nil:
		return 0, err
	case len(found) == 0:
		return 0, Refuse("refusal.no-game")
	case len(found) == 1:
		return found[0].Match.ID(), nil
	}
	word := ""
	if pit, err := setup.ParsePit(r.Word()); err == nil {
		word = pit.String()
	} else if r.Command.Name == "record" {
		word = r.Word() // a format, which the command has checked
	}
	return 0, Ask(func(p view.Renderer) chat.View { return view.Which(p, found, r.Me.ID, r.Command.Name, word) })
}

// RepliedTo gives the match whose board a command replies to, or nil.
func (r *Request) RepliedTo() (*store.SavedMatch, error) {
	return r.server.Matches.ShownBy(r.Place.Room, r.Command.RepliesTo)
}

func (r *Request) candidates(filter Filter) ([]*store.SavedMatch, error) {
	if rec, err := r.RepliedTo(); rec != nil || err != nil {
		return []*store.SavedMatch{rec}, err
	}
	elsewhere := func(rec *store.SavedMatch) bool { _, here := rec.BoardIn(r.Place.Room); return !here }
	mine, err := r.server.Matches.Of(r.Me.ID)
	mine = slices.DeleteFunc(mine, elsewhere)
	unsuited := func(rec *store.SavedMatch) bool { return filter.Suits != nil && !filter.Suits(rec.Match) }
	found := slices.DeleteFunc(slices.Clone(mine), unsuited)
	if err == nil && len(found) == 0 && (r.Command.Name == "board" || r.Command.Name == "resign") {
		found, err = r.server.Matches.Of(r.Me.ID)
		found = slices.DeleteFunc(found, func(rec *store.SavedMatch) bool { return !rec.MayMoveTo(r.Place, r.Me.ID) })
	}
	if err == nil && len(found) == 0 && filter.Ended {
		found, err = r.server.Matches.Past(r.Me.ID, 1, func(rec *store.SavedMatch) bool { return !elsewhere(rec) && rec.Match.Begun() })
	}
	// A command that suits any game means one in play before the sender's own last one.
	if err == nil && len(mine) == 0 && filter.Watching && (len(found) == 0 || filter.Suits == nil) {
		var others []*store.SavedMatch
		others, err = r.server.Matches.In(r.Place.Room, view.MaxListed+1)
		if others = slices.DeleteFunc(others, unsuited); len(others) > 0 {
			found = others
		}
	}
	if err == nil && len(found) == 0 && len(mine) == 0 && filter.Watching {
		found, err = r.server.Matches.LastEndedIn(r.Place.Room)
	}
	if len(found) == 0 {
		return mine, err // which the command then refuses for the right reason
	}
	return found, err
}

// LatestMatch gives the sender's newest game in this room, else their newest challenge, or nil.
func (r *Request) LatestMatch() (*match.Match, error) {
	mine, err := r.candidates(LiveMatch)
	if len(mine) == 0 || err != nil {
		return nil, err
	}
	return mine[len(mine)-1].Match, nil
}

// AtBoard lends a draft of the request's match, and its board here. In a direct chat, that may be one that the draft moves there.
func (r *Request) AtBoard(filter Filter, use func(*matches.Draft, *store.Board) error) error {
	id, err := r.findID(filter)
	if err != nil {
		return err
	}
	return r.server.Matches.With(id, func(d *matches.Draft) error {
		i, here := r.BoardOf(d.SavedMatch)
		if seat, _ := d.Match.SeatOf(r.Me.ID); !here && d.MayMoveTo(r.Place, r.Me.ID) {
			i = len(d.Boards)
			r.server.Matches.MoveSeat(d, seat, store.Board{Place: r.Place, Style: r.Preferences().Profile.Style})
		} else if !here {
			return notHere(d.SavedMatch)
		}
		b := &d.Boards[i]
		if b.Place.Room == r.Place.Room {
			b.Place = r.Place // permissions change
		}
		if b.Place.Direct {
			b.Language = r.BoardLanguage()
		}
		d.Match.Rename(r.Me.ID, r.Me.Name)
		return use(d, b)
	})
}

// SeatFunc uses a player's match, their board and their seat.
type SeatFunc func(*matches.Draft, *store.Board, game.Seat) error

// AtSeat is AtBoard for a player, whose button must be current.
func (r *Request) AtSeat(filter Filter, use SeatFunc) error {
	return r.AtBoard(filter, func(d *matches.Draft, b *store.Board) error {
		seat, seated := d.Match.SeatOf(r.Me.ID)
		// On a card, resigning and offering a draw mean the same whatever has been played since.
		ignoresRevision := r.Data.Verb == button.Resign && r.Data.Arg(0) == button.Card || r.Command.Name == "resign" || r.Command.Name == "draw"
		switch stale := r.IsPress() && r.Data.Revision != d.Match.Revision() && !ignoresRevision; {
		case !seated:
			return match.NotSeated
		case stale && d.Match.Phase() == match.Ended:
			return match.AlreadyOver
		case stale:
			return ErrStale
		}
		return use(d, b, seat)
	})
}

// FindMatch gives the request's match, for anyone who can see a board of it or is in its home room, and for its players where it may be shown.
func (r *Request) FindMatch(filter Filter) (*store.SavedMatch, error) {
	id, err := r.findID(filter)
	if err != nil {
		return nil, err
	}
	rec, err := r.server.Matches.Get(id)
	if err != nil {
		return nil, err
	}
	_, here := r.BoardOf(rec)
	if _, seated := rec.Match.SeatOf(r.Me.ID); !here && rec.Home.Room != r.Place.Room && (!seated || !r.MayShow(rec)) {
		return nil, notHere(rec)
	}
	return rec, nil
}

// Variant gives the game that a command names, else that of the sender's match here, else the chat's.
func (r *Request) Variant() (game.Variant, error) {
	if rules, err := game.ParseRules(r.Command.Words); err == nil {
		return rules.Variant(), nil // it may be given with its options, as in a record
	}
	if r.Word() != "" {
		s, err := setup.Setup{}.With(setup.Game, r.Word())
		return s.Rules.Variant(), err
	}
	latest, err := r.LatestMatch()
	if latest != nil {
		return latest.Rules().Variant(), nil
	}
	return r.Preferences().DefaultRules().Variant(), err
}

// notHere refuses a request for a match that has no board where it was made.
func notHere(rec *store.SavedMatch) error {
	if slices.ContainsFunc(rec.Boards, func(b store.Board) bool { return b.Place.Room == "" }) {
		return store.ErrMissing // a board that was forgotten or taken over
	}
	return Refuse("refusal.other-chat")
}

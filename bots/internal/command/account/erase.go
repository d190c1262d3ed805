package account

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/request"
	"mancala/bots/internal/view"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// retryErasure is how long an erasure that failed, as on a full disk, waits to be taken up again.
const retryErasure = 15 * time.Second

// BeginErasure commits to erasing a person, and gives the function that does it, which must be called once.
// Should that fail or be killed, ResumeErasures finishes it. The person's handle may be left out.
func (c *Commands) BeginErasure(who match.Player) (finish func() error, err error) {
	e, err := c.Server.Store.BeginErasure(who.ID)
	if err != nil {
		return nil, err
	}
	lift := c.Server.Fence(who.ID)
	return func() error {
		defer lift()
		return c.retryIfFailed(c.erase(e, who.Handle))
	}, nil
}

// ResumeErasures finishes those that a crash cut short or a restore took back.
// It fails only if it cannot tell which they are. Any other fault is logged and retried.
func (c *Commands) ResumeErasures() error {
	unfinished, err := c.Server.Store.UnfinishedErasures()
	for _, e := range unfinished {
		if e.Player != "" {
			c.Server.Jobs.Log.Info("finishing an erasure that a restore took back or a stop cut short")
		}
		c.Server.Jobs.Report(c.retryIfFailed(c.erase(e, "")), "erasing a person")
	}
	return err
}

func (c *Commands) retryIfFailed(err error) error {
	if err != nil && !c.retrying.Swap(true) {
		time.AfterFunc(retryErasure, func() {
			if c.retrying.Store(false); c.Server.Jobs.Searching.Err() == nil {
				c.Server.Jobs.Go(func() { c.Server.Jobs.Report(c.ResumeErasures(), "listing erasures") })
			}
		})
	}
	return err
}

// erase may be repeated from any point. Each of its commits is small, so that others' moves go between them.
func (c *Commands) erase(e store.Erasure, handle string) error {
	data := c.Server.Store
	finish := func(tx *store.Tx) error { return tx.FinishErasure(e) }
	if e.Player == "" {
		return data.Update(finish)
	}
	defer c.Server.Fence(e.Player)()
	// As an update, this also waits for the writes that were ahead of the fence.
	who := match.Player{ID: e.Player}
	if err := data.Update(func(tx *store.Tx) error { who.Handle = cmp.Or(handle, tx.Profile(who.ID).Handle); return nil }); err != nil {
		return err
	}
	if err := c.eraseLive(who); err != nil {
		return err
	}
	var ended []match.ID
	if err := data.View(func(tx *store.Tx) error { ended = tx.EndedIDs(who.ID); return nil }); err != nil {
		return err
	}
	err := c.Server.Matches.UpdateAll(ended, func(d *matches.Draft) error { d.Hidden = true; return anonymise(d, who.ID) })
	// FinishErasure deletes a damaged match, and refuses if any other was missed.
	if err != nil && !errors.Is(err, store.ErrDamaged) && !errors.Is(err, store.ErrMissing) {
		return err
	}
	if err := data.Update(finish); err != nil {
		return err
	}
	c.Server.Jobs.Report(data.Wipe(), "wiping what was erased") // the next start or backup does it too
	return nil
}

// eraseLive takes a person out of their tournaments, ends their matches, and only then lets the boards show that.
func (c *Commands) eraseLive(who match.Player) error {
	platform, _, _ := strings.Cut(string(who.ID), ":")
	// A tournament ends their game as they leave it, and until then may start another. So look both before and after.
	before, err := c.Server.Matches.Involving(who, chat.PlatformID(platform))
	if err != nil {
		return err
	}
	c.Server.Delivery.Hold(matches.IDs(before)...)
	defer c.Server.Delivery.Release(matches.IDs(before)...)
	if err := c.Tournaments.Erase(who.ID); err != nil {
		return err
	}
	after, err := c.Server.Matches.Involving(who, chat.PlatformID(platform))
	if err != nil {
		return err
	}
	c.Server.Delivery.Hold(matches.IDs(after)...)
	defer c.Server.Delivery.Release(matches.IDs(after)...)
	if err := c.Server.Matches.UpdateAll(matches.IDs(after), func(d *matches.Draft) error { return leave(d, who) }); err != nil {
		return err
	}
	return c.Server.Matches.UpdateAll(matches.IDs(append(before, after...)), func(d *matches.Draft) error {
		c.retireDirectBoards(d.SavedMatch, who.ID)
		return anonymise(d, who.ID)
	})
}

// retireDirectBoards removes the boards in a person's direct room. Once its ID
// is erased nothing can draw their endings, and they must not go on offering moves.
func (c *Commands) retireDirectBoards(rec *store.SavedMatch, who chat.PersonID) {
	seat, seated := rec.Match.SeatOf(who)
	for _, b := range rec.Boards {
		place := b.Place
		if seated && b.Message != "" && c.Server.Platforms[place.Platform] != nil && (isDirectTo(b, seat) || place.Direct && rec.Match.Shared()) {
			c.Server.Jobs.Go(func() { c.Server.Delivery.Retire(place, b.Message) })
		}
	}
}

// leave resigns a game, or withdraws or declines a challenge.
func leave(d *matches.Draft, who match.Player) error {
	m := d.Match
	switch seat, _ := m.SeatOf(who.ID); {
	case m.Live():
		return m.Resign(seat, d.Now)
	case m.Phase() == match.Ended:
		return matches.ErrUnchanged
	case m.Invites(who):
		return m.Decline(who, d.Now)
	default:
		return m.Withdraw(who.ID, d.Now)
	}
}

// isDirectTo reports whether a board is in a seat's own direct room, whose ID may be the person's.
func isDirectTo(b store.Board, seat game.Seat) bool {
	return b.Place.Direct && b.Serves[seat] && (seat == game.South || !b.Serves[game.South])
}

// anonymise leaves an ended match whole, with nothing of a person in it.
func anonymise(d *matches.Draft, who chat.PersonID) error {
	if d.AbortedBy.ID == who {
		d.AbortedBy = match.Player{}
	}
	seat, seated := d.Match.SeatOf(who)
	if !seated {
		return nil
	}
	if d.Match.Shared() {
		d.Match.Erase(game.North)
		seat = game.South
	}
	d.Match.Erase(seat)
	d.Ratings[seat] = store.RatingChange{}
	for i, b := range d.Boards {
		if isDirectTo(b, seat) {
			d.Boards[i] = store.Board{}
		}
	}
	return nil
}

// Forget asks before erasing the sender.
func (*Commands) Forget(*request.Request) (request.Response, error) {
	return request.Whisper(forgetView), nil
}

// ConfirmForget erases the sender. That is a job, since Telegram's next updates wait for a handler.
func (c *Commands) ConfirmForget(r *request.Request) (request.Response, error) {
	p := r.Renderer() // while the sender's language is still known
	if r.Data.Arg(0) != button.Yes {
		return request.Replace(view.Fixed(view.Note(p.Say("forget.kept")))), nil
	}
	finish, err := c.BeginErasure(r.Me)
	return request.Later(request.Unlimited, func(*request.Request) (request.Response, error) {
		return request.Replace(view.Fixed(view.Note(p.Say("forget.done")))), finish()
	}), err
}

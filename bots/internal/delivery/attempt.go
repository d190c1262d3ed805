package delivery

import (
	"cmp"
	"errors"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/board"
	"mancala/game/match"
	"mancala/store"
)

// crowdedDelay is the wait for pacing from which a group's players are offered their direct chats.
const crowdedDelay = 6 * time.Second

// attempt is one try at bringing one board up to date.
type attempt struct {
	*Loop
	// record and board are as they were when the attempt began.
	record *store.SavedMatch
	board  store.Board
	index  int
	// newest gives the record to draw, at the moment that pacing lets a request go.
	newest func() *store.SavedMatch
	// reply, if set, is to be answered with the board as a new message.
	reply chat.Reply

	place    chat.Place
	settings store.Settings
}

func (a *attempt) run() result {
	if a.place = a.board.Place; a.place.Room == "" || a.dispensable() {
		return delivered
	}
	if a.platforms[a.place.Platform] == nil {
		return suspended
	}
	over := a.record.Match.Phase() == match.Ended
	if a.board.Parked && !over && a.reply == nil {
		return delivered
	}
	a.settings = a.settingsOf(a.board.Place)
	err := a.show()
	if errors.Is(err, chat.ErrUnreachable) && !over && a.inOwnThread() {
		err = a.leaveThread()
	}
	if err == nil && a.board.Unseen {
		err = a.startClock()
	}
	if err == nil && over {
		a.finishThread()
	}
	if a.board.Alarm != 0 && (err == nil || errors.Is(err, chat.ErrUnreachable)) {
		err = errors.Join(err, a.sendAlarm())
	}
	if moved, ok := errors.AsType[*chat.MovedError](err); ok {
		err = a.matches.MoveRoom(a.board.Place, moved.To, a.record.Match.ID())
	}
	// An ending that is out of reach is not retried, so the board keeps a note for its next press.
	missed := errors.Is(err, chat.ErrUnreachable) && over
	if missed && !a.board.Missed || err == nil && a.board.Missed {
		err = cmp.Or(a.save(func(b *store.Board) { b.Missed = missed }), err)
	}
	if err == nil && a.board.Left == [2]bool{true, true} && a.board.Parked == over {
		err = a.save(func(b *store.Board) { b.Parked = !over })
	}
	return a.resultOf(err)
}

// renderer follows the chat's settings, and else the board's own style and language.
func (a *attempt) renderer(b store.Board, can chat.Abilities) view.Renderer {
	r := a.views.Renderer(a.place.Platform, a.settings.Language, b.Language)
	r.Style, r.Can = cmp.Or(a.settings.Style, b.Style), can
	r.Animate = a.Animates(a.place, r.Style)
	return r
}

// draw makes the board from the newest record. Only a new message pings.
func (a *attempt) draw(isNew bool) drawFunc {
	return func(can chat.Abilities) (chat.View, error) {
		rec := a.newest()
		state := board.State{Record: rec, Board: rec.Boards[a.index]}
		if state.Board.Place.Room != a.board.Place.Room {
			return chat.View{}, errObsolete
		}
		if isNew {
			state.Ping = a.pingable(rec.Match, state.Board.Ping)
		}
		if rec.Code != "" && rec.Match.Phase() == match.Challenged {
			state.Links = a.platforms.StartLinks(string(rec.Code))
		}
		state.Newcomer = board.MayExplain(rec.Match) && a.hasNewcomer(rec.Match, state.Board)
		state.SettledBy = a.matches.SettledBy(rec)
		state.Crowded = a.place.Space != "" && a.platforms[a.place.Platform].Delay(a.place, 1) > crowdedDelay
		return board.Draw(a.renderer(state.Board, can), state)
	}
}

// hasNewcomer reports whether someone who plays on a board has yet to finish a game of its kind.
func (a *attempt) hasNewcomer(m *match.Match, b store.Board) bool {
	for _, seat := range view.Seats {
		if player := m.Player(seat); player.ID != "" && b.Serves[seat] {
			if _, known := a.profileOf(player).Standings[m.Rules().Variant().String()]; !known {
				return true
			}
		}
	}
	return false
}

// pingable narrows the seats to notify to those whose player, and whose chat, allows it.
func (a *attempt) pingable(m *match.Match, seats [2]bool) [2]bool {
	for _, seat := range view.Seats {
		seats[seat] = seats[seat] && !a.settings.NoPings && !a.profileOf(m.Player(seat)).NoPings
	}
	return seats
}

// show closes the challenge, brings the board up to date, and removes the message that it replaces.
func (a *attempt) show() error {
	closeErr := a.closeChallenge()
	if err := cmp.Or(a.removeReplaced(), a.openThread()); err != nil {
		return err
	}
	old := a.board.Message
	if a.board.Parked {
		old = ""
	}
	posted, isNew, err := a.editOrPost(a.place, old, a.reply, a.renderer(a.board, a.place.Can), a.draw(false), a.draw(true))
	if !isNew {
		return cmp.Or(err, closeErr)
	}
	err = a.save(func(b *store.Board) {
		// A press may have named the board's message since the attempt began.
		if b.Message != posted {
			a.board.Replaced = b.Message
		}
		b.Message, b.Replaced, b.Ping = posted, a.board.Replaced, [2]bool{}
	})
	if err != nil {
		return err
	}
	return cmp.Or(a.removeReplaced(), closeErr)
}

func (a *attempt) closeChallenge() error {
	if a.board.Challenge == "" {
		return nil
	}
	err := a.edit(a.place, a.board.Challenge, func(can chat.Abilities) (chat.View, error) {
		return board.Accepted(a.renderer(a.board, can), a.record.Match), nil
	})
	if err != nil && !errors.Is(err, chat.ErrGone) && !errors.Is(err, chat.ErrUnreachable) {
		return err
	}
	return a.save(func(b *store.Board) { b.Challenge = "" })
}

func (a *attempt) removeReplaced() error {
	if a.board.Replaced == "" {
		return nil
	}
	a.Retire(a.place, a.board.Replaced)
	if err := a.jobs.Sending.Err(); err != nil {
		return err
	}
	a.board.Replaced = ""
	return a.save(func(b *store.Board) { b.Replaced = "" })
}

func (a *attempt) startClock() error {
	return a.update(func(d *matches.Draft, b *store.Board) {
		matches.StartClock(d, b)
		if b.Alarm == 0 {
			a.board.Alarm = 0
		}
	})
}

func (a *attempt) save(edit func(*store.Board)) error {
	return a.update(func(_ *matches.Draft, b *store.Board) { edit(b) })
}

// update commits what the attempt has done, unless the board has moved meanwhile.
func (a *attempt) update(edit func(*matches.Draft, *store.Board)) error {
	return a.matches.Update(a.record.Match.ID(), func(d *matches.Draft) error {
		b := &d.Boards[a.index]
		if b.Place.Room != a.board.Place.Room {
			return errObsolete
		}
		d.Hidden = true
		edit(d, b)
		return nil
	})
}

// sendAlarm posts a nudge or a warning, and reports whether its place was in reach.
func (a *attempt) sendAlarm() error {
	m := a.record.Match
	var turn [2]bool
	turn[m.Position().Turn()] = true
	var err error
	if ping := a.pingable(m, turn); a.board.Alarm == match.Warning || ping == turn {
		_, err = a.post(a.place, a.unprompted(a.place), a.place.Can, func(can chat.Abilities) (chat.View, error) {
			now, err := a.matches.Get(m.ID())
			if err == nil && now.Match.Revision() != m.Revision() {
				err = errObsolete
			}
			return board.Alarm(a.renderer(a.board, can), board.State{Record: a.record, Board: a.board, Ping: ping}), err
		})
	}
	if err != nil && !errors.Is(err, chat.ErrUnreachable) {
		return err
	}
	return a.matches.AlarmSent(m.ID(), matches.AlarmReport{Board: a.index, Alarm: a.board.Alarm, Revision: m.Revision(), Reached: err == nil})
}

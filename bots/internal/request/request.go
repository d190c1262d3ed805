// Package request is one command or press: who sent it, what it commits, and the response that it gets.
package request

import (
	"strings"
	"sync"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/view"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// MaxWords is the longest command that holds no game record, in bytes.
const MaxWords = 400

// Handler changes what it must, and returns what to answer. An error is worded for the sender.
type Handler func(*Request) (Response, error)

// Request is one command or press. It is not safe for concurrent use.
type Request struct {
	chat.Origin
	Now time.Time
	Me  match.Player
	// Command is what was typed, or what a button stands for.
	Command chat.Command
	// Pressed is the message whose button carried Data. It is empty for a typed command.
	Pressed chat.MessageID
	Data    button.Data

	server      *Server
	preferences *Preferences
	// fencesLifted tells the erasures that were over when the request began from those that were not.
	fencesLifted uint64
	// pendingEventIDs holds the events that the next commit marks as seen.
	pendingEventIDs []chat.EventID
	// effect is an event that only a commit with an effect marks.
	effect chat.EventID
	// task is the request's stored copy, while it has one.
	task     task
	progress progress
	// held is what has been committed, and is shown once the response has been made.
	held []match.ID

	receiptOnce sync.Once
}

// IsPress reports whether a button was pressed.
func (r *Request) IsPress() bool { return r.Pressed != "" }

// Word gives a command's one argument, typed bare or as name=value.
func (r *Request) Word() string {
	if _, value, named := strings.Cut(r.Command.Words, "="); named {
		return strings.TrimSpace(value)
	}
	return strings.TrimSpace(r.Command.Words)
}

// BoardOf finds the board of a match that is where the request was made.
func (r *Request) BoardOf(rec *store.SavedMatch) (int, bool) {
	return rec.BoardAt(r.Place, r.Pressed)
}

// MayShow reports whether an answer here may tell of one of the sender's matches.
// Where others can read the answer, the match must be that chat's own.
func (r *Request) MayShow(rec *store.SavedMatch) bool {
	_, here := r.BoardOf(rec)
	return here || r.Place.Can.Has(chat.CanWhisper) || rec.InSpace(r.Place.Space)
}

// Near gives the seat whose row is at the foot of a match's board here, so that all else can show it the same way round.
func (r *Request) Near(rec *store.SavedMatch) game.Seat {
	if i, here := r.BoardOf(rec); here {
		return rec.Boards[i].Near()
	}
	return game.South
}

// HasSendBudget reports whether the chat's allowance can spare a message that nobody must act on.
func (r *Request) HasSendBudget() bool { return r.server.Delivery.HasSendBudget(r.Place) }

// Reaches reports whether the bot is running on a place's platform.
func (r *Request) Reaches(place chat.Place) bool { return r.server.Platforms[place.Platform] != nil }

// Watch has a private copy here, which shows rec, follow its match.
func (r *Request) Watch(rec *store.SavedMatch, message chat.MessageID, p view.Renderer) {
	r.server.Delivery.Watch(rec, r.Place, message, p)
}

// Once reports whether an event is new. If so, the request's next commit marks it as seen.
func (r *Request) Once(event chat.EventID) (isNew bool, err error) {
	if event == "" {
		return true, nil
	}
	isNew, err = Read(r, func(tx *store.Tx) bool { return !tx.Seen(event, r.Now) })
	if isNew {
		r.pendingEventIDs = append(r.pendingEventIDs, event)
	}
	return isNew, err
}

// OnceInEffect is Once for an event that counts only if the request changes something.
func (r *Request) OnceInEffect(event chat.EventID) (isNew bool, err error) {
	r.effect = event
	return Read(r, func(tx *store.Tx) bool { return !tx.Seen(event, r.Now) })
}

// Read gives what a function finds in the store.
func Read[T any](r *Request, find func(*store.Tx) T) (T, error) {
	return store.Read(r.server.Store, find)
}

// Update commits writes together with the note that the request has had its effect. They may run more than once.
func (r *Request) Update(write func(*store.Tx) error) error {
	err := r.commitAndMarkSeen(func(tx *store.Tx) error {
		err := write(tx)
		if err == nil && r.effect != "" {
			err = tx.MarkSeen(r.effect, r.Now)
		}
		if err == nil && r.task.id != 0 {
			err = tx.DeleteTask(r.task.id)
		}
		return err
	})
	if err == nil {
		r.task, r.preferences = task{}, nil
	}
	return err
}

// commitAndMarkSeen commits writes, and marks the request's events as seen.
func (r *Request) commitAndMarkSeen(write func(*store.Tx) error) error {
	err := r.server.Store.Update(func(tx *store.Tx) error {
		if r.Outdated(r.Me.ID) {
			return errErased
		}
		err := write(tx)
		for i := 0; err == nil && i < len(r.pendingEventIDs); i++ {
			err = tx.MarkSeen(r.pendingEventIDs[i], r.Now)
		}
		return err
	})
	if err == nil {
		r.pendingEventIDs = nil
	}
	return err
}

// Commit writes matches, whose boards follow the response. It also clears the sender's lesson or puzzle in this room.
func (r *Request) Commit(drafts ...*matches.Draft) error {
	var shown []match.ID
	for _, d := range drafts {
		if !d.Hidden {
			shown = append(shown, d.Match.ID())
		}
	}
	transact := func(write func(*store.Tx) error) error {
		return r.Update(func(tx *store.Tx) error {
			for _, d := range drafts {
				if r.Outdated(d.Match.Player(game.South).ID) || r.Outdated(d.Match.Player(game.North).ID) {
					return errOpponentErased
				}
			}
			if err := write(tx); err != nil {
				return err
			}
			return tx.PutPractice(r.Me.ID, r.Place.Room, store.Practice{})
		})
	}
	return r.Showing(func() error { return r.server.Matches.Commit(transact, drafts...) }, shown...)
}

// Showing runs a commit of some matches or tournaments, and holds their messages back until the response has been made.
func (r *Request) Showing(commit func() error, ids ...match.ID) error {
	r.server.Delivery.Hold(ids...)
	defer func() { r.server.Delivery.Release(ids...) }()
	err := commit()
	if err == nil {
		r.held, ids = append(r.held, ids...), nil
	}
	return err
}

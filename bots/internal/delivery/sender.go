// Package delivery sends messages, and makes each board and card match the newest state.
package delivery

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/jobs"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/view"
)

// Sender posts, edits and removes messages. Its methods block while pacing holds them back.
type Sender struct {
	// Failures counts the errors given to LogFailure that were worth a warning.
	Failures atomic.Uint64

	platforms chat.Platforms
	matches   *matches.Service
	jobs      *jobs.Runner
	// editing keeps one edit in flight for a message.
	editing jobs.Locks[address]
	// cards maps an address to the newest *cardEdit that has yet to be sent there.
	cards sync.Map
	// stills maps an address to the *chat.File that is due to replace its animation.
	stills sync.Map
}

type address struct {
	room    chat.RoomID
	message chat.MessageID
}

// PostFunc is one of the ways to send a new message, such as chat.Reply's Whisper.
type PostFunc func(context.Context, chat.Draw) (chat.MessageID, error)

// drawFunc makes a view for a place with some abilities.
type drawFunc func(chat.Abilities) (chat.View, error)

// Post sends a page as a new message, and follows a room that has moved.
func (s *Sender) Post(place chat.Place, post PostFunc, r view.Renderer, page view.Page) (chat.MessageID, error) {
	draw := drawPage(r, page)
	id, err := s.post(place, post, r.Can, draw)
	if moved, ok := errors.AsType[*chat.MovedError](err); ok {
		s.jobs.Report(s.matches.MoveRoom(place, moved.To), "moving a room")
		return s.post(moved.To, s.unprompted(moved.To), r.Can, draw)
	}
	return id, err
}

// Show edits a message or, if there is none, it is gone or a reply wants it, posts the page afresh. It gives the message that now shows it.
func (s *Sender) Show(place chat.Place, message chat.MessageID, reply chat.Reply, r view.Renderer, page view.Page) (chat.MessageID, error) {
	posted, isNew, err := s.editOrPost(place, message, reply, r, drawPage(r, page), drawPage(r, page))
	if isNew && message != "" && message != posted {
		s.Retire(place, message)
	}
	return posted, err
}

// editOrPost is Show, but leaves the old message where it is.
func (s *Sender) editOrPost(place chat.Place, message chat.MessageID, reply chat.Reply, r view.Renderer, edited, fresh drawFunc) (shownBy chat.MessageID, isNew bool, err error) {
	post := s.unprompted(place)
	if reply != nil {
		post = reply.Post
	} else if message != "" {
		if err := s.edit(place, message, edited); !errors.Is(err, chat.ErrGone) {
			return message, false, err
		}
	}
	posted, err := s.post(place, post, place.Can, fresh)
	if err == nil {
		return posted, true, nil
	}
	if reply != nil {
		s.Apologise(reply, r, err)
	}
	return message, false, err
}

func drawPage(r view.Renderer, page view.Page) drawFunc {
	return func(can chat.Abilities) (chat.View, error) {
		r.Can = can
		return page(r), nil
	}
}

func (s *Sender) unprompted(place chat.Place) PostFunc {
	return func(ctx context.Context, draw chat.Draw) (chat.MessageID, error) {
		if !place.Can.Has(chat.CanPost) {
			return "", chat.ErrUnreachable
		}
		return s.platforms[place.Platform].Post(ctx, place, draw)
	}
}

func (s *Sender) post(place chat.Place, post PostFunc, can chat.Abilities, draw drawFunc) (id chat.MessageID, err error) {
	sent, err := withFileFallback(can, draw, func(draw chat.Draw) (err error) {
		id, err = post(s.jobs.Sending, draw)
		return err
	})
	if err == nil {
		s.bringToRest(place, id, sent)
	}
	return id, err
}

func (s *Sender) edit(place chat.Place, message chat.MessageID, draw drawFunc) error {
	defer s.editing.Lock(address{place.Room, message})()
	return s.editLocked(place, message, draw)
}

func (s *Sender) editLocked(place chat.Place, message chat.MessageID, draw drawFunc) error {
	sent, err := withFileFallback(place.Can, draw, func(draw chat.Draw) error {
		return s.platforms[place.Platform].Edit(s.jobs.Sending, place, message, draw)
	})
	if s.stills.Delete(address{place.Room, message}); err == nil {
		s.bringToRest(place, message, sent)
	}
	return err
}

// withFileFallback sends a view, and gives the one that went. If its file is refused, it
// tries an animation's still, and then no file. A panic in drawing becomes an error.
func withFileFallback(can chat.Abilities, draw drawFunc, send func(chat.Draw) error) (sent chat.View, err error) {
	stillOnly := false
	safely := func() (chat.View, error) {
		err := jobs.Catch(func() (err error) {
			sent, err = draw(can)
			return err
		})
		if stillOnly {
			sent, _ = atRest(sent)
		}
		return sent, err
	}
	err = send(safely)
	if _, stillOnly = atRest(sent); stillOnly && errors.Is(err, chat.ErrNoFiles) {
		err = send(safely)
	}
	if errors.Is(err, chat.ErrNoFiles) {
		can &^= chat.CanAttach
		err = send(safely)
	}
	return sent, err
}

type cardEdit struct {
	renderer view.Renderer
	page     view.Page
}

// errObsolete stops a message that is no longer wanted.
var errObsolete = errors.New("the message is no longer wanted")

// EditCard notes a card's newest page, and returns the function that sends it. A slow
// chat skips to the newest page, and a message that has become a board is left alone.
func (s *Sender) EditCard(place chat.Place, message chat.MessageID, r view.Renderer, page view.Page) (send func() error) {
	at, edit := address{place.Room, message}, &cardEdit{r, page}
	s.cards.Store(at, edit)
	return func() error {
		defer s.editing.Lock(at)()
		if newest, _ := s.cards.Load(at); newest != edit {
			return nil
		}
		defer func() { s.cards.CompareAndDelete(at, edit) }()
		checkIsCard := func() error {
			rec, err := s.matches.ShownBy(place.Room, message)
			if rec != nil {
				return errObsolete
			}
			return err
		}
		err := s.editLocked(place, message, func(can chat.Abilities) (chat.View, error) {
			if newest, ok := s.cards.Load(at); ok {
				edit = newest.(*cardEdit)
			}
			r := edit.renderer
			r.Can = can
			return edit.page(r), checkIsCard()
		})
		if errors.Is(err, chat.ErrGone) && checkIsCard() != nil {
			return nil
		}
		return err
	}
}

// Retire takes away a message that another has replaced. One that stays does no harm.
func (s *Sender) Retire(place chat.Place, message chat.MessageID) {
	s.stills.Delete(address{place.Room, message})
	if err := s.platforms[place.Platform].Retire(s.jobs.Sending, place, message); err != nil {
		s.jobs.Log.Debug("an old message could not be removed", "error", err)
	}
}

// Apologise sends the plainest of answers after another has failed, so that nobody is left waiting.
func (s *Sender) Apologise(reply chat.Reply, r view.Renderer, cause error) {
	if _, moved := errors.AsType[*chat.MovedError](cause); !moved && !errors.Is(cause, errObsolete) {
		// The first failure is the one that is logged.
		_, _ = reply.Whisper(s.jobs.Sending, chat.Fixed(view.Note(r.Say("fault.undelivered"))))
	}
}

// LogFailure logs a message that did not arrive, if there is an error.
func (s *Sender) LogFailure(err error) {
	switch {
	case err == nil, s.jobs.Sending.Err() != nil, errors.Is(err, errObsolete):
	case errors.Is(err, chat.ErrUnreachable):
		s.jobs.Log.Debug("a place is out of reach", "error", err)
	default:
		s.Failures.Add(1)
		s.jobs.Log.Warn("a message was not delivered", "error", err)
	}
}

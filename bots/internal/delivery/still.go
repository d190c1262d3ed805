package delivery

import (
	"errors"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/store"
)

// watchingTime is allowed for a client to fetch an animation, and for its last move to sink in.
const watchingTime = 2 * time.Second

// Animates reports whether a board of some style would be animated in a place just now.
func (s *Sender) Animates(place chat.Place, style store.Style) bool {
	return style == view.Animated && place.Can.Has(chat.CanAttach) && s.HasSendBudget(place)
}

// atRest gives a view with its animation's still in the animation's place, if it has one.
func atRest(v chat.View) (_ chat.View, ok bool) {
	if ok = v.File != nil && v.File.Still != nil; ok {
		v.File = v.File.Still
	}
	return v, ok
}

// bringToRest replaces an animation that a message has just been given with its still, once it has
// played, unless the message changes first. Some clients loop every animation, and some play none.
func (s *Sender) bringToRest(place chat.Place, message chat.MessageID, sent chat.View) {
	rest, ok := atRest(sent)
	if !ok || message == "" {
		return
	}
	at, still, wait := address{place.Room, message}, rest.File, sent.File.Length+watchingTime
	s.stills.Store(at, still)
	s.jobs.Go(func() {
		_ = chat.Sleep(s.jobs.Searching, wait) // a shutdown sends it at once
		defer s.editing.Lock(at)()
		if !s.stills.CompareAndDelete(at, still) {
			return
		}
		// The animation ends on the same picture, so nothing is lost if this fails.
		if err := s.platforms[place.Platform].Edit(s.jobs.Sending, place, message, chat.Fixed(rest)); !errors.Is(err, chat.ErrGone) {
			s.LogFailure(err)
		}
	})
}

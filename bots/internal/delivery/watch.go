package delivery

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/board"
	"mancala/game/match"
	"mancala/store"
)

const (
	// A copy is edited only where spareRequests could go at once, which it looks for after each watchPause.
	// That leaves the players' edits first in line, with their allowance nearly whole.
	spareRequests = 4
	watchPause    = 100 * time.Millisecond
	// watchGap spaces the edits of all copies, so that each sees what the last has spent.
	watchGap = 50 * time.Millisecond
	// A private copy stops after watchLasts, or when its match has maxWatchers newer ones. Its Refresh button starts it again.
	watchLasts  = 24 * time.Hour
	maxWatchers = 200
)

// watchers holds the copies that follow matches.
type watchers struct {
	turns *rate.Limiter

	mu      sync.Mutex
	byMatch map[match.ID][]*watcher
}

// watcher is one copy. The last two fields are under the watchers' lock.
type watcher struct {
	// shared marks a match's stored Copy, which has no message or renderer here.
	shared   bool
	place    chat.Place
	message  chat.MessageID
	renderer view.Renderer
	since    time.Time

	// due is the newest record, which it is busy with until it has shown it.
	due  *store.SavedMatch
	busy bool
}

// Watch has a private copy, which shows rec, follow its match until the bot stops.
func (l *Loop) Watch(rec *store.SavedMatch, place chat.Place, message chat.MessageID, r view.Renderer) {
	if !place.Direct {
		place.Can &^= chat.CanEdit // only the token of the last press reaches it
	}
	id, w := rec.Match.ID(), &watcher{place: place, message: message, renderer: r, since: l.now()}
	l.watchers.drop(func(old *watcher) bool {
		return old.message == message && old.place.Room == place.Room || l.now().Sub(old.since) > watchLasts
	})
	// The match's lock keeps a move from slipping in between.
	_ = l.matches.With(id, func(d *matches.Draft) error {
		l.watchers.mu.Lock()
		defer l.watchers.mu.Unlock()
		others := l.watchers.byMatch[id]
		if l.watchers.byMatch[id] = append(others[max(0, len(others)+1-maxWatchers):], w); d.Edition != rec.Edition {
			l.give(w, d.SavedMatch)
		}
		return nil
	})
}

func (all *watchers) drop(unwanted func(*watcher) bool) {
	all.mu.Lock()
	defer all.mu.Unlock()
	for id, some := range all.byMatch {
		all.byMatch[id] = slices.DeleteFunc(some, unwanted)
	}
	maps.DeleteFunc(all.byMatch, func(_ match.ID, some []*watcher) bool { return len(some) == 0 })
}

// updateCopies has every copy of a match show its newest record.
func (l *Loop) updateCopies(rec *store.SavedMatch) {
	l.watchers.mu.Lock()
	defer l.watchers.mu.Unlock()
	id := rec.Match.ID()
	if rec.Copy.Place.Room != "" && !slices.ContainsFunc(l.watchers.byMatch[id], func(w *watcher) bool { return w.shared }) {
		l.watchers.byMatch[id] = append(l.watchers.byMatch[id], &watcher{shared: true, place: rec.Copy.Place, since: l.now()})
	}
	for _, w := range l.watchers.byMatch[id] {
		l.give(w, rec)
	}
}

// give needs the watchers' lock.
func (l *Loop) give(w *watcher, rec *store.SavedMatch) {
	if w.due = rec; !w.busy {
		w.busy = true
		l.jobs.Go(func() { l.follow(w) })
	}
}

// follow shows what is due until nothing is, and drops the copy at its match's end or when it is out of reach.
func (l *Loop) follow(w *watcher) {
	for busy := true; busy && l.awaitSpare(w.place); {
		l.watchers.mu.Lock()
		rec := w.due
		l.watchers.mu.Unlock()
		err := l.showCopy(w, rec)
		if errors.Is(err, chat.ErrGone) || errors.Is(err, chat.ErrUnreachable) || rec.Match.Phase() == match.Ended {
			l.watchers.drop(func(each *watcher) bool { return each == w })
			return
		}
		l.LogFailure(err)
		l.watchers.mu.Lock()
		busy = w.due != rec
		w.busy = busy
		l.watchers.mu.Unlock()
	}
}

// awaitSpare waits until an edit in a place would hold up no board. It gives false if the bot is stopping.
func (l *Loop) awaitSpare(place chat.Place) bool {
	ctx, platform := l.jobs.Searching, l.platforms[place.Platform]
	for platform != nil && chat.Sleep(ctx, watchPause) == nil {
		if platform.Delay(place, spareRequests) <= 0 && l.watchers.turns.Wait(ctx) == nil && platform.Delay(place, spareRequests) <= 0 {
			return true
		}
	}
	return false
}

func (l *Loop) showCopy(w *watcher, rec *store.SavedMatch) error {
	draw := func(r view.Renderer) drawFunc {
		return func(can chat.Abilities) (chat.View, error) {
			r.Can = can
			return board.Copy(r, rec, l.matches.SettledBy(rec))
		}
	}
	if !w.shared {
		return l.edit(w.place, w.message, draw(w.renderer))
	}
	// Which message shows it changes with no new edition, so that is read afresh.
	stored, err := l.matches.Get(rec.Match.ID())
	if err != nil || stored.Copy.Place.Room != w.place.Room {
		return chat.ErrGone
	}
	shown, settings := stored.Copy, l.settingsOf(w.place)
	r := l.views.Renderer(w.place.Platform, settings.Language, shown.Language)
	if r.Style = cmp.Or(settings.Style, shown.Style); shown.Message == "" {
		shown.Message, err = l.post(w.place, l.unprompted(w.place), w.place.Can, draw(r))
	} else if err = l.edit(w.place, shown.Message, draw(r)); errors.Is(err, chat.ErrGone) {
		shown = store.Board{}
	}
	if shown == stored.Copy {
		return err
	}
	return cmp.Or(l.matches.Update(rec.Match.ID(), func(d *matches.Draft) error {
		if d.Copy != stored.Copy {
			return matches.ErrUnchanged
		}
		d.Copy, d.Hidden = shown, true
		return nil
	}), err)
}

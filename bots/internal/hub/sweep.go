package hub

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"mancala/game/match"
	"mancala/store"
)

const (
	sweepEvery = time.Second
	// tidyEvery is how many sweeps pass between saving the uptime and deleting what is old.
	tidyEvery = 15
	// asleep is the gap between sweeps that means the machine was suspended.
	asleep = 30 * time.Second
	// sweepBatch bounds the matches handled, and the keys deleted, in one step.
	sweepBatch = 1000
	// sweepWidth is how many matches are handled side by side, so that they share commits.
	sweepWidth = 64
)

// Run redraws the boards that are behind, resumes CPU turns and acts on deadlines, until ctx ends.
func (h *Hub) Run(ctx context.Context) {
	ticker := time.NewTicker(sweepEvery)
	defer ticker.Stop()
	for n := 0; ctx.Err() == nil; n++ {
		h.sweep(n%tidyEvery == 0)
		// The wall clock, as the monotonic one may stand still in suspension.
		before := time.Now().Round(0)
		select {
		case <-ctx.Done():
		case <-ticker.C:
		}
		if time.Since(before) > asleep {
			h.uptime.interrupt()
		}
	}
}

// Sweep does at once all that Run would do at this time. It is for a controlled clock.
func (h *Hub) Sweep() { h.sweep(true) }

func (h *Hub) sweep(tidy bool) {
	h.report(guard(func() error {
		saving := h.store.Health() == nil // on a full disk nobody can move
		for id, platform := range h.platforms {
			h.uptime.observe(store.PlatformID(id), saving && platform.Health() == nil, h.now())
		}
		err := errors.Join(h.saveProgress(tidy), h.resume(), h.ringAlarms())
		if tidy {
			err = errors.Join(err, h.tidy())
		}
		if !saving && errors.Is(err, store.ErrNotSaved) {
			return nil // it has been logged once
		}
		return err
	}), "sweeping")
}

// saveProgress tells the store which boards are up to date. A crash before it only costs a redraw.
func (h *Hub) saveProgress(uptime bool) error {
	shown, saved := h.courier.progress()
	if len(shown) == 0 && !uptime {
		return nil
	}
	figures := h.uptime.snapshot()
	err := h.store.Update(func(tx *store.Tx) error {
		for id, edition := range shown {
			if err := tx.MarkShown(id, edition); err != nil {
				return err
			}
		}
		return tx.PutUptimes(figures)
	})
	if err == nil {
		saved()
	}
	return err
}

// resume takes up what a crash or a failed delivery left undone.
func (h *Hub) resume() error {
	pending, err := read(h, func(tx *store.Tx) ([]match.ID, error) { return tx.Pending(), nil })
	taken := 0
	for _, id := range pending {
		if taken == sweepBatch {
			break
		}
		if !h.courier.due(id, h.now()) || h.thinkers.thinking(id) {
			continue
		}
		taken++
		err := h.visit(id, func(d *draft) error {
			// A request may have taken the match in hand while its lock was awaited.
			if h.courier.idle(id) {
				h.follow(h.courier.hold(d.Record))
			}
			return nil
		})
		if err != nil {
			h.courier.postpone(id)
		}
	}
	return err
}

func (h *Hub) ringAlarms() error {
	due, err := read(h, func(tx *store.Tx) ([]match.ID, error) { return tx.Due(h.now(), sweepBatch), nil })
	return errors.Join(err, h.changeAll(due, ring))
}

// changeAll makes one change to many matches. A fault in one does not stop the others.
func (h *Hub) changeAll(ids []match.ID, edit func(*draft) error) error {
	var group errgroup.Group
	group.SetLimit(sweepWidth)
	for _, id := range ids {
		group.Go(func() error { return guard(func() error { return h.change(id, edit) }) })
	}
	return group.Wait()
}

// ring acts on a match's alarm, if one is due.
func ring(d *draft) error {
	m := d.Match
	for _, b := range d.Boards {
		if b.Alarm == match.Warning {
			m.Warned(d.now) // nobody forfeits before their warning has arrived
		}
	}
	alarm := m.Ring(d.now)
	d.unseen = alarm == 0
	for i := range d.Boards {
		if b := &d.Boards[i]; (alarm == match.Nudge || alarm == match.Warning) && b.Serves[m.Position().Turn()] {
			b.Alarm = alarm
		}
	}
	return nil
}

// tidy forgets what is too old to matter.
func (h *Hub) tidy() error {
	now := h.now()
	h.requests.prune(now)
	h.guesses.prune(now)
	return h.store.Update(func(tx *store.Tx) error {
		_, err := tx.ForgetSeen(now, 10*sweepBatch)
		if err == nil && h.keep > 0 {
			_, err = tx.DeleteEnded(now.Add(-h.keep), sweepBatch)
		}
		return err
	})
}

package hub

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"time"

	"mancala/game"
	"mancala/game/match"
	"mancala/game/search"
	"mancala/store"
)

const (
	// patience is how long a board waits for the CPU's answer, so that a quick turn costs one edit.
	patience = 300 * time.Millisecond
	// busyPause is the wait before asking a full engine again.
	busyPause = 250 * time.Millisecond
)

// thinkers holds the CPU turns in progress, at most one for a match.
type thinkers struct {
	mu    sync.Mutex
	turns map[match.ID]*thinker
}

type thinker struct {
	// revision is the newest that this turn has reached.
	revision match.Revision
	cancel   context.CancelFunc
}

// follow shows a committed record, and starts or stops the CPU as it requires.
func (h *Hub) follow(t *ticket) {
	m, all := t.record.Match, &h.thinkers
	all.mu.Lock()
	defer all.mu.Unlock()
	current := all.turns[m.ID()]
	news := current == nil || current.revision < m.Revision()
	if current != nil && news {
		current.cancel()
		delete(all.turns, m.ID())
	}
	if !news || !m.CPUToMove() {
		t.send()
		return
	}
	ctx, cancel := context.WithCancel(h.searching)
	turn := &thinker{m.Revision(), cancel}
	put(&all.turns, m.ID(), turn)
	h.spawn(func() {
		defer all.end(m.ID(), turn)
		if err := h.think(ctx, turn, t); ctx.Err() == nil && !errors.Is(err, errStale) {
			h.report(err, "playing the CPU's turn")
		}
	})
}

func (all *thinkers) end(id match.ID, turn *thinker) {
	all.mu.Lock()
	defer all.mu.Unlock()
	turn.cancel()
	if all.turns[id] == turn {
		delete(all.turns, id)
	}
}

func (all *thinkers) thinking(id match.ID) bool {
	all.mu.Lock()
	defer all.mu.Unlock()
	return all.turns[id] != nil
}

// think plays the CPU's whole turn. Each sowing is a commit of its own, and the boards show them together.
func (h *Hub) think(ctx context.Context, turn *thinker, first *ticket) error {
	held := []*ticket{first}
	impatient := time.AfterFunc(patience, first.send)
	defer func() {
		impatient.Stop()
		for _, t := range held {
			t.send()
		}
	}()
	for rec := first.record; rec.Match.CPUToMove(); rec = held[len(held)-1].record {
		pit, err := h.choose(ctx, rec)
		if err != nil {
			return err
		}
		tickets, err := h.amend(rec.Match.ID(), func(d *draft) error {
			if d.revision != rec.Match.Revision() {
				return errStale // a resignation or an undo came first
			}
			_, err := d.Match.Move(d.Match.Position().Turn(), pit, d.now)
			return err
		})
		if err != nil {
			return err
		}
		h.moves.Add(1)
		held = append(held, tickets...)
		h.thinkers.mu.Lock()
		turn.revision = tickets[0].record.Match.Revision()
		h.thinkers.mu.Unlock()
	}
	return nil
}

func (h *Hub) choose(ctx context.Context, rec *store.Record) (game.Pit, error) {
	m := rec.Match
	level, err := search.ParseLevel(m.Player(game.North).CPU)
	if err != nil {
		return 0, err
	}
	request := search.Request{Level: level, Owner: search.Owner(m.Player(game.South).ID), Seed: rand.Uint64()}
	for {
		pit, err := h.engine.Choose(ctx, m.Game(), request)
		if !errors.Is(err, search.ErrBusy) {
			return pit, err
		}
		select {
		case <-ctx.Done():
			return 0, ctx.Err()
		case <-time.After(busyPause):
		}
	}
}

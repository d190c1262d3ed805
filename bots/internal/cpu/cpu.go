// Package cpu plays the CPU's turns, as an observer of matches.
package cpu

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/jobs"
	"mancala/bots/internal/matches"
	"mancala/game"
	"mancala/game/match"
	"mancala/game/search"
	"mancala/store"
)

// busyPause is the wait before asking a full engine again.
const busyPause = 250 * time.Millisecond

// Player has at most one turn in progress for each match.
type Player struct {
	// Moves counts the sowings made.
	Moves atomic.Uint64

	engine  *search.Engine
	matches *matches.Service
	jobs    *jobs.Runner
	pause   func(*store.SavedMatch) time.Duration

	mu    sync.Mutex
	turns map[match.ID]*turn
}

type turn struct {
	revision  match.Revision
	notBefore time.Time
	cancel    context.CancelFunc
}

// New makes a Player, which must then be made an observer. pause gives the least time that a turn should take.
func New(engine *search.Engine, m *matches.Service, runner *jobs.Runner, pause func(*store.SavedMatch) time.Duration) *Player {
	return &Player{engine: engine, matches: m, jobs: runner, pause: pause, turns: map[match.ID]*turn{}}
}

// Committed cancels a turn that the match has left behind, and starts one if the CPU is to move.
func (p *Player) Committed(rec *store.SavedMatch, _ bool) {
	m := rec.Match
	if !m.AgainstCPU() {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if old := p.turns[m.ID()]; old != nil {
		if old.revision == m.Revision() {
			return
		}
		old.cancel()
	}
	if !m.CPUToMove() {
		return
	}
	ctx, cancel := context.WithCancel(p.jobs.Searching)
	t := &turn{m.Revision(), time.Now().Add(p.pause(rec)), cancel}
	p.turns[m.ID()] = t
	p.jobs.Go(func() {
		defer p.end(m.ID(), t)
		if err := p.play(ctx, m.ID(), t); ctx.Err() == nil {
			p.jobs.Report(err, "playing the CPU's turn")
		}
	})
}

func (p *Player) end(id match.ID, t *turn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	t.cancel()
	if p.turns[id] == t {
		delete(p.turns, id)
	}
}

// Thinking reports whether a turn is in progress.
func (p *Player) Thinking(id match.ID) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.turns[id] != nil
}

// play works out a whole turn on a copy of the match, outside its lock, and commits it at once.
func (p *Player) play(ctx context.Context, id match.ID, t *turn) error {
	rec, err := p.matches.Get(id)
	if err != nil {
		return err
	}
	guard, err := p.matches.Guard(rec.Match.Player(game.South).ID, rec.Match.Rules().Variant(), false)
	if err != nil {
		return err
	}
	var pits []game.Pit
	var unsearched bool
	for m := rec.Match; m.CPUToMove(); {
		// A random move tells nothing of a guarded position, and the game goes on.
		legal := m.Position().Legal()
		pit := legal[rand.N(len(legal))]
		if len(legal) > 1 && guard.Covers(m.Position()) {
			unsearched = true
		} else {
			pit, err = p.choose(ctx, m)
		}
		if err == nil {
			_, err = m.Move(game.North, pit, m.Since())
		}
		if err != nil {
			return err
		}
		pits = append(pits, pit)
	}
	if err := chat.Sleep(ctx, time.Until(t.notBefore)); err != nil {
		return err
	}
	return p.matches.Update(id, func(d *matches.Draft) error {
		if d.Match.Revision() != t.revision {
			return matches.ErrUnchanged // a resignation or an undo came first
		}
		for _, pit := range pits {
			if _, err := d.Match.Move(game.North, pit, d.Now); err != nil {
				return err
			}
		}
		if unsearched {
			d.Assisted, d.Unsearched = true, d.Match.Revision()
		}
		p.Moves.Add(uint64(len(pits)))
		return nil
	})
}

func (p *Player) choose(ctx context.Context, m *match.Match) (game.Pit, error) {
	level, err := search.ParseLevel(m.Player(game.North).CPU)
	if err != nil {
		return 0, err
	}
	request := search.Request{Level: level, Owner: search.Owner(m.Player(game.South).ID), Seed: uint64(m.ID())}
	for {
		pit, err := p.engine.Choose(ctx, m.Game(), request)
		if !errors.Is(err, search.ErrBusy) {
			return pit, err
		}
		if err := chat.Sleep(ctx, busyPause); err != nil {
			return 0, err
		}
	}
}

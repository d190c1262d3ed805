// Package hub routes each event to its command, limits its sender, and wires the other packages together.
//
// A press goes one way: adapter → hub → a command → matches → commit → observers → delivery → adapter.
package hub

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/command/account"
	"mancala/bots/internal/command/admin"
	"mancala/bots/internal/command/learn"
	"mancala/bots/internal/command/organise"
	"mancala/bots/internal/command/play"
	"mancala/bots/internal/cpu"
	"mancala/bots/internal/delivery"
	"mancala/bots/internal/jobs"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/request"
	"mancala/bots/internal/schedule"
	"mancala/bots/internal/tournaments"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game/search"
	"mancala/store"
)

const (
	defaultGames    = 20
	defaultRequests = 240
)

// Options is what a hub works with.
type Options struct {
	// Store and Engine are the caller's to close, after the hub.
	Store     *store.Store
	Engine    *search.Engine
	Platforms []chat.Platform
	// Logger and Now may be nil.
	Logger *slog.Logger
	Now    func() time.Time
	// GamesPerPerson and RequestsPerMinute are 0 for the default, and negative for no limit.
	GamesPerPerson, RequestsPerMinute int
	// KeepFinished is how long an ended match is kept, or 0 for ever.
	KeepFinished time.Duration
	// BackedUp gives when the newest backup was begun, or the present if backups are off.
	// Nothing that ended later is deleted, and nothing at all if it is nil.
	BackedUp func() time.Time
	// Contact and PrivacyURL are the host's, and may be empty.
	Contact, PrivacyURL string
	// CPUPause is how long the result of a move stays on show before the CPU's.
	CPUPause time.Duration
}

// Counts adds up what a hub has done since it was made.
type Counts struct {
	// Commands and Presses count what people sent, and Moves and Refusals what came of it.
	Commands, Presses, Moves, Refusals uint64
	// Faults counts the bot's own errors, and FailedDeliveries the messages that it gave up on.
	Faults, FailedDeliveries uint64
}

// Hub implements chat.Hub.
type Hub struct {
	server    *request.Server
	scheduler *schedule.Scheduler
	cpu       *cpu.Player
	play      *play.Commands
	account   *account.Commands
	routes    routes
	requests  *request.Limiter

	commands, presses, moves atomic.Uint64
}

// New makes a hub that answers events at once, and takes up the erasures and requests that the
// last run left unfinished. Run adds what time brings about.
func New(o Options) (*Hub, error) {
	catalogue, err := words.Load()
	if err != nil {
		return nil, fmt.Errorf("reading the messages: %w", err)
	}
	if o.Now == nil {
		o.Now = time.Now
	}
	platforms := chat.Platforms{}
	for _, p := range o.Platforms {
		platforms[p.ID()] = p
	}
	m, err := matches.New(o.Store, o.Now, cmp.Or(o.GamesPerPerson, defaultGames))
	if err != nil {
		return nil, err
	}
	runner := jobs.New(cmp.Or(o.Logger, slog.New(slog.DiscardHandler)))
	views := view.NewFactory(catalogue, platforms)
	loop := delivery.NewLoop(o.Store, m, views, platforms, runner, o.Now, o.CPUPause)
	h := &Hub{
		server:   &request.Server{Store: o.Store, Matches: m, Delivery: loop, Views: views, Platforms: platforms, Jobs: runner, Now: o.Now},
		cpu:      cpu.New(o.Engine, m, runner, loop.CPUPause),
		play:     play.New(m, runner),
		requests: request.NewLimiter(cmp.Or(o.RequestsPerMinute, defaultRequests), time.Minute),
	}
	tourneys := tournaments.New(tournaments.Options{Store: o.Store, Matches: m, Platforms: platforms, Jobs: runner, Now: o.Now, Remind: loop.Remind})
	m.Observe(loop, tourneys, h.cpu)
	m.OnWrite, m.OnTournament = tourneys.Report, loop.TournamentCommitted
	learning := learn.New(runner.Searching, o.Engine)
	h.scheduler = &schedule.Scheduler{
		Store: o.Store, Matches: m, Delivery: loop, CPU: h.cpu, Tournaments: tourneys, Platforms: platforms, Jobs: runner, Now: o.Now,
		KeepFinished: o.KeepFinished, BackedUp: o.BackedUp, Prune: h.prune, SendDaily: func() { learning.SendDaily(h.server) },
	}
	h.account = &account.Commands{
		Server: h.server, Tournaments: tourneys,
		Policy: account.Policy{Contact: o.Contact, URL: o.PrivacyURL, KeepFinished: o.KeepFinished},
	}
	h.routes.add(h.play, learning, h.account,
		&admin.Commands{Matches: m, Words: catalogue, Sender: loop.Sender, Jobs: runner}, &organise.Commands{Tournaments: tourneys, Delivery: loop})

	for id, p := range platforms {
		if bot := p.Bot().ID; bot != "" {
			runner.Report(m.UseBot(id, bot), "noting the bot's account")
		}
	}
	if err := h.account.ResumeErasures(); err != nil {
		return nil, err
	}
	unfinished, err := h.server.Unfinished()
	runner.Report(err, "taking up unfinished requests")
	for _, r := range unfinished {
		h.server.Serve(r, h.routes.serve)
	}
	return h, nil
}

func (h *Hub) prune(now time.Time, trusted bool) error {
	return h.server.Store.Update(func(tx *store.Tx) error {
		err := tx.DeletePractices(now.Add(-learn.PracticeLasts))
		if !trusted {
			return err
		}
		return errors.Join(err, tx.DeletePastes(now.Add(-learn.PasteLasts)))
	})
}

// Run redraws the boards that are behind, resumes CPU turns and acts on deadlines, until ctx ends.
func (h *Hub) Run(ctx context.Context) { h.scheduler.Run(ctx) }

// Sweep does at once all that Run would do at this time. It is for a controlled clock.
func (h *Hub) Sweep() { h.scheduler.Sweep(true) }

// Settle waits until no answer, board or CPU turn is in flight.
func (h *Hub) Settle(ctx context.Context) error { return h.server.Jobs.Wait(ctx) }

// Close stops every search, and finishes the answers and boards in flight until
// ctx ends. Whatever is left is taken up at the next start.
func (h *Hub) Close(ctx context.Context) {
	s := h.server
	s.Jobs.Stop(ctx)
	s.Jobs.Report(cmp.Or(s.Delivery.SaveProgress(), s.Store.Update(s.Matches.SaveDowntime)), "saving progress")
}

// Counts gives the totals so far.
func (h *Hub) Counts() Counts {
	s := h.server
	return Counts{h.commands.Load(), h.presses.Load(), h.moves.Load() + h.cpu.Moves.Load(), s.Refusals.Load(), s.Jobs.Faults.Load(), s.Delivery.Failures.Load()}
}

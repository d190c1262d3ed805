package bots

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/hub"
	"mancala/bots/internal/jobs"
)

// How long after the order to stop each step may run until.
const (
	eventsDeadline   = 2200 * time.Millisecond
	boardsDeadline   = 3200 * time.Millisecond
	receiptsDeadline = 4 * time.Second
)

// Service is the bot on its platforms.
type Service struct {
	hub       *hub.Hub
	log       *slog.Logger
	platforms []*platform
	// adapters leaves out the platforms whose account was refused from the start.
	adapters []chat.Platform
}

type platform struct {
	name string
	// adapter is nil if the account was refused from the start.
	adapter chat.Platform
	// failure is why it gave up for good.
	failure atomic.Pointer[error]
}

// NewService uses no network. It fails if not one of the accounts could work.
func NewService(options Options, accounts Accounts) (*Service, error) {
	s := &Service{log: options.Logger}
	accounts.each(s.log, func(name string, adapter chat.Remote, err error) { s.add(name, adapter, err) })
	if len(s.adapters) == 0 {
		return nil, cmp.Or(s.lost(), errors.New("there is no token for any platform"))
	}
	return s, s.makeHub(options)
}

func (s *Service) add(name string, adapter chat.Platform, err error) {
	p := &platform{name: name}
	if s.platforms = append(s.platforms, p); err != nil {
		s.fail(p, err)
		return
	}
	p.adapter, s.adapters = adapter, append(s.adapters, adapter)
}

func (s *Service) makeHub(options Options) (err error) {
	options.Platforms = s.adapters
	s.hub, err = hub.New(options)
	return err
}

// Run serves until ctx ends or every platform has, finishes what is in flight within four seconds,
// and returns nil. A platform that fails for good leaves the others running;
// when none is left, the error gives each one's words. Run is called once.
func (s *Service) Run(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var feeds, timers jobs.Queues[string]
	for _, p := range s.platforms {
		if p.adapter != nil {
			feeds.Go(p.name, func() {
				if err := p.adapter.Run(ctx, s.hub, s.hub.Menu()); err != nil && ctx.Err() == nil {
					s.fail(p, err)
				}
			})
		}
	}
	timers.Go("hub", func() { s.hub.Run(ctx) })
	_ = feeds.Wait(ctx) // Either end is the order to stop.
	stop()

	by := func(deadline time.Duration) (context.Context, context.CancelFunc) {
		return context.WithTimeout(context.WithoutCancel(ctx), deadline)
	}
	events, endEvents := by(eventsDeadline)
	defer endEvents()
	boards, endBoards := by(boardsDeadline)
	defer endBoards()
	receipts, endReceipts := by(receiptsDeadline)
	defer endReceipts()
	if feeds.Wait(events) != nil {
		s.log.Warn("stopping with events still in hand")
	}
	s.hub.Close(boards)
	_ = timers.Wait(boards) // What is left is taken up at the next start.
	var flushes sync.WaitGroup
	for _, adapter := range s.adapters {
		flushes.Go(func() { adapter.Flush(receipts) })
	}
	flushes.Wait()
	return s.lost()
}

func (s *Service) fail(p *platform, err error) {
	p.failure.Store(&err)
	s.log.Error("a platform is off until this is mended and the bot restarted", "platform", p.name, "error", err)
}

// lost is nil while any platform may still work.
func (s *Service) lost() (err error) {
	for _, p := range s.platforms {
		failure := p.failure.Load()
		if failure == nil {
			return nil
		}
		err = errors.Join(err, *failure)
	}
	return err
}

// Forget erases a person as their own forget would, and gives their full ID.
func (s *Service) Forget(id string) (chat.PersonID, error) { return s.hub.Forget(id) }

// Status is how a Service is doing.
type Status struct {
	hub.Counts
	Platforms []PlatformStatus
}

// PlatformStatus is how one platform is doing.
type PlatformStatus struct {
	Platform string
	// Trouble is nil while events can arrive.
	Trouble error
}

// Status may be called at any time, from any goroutine.
func (s *Service) Status() Status {
	status := Status{Counts: s.hub.Counts()}
	for _, p := range s.platforms {
		trouble := p.failure.Load()
		if trouble == nil {
			trouble = new(p.adapter.Health())
		}
		status.Platforms = append(status.Platforms, PlatformStatus{p.name, *trouble})
	}
	return status
}

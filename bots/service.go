package bots

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/hub"
)

// Service is the bot on every platform that it has a token for.
type Service struct {
	hub *hub.Hub
	log *slog.Logger

	mu        sync.Mutex
	platforms []platformState
}

// platformState is one platform. Its adapter is nil if the account was refused from the start.
type platformState struct {
	platform string
	adapter  chat.Platform
	// failure is why it gave up for good.
	failure error
}

// NewService uses no network. It fails if not one of the accounts could work.
func NewService(options Options, accounts Accounts) (*Service, error) {
	s := &Service{log: options.logger()}
	for _, a := range accounts.adapters(s.log) {
		opened, err := a.open()
		s.platforms = append(s.platforms, platformState{a.platform, opened, err})
	}
	if len(s.platforms) == 0 {
		return nil, errors.New("there is no token for any platform")
	}
	if err := s.lost(); err != nil {
		return nil, err
	}
	for _, l := range s.platforms {
		if l.failure != nil {
			s.logPlatformFailure(l)
		}
	}
	var err error
	if s.hub, err = options.newHub(s.adapters()...); err != nil {
		return nil, err
	}
	return s, nil
}

// Run serves until ctx ends, finishes what is in flight within four seconds,
// and returns nil. A platform that fails for good leaves the others running;
// when none is left, the error gives each one's words. Run is called once.
func (s *Service) Run(ctx context.Context) error {
	run(ctx, s.hub, s.adapters(), s.log, s.fail)
	return s.lost()
}

func (s *Service) adapters() []chat.Platform {
	var adapters []chat.Platform
	for _, l := range s.platforms {
		if l.failure == nil {
			adapters = append(adapters, l.adapter)
		}
	}
	return adapters
}

func (s *Service) fail(adapter chat.Platform, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for i := range s.platforms {
		if l := &s.platforms[i]; l.adapter == adapter {
			l.failure = err
			s.logPlatformFailure(*l)
		}
	}
}

func (s *Service) logPlatformFailure(l platformState) {
	s.log.Error("a platform is off until this is mended and the bot restarted", "platform", l.platform, "error", l.failure)
}

// lost is nil while any platform may still work.
func (s *Service) lost() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	var failures []error
	for _, l := range s.platforms {
		if l.failure == nil {
			return nil
		}
		failures = append(failures, l.failure)
	}
	return errors.Join(failures...)
}

// Status is how a Service is doing. The counts run from its start.
type Status struct {
	Platforms []PlatformStatus
	// Commands and Presses count what people sent, and Moves and Refusals what came of it.
	Commands, Presses, Moves, Refusals uint64
	// Faults counts the bot's own errors, and FailedDeliveries the messages that it gave up on.
	Faults, FailedDeliveries uint64
}

// PlatformStatus is how one platform is doing.
type PlatformStatus struct {
	Platform string
	// Trouble is nil while events can arrive.
	Trouble error
}

// Status may be called at any time, from any goroutine.
func (s *Service) Status() Status {
	c := s.hub.Counts()
	status := Status{
		Commands: c.Commands, Presses: c.Presses, Moves: c.Moves, Refusals: c.Refusals,
		Faults: c.Faults, FailedDeliveries: c.FailedDeliveries,
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, l := range s.platforms {
		trouble := l.failure
		if l.adapter != nil {
			trouble = cmp.Or(trouble, l.adapter.Health())
		}
		status.Platforms = append(status.Platforms, PlatformStatus{l.platform, trouble})
	}
	return status
}

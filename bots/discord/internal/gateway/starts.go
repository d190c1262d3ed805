package gateway

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"mancala/bots/discord/internal/rest"
	"mancala/bots/internal/uplink"
)

// Discord resets the token of a bot that starts 1,000 sessions in a day.
const (
	// spareStarts of Discord's own count are never used.
	spareStarts = 10
	// Where Discord gives no count, these allow 884 a day.
	startEvery, startBurst = 100 * time.Second, 20
)

var errNoGateway = errors.New("the answer names no gateway: check discord.api_url")

type location = discordgo.GatewayBotResponse

// starts rations new sessions among the shards.
type starts struct {
	options Options
	daily   *rate.Limiter

	// turn is a lock that can be given up on. It guards the fields below.
	turn chan struct{}
	// unused is an answer of Discord's that no session has been started on.
	unused *location
	last   time.Time
}

func newStarts(options Options) *starts {
	return &starts{options: options, daily: rate.NewLimiter(rate.Every(startEvery), startBurst), turn: make(chan struct{}, 1)}
}

// refresh asks Discord where the gateway is and how many shards to run.
func (s *starts) refresh(ctx context.Context, mustCount bool) (location, error) {
	found, err := s.ask(ctx, mustCount)
	if err == nil {
		s.turn <- struct{}{}
		s.unused = &found
		<-s.turn
	}
	return found, err
}

// ask falls back on the route that gives only an address, since a proxy may
// serve no other. With mustCount, a passing fault is to be waited out instead.
func (s *starts) ask(ctx context.Context, mustCount bool) (location, error) {
	found, err := s.get(ctx, rest.GatewayBot)
	switch fault := rest.AsFault(err); {
	case errors.Is(err, errNoGateway):
	case fault == nil, fault.Status == 0, fault.Status == http.StatusTooManyRequests, fault.Passing() && mustCount:
		return found, err
	case fault.Status == http.StatusUnauthorized:
		return location{}, ErrBadToken
	}
	return s.get(ctx, rest.Gateway)
}

func (s *starts) get(ctx context.Context, route rest.Route) (location, error) {
	answer, err := s.options.Client.Do(ctx, route, rest.Body{})
	if err != nil {
		return location{}, err
	}
	var found location
	if json.Unmarshal(answer, &found) != nil || found.URL == "" {
		return location{}, errNoGateway
	}
	found.Shards = max(found.Shards, 1)
	return found, nil
}

// admit waits until a new session may start, and says where. It tells held of a long wait.
func (s *starts) admit(ctx context.Context, held func(error)) (string, error) {
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-ctx.Done():
		return "", ctx.Err()
	}
	for {
		found, err := s.take(ctx)
		if err != nil {
			return "", err
		}
		limit := found.SessionStartLimit
		if limit.Total > 0 && limit.Remaining <= spareStarts {
			pause := max(time.Duration(limit.ResetAfter)*time.Millisecond, s.options.Timing.Identify)
			held(fmt.Errorf("today's Discord logins are nearly used up, so the next waits %s: "+
				"look for a restart loop or another copy of the bot", pause.Round(time.Second)))
			if err := uplink.Sleep(ctx, pause); err != nil {
				return "", err
			}
			continue
		}
		if limit.Total == 0 {
			if err := s.daily.Wait(ctx); err != nil {
				return "", err
			}
		}
		err = uplink.Sleep(ctx, time.Until(s.last.Add(s.options.Timing.Identify)))
		s.last = time.Now()
		return found.URL, err
	}
}

func (s *starts) take(ctx context.Context) (location, error) {
	if found := s.unused; found != nil {
		s.unused = nil
		return *found, nil
	}
	return s.ask(ctx, false)
}

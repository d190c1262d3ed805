package gateway

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"mancala/bots/discord/internal/rest"
	"mancala/bots/internal/chat"
)

// Discord resets the token of a bot that starts 1,000 sessions in a day.
const (
	// spareIdentifies of Discord's own count are never used.
	spareIdentifies = 10
	// Where Discord gives no count, these allow 884 a day.
	identifyEvery, identifyBurst = 100 * time.Second, 20
)

// reshardError stops every shard, so that this many can be started.
type reshardError int

func (reshardError) Error() string { return "discord recommends a different number of shards" }

// awaitIdentify blocks until the shard may start a new session, and gives the address for it.
func (s *shard) awaitIdentify(ctx context.Context) (string, error) {
	g := s.gateway
	if err := g.identifying.Acquire(ctx, 1); err != nil {
		return "", err
	}
	defer g.identifying.Release(1)
	for {
		found, err := s.lookUp(ctx)
		count, limit := max(found.Shards, 1), found.SessionStartLimit
		switch {
		case err != nil:
			return "", err
		case count > s.count, s.refused && count < s.count:
			return "", reshardError(count)
		case s.refused:
			return "", errShards
		case limit.Total == 0:
			err = g.identifies.Wait(ctx)
		case limit.Remaining <= spareIdentifies:
			pause := max(time.Duration(limit.ResetAfter)*time.Millisecond, g.timing.Identify)
			why := fmt.Errorf("today's Discord logins are nearly used up, so the next waits %s: "+
				"look for a restart loop or another copy of the bot", pause.Round(time.Second))
			g.setStatus(s.id, shardStatus{err: why})
			g.log.Error("holding back from the Discord gateway", "error", why)
			_ = chat.Sleep(ctx, pause) // If the context ends, the next look-up fails.
			continue
		}
		err = cmp.Or(err, chat.Sleep(ctx, time.Until(g.lastIdentify.Add(g.timing.Identify))))
		g.lastIdentify = time.Now()
		return found.URL, err
	}
}

// lookUp asks where the gateway is and how many shards to run. It falls back on the route that gives
// only an address, since a proxy may serve no other, unless the count is needed and may yet be had.
func (s *shard) lookUp(ctx context.Context) (discordgo.GatewayBotResponse, error) {
	get := func(path string) (discordgo.GatewayBotResponse, error) {
		found, err := rest.Decode[discordgo.GatewayBotResponse](s.gateway.client.Do(ctx, rest.Get(path), nil))
		if err == nil && found.URL == "" {
			err = rest.ErrBadAnswer
		}
		return found, err
	}
	found, err := get("/gateway/bot")
	switch status := rest.Status(err); {
	case errors.Is(err, rest.ErrBadAnswer):
	case status == 0, status == http.StatusTooManyRequests, rest.IsTemporary(err) && s.refused:
		return found, err
	case status == http.StatusUnauthorized:
		return found, ErrBadToken
	}
	return get("/gateway")
}

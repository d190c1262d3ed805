package gateway

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"mancala/bots/internal/chat"
)

// Discord's close codes that call for more than a resume.
const (
	closeBadToken         = 4004
	closeBadSequence      = 4007
	closeSessionTimedOut  = 4009
	closeBadShard         = 4010
	closeMustShard        = 4011
	closeBadVersion       = 4012
	closeBadIntents       = 4013
	closeForbiddenIntents = 4014
)

const (
	// maxResumes is how many resumes in a row may reach Discord and fail before the session is given up.
	maxResumes = 3
	// maxResumePause keeps a long back-off from outlasting the session. Resumes are not rationed as logins are.
	maxResumePause = 10 * time.Second
)

// steadyAfter is how long a connection must last for the back-off to start afresh.
const steadyAfter = 30 * time.Second

var errShards = errors.New("discord refused the number of shards that it recommends: if discord.api_url names a proxy, let it pass /gateway/bot through")

// shard keeps one session connected.
type shard struct {
	gateway   *Gateway
	listener  Listener
	id, count int
	// refused means that Discord has refused the count of shards.
	refused bool

	// sessionID is empty unless there is a session to resume.
	sessionID string
	// address is where to connect: READY names another for resuming.
	address  string
	sequence atomic.Int64
	// wasReady says that the latest connection became ready.
	wasReady bool
	// resumes counts those sent since a connection was last ready.
	resumes int
}

// identify gives the payload that starts a session. The library's type has fields that Discord has deprecated.
func (s *shard) identify() map[string]any {
	payload := map[string]any{
		"token":      s.gateway.client.Token(),
		"properties": map[string]string{"os": runtime.GOOS, "browser": "mancala", "device": "mancala"},
		// Interactions belong to no intent. This one tells when a server removes the bot.
		"intents": discordgo.IntentGuilds,
	}
	if s.count > 1 {
		payload["shard"] = []int{s.id, s.count}
	}
	return payload
}

func (s *shard) run(ctx context.Context) error {
	g := s.gateway
	pauses := g.timing.Reconnect.BackOff()
	var lost time.Time
	for {
		start := time.Now()
		err := s.connect(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if fatal := fatalCause(err); fatal != nil {
			return fatal
		}
		g.setStatus(s.id, shardStatus{err: fmt.Errorf("%w: %w", errNotConnected, err)})
		if s.wasReady {
			lost = time.Now()
		}
		s.refused = s.refused || websocket.IsCloseError(err, closeBadShard, closeMustShard)
		expired := s.sessionID != "" && time.Since(lost) >= g.timing.Resume
		if expired || s.refused || s.resumes >= maxResumes || endsSession(err) {
			s.sessionID = ""
		}
		var pause time.Duration
		if expired || s.wasReady && time.Since(start) >= steadyAfter {
			pauses.Reset()
		} else if pause = pauses.NextBackOff(); s.sessionID != "" {
			pause = min(pause, maxResumePause)
		}
		if errors.Is(err, errReconnect) {
			g.log.Debug("Discord asked for a reconnect", "shard", s.id)
		} else {
			g.log.Warn("not connected to the Discord gateway", "shard", s.id, "error", err, "retry_in", pause)
		}
		if err := chat.Sleep(ctx, pause); err != nil {
			return err
		}
	}
}

// connect runs one connection, and says why it ended.
func (s *shard) connect(ctx context.Context) (err error) {
	s.wasReady = false
	if s.sessionID == "" {
		s.sequence.Store(0)
		if s.address, err = s.awaitIdentify(ctx); err != nil {
			return err
		}
	}
	return runConn(ctx, s)
}

func endsSession(err error) bool {
	return errors.Is(err, errInvalidSession) || websocket.IsCloseError(err, closeBadSequence, closeSessionTimedOut)
}

// fatalCause gives the reason to stop if connecting again cannot help.
func fatalCause(err error) error {
	switch {
	case errors.Is(err, ErrBadToken), websocket.IsCloseError(err, closeBadToken):
		return ErrBadToken
	case errors.Is(err, errShards), errors.As(err, new(reshardError)):
		return err
	case websocket.IsCloseError(err, closeBadVersion, closeBadIntents, closeForbiddenIntents):
		return fmt.Errorf("discord no longer accepts the way this release connects, so upgrade mancala: %w", err)
	}
	return nil
}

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

	"mancala/bots/internal/netretry"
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

var errShards = errors.New("discord refused the number of shards")

// shard keeps one session connected.
type shard struct {
	gateway  *Gateway
	listener Listener
	id       int
	identify identify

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

// identify starts a session. The library's type sends fields that Discord has deprecated.
type identify struct {
	Token      string            `json:"token"`
	Properties map[string]string `json:"properties"`
	Intents    discordgo.Intent  `json:"intents"`
	Shard      []int             `json:"shard,omitempty"`
}

func newShard(g *Gateway, listener Listener, id, count int) *shard {
	login := identify{
		Token:      g.options.Client.Token(),
		Properties: map[string]string{"os": runtime.GOOS, "browser": "mancala", "device": "mancala"},
		// Interactions belong to no intent. This one tells when a server removes the bot.
		Intents: discordgo.IntentGuilds,
	}
	if count > 1 {
		login.Shard = []int{id, count}
	}
	return &shard{gateway: g, listener: listener, id: id, identify: login}
}

func (s *shard) run(ctx context.Context) error {
	options := s.gateway.options
	pauses := options.Timing.Reconnect.BackOff()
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
		s.gateway.setStatus(s.id, shardStatus{err: fmt.Errorf("%w: %w", errNotConnected, err)})
		if s.wasReady {
			lost = time.Now()
		}
		expired := s.sessionID != "" && time.Since(lost) >= options.Timing.Resume
		if expired || s.resumes >= maxResumes || endsSession(err) {
			s.sessionID = ""
		}
		var pause time.Duration
		if expired || s.wasReady && time.Since(start) >= options.Timing.Steady {
			pauses.Reset()
		} else if pause = pauses.NextBackOff(); s.sessionID != "" {
			pause = min(pause, maxResumePause)
		}
		if errors.Is(err, errReconnect) {
			options.Logger.Debug("Discord asked for a reconnect", "shard", s.id)
		} else {
			options.Logger.Warn("lost the Discord gateway", "shard", s.id, "error", err, "retry_in", pause)
		}
		if err := netretry.Sleep(ctx, pause); err != nil {
			return err
		}
	}
}

// connect runs one connection, and says why it ended.
func (s *shard) connect(ctx context.Context) (err error) {
	s.wasReady = false
	if s.sessionID == "" {
		s.sequence.Store(0)
		if s.address, err = s.gateway.identifies.wait(ctx, s.onHold); err != nil {
			return err
		}
	}
	return runConn(ctx, s)
}

func (s *shard) onHold(why error) {
	s.gateway.setStatus(s.id, shardStatus{err: why})
	s.gateway.options.Logger.Error("holding back from the Discord gateway", "error", why)
}

// connected is called when a connection becomes ready.
func (s *shard) connected(c *conn) {
	s.wasReady, s.resumes = true, 0
	s.gateway.setStatus(s.id, shardStatus{conn: c})
}

func endsSession(err error) bool {
	return errors.Is(err, errInvalidSession) || websocket.IsCloseError(err, closeBadSequence, closeSessionTimedOut)
}

// fatalCause gives the reason to stop if connecting again cannot help.
func fatalCause(err error) error {
	switch {
	case errors.Is(err, ErrBadToken), websocket.IsCloseError(err, closeBadToken):
		return ErrBadToken
	case websocket.IsCloseError(err, closeBadShard, closeMustShard):
		return errShards
	case websocket.IsCloseError(err, closeBadVersion, closeBadIntents, closeForbiddenIntents):
		return fmt.Errorf("discord no longer accepts the way this release connects, so upgrade mancala: %w", err)
	}
	return nil
}

package gateway

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"mancala/bots/internal/uplink"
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

// maxResumes is how many resumes in a row may fail before the session is given up.
const maxResumes = 3

var errShards = errors.New("discord refused the number of shards")

// shard supervises one session.
type shard struct {
	gateway   *Gateway
	listener  Listener
	id, count int

	session *discordgo.Session
	// address is where the session starts or, once it is resumable, resumes.
	address   string
	resumable bool
	sequence  int64
	// closed is closed when the library has let go of the session's last link.
	closed <-chan struct{}
	// failures counts the links since one last worked.
	failures int
}

func (s *shard) run(ctx context.Context) error {
	options := s.gateway.options
	pauses := options.Timing.Reconnect.Pauses()
	for {
		start := time.Now()
		err := s.connect(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if fatal := fatalCause(err); fatal != nil {
			return fatal
		}
		s.gateway.report(s.id, fmt.Errorf("%w: %w", errNotConnected, err))
		var pause time.Duration
		if s.failures == 0 && time.Since(start) >= options.Timing.Steady {
			pauses.Reset()
		} else {
			pause = pauses.NextBackOff()
		}
		if errors.Is(err, errReconnect) {
			options.Logger.Debug("Discord asked for a reconnect", "shard", s.id)
		} else {
			options.Logger.Warn("lost the Discord gateway", "shard", s.id, "error", err, "retry_in", pause)
		}
		if s.resumable && s.failures < maxResumes && !endsSession(err) {
			// The library takes a second to close, which counts towards the pause.
			pause -= s.awaitClosed(ctx)
		} else {
			s.session, s.resumable = nil, false
		}
		if err := uplink.Sleep(ctx, pause); err != nil {
			return err
		}
	}
}

// awaitClosed waits until the session can be opened again, and says how long that took.
func (s *shard) awaitClosed(ctx context.Context) time.Duration {
	start := time.Now()
	select {
	case <-s.closed:
	case <-ctx.Done():
	case <-time.After(s.gateway.options.Timing.Handshake):
		s.session, s.resumable = nil, false
	}
	return time.Since(start)
}

// connect runs one link, and says why it ended.
func (s *shard) connect(ctx context.Context) (err error) {
	s.failures++
	if s.session == nil {
		if s.address, err = s.gateway.starts.admit(ctx, s.held); err != nil {
			return err
		}
		if s.session, err = newSession(s.gateway.options.Token, s.id, s.count); err != nil {
			return err
		}
	}
	return runLink(ctx, s)
}

func (s *shard) held(why error) {
	s.gateway.report(s.id, why)
	s.gateway.options.Logger.Error("holding back from the Discord gateway", "error", why)
}

// connected is called when a link starts to work.
func (s *shard) connected() {
	s.failures = 0
	s.gateway.report(s.id, nil)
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

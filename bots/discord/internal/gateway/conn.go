package gateway

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"golang.org/x/sync/errgroup"
)

// The gateway's opcodes.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

const (
	maxFrame = 16 << 20
	// closeTimeout bounds the sending of a close frame.
	closeTimeout = 250 * time.Millisecond
)

var (
	errReconnect      = errors.New("discord asked for a reconnect")
	errInvalidSession = errors.New("discord ended the session")
	errBadHello       = errors.New("the gateway's greeting makes no sense")
)

// conn is one websocket connection of a shard. The reader writes only the
// login. After that, only the heartbeat loop writes.
type conn struct {
	shard  *shard
	socket *websocket.Conn
	// interval is the time between heartbeats. It is zero before Hello.
	interval time.Duration
	// greeted is closed once Hello has been answered.
	greeted chan struct{}
	// closed is closed when the connection is over.
	closed <-chan struct{}

	// next is the heartbeat to be sent next, and awaited the one in flight, if any.
	next, awaited atomic.Pointer[heartbeat]
	// wanted asks for the next heartbeat before it is due.
	wanted chan struct{}
}

// runConn connects a shard, and says why the connection ended.
func runConn(ctx context.Context, s *shard) error {
	deadline := time.Now().Add(s.gateway.timing.Handshake)
	socket, err := dial(ctx, s.address, deadline)
	if err != nil {
		return err
	}
	defer socket.Close()
	socket.SetReadLimit(maxFrame)
	// Echoing a normal close would end the session.
	socket.SetCloseHandler(func(int, string) error { return nil })
	if err := socket.SetReadDeadline(deadline); err != nil {
		return err
	}
	loops, running := errgroup.WithContext(ctx)
	c := &conn{shard: s, socket: socket, greeted: make(chan struct{}), closed: running.Done(), wanted: make(chan struct{}, 1)}
	c.next.Store(new(make(heartbeat)))
	loops.Go(c.read)
	loops.Go(func() error { return c.sendHeartbeats(running) })
	<-running.Done()
	// Any close code but the normal one leaves the session resumable.
	code := websocket.CloseServiceRestart
	if ctx.Err() != nil {
		code = websocket.CloseNormalClosure
	}
	_ = socket.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(closeTimeout))
	socket.Close()
	return loops.Wait()
}

// send ignores a failed write: the reader meets the same failure, and with Discord's close code if there is one.
func (c *conn) send(op int, data any) {
	_ = c.socket.WriteJSON(map[string]any{"op": op, "d": data})
}

func (c *conn) read() error {
	var frame bytes.Buffer // reused, which ReadMessage would not do
	for {
		frame.Reset()
		_, reader, err := c.socket.NextReader()
		if err == nil {
			_, err = frame.ReadFrom(reader)
		}
		if err != nil {
			return err
		}
		event := discordgo.Event{Operation: -1}
		if json.Unmarshal(frame.Bytes(), &event) != nil {
			c.shard.gateway.log.Warn("skipped a gateway frame that cannot be decoded", "bytes", frame.Len())
		} else if err := c.handle(&event); err != nil {
			return err
		}
	}
}

func (c *conn) handle(event *discordgo.Event) error {
	switch op := event.Operation; {
	case op == opReconnect, op == opInvalidSession && string(event.RawData) == "true":
		return errReconnect
	case op == opInvalidSession:
		return errInvalidSession
	case c.interval == 0:
		return c.logIn(event)
	case op == opDispatch:
		return c.dispatch(event)
	case op == opHeartbeat:
		c.requestHeartbeat()
	case op == opHeartbeatAck:
		return c.handleAck()
	}
	return nil
}

// logIn answers Hello by resuming the shard's session, or by starting one.
func (c *conn) logIn(event *discordgo.Event) error {
	var hello struct {
		Millis float64 `json:"heartbeat_interval"`
	}
	if event.Operation != opHello || json.Unmarshal(event.RawData, &hello) != nil || hello.Millis < 1 {
		return errBadHello
	}
	c.interval = time.Duration(min(hello.Millis, float64(maxHeartbeatInterval.Milliseconds()))) * time.Millisecond
	if s := c.shard; s.sessionID == "" {
		c.send(opIdentify, s.identify())
	} else {
		s.resumes++
		c.send(opResume, map[string]any{"token": s.gateway.client.Token(), "session_id": s.sessionID, "seq": s.sequence.Load()})
	}
	close(c.greeted)
	return nil
}

func (c *conn) dispatch(event *discordgo.Event) error {
	s := c.shard
	last := s.sequence.Load()
	s.sequence.Store(max(last, event.Sequence))
	switch event.Type {
	case "READY":
		// The library's type for this event lacks the address for resuming.
		var ready struct {
			SessionID         string `json:"session_id"`
			ResumeAt          string `json:"resume_gateway_url"`
			User, Application struct{ ID string }
		}
		if json.Unmarshal(event.RawData, &ready) != nil || ready.User.ID == "" {
			return fmt.Errorf("%w: READY cannot be decoded", errInvalidSession)
		}
		s.sessionID, s.address = ready.SessionID, cmp.Or(ready.ResumeAt, s.address)
		s.listener.Ready(Identity{App: cmp.Or(ready.Application.ID, ready.User.ID), User: ready.User.ID})
		s.reportGuilds(event)
		return c.markReady()
	case "GUILD_CREATE", "GUILD_DELETE":
		s.reportGuilds(event)
	case "RESUMED":
		return c.markReady()
	case "INTERACTION_CREATE":
		// A replay may repeat an event that has been handled.
		if replayed := !s.wasReady; !replayed || event.Sequence > last {
			s.listener.Interaction(event.RawData, replayed)
		}
	}
	return nil
}

// markReady ends the handshake. From here on, the heartbeat loop detects silence.
func (c *conn) markReady() error {
	c.shard.wasReady, c.shard.resumes = true, 0
	c.shard.gateway.setStatus(c.shard.id, shardStatus{conn: c})
	return c.socket.SetReadDeadline(time.Time{})
}

func dial(ctx context.Context, address string, deadline time.Time) (*websocket.Conn, error) {
	target, err := url.Parse(address)
	if err != nil {
		return nil, err
	}
	target = target.JoinPath("/")
	target.RawQuery = "v=" + discordgo.APIVersion + "&encoding=json"
	bounded, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	// The dialer obeys a deadline but not a cancellation while it awaits the upgrade.
	release := func() bool { return false }
	dialer := websocket.Dialer{
		Proxy:          http.ProxyFromEnvironment,
		ReadBufferSize: 32 << 10,
		NetDialContext: func(ctx context.Context, network, host string) (net.Conn, error) {
			conn, err := new(net.Dialer).DialContext(ctx, network, host)
			if err == nil {
				release = context.AfterFunc(bounded, func() { conn.Close() })
			}
			return conn, err
		},
	}
	conn, response, err := dialer.DialContext(bounded, target.String(), nil)
	release()
	if response != nil {
		response.Body.Close()
	}
	return conn, err
}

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
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// The gateway's opcodes.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

const (
	maxFrame     = 16 << 20
	maxHeartbeat = time.Hour
	// goodbye bounds the sending of a close frame.
	goodbye = 250 * time.Millisecond
)

var (
	errReconnect      = errors.New("discord asked for a reconnect")
	errInvalidSession = errors.New("discord ended the session")
	errBadHello       = errors.New("the gateway's greeting makes no sense")
)

// link is one connection. It stands between the socket and the session, which
// identifies, resumes and sends heartbeats through it.
//
// On a socket of its own the library hangs for good on some frames and panics
// on others, hides close codes, ignores the address for resuming, forfeits the
// session when it closes and takes minutes to notice silence. So the link owns
// the socket, and passes on only the frames that the library handles well.
type link struct {
	shard *shard
	// far goes to Discord, near to the session.
	far, near *websocket.Conn
	// silence is how long a working link may be quiet. It is zero before Hello.
	silence time.Duration
	// dispatched is set by the first event, and working by READY or RESUMED.
	dispatched, working bool
}

// runLink connects a shard's session, and says why the connection ended.
func runLink(ctx context.Context, s *shard) error {
	deadline := time.Now().Add(s.gateway.options.Timing.Handshake)
	far, err := dial(ctx, s.address, deadline)
	if err != nil {
		return err
	}
	defer far.Close()
	far.SetReadLimit(maxFrame)
	// Echoing a normal close would forfeit the session.
	far.SetCloseHandler(func(int, string) error { return nil })
	if err := far.SetReadDeadline(deadline); err != nil {
		return err
	}
	defer context.AfterFunc(ctx, func() { hangUp(far, websocket.CloseNormalClosure) })()

	near, opened, err := openOverPipe(s.session)
	if err != nil {
		return err
	}
	l := &link{shard: s, far: far, near: near}
	var writer sync.WaitGroup
	writer.Go(l.write)
	err = l.read()
	if ctx.Err() == nil {
		hangUp(far, websocket.CloseServiceRestart)
	}
	near.Close()
	writer.Wait()

	session, closed := s.session, make(chan struct{})
	s.closed = closed
	go func() {
		defer close(closed)
		<-opened
		_ = session.Close() // It reports only that the pipe is shut.
	}()
	return err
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
	// The dialer heeds a deadline but not a cancellation while it awaits the upgrade.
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

// hangUp closes the socket. Only a normal closure ends the session.
func hangUp(conn *websocket.Conn, code int) {
	_ = conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(goodbye))
	conn.Close()
}

// write carries the session's frames to Discord.
func (l *link) write() {
	for {
		kind, data, err := l.near.ReadMessage()
		if err != nil {
			// With no session behind it, the socket would only wait to time out.
			l.far.Close()
			l.near.Close()
			return
		}
		// The reader meets the same fault, and with the close code if there is one.
		_ = l.far.WriteMessage(kind, data)
	}
}

type frame struct {
	Op       int             `json:"op"`
	Sequence int64           `json:"s"`
	Type     string          `json:"t"`
	Data     json.RawMessage `json:"d"`
}

func (l *link) read() error {
	var buffer bytes.Buffer
	for {
		data, err := l.next(&buffer)
		if err != nil {
			return err
		}
		got := frame{Op: -1}
		if json.Unmarshal(data, &got) != nil {
			l.shard.gateway.options.Logger.Warn("skipped a gateway frame that cannot be decoded", "bytes", len(data))
			continue
		}
		if err := l.handle(got); err != nil {
			return err
		}
		if l.working {
			if err := l.far.SetReadDeadline(time.Now().Add(l.silence)); err != nil {
				return err
			}
		}
	}
}

// next reads a frame from Discord over the last one.
func (l *link) next(buffer *bytes.Buffer) ([]byte, error) {
	_, reader, err := l.far.NextReader()
	if err != nil {
		return nil, err
	}
	buffer.Reset()
	_, err = buffer.ReadFrom(reader)
	return buffer.Bytes(), err
}

func (l *link) handle(got frame) error {
	switch {
	case got.Op == opReconnect, got.Op == opInvalidSession && string(got.Data) == "true":
		return errReconnect
	case got.Op == opInvalidSession:
		return errInvalidSession
	case l.silence == 0:
		return l.hello(got)
	case got.Op == opDispatch:
		l.dispatched = true
		return l.dispatch(got)
	case got.Op == opHeartbeat, got.Op == opHeartbeatAck && l.dispatched:
		return l.tell(`{"op":%d}`, got.Op)
	}
	return nil
}

func (l *link) hello(got frame) error {
	var hello struct {
		Millis float64 `json:"heartbeat_interval"`
	}
	if got.Op != opHello || json.Unmarshal(got.Data, &hello) != nil || hello.Millis < 1 || hello.Millis > float64(maxHeartbeat.Milliseconds()) {
		return errBadHello
	}
	l.silence = time.Duration(hello.Millis)*time.Millisecond + l.shard.gateway.options.Timing.Ack
	return l.tell(`{"op":%d,"d":{"heartbeat_interval":%d}}`, opHello, int64(hello.Millis))
}

// dispatch gives the session only an event's number. The library's decoding
// drops fields that we need, and would cost more than the rest of a press.
func (l *link) dispatch(got frame) error {
	switch got.Type {
	case "READY":
		return l.ready(got)
	case "RESUMED":
		l.working = true
		l.shard.connected()
	case "INTERACTION_CREATE":
		// A session that is closed as it reads may resume from one event too early.
		if l.working || got.Sequence > l.shard.sequence {
			l.shard.listener.Interaction(got.Data, !l.working)
		}
	}
	l.shard.sequence = max(l.shard.sequence, got.Sequence)
	return l.tell(`{"op":0,"s":%d}`, l.shard.sequence)
}

func (l *link) ready(got frame) error {
	var ready struct {
		Session     string `json:"session_id"`
		ResumeAt    string `json:"resume_gateway_url"`
		User        struct{ ID string }
		Application struct{ ID string }
	}
	if json.Unmarshal(got.Data, &ready) != nil || ready.User.ID == "" {
		return fmt.Errorf("%w: READY cannot be decoded", errInvalidSession)
	}
	session, err := json.Marshal(ready.Session)
	if err != nil {
		return err
	}
	s := l.shard
	l.working = true
	s.address, s.resumable, s.sequence = cmp.Or(ready.ResumeAt, s.address), ready.Session != "", got.Sequence
	s.listener.Ready(Identity{App: cmp.Or(ready.Application.ID, ready.User.ID), User: ready.User.ID})
	s.connected()
	return l.tell(`{"op":0,"s":%d,"t":"READY","d":{"session_id":%s}}`, got.Sequence, session)
}

// tell sends the session a frame.
func (l *link) tell(format string, values ...any) error {
	return l.near.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, format, values...))
}

package gateway

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"strings"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// newSession makes a session that asks for no events, caches nothing, logs
// nothing and leaves reconnecting to us.
func newSession(token string, shard, shards int) (*discordgo.Session, error) {
	session, err := discordgo.New("Bot " + token)
	if err != nil {
		return nil, err
	}
	session.Identify.Intents = discordgo.IntentsNone
	session.Identify.Presence.Status = string(discordgo.StatusOnline)
	session.ShardID, session.ShardCount = shard, shards
	session.Compress = false
	session.StateEnabled = false
	session.ShouldReconnectOnError = false
	session.LogLevel = -1
	session.Client = &http.Client{Transport: pipeAddress{}}
	return session, nil
}

// pipeAddress answers the session's one request, for the gateway's address.
// Any will do, since the session dials a pipe.
type pipeAddress struct{}

func (pipeAddress) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(`{"url":"ws://link"}`))}, nil
}

// openOverPipe starts the session's Open on one end of a pipe, and returns the
// other. opened is closed when Open has returned.
func openOverPipe(session *discordgo.Session) (near *websocket.Conn, opened <-chan struct{}, err error) {
	ours, theirs := net.Pipe()
	session.Dialer = &websocket.Dialer{
		NetDialContext: func(context.Context, string, string) (net.Conn, error) { return theirs, nil },
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		if session.Open() != nil {
			theirs.Close()
		}
	}()
	end := pipeEnd{conn: ours, buffer: bufio.NewReadWriter(bufio.NewReader(ours), bufio.NewWriter(ours))}
	request, err := http.ReadRequest(end.buffer.Reader)
	if err == nil {
		near, err = new(websocket.Upgrader).Upgrade(end, request, nil)
	}
	if err != nil {
		ours.Close()
	}
	return near, done, err
}

// pipeEnd is the least of an HTTP server that a websocket upgrade needs.
type pipeEnd struct {
	conn   net.Conn
	buffer *bufio.ReadWriter
}

func (pipeEnd) Header() http.Header                            { return http.Header{} }
func (pipeEnd) WriteHeader(int)                                {}
func (pipeEnd) Write(data []byte) (int, error)                 { return len(data), nil }
func (p pipeEnd) Hijack() (net.Conn, *bufio.ReadWriter, error) { return p.conn, p.buffer, nil }

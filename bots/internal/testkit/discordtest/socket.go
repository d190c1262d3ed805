package discordtest

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/gorilla/websocket"
)

const (
	// A socket that falls this far behind is cut, as Discord cuts a slow reader.
	maxQueued = 1 << 14
	// maxBacklog is how many events a session can replay, at the least.
	maxBacklog = 2048
	// maxPayloads is how many frames a client may send in a minute.
	maxPayloads = 120
)

// socket is one gateway connection. The server's lock guards it.
type socket struct {
	conn     *websocket.Conn
	out      chan outgoing
	resuming bool
	fault    ConnFault
	session  *session
	// dead means that nothing more is sent or read.
	dead bool
	// While stalled, frames collect in held.
	stalled bool
	held    []outgoing
	// received has the times of the last minute's frames.
	received []time.Time
}

type outgoing struct {
	kind int
	data []byte
}

func (k *socket) send(frame []byte) { k.queue(outgoing{websocket.TextMessage, frame}) }

func (k *socket) queue(frame outgoing) {
	if k.dead {
		return
	}
	if k.stalled {
		k.held = append(k.held, frame)
		return
	}
	select {
	case k.out <- frame:
	default:
		k.conn.Close()
	}
}

// close sends a close frame after what is queued. With no code it cuts the connection.
func (k *socket) close(code int) {
	if code == 0 || k.dead || k.stalled {
		k.conn.Close()
	} else {
		k.queue(outgoing{websocket.CloseMessage, websocket.FormatCloseMessage(code, "")})
	}
	k.dead = true
}

// overLimit counts a frame from the client, and reports whether it is one too many.
func (k *socket) overLimit(now time.Time) bool {
	k.received = append(slices.DeleteFunc(k.received, func(at time.Time) bool { return now.Sub(at) >= time.Minute }), now)
	return len(k.received) > maxPayloads
}

func (k *socket) write() {
	for frame := range k.out {
		if k.conn.WriteMessage(frame.kind, frame.data) != nil {
			k.conn.Close()
		}
	}
}

// session outlives its sockets, and keeps recent events for a resume.
type session struct {
	id       string
	socket   *socket
	intents  int
	sequence int
	// backlog ends with the event numbered sequence.
	backlog [][]byte
}

func (s *session) dispatch(name string, event any) {
	data, err := json.Marshal(event)
	if err != nil {
		panic(fmt.Sprintf("discordtest: %s: %v", name, err))
	}
	s.sequence++
	frame := fmt.Appendf(nil, `{"t":%q,"s":%d,"op":0,"d":%s}`, name, s.sequence, data)
	if len(s.backlog) == 2*maxBacklog {
		s.backlog = append([][]byte(nil), s.backlog[maxBacklog:]...)
	}
	if s.socket != nil {
		s.socket.send(frame)
	}
	if name == "RESUMED" {
		frame = nil
	}
	s.backlog = append(s.backlog, frame)
}

// replay sends the events after a sequence number, if they are all still kept.
func (s *session) replay(to *socket, after int) bool {
	missed := s.sequence - after
	if missed < 0 || missed > len(s.backlog) {
		return false
	}
	for _, frame := range s.backlog[len(s.backlog)-missed:] {
		if frame != nil {
			to.send(frame)
		}
	}
	return true
}

package discordtest

import (
	"encoding/json"
	"time"
)

// Mishap spoils one gateway connection. Unless BeforeHello is set, it comes in
// place of READY or RESUMED.
type Mishap struct {
	// Status refuses the upgrade, and NoUpgrade never answers it.
	Status    int
	NoUpgrade bool

	BeforeHello bool
	// Frame is sent as it is, and then the connection is silent or closed.
	Frame string
	// Close is the code to close with.
	Close int
	// Silent sends nothing at all.
	Silent bool
}

// Spoil queues a mishap for each of the next connections.
func (s *Server) Spoil(mishaps ...Mishap) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.mishaps = append(s.gateway.mishaps, mishaps...)
}

// dialled counts a connection and gives its mishap, which is usually zero.
func (s *Server) dialled() (mishap Mishap) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stats.Dials++
	if queue := s.gateway.mishaps; len(queue) > 0 {
		mishap, s.gateway.mishaps = queue[0], queue[1:]
	}
	return mishap
}

// suffer acts out the socket's mishap, and reports whether it had one.
func (k *socket) suffer() bool {
	if k.mishap == (Mishap{}) {
		return false
	}
	if k.mishap.Frame != "" {
		k.send([]byte(k.mishap.Frame))
	}
	if k.mishap.Close != 0 {
		k.close(k.mishap.Close)
	}
	k.deaf = true
	return true
}

func (s *Server) eachSocket(f func(*socket)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for k := range s.gateway.sockets {
		f(k)
	}
	s.stir()
}

// Disconnect closes every connection with a code, or cuts it if that is zero.
// Sessions can be resumed, unless the code says otherwise.
func (s *Server) Disconnect(code int) {
	s.eachSocket(func(k *socket) {
		if code == closeBadSequence || code == closeTimedOut {
			s.gateway.end(k.session)
		}
		k.close(code)
	})
}

// AskReconnect sends opcode 7.
func (s *Server) AskReconnect() { s.lastWord(`{"op":7,"d":null}`, true) }

// InvalidateSession sends opcode 9.
func (s *Server) InvalidateSession(resumable bool) {
	if resumable {
		s.lastWord(`{"op":9,"d":true}`, true)
	} else {
		s.lastWord(invalidSession, false)
	}
}

func (s *Server) lastWord(frame string, resumable bool) {
	s.eachSocket(func(k *socket) {
		k.send([]byte(frame))
		k.deaf = true
		if !resumable {
			s.gateway.end(k.session)
		}
	})
}

// Silence leaves every connection open but dead.
func (s *Server) Silence() { s.eachSocket(func(k *socket) { k.deaf = true }) }

// SendFrame sends any text on every connection.
func (s *Server) SendFrame(frame string) { s.eachSocket(func(k *socket) { k.send([]byte(frame)) }) }

// Dispatch sends an event with any JSON for its data on every connection.
func (s *Server) Dispatch(name, data string) {
	s.eachSocket(func(k *socket) {
		if k.session != nil {
			k.session.dispatch(name, json.RawMessage(data))
		}
	})
}

// RequireShards sets how many shards new sessions must be among.
func (s *Server) RequireShards(shards int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.shards = shards
}

// LimitStarts sets how many identifies are left until the count is reset.
func (s *Server) LimitStarts(left int, resetAfter time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.startsLeft, s.gateway.startsReset = left, s.now().Add(resetAfter)
}

package discordtest

import (
	"encoding/json"
	"net/http"
	"time"
)

// ConnFault breaks one gateway connection. Unless BeforeHello is set, it comes in
// place of READY or RESUMED.
type ConnFault struct {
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

// InjectConnFaults queues a fault for each of the next connections.
func (s *Server) InjectConnFaults(connFaults ...ConnFault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.connFaults = append(s.gateway.connFaults, connFaults...)
}

// countDial counts a connection and gives its fault, which is usually zero.
func (s *Server) countDial() (fault ConnFault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stats.Dials++
	if queue := s.gateway.connFaults; len(queue) > 0 {
		fault, s.gateway.connFaults = queue[0], queue[1:]
	}
	return fault
}

// applyFault carries out the socket's fault, and reports whether it had one.
func (k *socket) applyFault() bool {
	if k.fault == (ConnFault{}) {
		return false
	}
	if k.fault.Frame != "" {
		k.send([]byte(k.fault.Frame))
	}
	if k.fault.Close != 0 {
		k.close(k.fault.Close)
	}
	k.dead = true
	return true
}

func (s *Server) eachSocket(f func(*socket)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for k := range s.gateway.sockets {
		f(k)
	}
	s.broadcast()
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
func (s *Server) AskReconnect() { s.sendLast(`{"op":7,"d":null}`, true) }

// InvalidateSession sends opcode 9.
func (s *Server) InvalidateSession(resumable bool) {
	if resumable {
		s.sendLast(`{"op":9,"d":true}`, true)
	} else {
		s.sendLast(invalidSession, false)
	}
}

func (s *Server) sendLast(frame string, resumable bool) {
	s.eachSocket(func(k *socket) {
		k.send([]byte(frame))
		k.dead = true
		if !resumable {
			s.gateway.end(k.session)
		}
	})
}

// Silence leaves every connection open but dead.
func (s *Server) Silence() { s.eachSocket(func(k *socket) { k.dead = true }) }

// Stall holds back all that the open connections would send, until release delivers it in order.
func (s *Server) Stall() (release func()) {
	s.eachSocket(func(k *socket) { k.stalled = true })
	return func() {
		s.eachSocket(func(k *socket) {
			k.stalled = false
			for _, frame := range k.held {
				k.queue(frame)
			}
			k.held = nil
		})
	}
}

// Outage fails every REST call and answers no login, while the gateway still acknowledges heartbeats.
// Its end also heals any other fault.
func (s *Server) Outage() (end func()) {
	s.Inject(Fault{Status: http.StatusServiceUnavailable, Times: -1})
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.outage = true
	return func() {
		s.Heal()
		s.mu.Lock()
		defer s.mu.Unlock()
		for _, logIn := range s.gateway.awaitingSession {
			logIn()
		}
		s.gateway.outage, s.gateway.awaitingSession = false, nil
	}
}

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

// LimitIdentifies sets how many identifies are left until the count is reset.
func (s *Server) LimitIdentifies(left int, resetAfter time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.identifiesLeft, s.gateway.identifiesReset = left, s.now().Add(resetAfter)
}

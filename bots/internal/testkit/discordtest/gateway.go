package discordtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

const (
	gatewayPath = "/gw"
	resumePath  = "/resume"

	maxClientFrame    = 4096
	dailyIdentifies   = 1000
	privilegedIntents = 1<<1 | 1<<8 | 1<<15

	invalidSession = `{"op":9,"d":false}`
)

// Opcodes that a client may send.
const (
	opHeartbeat = 1
	opIdentify  = 2
	opResume    = 6
)

// Close codes.
const (
	closeUnknownOpcode    = 4001
	closeUndecodable      = 4002
	closeBadToken         = 4004
	closeAuthenticated    = 4005
	closeBadSequence      = 4007
	closeRateLimited      = 4008
	closeTimedOut         = 4009
	closeBadShard         = 4010
	closeMustShard        = 4011
	closeBadVersion       = 4012
	closeForbiddenIntents = 4014
)

type gatewayState struct {
	sockets map[*socket]bool
	// sessions has the newest session of each shard, or nil.
	sessions   []*session
	shards     int
	connFaults []ConnFault
	// During an outage, logins are left unanswered in awaitingSession.
	outage          bool
	awaitingSession []func()

	identifiesLeft  int
	identifiesReset time.Time
}

func newGatewayState() gatewayState {
	return gatewayState{sockets: map[*socket]bool{}, shards: 1}
}

func (g *gatewayState) connected() bool {
	return len(g.sessions) > 0 && !slices.ContainsFunc(g.sessions, func(s *session) bool { return s == nil || s.socket == nil || s.socket.dead })
}

func (g *gatewayState) end(ended *session) {
	if i := slices.Index(g.sessions, ended); i >= 0 {
		g.sessions[i] = nil
	}
}

// renewIdentifies begins a new day if the last is over.
func (g *gatewayState) renewIdentifies(now time.Time) {
	if !now.Before(g.identifiesReset) {
		g.identifiesLeft, g.identifiesReset = dailyIdentifies, now.Add(24*time.Hour)
	}
}

func (s *Server) address(path string) string { return "ws://" + s.http.Listener.Addr().String() + path }

func (s *Server) getGateway(c *call) *refusal {
	c.answer = object{"url": s.address(gatewayPath)}
	return nil
}

func (s *Server) getGatewayBot(c *call) *refusal {
	if s.options.Bare {
		return errNotFound
	}
	g := &s.gateway
	g.renewIdentifies(s.now())
	c.answer = object{"url": s.address(gatewayPath), "shards": g.shards, "session_start_limit": object{
		"total": dailyIdentifies, "remaining": g.identifiesLeft, "reset_after": g.identifiesReset.Sub(s.now()).Milliseconds(), "max_concurrency": 1,
	}}
	return nil
}

func (s *Server) serveGateway(w http.ResponseWriter, request *http.Request) {
	s.serving.Add(1)
	defer s.serving.Done()
	fault := s.countDial()
	if fault.Status != 0 || fault.NoUpgrade {
		s.fail(w, request, &Fault{Status: fault.Status, Hang: fault.NoUpgrade})
		return
	}
	conn, err := new(websocket.Upgrader).Upgrade(w, request, nil)
	if err != nil {
		return
	}
	defer conn.Close()
	k := &socket{conn: conn, out: make(chan outgoing, maxQueued), fault: fault, resuming: strings.HasPrefix(request.URL.Path, resumePath)}
	s.serving.Go(k.write)
	s.sendHello(k, request)
	for {
		_, data, err := conn.ReadMessage()
		if err != nil {
			s.removeSocket(k, websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway))
			return
		}
		s.handleFrame(k, data)
	}
}

func (s *Server) sendHello(k *socket, request *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.sockets[k] = true
	select {
	case <-s.closing:
		k.close(0)
	default:
	}
	switch query := request.URL.Query(); {
	case query.Get("v") != "9" || query.Get("encoding") != "json":
		s.closeForBug(k, closeBadVersion, "the address asks for "+request.URL.RawQuery)
	case k.fault.BeforeHello:
		k.applyFault()
	default:
		k.send(fmt.Appendf(nil, `{"op":10,"d":{"heartbeat_interval":%d}}`, s.options.Heartbeat.Milliseconds()))
	}
}

// removeSocket forgets a socket, and with a normal close its session too.
func (s *Server) removeSocket(k *socket, normal bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if k.session != nil && k.session.socket == k {
		k.session.socket = nil
		if normal {
			s.gateway.end(k.session)
		}
	}
	k.dead = true
	close(k.out)
	delete(s.gateway.sockets, k)
	s.broadcast()
}

// closeForBug closes a socket for something that only a bug could send.
func (s *Server) closeForBug(k *socket, code int, why string) {
	s.t.Errorf("discordtest: closed the gateway with %d: %s", code, why)
	k.close(code)
}

// login is the data of an Identify or a Resume.
type login struct {
	Token    string  `json:"token"`
	Intents  *int    `json:"intents"`
	Shard    *[2]int `json:"shard"`
	Session  string  `json:"session_id"`
	Sequence int     `json:"seq"`

	Properties struct{ OS, Browser, Device string } `json:"properties"`
	Presence   map[string]json.RawMessage           `json:"presence"`
}

func (l login) outdated() bool {
	p := l.Properties
	return p.OS == "" || p.Browser == "" || p.Device == "" || l.Presence != nil && l.Presence["activities"] == nil
}

func (s *Server) handleFrame(k *socket, data []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var frame struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	var asked login
	switch {
	case k.dead:
	case len(data) > maxClientFrame || json.Unmarshal(data, &frame) != nil:
		s.closeForBug(k, closeUndecodable, "a frame is too long or is not JSON")
	case s.options.Heartbeat >= time.Second && k.overLimit(time.Now()):
		s.closeForBug(k, closeRateLimited, "more than 120 payloads in a minute")
	case frame.Op == opHeartbeat:
		s.stats.Heartbeats++
		k.send([]byte(`{"op":11}`))
	case frame.Op != opIdentify && frame.Op != opResume:
		s.closeForBug(k, closeUnknownOpcode, fmt.Sprint("opcode ", frame.Op))
	case k.session != nil:
		s.closeForBug(k, closeAuthenticated, "a second login on one connection")
	case json.Unmarshal(frame.Data, &asked) != nil:
		s.closeForBug(k, closeUndecodable, "a login cannot be decoded")
	case s.revoked || strings.TrimPrefix(asked.Token, "Bot ") != botToken:
		k.close(closeBadToken)
	case k.applyFault():
	case s.gateway.outage:
		s.gateway.awaitingSession = append(s.gateway.awaitingSession, func() { s.logIn(k, frame.Op, asked) })
	default:
		s.logIn(k, frame.Op, asked)
	}
}

func (s *Server) logIn(k *socket, op int, asked login) {
	switch {
	case k.dead:
	case op == opIdentify:
		s.identify(k, asked)
	default:
		s.resume(k, asked)
	}
}

func (s *Server) identify(k *socket, asked login) {
	g := &s.gateway
	g.renewIdentifies(s.now())
	shard, shards := 0, 1
	if asked.Shard != nil {
		shard, shards = asked.Shard[0], asked.Shard[1]
	}
	switch {
	case asked.Intents == nil || *asked.Intents&privilegedIntents != 0:
		s.closeForBug(k, closeForbiddenIntents, "intents are missing or privileged")
		return
	case shard < 0 || shard >= shards:
		s.closeForBug(k, closeBadShard, fmt.Sprint("shard ", shard, " of ", shards))
		return
	case shards < g.shards:
		k.close(closeMustShard)
		return
	case g.identifiesLeft <= 0:
		s.revoked = true
		s.closeForBug(k, closeBadToken, "the day's identifies are spent, so the token is reset")
		return
	}
	g.identifiesLeft--
	s.stats.Identifies++
	if asked.outdated() {
		s.stats.OutdatedLogins++
	}
	if len(g.sessions) != shards {
		g.sessions = make([]*session, shards)
	}
	k.session = &session{id: "session" + s.newID(), socket: k, intents: *asked.Intents}
	g.sessions[shard] = k.session
	ready := object{"v": 9, "session_id": k.session.id, "user": s.people[botID].wire(), "application": object{"id": appID}, "guilds": s.guildsOf(shard, shards)}
	if !s.options.Bare {
		ready["resume_gateway_url"] = s.address(resumePath)
	}
	k.session.dispatch("READY", ready)
	s.broadcast()
}

func (s *Server) resume(k *socket, asked login) {
	i := slices.IndexFunc(s.gateway.sessions, func(known *session) bool { return known != nil && known.id == asked.Session })
	if i < 0 || !k.resuming && !s.options.Bare {
		k.send([]byte(invalidSession))
		return
	}
	resumed := s.gateway.sessions[i]
	if !resumed.replay(k, asked.Sequence) {
		s.gateway.end(resumed)
		k.close(closeBadSequence)
		return
	}
	k.session, resumed.socket = resumed, k
	s.stats.Resumes++
	resumed.dispatch("RESUMED", object{})
	s.broadcast()
}

// Package discordtest is a strict local stand-in for Discord's REST API and
// gateway. It refuses what Discord refuses, and fails the test on an unknown
// call or on a request that only a bug could send. It shares no types with the
// bot or its library.
package discordtest

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net/http/httptest"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"mancala/bots/internal/testkit/standin"
)

const (
	botToken = "c3RhbmQtaW4.bot.token-for-tests"
	appID    = "900000000000000001"
	botID    = "900000000000000002"
	// BotName is the bot's user name, and its handle in a typed line.
	BotName = "mancala"
)

// Options configure a Server. The zero value is Discord as it usually is.
type Options struct {
	// Now is the clock for the 3 seconds and the 15 minutes. Nil means the real one.
	Now func() time.Time
	// Load is for benchmarks and soaks: no schema checks, no file contents kept,
	// and the oldest messages and interactions forgotten.
	Load bool
	// Bare acts as a minimal server: no /gateway/bot, no address for resuming,
	// and no message in the answer to a callback.
	Bare bool
	// NoUserInstall is an app whose portal has user install switched off.
	NoUserInstall bool
	// CommandsOnlyInstall is an app whose Default Install Settings add no bot, as a new app's do.
	CommandsOnlyInstall bool
	// Activities is an app with an entry-point command, which a registration must keep.
	Activities bool
	// Emoji serves the application's emoji. Without it their list is not found, as behind a narrow proxy,
	// and that request is neither counted nor given a fault. So a test pays for no uploads unless it asks.
	Emoji bool
	// Endpoint is the app's Interactions Endpoint URL.
	Endpoint string
	// Heartbeat is the interval that Hello gives. Zero means Discord's own.
	Heartbeat time.Duration
}

// Server is Discord with one bot on it. It outlives any process that connects.
type Server struct {
	t       testing.TB
	options Options
	http    *httptest.Server
	schemas schemas
	closing chan struct{}
	// serving counts the goroutines that the HTTP server does not wait for.
	serving     sync.WaitGroup
	uploadDelay atomic.Int64
	downloads   atomic.Int64

	mu               sync.Mutex
	skew             time.Duration
	lastID           uint64
	changes          int
	interactionCount int
	revoked          bool
	stats            Stats
	faults           []*Fault
	watchers         []func(standin.Room, standin.Message)
	// stateChanged is closed and replaced when a connection or the commands change.
	stateChanged chan struct{}

	people       map[standin.Person]*person
	handles      map[string]*person
	rooms        map[standin.Room]*room
	messages     map[standin.MessageID]*message
	interactions map[string]*interaction
	attachments  map[string]standin.Upload
	commands     []command
	emoji        []Emoji
	gateway      gatewayState
}

var _ standin.App = (*Server)(nil)

// Stats counts what the bot has done.
type Stats struct {
	// Calls counts requests by kind, whatever came of them.
	Calls map[Call]int
	// Callbacks counts accepted callbacks by type.
	Callbacks map[int]int
	// Refusals counts by Discord's error code, leaving out injected faults.
	Refusals map[int]int
	// Dials counts gateway connections, and the others the sessions begun or resumed on them.
	Dials, Identifies, Resumes int
	// Heartbeats counts those that were answered.
	Heartbeats int
	// OutdatedLogins counts the identifies that Discord takes, although their fields are not the documented ones.
	OutdatedLogins int
}

// New starts a server on loopback, which stops when the test ends.
func New(t testing.TB, options Options) *Server {
	t.Helper()
	options.Heartbeat = cmp.Or(options.Heartbeat, 41250*time.Millisecond)
	if options.Now == nil {
		options.Now = time.Now
	}
	bot := &person{id: botID, handle: BotName, name: BotName, bot: true}
	s := &Server{
		t: t, options: options, lastID: 1_000_000_000_000_000_000,
		closing: make(chan struct{}), stateChanged: make(chan struct{}),
		stats:        Stats{Calls: map[Call]int{}, Callbacks: map[int]int{}, Refusals: map[int]int{}},
		people:       map[standin.Person]*person{botID: bot},
		handles:      map[string]*person{BotName: bot},
		rooms:        map[standin.Room]*room{},
		messages:     map[standin.MessageID]*message{},
		interactions: map[string]*interaction{},
		attachments:  map[string]standin.Upload{},
		gateway:      newGatewayState(),
	}
	if options.Activities {
		s.commands = []command{entryPoint}
	}
	if !options.Load {
		var err error
		if s.schemas, err = loadSchemas(); err != nil {
			t.Fatalf("discordtest: %v", err)
		}
	}
	s.http = httptest.NewUnstartedServer(nil)
	s.http.Config.Handler = s.routes()
	s.http.Start()
	t.Cleanup(s.close)
	return s
}

func (s *Server) close() {
	s.mu.Lock()
	close(s.closing)
	for socket := range s.gateway.sockets {
		socket.conn.Close()
	}
	s.mu.Unlock()
	s.http.Close()
	s.serving.Wait()
}

// URL is the scheme and host to give the bot.
func (s *Server) URL() string { return s.http.URL }

// Token is the bot's token.
func (*Server) Token() string { return botToken }

// Advance moves the server's clock on.
func (s *Server) Advance(by time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.skew += by
}

// Now is the time on the server's clock.
func (s *Server) Now() time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.now()
}

func (s *Server) now() time.Time { return s.options.Now().Add(s.skew) }

func (s *Server) newID() string {
	s.lastID++
	return strconv.FormatUint(s.lastID, 10)
}

// Connected reports whether every shard has a working gateway connection.
func (s *Server) Connected() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.gateway.connected()
}

// WaitReady returns once the bot is connected and has registered its commands.
// Commands outlast a restart, so after killing a bot call WaitGone first.
func (s *Server) WaitReady(ctx context.Context) error {
	return s.await(ctx, "connect and register", func() bool { return s.gateway.connected() && s.registered(commandSlash) != nil })
}

// WaitGone returns once the bot has no gateway connection.
func (s *Server) WaitGone(ctx context.Context) error {
	return s.await(ctx, "disconnect", func() bool { return len(s.gateway.sockets) == 0 })
}

func (s *Server) await(ctx context.Context, what string, done func() bool) error {
	for {
		s.mu.Lock()
		ok, stateChanged := done(), s.stateChanged
		s.mu.Unlock()
		if ok {
			return nil
		}
		select {
		case <-stateChanged:
		case <-ctx.Done():
			return fmt.Errorf("waiting for the bot to %s: %w", what, ctx.Err())
		}
	}
}

func (s *Server) broadcast() {
	close(s.stateChanged)
	s.stateChanged = make(chan struct{})
}

// Watch calls f after each post or edit, before the bot hears that it worked.
func (s *Server) Watch(f func(standin.Room, standin.Message)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.watchers = append(slices.Clip(s.watchers), f)
}

// Stats gives the counts so far.
func (s *Server) Stats() Stats {
	s.mu.Lock()
	defer s.mu.Unlock()
	stats := s.stats
	stats.Calls, stats.Callbacks, stats.Refusals = maps.Clone(stats.Calls), maps.Clone(stats.Callbacks), maps.Clone(stats.Refusals)
	return stats
}

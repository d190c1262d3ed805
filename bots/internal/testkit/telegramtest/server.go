// Package telegramtest is a strict local stand-in for Telegram's Bot API. It
// refuses what Telegram refuses, and fails the test when the refusal is the
// bot's own fault. It shares no types with the bot's library.
package telegramtest

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"mancala/bots/internal/testkit/standin"
)

// BotName is the bot's username.
const BotName = "Mancala_Bot"

const (
	botID = 7000000001
	token = "7000000001:stand-in_secret"
)

var botUser = user{ID: botID, IsBot: true, FirstName: "Mancala", Username: BotName}

// Options configures a Server.
type Options struct {
	// Now is the clock for deadlines, retention and flood limits. Nil means the real one.
	Now func() time.Time
	// FloodLimits answers 429 to sends and edits beyond Telegram's limits.
	FloodLimits bool
	// Load suits benchmarks and soaks: nothing is checked against the schema,
	// old messages are forgotten, and late or repeated answers to presses pass.
	Load bool
}

// Server is Telegram with one bot on it. It outlives any number of bot processes.
type Server struct {
	t       testing.TB
	options Options
	schema  *schema
	http    *httptest.Server
	closing chan struct{}
	// resumed is closed when the latest Silence ends.
	resumed   atomic.Pointer[chan struct{}]
	downloads atomic.Int64

	mu        sync.Mutex
	people    map[int64]*user
	handles   map[string]int64
	chats     map[int64]*conversation
	inline    map[string]*post
	presses   map[string]*action
	queries   map[string]*Query
	documents map[string]standin.Upload
	profile   profile
	calls     map[string]int
	watchers  []func(standin.Room, standin.Message)
	updates   updateQueue
	faults    []*Fault
	webhook   string
	// selfHosted serves no files, and saves them under localDir if that is set.
	selfHosted bool
	localDir   string
	revoked    bool
	recent     window
	floods     int
	// lostAnswers counts the answers that took effect under a fault, which the bot may repeat.
	lostAnswers int
	// serial numbers people, groups and queries; changes numbers posts and edits.
	serial  int64
	changes int
}

var _ standin.App = (*Server)(nil)

// New starts a server on loopback, and stops it when the test ends.
func New(t testing.TB, options Options) *Server {
	t.Helper()
	if options.Now == nil {
		options.Now = time.Now
	}
	s := &Server{
		t: t, options: options, closing: make(chan struct{}),
		people: map[int64]*user{}, handles: map[string]int64{}, chats: map[int64]*conversation{},
		inline: map[string]*post{}, presses: map[string]*action{}, queries: map[string]*Query{},
		profile: profile{menus: map[localized][]Command{}, texts: map[localized]string{}}, calls: map[string]int{},
		documents: map[string]standin.Upload{},
		updates:   updateQueue{nextID: 500_000_001, polling: make(chan struct{})},
	}
	if !options.Load {
		var err error
		if s.schema, err = loadSchema(); err != nil {
			t.Fatalf("telegramtest: %v", err)
		}
	}
	s.http = httptest.NewServer(http.HandlerFunc(s.serve))
	t.Cleanup(func() {
		close(s.closing)
		s.http.CloseClientConnections()
		s.http.Close()
	})
	return s
}

// URL is the scheme and host of the API.
func (s *Server) URL() string { return s.http.URL }

// Token is the only token that the server takes.
func (*Server) Token() string { return token }

// Calls counts the requests for a method so far, whatever their outcome.
func (s *Server) Calls(method string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.calls[strings.ToLower(method)]
}

// A method runs under the server's lock. Its result is encoded after the lock is
// released, so it shares nothing that changes.
type method func(*Server, *call) (result any, refused *refusal)

var methods = map[string]method{
	"getme":                  (*Server).getMe,
	"getwebhookinfo":         (*Server).getWebhookInfo,
	"getupdates":             (*Server).getUpdates,
	"getchatmember":          (*Server).getChatMember,
	"getfile":                (*Server).getFile,
	"getchat":                (*Server).getChat,
	"getchatadministrators":  (*Server).getChatAdministrators,
	"getmydescription":       (*Server).getDescription,
	"getmyshortdescription":  (*Server).getDescription,
	"setmydescription":       (*Server).setDescription,
	"setmyshortdescription":  (*Server).setDescription,
	"setmycommands":          (*Server).setMyCommands,
	"sendmessage":            (*Server).send,
	"sendphoto":              (*Server).send,
	"sendanimation":          (*Server).send,
	"senddocument":           (*Server).send,
	"editmessagetext":        (*Server).editMessageText,
	"editmessagemedia":       (*Server).editMessageMedia,
	"editmessagereplymarkup": (*Server).editMessageReplyMarkup,
	"deletemessage":          (*Server).deleteMessage,
	"answercallbackquery":    (*Server).answerCallbackQuery,
	"answerinlinequery":      (*Server).answerInlineQuery,
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	if strings.HasPrefix(r.URL.Path, filePrefix) {
		s.serveDocument(w, r)
		return
	}
	c, refused := readCall(r)
	if c == nil || !s.awaitResume(c.ctx) {
		// The bot died or gave up in mid-request.
		panic(http.ErrAbortHandler)
	}
	fault, authorized := s.authorize(c)
	if fault != nil && fault.Delay > 0 {
		if !await(c.ctx, s, time.After(fault.Delay)) {
			panic(http.ErrAbortHandler)
		}
		fault = nil
	}
	var result any
	switch {
	case !authorized:
		refused = &refusal{code: http.StatusUnauthorized, description: "Unauthorized"}
	case refused == nil && (fault == nil || fault.AfterEffect):
		result, refused = s.perform(c)
	}
	if refused != nil && refused.bug {
		s.t.Errorf("telegramtest: %s: %s", c.method, refused.description)
	} else if fault != nil {
		s.writeFault(w, r, fault)
		return
	}
	if refused != nil {
		refused.write(w)
		return
	}
	body, err := json.Marshal(envelope{OK: true, Result: result})
	if err == nil {
		err = s.schema.checkAnswer(c.method, body)
	}
	if err != nil {
		s.t.Errorf("telegramtest: the stand-in's own answer to %s is wrong: %v", c.method, err)
	}
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(body) // The bot may be gone.
}

func (s *Server) authorize(c *call) (fault *Fault, authorized bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.calls[c.method]++
	if c.token != token || s.revoked {
		return nil, false
	}
	return s.takeFault(c), true
}

func (s *Server) perform(c *call) (any, *refusal) {
	run := methods[c.method]
	if run == nil {
		return nil, &refusal{code: http.StatusNotFound, description: "Not Found: method not found", bug: true}
	}
	if err := s.schema.checkCall(c); err != nil {
		return nil, botBug("%v", err)
	}
	s.mu.Lock()
	result, refused := run(s, c)
	watchers := s.watchers
	s.mu.Unlock()
	if c.shown != nil {
		for _, watch := range watchers {
			watch(c.shown.room, c.shown.message)
		}
	}
	return result, refused
}

func (s *Server) nextSerial() int64 {
	s.serial++
	return s.serial
}

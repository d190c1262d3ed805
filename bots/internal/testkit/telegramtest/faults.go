package telegramtest

import (
	"cmp"
	"context"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"mancala/bots/internal/testkit/standin"
)

// Fault is a way for Telegram to fail. With no Status, RetryAfter, Hang or Delay, the
// connection is cut.
type Fault struct {
	// Method and Room narrow the calls that it affects. A room stands for its whole chat.
	Method string
	Room   standin.Room
	// Times is how many calls it affects. Zero means all, until ClearFaults.
	Times int
	// AfterEffect lets the call take effect, so that only its answer is lost.
	AfterEffect bool

	// Status and Description make an error answer. With Body, that is sent instead of JSON.
	Status      int
	Description string
	Body        string
	// RetryAfter makes a 429 that asks for this many seconds.
	RetryAfter int
	// Hang gives no answer until the bot gives up.
	Hang bool
	// Delay holds a call back for so long in real time, and then serves it as usual.
	Delay time.Duration
}

// Inject adds a fault. A call gets the earliest fault that matches it. An open
// poll is ended, so that the next one can get the fault.
func (s *Server) Inject(fault Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults = append(s.faults, &fault)
	if fault.matches(&call{method: "getupdates"}) {
		s.updates.wake()
	}
}

// ClearFaults removes every injected fault.
func (s *Server) ClearFaults() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults = nil
}

// Silence makes Telegram answer nothing, with its connections open, until resume
// is called. What people do meanwhile is kept for the bot.
func (s *Server) Silence() (resume func()) {
	resumed := make(chan struct{})
	s.resumed.Store(&resumed)
	return sync.OnceFunc(func() { close(resumed) })
}

// awaitResume reports false if the bot gave up during a Silence.
func (s *Server) awaitResume(ctx context.Context) bool {
	resumed := s.resumed.Load()
	return resumed == nil || await(ctx, s, *resumed)
}

// await reports false if the bot gave up, or the server closed, before the event.
func await[T any](ctx context.Context, s *Server, event <-chan T) bool {
	select {
	case <-event:
		return true
	case <-ctx.Done():
	case <-s.closing:
	}
	return false
}

// SetWebhook makes polling fail until it is called with "". Nothing is sent to the URL.
func (s *Server) SetWebhook(url string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.webhook = url
	s.updates.wake()
}

// Revoke makes the token invalid.
func (s *Server) Revoke() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.revoked = true
	s.updates.wake()
}

func (f *Fault) matches(c *call) bool {
	chatID, _, _ := strings.Cut(string(f.Room), "/")
	return (f.Method == "" || strings.EqualFold(f.Method, c.method)) &&
		(f.Room == "" || chatID == c.fields["chat_id"] || chatID == inlinePrefix+c.fields["inline_message_id"])
}

func (s *Server) takeFault(c *call) *Fault {
	at := slices.IndexFunc(s.faults, func(f *Fault) bool { return f.matches(c) })
	if at < 0 {
		return nil
	}
	fault := s.faults[at]
	if fault.Times--; fault.Times == 0 {
		s.faults = slices.Delete(s.faults, at, at+1)
	}
	if fault.AfterEffect && strings.HasPrefix(c.method, "answer") {
		s.lostAnswers++
	}
	return fault
}

func (s *Server) writeFault(w http.ResponseWriter, r *http.Request, f *Fault) {
	switch {
	case f.RetryAfter > 0:
		tooManyRequests(f.RetryAfter).write(w)
	case f.Body != "":
		w.WriteHeader(cmp.Or(f.Status, http.StatusOK))
		_, _ = io.WriteString(w, f.Body) // The bot may be gone.
	case f.Status != 0:
		description := cmp.Or(f.Description, http.StatusText(f.Status), strconv.Itoa(f.Status))
		(&refusal{code: f.Status, description: description}).write(w)
	case f.Hang:
		await[struct{}](r.Context(), s, nil)
		fallthrough
	default:
		panic(http.ErrAbortHandler)
	}
}

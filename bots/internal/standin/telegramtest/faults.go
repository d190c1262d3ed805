package telegramtest

import (
	"cmp"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"mancala/bots/internal/standin"
)

// Fault is a way for Telegram to fail. With no Status, RetryAfter or Hang, the
// connection is cut.
type Fault struct {
	// Method and Room narrow the calls that it strikes. A room stands for its whole chat.
	Method string
	Room   standin.Room
	// Times is how many calls it strikes. Zero means all, until Mend.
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
}

// Inject adds a fault. The earliest that matches a call strikes it, and an open
// poll ends so that the next one can be struck.
func (s *Server) Inject(fault Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults = append(s.faults, &fault)
	if fault.strikes(&call{method: "getupdates"}) {
		s.feed.wake()
	}
}

// Mend removes every injected fault.
func (s *Server) Mend() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults = nil
}

// SetWebhook makes polling fail until it is called with "". Nothing is sent to the URL.
func (s *Server) SetWebhook(url string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.webhook = url
	s.feed.wake()
}

// Revoke makes the token invalid.
func (s *Server) Revoke() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.revoked = true
	s.feed.wake()
}

func (f *Fault) strikes(c *call) bool {
	chatID, _, _ := strings.Cut(string(f.Room), "/")
	return (f.Method == "" || strings.EqualFold(f.Method, c.method)) &&
		(f.Room == "" || chatID == c.fields["chat_id"] || chatID == inlinePrefix+c.fields["inline_message_id"])
}

func (s *Server) takeFault(c *call) *Fault {
	at := slices.IndexFunc(s.faults, func(f *Fault) bool { return f.strikes(c) })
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

func (s *Server) misbehave(w http.ResponseWriter, r *http.Request, f *Fault) {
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
		select {
		case <-r.Context().Done():
		case <-s.closing:
		}
		fallthrough
	default:
		panic(http.ErrAbortHandler)
	}
}

package discordtest

import (
	"cmp"
	"fmt"
	"math"
	"net/http"
	"slices"
	"time"

	"mancala/bots/internal/testkit/standin"
)

// Call is a kind of REST request.
type Call string

// The calls that the server knows.
const (
	FindGateway   Call = "gateway"
	FindShards    Call = "gateway/bot"
	LookUp        Call = "look-up"
	Register      Call = "register"
	ListEmoji     Call = "emoji list"
	UploadEmoji   Call = "emoji upload"
	RemoveEmoji   Call = "emoji delete"
	Callback      Call = "callback"
	FollowUp      Call = "follow-up"
	WebhookGet    Call = "webhook get"
	WebhookEdit   Call = "webhook edit"
	WebhookDelete Call = "webhook delete"
	ChannelPost   Call = "channel post"
	StartThread   Call = "thread"
	EditThread    Call = "thread edit"
	ChannelEdit   Call = "channel edit"
	ChannelDelete Call = "channel delete"
)

// Fault makes requests fail.
type Fault struct {
	// Call and Room pick the requests. Empty means any.
	Call Call
	Room standin.Room
	// Times is how many requests fail: one if zero, and all until Heal if negative.
	Times int
	// Status and Code are the answer. With no Status the connection is cut instead.
	Status, Code int
	// RetryAfter and Global describe a 429. With a Status of 200, the request
	// works, and its headers say that the bucket is spent for RetryAfter.
	RetryAfter time.Duration
	Global     bool
	// HTML answers with a proxy's page, which quotes the request's path.
	HTML bool
	// Applied lets the request take effect, so that only its answer is lost.
	Applied bool
	// Hang gives no answer until the bot gives up.
	Hang bool
}

// Inject adds a fault, behind those that are still in force.
func (s *Server) Inject(fault Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	fault.Times = cmp.Or(fault.Times, 1)
	s.faults = append(s.faults, &fault)
}

// SlowUploads makes each request with a file take so long to arrive. One that the bot gives up on has no effect.
func (s *Server) SlowUploads(delay time.Duration) { s.uploadDelay.Store(int64(delay)) }

func (s *Server) awaitUpload(request *http.Request) {
	if delay := time.Duration(s.uploadDelay.Load()); delay > 0 {
		select {
		case <-time.After(delay):
		case <-request.Context().Done():
			panic(http.ErrAbortHandler)
		case <-s.closing:
		}
	}
}

// Heal removes all injected faults.
func (s *Server) Heal() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults, s.gateway.connFaults = nil, nil
}

// RevokeToken makes the bot's token worthless, as Reset Token does.
func (s *Server) RevokeToken() {
	s.mu.Lock()
	s.revoked = true
	s.mu.Unlock()
	s.Disconnect(closeBadToken)
}

// countRequest counts a request, and gives the fault that it meets, if any.
func (s *Server) countRequest(kind Call, request *http.Request) *Fault {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stats.Calls[kind]++
	where := standin.Room(request.PathValue("channel"))
	if in := s.interactions[request.PathValue("token")]; in != nil {
		where = in.room.id
	}
	for i, fault := range s.faults {
		if cmp.Or(fault.Call, kind) == kind && cmp.Or(fault.Room, where) == where {
			if fault.Times--; fault.Times == 0 {
				s.faults = slices.Delete(s.faults, i, i+1)
			}
			return fault
		}
	}
	return nil
}

func (f *Fault) setHeaders(header http.Header) {
	if f.RetryAfter == 0 {
		return
	}
	if f.Status == http.StatusTooManyRequests {
		header.Set("Retry-After", fmt.Sprint(math.Ceil(f.RetryAfter.Seconds())))
	}
	if f.Global {
		header.Set("X-Ratelimit-Global", "true")
	}
	if !f.HTML {
		header.Set("X-Ratelimit-Remaining", "0")
		header.Set("X-Ratelimit-Reset-After", fmt.Sprint(f.RetryAfter.Seconds()))
	}
}

func (s *Server) fail(w http.ResponseWriter, request *http.Request, f *Fault) {
	switch {
	case f.Hang:
		select {
		case <-request.Context().Done():
		case <-s.closing:
		}
		panic(http.ErrAbortHandler)
	case f.Status == 0:
		panic(http.ErrAbortHandler)
	case f.HTML:
		http.Error(w, "<html>cannot serve "+request.URL.Path+"</html>", f.Status)
	default:
		writeJSON(w, f.Status, object{
			"code": f.Code, "message": "injected at " + request.URL.Path, "retry_after": f.RetryAfter.Seconds(), "global": f.Global,
		})
	}
}

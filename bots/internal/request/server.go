package request

import (
	"sync/atomic"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/delivery"
	"mancala/bots/internal/jobs"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/view"
	"mancala/game/match"
	"mancala/store"
)

// Server runs handlers and sends their responses. Its exported fields must be set, but for the counters.
type Server struct {
	Store     *store.Store
	Matches   *matches.Service
	Delivery  *delivery.Loop
	Views     *view.Factory
	Platforms chat.Platforms
	Jobs      *jobs.Runner
	Now       func() time.Time

	// Refusals counts the requests that were refused.
	Refusals atomic.Uint64

	limiter  jobLimiter
	fences   fences
	lastTask atomic.Uint64
}

// New starts a request.
func (s *Server) New(o chat.Origin) *Request {
	me := match.Player{ID: o.From.ID, Name: o.From.Name, Handle: o.From.Handle}
	return &Request{Origin: o, server: s, Now: s.Now(), Me: me, fencesLifted: s.fences.count()}
}

// Serve runs a handler. Once it returns, the request's effect or its task is on disk, and the answers are on their way.
func (s *Server) Serve(r *Request, handle Handler) {
	response := r.run(handle)
	if response.job != nil {
		err := r.startJob(response.job)
		if err == nil {
			return
		}
		response = r.answerError(err)
	}
	// Even a refused command is noted, lest it be delivered again when it would count.
	if !r.IsPress() && r.pendingEventIDs != nil || r.task.id != 0 {
		r.finishTask()
	}
	s.Jobs.Try("answering", func() error {
		queue := jobs.Queue{Person: r.From.ID, Name: string(r.Place.Room)}
		for _, send := range r.respond(response) {
			if response.replaces(r) {
				s.Jobs.Go(send)
			} else if s.Jobs.Waiting(queue) < maxAnswers {
				s.Jobs.Enqueue(queue, send)
			}
		}
		return nil
	})
}

// maxAnswers is how many answers may wait for one person in one room.
const maxAnswers = 32

func (r *Request) run(handle Handler) (response Response) {
	err := jobs.Catch(func() (err error) {
		response, err = handle(r)
		return err
	})
	if err != nil {
		return r.answerError(err)
	}
	return response
}

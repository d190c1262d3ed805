package request

import (
	"slices"
	"sync"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/jobs"
	"mancala/bots/internal/view"
)

// quickAnswer is how long a press waits for a result that its receipt could carry.
const quickAnswer = 1500 * time.Millisecond

// JobKind names a kind of slow work. A person may have one job of each kind in hand,
// and each kind has its own limit for everybody, so that a rush on one refuses no other.
type JobKind string

// Unlimited is for work that only waits on the network. A person's such jobs run in order.
const Unlimited JobKind = ""

type job struct {
	kind JobKind
	run  Handler
}

// Later answers with what a handler gives in the background, where it may search or wait on the network.
// The request is stored first, and is served again after a crash if its platform allows.
func Later(kind JobKind, run Handler) Response { return Response{job: &job{kind, run}} }

func (r *Request) startJob(j *job) error {
	s, queue := r.server, jobs.Queue{Person: r.From.ID, Name: "job " + string(j.kind)}
	done, err := s.limiter.admit(r.From.ID, j.kind)
	if err != nil {
		return err
	}
	r.saveTask()
	// Where no message can follow, only the receipt can carry the result.
	overdue := time.AfterFunc(quickAnswer, func() {
		if r.Place.Can.Has(chat.CanAnswer) {
			r.Acknowledge(chat.Receipt{})
		}
	})
	s.Jobs.Enqueue(queue, func() {
		response := r.run(j.run)
		overdue.Stop()
		done()
		if r.task.id != 0 && s.Jobs.Searching.Err() != nil {
			r.respond(Response{}) // the next start answers it
			return
		}
		sends := r.respond(response)
		s.Jobs.Go(func() {
			for _, send := range sends {
				send()
			}
			if r.task.id != 0 && s.Jobs.Sending.Err() == nil {
				r.finishTask()
			}
		})
	})
	return nil
}

// WhisperNow sends a page from a job, ahead of whatever the job answers with.
func (r *Request) WhisperNow(page view.Page) { r.post(r.Reply.Whisper, r.Renderer(), page) }

// progressEvery spaces the edits that show progress, which a group's boards share an allowance with.
const progressEvery = 5 * time.Second

// progress is the card on which a job shows how far it has come, and then its result.
type progress struct {
	card chat.MessageID
	// refresh is the card's button that asks for the result. A restart serves it in place of the request.
	refresh button.Data
	shown   time.Time
}

// ShowProgress posts a job's card or, now and then, edits it. It does neither where that would hold up other messages.
func (r *Request) ShowProgress(page view.Page, refresh button.Data) {
	r.Acknowledge(chat.Receipt{})
	if time.Since(r.progress.shown) < progressEvery {
		return
	}
	switch r.progress.shown = time.Now(); {
	case !r.server.Delivery.HasSendBudget(r.Place):
	case r.progress.card != "":
		edit := r.editCard(r.progress.card, page)
		r.server.Jobs.Go(func() { edit() })
	default:
		if card := r.post(r.Reply.Whisper, r.Renderer(), page); card != "" {
			r.progress.card, r.progress.refresh = card, refresh
			r.saveTask()
		}
	}
}

// maxJobs is how many jobs of one kind may be in hand for everybody.
const maxJobs = 128

type jobLimiter struct {
	mu      sync.Mutex
	running map[JobKind][]chat.PersonID
}

func (l *jobLimiter) admit(person chat.PersonID, kind JobKind) (done func(), err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case kind == Unlimited:
		return func() {}, nil
	case slices.Contains(l.running[kind], person):
		return nil, Refuse("refusal.still-working")
	case len(l.running[kind]) >= maxJobs:
		return nil, Refuse("refusal.busy")
	case l.running == nil:
		l.running = map[JobKind][]chat.PersonID{}
	}
	l.running[kind] = append(l.running[kind], person)
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.running[kind] = slices.DeleteFunc(l.running[kind], func(p chat.PersonID) bool { return p == person })
	}, nil
}

package hub

import (
	"sync"
	"time"

	"mancala/bots/internal/chat"
)

// maxToil is how many hints, reviews, puzzles and replays may be in hand for everybody.
const maxToil = 64

// toil admits one dear job of each kind for each person.
type toil struct {
	mu   sync.Mutex
	jobs map[job]bool
}

type job struct {
	person chat.PersonID
	kind   string
}

func (t *toil) begin(j job) (end func(), err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case t.jobs[j]:
		return nil, refuse("refusal.still-working")
	case len(t.jobs) >= maxToil:
		return nil, refuse("refusal.busy")
	}
	put(&t.jobs, j, true)
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.jobs, j)
	}, nil
}

// toil is later for dear work, of which a person may have one of each kind in hand.
func (r *request) toil(kind string, rest func() error) error {
	end, err := r.hub.toiling.begin(job{r.From.ID, kind})
	if err != nil {
		return err
	}
	return r.later(func() error {
		defer end()
		return rest()
	})
}

// quickAnswer is how long a press waits for a result that its receipt could carry.
const quickAnswer = 1500 * time.Millisecond

// await gives the result of slow work, and settles the press if it is not quick.
func await[T any](r *request, work func() (T, error)) (result T, err error) {
	done := make(chan struct{})
	r.hub.spawn(func() {
		defer close(done)
		err = guard(func() (err error) {
			result, err = work()
			return err
		})
	})
	select {
	case <-done:
	case <-time.After(quickAnswer):
		if r.Place.Can.Has(chat.CanAnswer) { // elsewhere only the receipt can carry the result
			r.settle()
		}
		<-done
	}
	return result, err
}

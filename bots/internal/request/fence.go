package request

import (
	"sync"

	"mancala/bots/internal/chat"
)

var (
	errErased         = Refuse("refusal.erased")
	errOpponentErased = Refuse("refusal.opponent-gone")
)

// fences keeps requests that were in hand during a person's erasure from storing that person again.
type fences struct {
	mu sync.Mutex
	// lifted counts the fences that have been lifted. Each request notes it as it begins.
	lifted   uint64
	byPerson map[chat.PersonID]fence
}

type fence struct {
	raised int
	// liftedAt is the count when the last was lifted.
	liftedAt uint64
}

func (f *fences) count() uint64 {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.lifted
}

// Fence refuses every write by a person, and to their matches, from the requests that begin before lift is called.
func (s *Server) Fence(id chat.PersonID) (lift func()) {
	f := &s.fences
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.byPerson == nil {
		f.byPerson = map[chat.PersonID]fence{}
	}
	f.byPerson[id] = fence{raised: f.byPerson[id].raised + 1}
	return func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.lifted++
		f.byPerson[id] = fence{f.byPerson[id].raised - 1, f.lifted}
	}
}

// Outdated reports whether a person's erasure has been under way since the request began.
// Update and Commit ask it. Any other write must, inside its transaction.
func (r *Request) Outdated(id chat.PersonID) bool {
	f := &r.server.fences
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.byPerson[id].raised > 0 || f.byPerson[id].liftedAt > r.fencesLifted
}

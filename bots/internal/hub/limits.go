package hub

import (
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

const (
	// maxWords is the longest command, in bytes.
	maxWords = 400
	// maxAnswers is how many answers may wait for one person in one room.
	maxAnswers = 32
	// maxReposts is how many requests to post one board again may wait. Any of them brings it down for all.
	maxReposts = 4
	// maxGuesses wrong codes are allowed in each guessWindow.
	maxGuesses  = 5
	guessWindow = 10 * time.Minute
	// spareAfter is how long a CPU game must lie idle before it gives way to a new one.
	spareAfter = 10 * time.Minute
)

// allowance lets each person do something so many times in a window. Nil allows everything.
type allowance struct {
	each   int
	window time.Duration
	mu     sync.Mutex
	people map[chat.PersonID]*spender
}

type spender struct {
	*rate.Limiter
	// told is when they last heard that they had run out.
	told time.Time
}

func newAllowance(each int, window time.Duration) *allowance {
	if each < 0 {
		return nil
	}
	return &allowance{each: each, window: window}
}

// spent reports whether a person has run out and, if so, whether they have yet to hear of it.
func (a *allowance) spent(who chat.PersonID, now time.Time) (spent, news bool) {
	if a == nil {
		return false, false
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	s := a.people[who]
	if s == nil || s.TokensAt(now) >= 1 {
		return false, false
	}
	if news = now.Sub(s.told) >= a.window; news {
		s.told = now
	}
	return true, news
}

func (a *allowance) spend(who chat.PersonID, now time.Time) {
	if a == nil {
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.people[who] == nil {
		put(&a.people, who, &spender{Limiter: rate.NewLimiter(rate.Every(a.window/time.Duration(a.each)), a.each)})
	}
	a.people[who].AllowN(now, 1)
}

// prune forgets the people whose allowance is whole again.
func (a *allowance) prune(now time.Time) {
	if a == nil {
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	maps.DeleteFunc(a.people, func(_ chat.PersonID, s *spender) bool { return s.TokensAt(now) >= float64(a.each) })
}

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

// makeRoom checks that a person may take one more seat, putting away an idle CPU
// game if need be. Challenges from others do not count, so nobody can fill another's share.
func (r *request) makeRoom(player match.PlayerID) error {
	h := r.hub
	if h.maxGames < 0 {
		return nil
	}
	seated, err := read(h, func(tx *store.Tx) ([]*store.Record, error) { return slices.Collect(tx.GamesOf(player)), nil })
	if err != nil {
		return err
	}
	seated = slices.DeleteFunc(seated, func(rec *store.Record) bool {
		return rec.Match.Stage() == match.Challenged && rec.Match.Player(game.South).ID != player
	})
	slices.SortFunc(seated, func(a, b *store.Record) int { return a.Match.Since().Compare(b.Match.Since()) })
	excess := len(seated) - h.maxGames + 1
	for _, rec := range seated {
		if excess > 0 && rec.Match.AgainstCPU() && r.now.Sub(rec.Match.Since()) >= spareAfter {
			if err := h.change(rec.Match.ID(), func(d *draft) error { return d.Match.Shelve(d.now) }); err != nil {
				return err
			}
			excess--
		}
	}
	if excess > 0 {
		return refuse("refusal.too-many-games", words.Count(h.maxGames))
	}
	return nil
}

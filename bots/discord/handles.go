package discord

import (
	"slices"
	"sync"
	"time"

	"mancala/bots/discord/internal/rest"
	"mancala/bots/internal/chat"
)

const (
	// tokenLife is Discord's 15 minutes, less a margin for the time in transit.
	tokenLife = 14*time.Minute + 30*time.Second
	// generationSize bounds each of the two generations of grants.
	generationSize = 10_000
)

// grant is an interaction token's right to change one message.
type grant struct {
	hook rest.Webhook
	// target is the message's name under that token.
	target  string
	expires time.Time
}

// handles knows the ways to change a message without the bot's own token.
type handles struct {
	now func() time.Time

	mu sync.Mutex
	// presses are those still unanswered, oldest first.
	presses map[chat.MessageID][]*reply
	// When fresh is full or a token's life old, it replaces stale.
	fresh, stale map[chat.MessageID]grant
	turned       time.Time
}

func newHandles(now func() time.Time) *handles {
	return &handles{now: now, presses: map[chat.MessageID][]*reply{}, fresh: map[chat.MessageID]grant{}, turned: now()}
}

func (h *handles) addPress(r *reply) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.presses[r.pressed] = append(h.presses[r.pressed], r)
}

func (h *handles) dropPress(r *reply) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if left := slices.DeleteFunc(h.presses[r.pressed], func(other *reply) bool { return other == r }); len(left) > 0 {
		h.presses[r.pressed] = left
	} else {
		delete(h.presses, r.pressed)
	}
}

// press gives an unanswered press on a message, by preference one that is waiting for an edit.
func (h *handles) press(message chat.MessageID) *reply {
	h.mu.Lock()
	defer h.mu.Unlock()
	presses := h.presses[message]
	if len(presses) == 0 {
		return nil
	}
	return presses[max(0, slices.IndexFunc(presses, func(r *reply) bool { return r.edits.Load() }))]
}

func (h *handles) keep(message chat.MessageID, g grant) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if now := h.now(); len(h.fresh) >= generationSize || now.Sub(h.turned) >= tokenLife {
		h.fresh, h.stale, h.turned = map[chat.MessageID]grant{}, h.fresh, now
	}
	h.fresh[message] = g
	delete(h.stale, message)
}

func (h *handles) grant(message chat.MessageID) (grant, bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	g, ok := h.fresh[message]
	if !ok {
		g, ok = h.stale[message]
	}
	return g, ok && h.now().Before(g.expires)
}

// revoke forgets a grant, unless a newer one has taken its place.
func (h *handles) revoke(message chat.MessageID, g grant) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.fresh[message].hook == g.hook {
		delete(h.fresh, message)
	}
	delete(h.stale, message)
}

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
	tokenLife     = 14*time.Minute + 30*time.Second
	maxEditTokens = 20_000
)

// editToken is an interaction's token, with which one message can be changed.
type editToken struct {
	webhook rest.Webhook
	// target is the message's name under that token.
	target  string
	expires time.Time
}

// tokenFor gives the newest token that can still change a message.
func (a *adapter) tokenFor(message chat.MessageID) (editToken, bool) {
	token, ok := a.tokens.Get(message)
	return token, ok && a.timing.now().Before(token.expires)
}

// dropToken forgets a token, unless a newer one has taken its place.
func (a *adapter) dropToken(message chat.MessageID, token editToken) {
	if kept, _ := a.tokens.Get(message); kept.webhook == token.webhook {
		a.tokens.Remove(message)
	}
}

// openPresses holds each message's presses whose callback is unused, oldest
// first. An edit goes out as such a callback, which saves a request.
type openPresses struct {
	mu        sync.Mutex
	byMessage map[chat.MessageID][]*reply
}

func (p *openPresses) add(r *reply) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.byMessage[r.pressed] = append(p.byMessage[r.pressed], r)
}

func (p *openPresses) remove(r *reply) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if left := slices.DeleteFunc(p.byMessage[r.pressed], func(other *reply) bool { return other == r }); len(left) > 0 {
		p.byMessage[r.pressed] = left
	} else {
		delete(p.byMessage, r.pressed)
	}
}

// get prefers a press that is waiting for an edit. It gives nil if there is no press.
func (p *openPresses) get(message chat.MessageID) *reply {
	p.mu.Lock()
	defer p.mu.Unlock()
	presses := p.byMessage[message]
	if len(presses) == 0 {
		return nil
	}
	return presses[max(0, slices.IndexFunc(presses, func(r *reply) bool { return r.editPromised.Load() }))]
}

package telegramtest

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"mancala/bots/internal/testkit/standin"
)

// retention is how long Telegram keeps each kind of update for the bot.
var retention = map[string]time.Duration{
	"message":        24 * time.Hour,
	"edited_message": 24 * time.Hour,
	"my_chat_member": 24 * time.Hour,
	"callback_query": 150 * time.Second,
	"inline_query":   30 * time.Second,
}

// updateQueue is the pending updates and the poll that waits on it.
type updateQueue struct {
	nextID int64
	// pending is in order of ID, and holds updates until they are confirmed.
	pending []*action
	// redeliveries holds updates to deliver once more, whatever the offset.
	redeliveries []*action
	allowed      []string
	// waiting wakes the open poll, if there is one, and polling is closed while there is.
	waiting chan struct{}
	polling chan struct{}

	lastOffset int64
	lastPoll   time.Time
	held       int
}

// action is an update, and what became of it.
type action struct {
	server   *Server
	id       int64
	kind     string
	body     json.RawMessage
	answered chan struct{}

	made, delivered     time.Time
	deliveries, answers int
	notice              string
}

func (a *action) Answered() <-chan struct{} { return a.answered }

func (a *action) Notice() string {
	a.server.mu.Lock()
	defer a.server.mu.Unlock()
	return a.notice
}

func (a *action) finish() {
	select {
	case <-a.answered:
	default:
		close(a.answered)
	}
}

func (s *Server) newAction(kind string) *action {
	return &action{server: s, kind: kind, made: s.options.Now(), answered: make(chan struct{})}
}

// publish queues an update for the bot.
func (s *Server) publish(kind string, u update) *action {
	u.ID = s.updates.nextID
	body, err := json.Marshal(u)
	if err == nil {
		err = s.schema.checkJSON(body, "Update")
	}
	if err != nil {
		s.t.Errorf("telegramtest: the stand-in's own update is wrong: %v", err)
	}
	return s.enqueue(kind, body)
}

func (s *Server) enqueue(kind string, body []byte) *action {
	a := s.newAction(kind)
	if len(s.updates.allowed) > 0 && !slices.Contains(s.updates.allowed, kind) {
		return a
	}
	a.id, a.body = s.updates.nextID, body
	s.updates.nextID++
	s.updates.pending = append(s.updates.pending, a)
	s.updates.wake()
	return a
}

// SendRaw queues a message update whose message is this JSON, unchecked.
func (s *Server) SendRaw(message string) standin.Action {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.enqueue("message", fmt.Appendf(nil, `{"update_id":%d,"message":%s}`, s.updates.nextID, message))
}

// Redeliver sends an action's update once more under the same ID, as Telegram
// does when a confirmation is lost.
func (s *Server) Redeliver(of standin.Action) {
	s.mu.Lock()
	defer s.mu.Unlock()
	a, ok := of.(*action)
	if !ok || a.body == nil {
		s.t.Errorf("telegramtest: that action never was an update")
		return
	}
	s.updates.redeliveries = append(s.updates.redeliveries, a)
	s.updates.wake()
}

// Unconfirmed counts the updates that the bot has yet to confirm or to be sent again.
func (s *Server) Unconfirmed() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.updates.pending) + len(s.updates.redeliveries)
}

// HeldPolls counts the polls whose timeout was raised because they repeated an offset.
func (s *Server) HeldPolls() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.updates.held
}

// WaitPolling returns once the bot has a poll open, and so has confirmed every update.
func (s *Server) WaitPolling(ctx context.Context) error {
	s.mu.Lock()
	polling := s.updates.polling
	s.mu.Unlock()
	select {
	case <-polling:
		return nil
	case <-ctx.Done():
		return fmt.Errorf("the bot is not polling: %w", ctx.Err())
	}
}

// wake ends the open poll's wait.
func (f *updateQueue) wake() {
	if f.waiting != nil {
		close(f.waiting)
		f.waiting, f.polling = nil, make(chan struct{})
	}
}

func (s *Server) getUpdates(c *call) (any, *refusal) {
	f := &s.updates
	if s.webhook != "" {
		return nil, conflict("can't use getUpdates method while webhook is active; use deleteWebhook to delete the webhook first")
	}
	allowed, refused := decodeField[[]string](c, "allowed_updates")
	if refused != nil {
		return nil, refused
	} else if allowed != nil {
		f.allowed = allowed
	}
	offset := c.number("offset")
	limit := int(min(max(cmp.Or(c.number("limit"), 100), 1), 100))
	timeout := time.Duration(min(c.number("timeout"), 50)) * time.Second
	if since := time.Since(f.lastPoll); offset == f.lastOffset && since < 3*time.Second {
		if timeout < 3*time.Second {
			timeout = 3 * time.Second
			f.held++
		}
		if since < time.Second/2 {
			limit = 1
		}
	}
	began := time.Now()
	f.lastOffset, f.lastPoll = offset, began
	f.confirm(offset)

	batch := s.batch(limit)
	if len(batch) > 0 || timeout <= 0 {
		return batch, nil
	}
	s.awaitUpdates(c.ctx, timeout)
	switch {
	case f.lastPoll != began && f.waiting != nil:
		return nil, conflict("terminated by other getUpdates request; make sure that only one bot instance is running")
	case c.ctx.Err() != nil:
		return batch, nil
	}
	return s.batch(limit), nil
}

// awaitUpdates takes the place of any open poll, and releases the lock while it waits.
func (s *Server) awaitUpdates(ctx context.Context, timeout time.Duration) {
	f := &s.updates
	f.wake()
	woken := make(chan struct{})
	f.waiting = woken
	close(f.polling)
	s.mu.Unlock()
	select {
	case <-woken:
	case <-time.After(timeout):
	case <-ctx.Done():
	case <-s.closing:
	}
	s.awaitResume(ctx)
	s.mu.Lock()
	if f.waiting == woken {
		f.wake()
	}
}

func (f *updateQueue) confirm(offset int64) {
	if offset > f.nextID+10 {
		return
	}
	for len(f.pending) > 0 && (f.pending[0].id < offset || offset < 0 && int64(len(f.pending)) > -offset) {
		if !strings.HasSuffix(f.pending[0].kind, "_query") {
			f.pending[0].finish()
		}
		f.pending[0] = nil
		f.pending = f.pending[1:]
	}
}

func (s *Server) batch(limit int) []json.RawMessage {
	f, now := &s.updates, s.options.Now()
	batch := []json.RawMessage{}
	deliver := func(a *action) {
		a.deliveries++
		a.delivered = now
		batch = append(batch, a.body)
	}
	for ; len(f.redeliveries) > 0 && len(batch) < limit; f.redeliveries = f.redeliveries[1:] {
		deliver(f.redeliveries[0])
	}
	for i := 0; i < len(f.pending) && len(batch) < limit; {
		if a := f.pending[i]; now.Sub(a.made) > retention[a.kind] {
			f.pending = slices.Delete(f.pending, i, i+1)
		} else {
			deliver(a)
			i++
		}
	}
	return batch
}

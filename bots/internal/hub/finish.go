package hub

import (
	"errors"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/store"
)

// later makes the rest of a request wait for a search or the network, off the adapter's goroutine.
func (r *request) later(rest func() error) error {
	r.deferred = rest
	return nil
}

// conclude finishes a request, after any part of it that was left for later.
func (r *request) conclude() {
	rest := r.deferred
	if r.deferred = nil; rest == nil {
		r.hub.report(guard(func() error { r.finish(); return nil }), "answering")
		return
	}
	r.hub.spawn(func() {
		r.fail(guard(rest))
		r.conclude()
	})
}

// finish sends the receipt, then the boards, then the other answers.
func (r *request) finish() {
	if r.isPress() && !r.settled {
		r.catchUp()
		r.settle()
	}
	for _, t := range r.tickets {
		r.hub.follow(t)
	}
	q := r.desk()
	for _, answer := range r.answers {
		if r.hub.work.Waiting(q) < maxAnswers {
			r.hub.enqueue(q, answer)
		}
	}
}

// settle sends a press its receipt, ahead of slow work if need be.
func (r *request) settle() {
	if r.isPress() && !r.settled {
		r.settled = true
		r.Reply.Receipt(r.receipt)
	}
}

// catchUp redraws a pressed board that is behind, since the press may be the only way to reach it.
func (r *request) catchUp() {
	if r.data.Match == 0 || r.tickets != nil {
		return
	}
	behind := r.hub.courier.behind(r.data.Match)
	_ = r.hub.visit(r.data.Match, func(d *draft) error { // a missing game has been answered already
		i, here := r.boardOf(d.Record)
		onBoard := here && store.MessageID(r.pressed) == d.Boards[i].Message
		if here && behind || onBoard && d.Boards[i].Missed {
			r.receipt.Edits = r.receipt.Edits || onBoard
			r.tickets = append(r.tickets, r.hub.courier.hold(d.Record))
		}
		return nil
	})
}

// fail answers with the reason, if there is an error.
func (r *request) fail(err error) {
	if err != nil && !errors.Is(err, errAsked) {
		r.tell(r.explain(err))
	}
}

// tell answers the sender alone, in a line.
func (r *request) tell(line chat.Line) {
	if r.isPress() && !r.settled {
		r.receipt.Notice = notice(line)
		return
	}
	r.whisper(func(view.Pen) chat.View { return view.Note(line) })
}

// confirm says what a typed command did. A press needs no such word: its board changes.
func (r *request) confirm(key words.Key, args ...words.Arg) {
	switch line := r.pen().Say(key, args...); {
	case !r.isPress():
		r.tell(line)
	case r.data.Verb == button.Which || r.data.Arg(0) == button.Card:
		r.replace(func(view.Pen) chat.View { return view.Note(line) })
	}
}

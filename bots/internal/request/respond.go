package request

import (
	"cmp"
	"errors"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/delivery"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/quote"
	"mancala/bots/internal/view"
	"mancala/store"
)

func (response Response) replaces(r *Request) bool {
	hasCard := r.progress.card != "" || r.IsPress() && r.Data.Verb.InPlace()
	return response.destination == toPressedMessage || response.destination == toCard && hasCard
}

// respond sends the receipt and lets the boards go. It returns the functions that send the other answers, in order.
func (r *Request) respond(response Response) (sends []func()) {
	defer func() {
		for _, h := range r.held {
			h.release()
		}
	}()
	r.catchUp()
	receipt := chat.Receipt{Notice: clipNotice(response.Notice), URL: response.URL, Edits: response.replaces(r) || response.thenEdits}
	if response.Move != nil {
		receipt.Summary = func() chat.Line { return clipNotice(response.Move()) }
	}
	for _, h := range r.held {
		i, here := r.BoardOf(h.Record)
		if !here {
			continue
		}
		pressed := store.MessageID(r.Pressed)
		onBoard := r.IsPress() && h.Boards[i].Message == pressed
		receipt.Edits = receipt.Edits || onBoard || r.IsPress() && h.Boards[i].Challenge == pressed
		// Where only a press can edit a board, the old message may be out of reach.
		isAnswer := h.Match.ID() == response.board || h.Boards[i].Message == "" || !onBoard && !r.Place.Can.Has(chat.CanEdit)
		if isAnswer && !h.Boards[i].Thread && r.Place.Can.Has(chat.CanAnswer) {
			r.server.Boards.Repost(h.Match.ID(), i, r.Reply)
		}
	}
	acknowledged := r.Acknowledge(receipt)
	if response.then != nil {
		response.then()
	}
	if !acknowledged && response.Notice != nil {
		response = Whisper(view.Fixed(view.Note(response.Notice)))
	}
	if response.removes {
		sends = append(sends, func() { r.server.Sender.Retire(r.Place, r.Pressed) })
	}
	for _, page := range response.pages {
		switch renderer := r.Renderer(); {
		case response.replaces(r):
			sends = append(sends, r.editCard(cmp.Or(r.progress.card, r.Pressed), page))
		case !r.Place.Can.Has(chat.CanAnswer):
		case response.destination == toRoom:
			sends = append(sends, func() { r.post(r.Reply.Post, renderer, page) })
		default:
			sends = append(sends, func() { r.post(r.Reply.Whisper, renderer, page) })
		}
	}
	return sends
}

// Acknowledge sends a press its one receipt, and reports whether this call did. A job calls it before it sends anything.
func (r *Request) Acknowledge(receipt chat.Receipt) (sent bool) {
	r.receiptOnce.Do(func() {
		if sent = r.IsPress(); sent {
			r.Reply.Receipt(receipt)
		}
	})
	return sent
}

// catchUp redraws a pressed board that is behind, since the press may be the only way to reach it.
func (r *Request) catchUp() {
	id, s := r.Data.Match, r.server
	if id == 0 || r.held != nil {
		return
	}
	// The handler has met any fault in reading the match, and answered it.
	_ = s.Matches.With(id, func(d *matches.Draft) error {
		behind, err := s.Boards.Behind(id)
		if i, here := r.BoardOf(d.Record); here && (behind || d.Boards[i].Missed && d.Boards[i].Message == store.MessageID(r.Pressed)) {
			r.held = append(r.held, heldMatch{d.Record, s.Boards.Hold(id)})
			s.Matches.Publish(d)
		}
		return err
	})
}

// post gives the new message's ID, or "" if it did not arrive.
func (r *Request) post(post delivery.PostFunc, renderer view.Renderer, page view.Page) chat.MessageID {
	id, err := r.server.Sender.Post(r.Place, post, renderer, page)
	if r.server.Sender.LogFailure(err); err != nil && r.Command.Awaited {
		r.server.Sender.Apologise(r.Reply, renderer, err)
	}
	return id
}

// editCard returns the function that edits a card or, if that is gone, whispers it afresh.
func (r *Request) editCard(card chat.MessageID, page view.Page) (send func()) {
	sender, renderer := r.server.Sender, r.Renderer()
	edit := sender.EditCard(r.Place, card, renderer, page)
	return func() {
		if err := edit(); !errors.Is(err, chat.ErrGone) || !r.Place.Can.Has(chat.CanAnswer) {
			sender.LogFailure(err)
		} else if r.post(r.Reply.Whisper, renderer, page) != "" {
			sender.Retire(r.Place, card)
		}
	}
}

// clipNotice shortens a line to what a receipt can carry.
func clipNotice(line chat.Line) chat.Line {
	left := chat.MaxNotice
	for i, span := range line {
		if quote.Length(span.Text) > left {
			span.Text = quote.Clip(span.Text, left)
			return append(line[:i:i], span)
		}
		left -= quote.Length(span.Text)
	}
	return line
}

package request

import (
	"cmp"
	"errors"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/delivery"
	"mancala/bots/internal/view"
)

func (response Response) replaces(r *Request) bool {
	hasCard := r.progress.card != "" || r.IsPress() && r.Data.Verb.InPlace()
	return response.destination == toPressedMessage || response.destination == toCard && hasCard
}

func (response Response) sent(message chat.MessageID) {
	if response.Sent != nil && message != "" {
		response.Sent(message)
	}
}

// respond sends the receipt and lets the boards go. It returns the functions that send the other answers, in order.
func (r *Request) respond(response Response) (sends []func()) {
	loop := r.server.Delivery
	defer func() { loop.Release(r.held...) }()
	asker := delivery.Asker{Place: r.Place, Pressed: r.Pressed, Reply: r.Reply, Repost: response.repost}
	if id := r.Data.Match; id != 0 && r.held == nil && loop.HoldIfBehind(asker, id) {
		r.held = append(r.held, id)
	}
	receipt := chat.Receipt{Notice: clipNotice(response.Notice), URL: response.URL, Edits: loop.Answer(asker, r.held...) || response.replaces(r)}
	if response.Move != nil {
		receipt.Summary = func() chat.Line { return clipNotice(response.Move()) }
	}
	acknowledged := r.Acknowledge(receipt)
	if !acknowledged && response.Notice != nil {
		response = Whisper(view.Fixed(view.Note(response.Notice)))
	}
	if response.removes {
		sends = append(sends, func() { r.server.Delivery.Retire(r.Place, r.Pressed) })
	}
	for _, page := range response.pages {
		switch renderer := r.Renderer(); {
		case response.replaces(r):
			edit := r.editCard(cmp.Or(r.progress.card, r.Pressed), page)
			sends = append(sends, func() { response.sent(edit()) })
		case !r.Place.Can.Has(chat.CanAnswer):
		case response.destination == toRoom:
			sends = append(sends, func() { r.post(r.Reply.Post, renderer, page) })
		default:
			sends = append(sends, func() { response.sent(r.post(r.Reply.Whisper, renderer, page)) })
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

// post gives the new message's ID, or "" if it did not arrive.
func (r *Request) post(post delivery.PostFunc, renderer view.Renderer, page view.Page) chat.MessageID {
	id, err := r.server.Delivery.Post(r.Place, post, renderer, page)
	if r.server.Delivery.LogFailure(err); err != nil && r.Command.Awaited {
		r.server.Delivery.Apologise(r.Reply, renderer, err)
	}
	return id
}

// editCard returns the function that edits a card or, if that is gone, whispers it afresh. That gives the message which shows the page.
func (r *Request) editCard(card chat.MessageID, page view.Page) (send func() chat.MessageID) {
	sender, renderer := r.server.Delivery, r.Renderer()
	edit := sender.EditCard(r.Place, card, renderer, page)
	return func() chat.MessageID {
		if err := edit(); !errors.Is(err, chat.ErrGone) || !r.Place.Can.Has(chat.CanAnswer) {
			sender.LogFailure(err)
			return card
		}
		posted := r.post(r.Reply.Whisper, renderer, page)
		if posted != "" {
			sender.Retire(r.Place, card)
		}
		return posted
	}
}

// clipNotice shortens a line to what a receipt can carry.
func clipNotice(line chat.Line) chat.Line {
	left := chat.MaxNotice
	for i, span := range line {
		if chat.Length(span.Text) > left {
			span.Text = chat.Clip(span.Text, left)
			return append(line[:i:i], span)
		}
		left -= chat.Length(span.Text)
	}
	return line
}

package request

import (
	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game/match"
)

// Response is what a request is answered with. The zero value sends nothing; the board is redrawn.
type Response struct {
	// Notice is a line for the sender alone.
	Notice chat.Line
	// URL is opened for the presser in place of the notice, where the platform can.
	URL string
	// Move, if set, words the move that was made. Moves are not rate limited.
	Move func() chat.Line
	// Sent, if set, is given the message that shows a card or a whisper, once it has arrived.
	Sent func(chat.MessageID)

	pages       []view.Page
	destination destination
	// repost names a match or tournament just committed, whose message here is posted again as the answer. A board yet to be posted always is.
	repost  match.ID
	removes bool
	job     *job
}

type destination uint8

const (
	toSender destination = iota
	toRoom
	toPressedMessage
	toCard
)

// Tell answers the sender alone, in a line.
func Tell(line chat.Line) Response { return Response{Notice: line} }

// Whisper answers with new messages for the sender alone, where the place allows that.
func Whisper(pages ...view.Page) Response { return Response{pages: pages} }

// WhisperViews is Whisper for messages that are drawn already.
func WhisperViews(views []chat.View) (response Response) {
	for _, v := range views {
		response.pages = append(response.pages, view.Fixed(v))
	}
	return response
}

// Announce answers with a message that the whole room sees.
func Announce(page view.Page) Response {
	return Response{pages: []view.Page{page}, destination: toRoom}
}

// Replace turns the pressed message into a page.
func Replace(page view.Page) Response {
	return Response{pages: []view.Page{page}, destination: toPressedMessage}
}

// Card replaces a job's progress card, or the card of a button whose verb is InPlace. Otherwise it is Whisper.
func Card(page view.Page) Response { return Response{pages: []view.Page{page}, destination: toCard} }

// Replacing adds Replace to a response.
func (response Response) Replacing(page view.Page) Response {
	response.pages, response.destination = []view.Page{page}, toPressedMessage
	return response
}

// Removing also takes the pressed message away.
func (response Response) Removing() Response {
	response.removes = true
	return response
}

// Repost answers with the board or card of what the request has committed, as a new message.
func Repost(id match.ID) Response { return Response{repost: id} }

// Confirm says what a typed command, or a card's button, did. A press on a board needs no such word: the board changes.
func Confirm(r *Request, key words.Key, args ...words.Arg) Response {
	switch {
	case !r.IsPress():
		return Tell(r.Renderer().Say(key, args...))
	case r.Data.Verb == button.Which || r.Data.Arg(0) == button.Card:
		return Replace(view.Fixed(view.Note(r.Renderer().Say(key, args...))))
	}
	return Response{}
}

package delivery

import (
	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/game/match"
)

// maxReposts is how many requests to post one message again may wait. Any of them brings it down for all.
const maxReposts = 4

// Asker is a request that waits for its answer.
type Asker struct {
	Place chat.Place
	// Pressed is empty for a typed command.
	Pressed chat.MessageID
	Reply   chat.Reply
	// Repost names a match or tournament that was asked for as a new message.
	Repost match.ID
}

// answer is what an Asker gets of a subject.
type answer struct {
	// edits means that the pressed message will be edited.
	edits bool
	// repost means that a message is posted afresh, as the reply.
	repost  bool
	message int
}

// Hold starts no attempt on the messages of some matches or tournaments until each is released, once.
func (l *Loop) Hold(ids ...match.ID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, id := range ids {
		l.syncOf(id).holds++
	}
}

// Release undoes Hold.
func (l *Loop) Release(ids ...match.ID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, id := range ids {
		l.syncs[id].holds--
		l.advance(l.syncs[id])
	}
}

// Answer has the boards and cards of held subjects answer a request, once they
// are released. It reports whether the pressed message will then be edited.
func (l *Loop) Answer(asker Asker, held ...match.ID) (edits bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, id := range held {
		s := l.syncs[id]
		a := s.subject.answer(asker)
		if edits = edits || a.edits; a.repost && len(s.messages[a.message].replies) < maxReposts {
			s.messages[a.message].replies = append(s.messages[a.message].replies, asker.Reply)
		}
	}
	return edits
}

// HoldIfBehind takes up and holds a pressed match whose board is out of date, since the press may be the only way to reach it.
func (l *Loop) HoldIfBehind(asker Asker, id match.ID) (held bool) {
	// The request's handler has met any fault in reading the match, and answered it.
	_ = l.matches.With(id, func(d *matches.Draft) error {
		behind, err := l.behind(id)
		pressed := asker.Pressed
		if i, here := d.BoardAt(asker.Place, pressed); here && (behind || d.Boards[i].Missed && d.Boards[i].Message == pressed) {
			held = true
			l.Hold(id)
			l.matches.Publish(d)
		}
		return err
	})
	return held
}

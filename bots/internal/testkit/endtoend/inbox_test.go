//go:build unix

package endtoend

import (
	"strings"
	"sync"
	"testing"
	"time"

	"mancala/bots/internal/testkit/standin"
)

// inbox times the answers to typed commands, one at a time in each room.
type inbox struct {
	t        testing.TB
	platform *platform
	// waiting maps a room to its *question.
	waiting sync.Map
}

// question is a command that waits for a certain message.
type question struct {
	line     string
	asked    time.Time
	isAnswer func(standin.Message) bool
	answered chan struct{}
	// These are set before answered is closed.
	answer standin.Message
	took   time.Duration
}

func newInbox(t testing.TB, p *platform) *inbox {
	in := &inbox{t: t, platform: p}
	p.Watch(func(room standin.Room, m standin.Message) {
		value, _ := in.waiting.Load(room)
		if q, ok := value.(*question); ok && q.isAnswer(m) && in.waiting.CompareAndDelete(room, q) {
			q.answer, q.took = m, time.Since(q.asked)
			close(q.answered)
		}
	})
	return in
}

// ask has a session's challenger type a line.
func (in *inbox) ask(at *session, line string, isAnswer func(standin.Message) bool) *question {
	q := &question{line: line, asked: time.Now(), isAnswer: isAnswer, answered: make(chan struct{})}
	in.waiting.Store(at.room, q)
	_, err := in.platform.Type(at.challenger, at.room, line, "")
	must(in.t, err)
	return q
}

// await asks, and gives the answer.
func (in *inbox) await(at *session, line string, isAnswer func(standin.Message) bool) standin.Message {
	q := in.ask(at, line, isAnswer)
	in.slowest(waitLimit, q)
	return q.answer
}

// slowest waits for every answer, and gives the longest time that one took.
func (in *inbox) slowest(limit time.Duration, questions ...*question) (longest time.Duration) {
	in.t.Helper()
	for _, q := range questions {
		select {
		case <-q.answered:
			longest = max(longest, q.took)
		case <-time.After(limit):
			in.t.Fatalf("gave up waiting for the answer to %s", q.line)
		}
	}
	return longest
}

func saying(words string) func(standin.Message) bool {
	return func(m standin.Message) bool { return strings.Contains(m.Text, words) }
}

func hasFile(m standin.Message) bool { return len(m.Files) > 0 }

func (q *question) pending() bool {
	select {
	case <-q.answered:
		return false
	default:
		return true
	}
}

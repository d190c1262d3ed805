package telegramtest

import (
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"mancala/bots/internal/testkit/standin"
)

const (
	// answerDeadline is an estimate: Telegram does not publish its own.
	answerDeadline = 10 * time.Second
	maxToast       = 200
)

// Press implements standin.App. One from a deleted message carries only its chat and ID.
func (s *Server) Press(who standin.Person, room standin.Room, from standin.MessageID, data string) standin.Action {
	s.mu.Lock()
	defer s.mu.Unlock()
	q := &callbackQuery{ID: strconv.FormatInt(s.nextSerial(), 10), From: *s.user(who), ChatInstance: "1", Data: data}
	if id, inline := strings.CutPrefix(string(room), inlinePrefix); inline {
		q.InlineMessageID = id
	} else {
		c, _ := s.locate(room)
		q.Message = &message{ID: number(from), Chat: c.chat}
		if p := c.posts[number(from)]; p != nil {
			q.Message = p.toMessage()
		}
	}
	a := s.publish("callback_query", update{CallbackQuery: q})
	s.presses[q.ID] = a
	return a
}

func (s *Server) answerCallbackQuery(request *call) (any, *refusal) {
	id, text := request.fields["callback_query_id"], request.fields["text"]
	if utf8.RuneCountInString(text) > maxToast {
		return nil, botBug("MESSAGE_TOO_LONG")
	}
	if url := request.fields["url"]; url != "" && !strings.HasPrefix(url, "https://t.me/"+BotName+"?start=") {
		return nil, botBug("URL_INVALID")
	}
	a := s.presses[id]
	if refused := s.takeAnswer(a); refused != nil {
		return nil, refused
	}
	if s.options.Load {
		delete(s.presses, id)
	}
	a.notice = text + request.fields["url"]
	a.finish()
	return true, nil
}

// takeAnswer accepts the first answer to a press or query that comes in time. The
// bot is at fault if it answers a delivery twice, or lets the deadline pass after a delivery.
func (s *Server) takeAnswer(a *action) *refusal {
	refused := badRequest("query is too old and response timeout expired or query ID is invalid")
	if a == nil {
		refused.bug = !s.options.Load
		return refused
	}
	a.answers++
	now := s.options.Now()
	if a.answers == 1 && (s.options.Load || now.Sub(a.made) <= answerDeadline) {
		return nil
	}
	refused.bug = !s.options.Load && (a.answers > a.deliveries+s.lostAnswers || now.Sub(a.delivered) > answerDeadline)
	return refused
}

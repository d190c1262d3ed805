package telegramtest

import (
	"errors"
	"fmt"
	"strconv"

	"mancala/bots/internal/testkit/standin"
)

const (
	inlinePrefix = "inline:"
	maxResults   = 50
)

// Query is a search typed after the bot's name.
type Query struct {
	action  *action
	results []Result
}

// Result is one answer to a Query.
type Result struct {
	Title, Description string
	content            content
}

// Search types "@botname words" in a chat that the bot is not in.
func (s *Server) Search(who standin.Person, words string) *Query {
	s.mu.Lock()
	defer s.mu.Unlock()
	id := strconv.FormatInt(s.nextSerial(), 10)
	s.queries[id] = &Query{action: s.publish("inline_query", update{InlineQuery: &inlineQuery{ID: id, From: *s.user(who), Query: words}})}
	return s.queries[id]
}

// Answered is closed once the bot has sent its results.
func (q *Query) Answered() <-chan struct{} { return q.action.answered }

// Results is empty until the query is answered.
func (q *Query) Results() []Result {
	q.action.server.mu.Lock()
	defer q.action.server.mu.Unlock()
	return q.results
}

// Choose posts a result. The room that it returns holds that message alone, and
// the bot hears of it only when somebody presses a button.
func (q *Query) Choose(result int) (standin.Room, standin.MessageID, error) {
	s := q.action.server
	s.mu.Lock()
	defer s.mu.Unlock()
	if result < 0 || result >= len(q.results) {
		return "", "", errors.New("there is no such result")
	}
	s.changes++
	what := q.results[result].content
	p := &post{
		room: standin.Room(fmt.Sprintf("%sAgAAA-%d_x", inlinePrefix, s.nextSerial())), content: what,
		pinged: s.notified(what), changed: s.changes,
	}
	s.inline[string(p.room)] = p
	return p.room, p.id(), nil
}

func (s *Server) answerInlineQuery(request *call) (any, *refusal) {
	offered, refused := decodeField[[]inlineResult](request, "results")
	switch {
	case refused != nil:
		return nil, refused
	case len(offered) > maxResults:
		return nil, botBug("RESULTS_TOO_MUCH")
	case request.fields["is_personal"] != "true" || request.fields["cache_time"] != "0":
		return nil, botBug("these results would be cached or shared between people, which the stand-in does not model")
	}
	results := make([]Result, len(offered))
	seen := map[string]bool{}
	for i, r := range offered {
		switch {
		case r.ID == "" || len(r.ID) > maxData:
			return nil, botBug("RESULT_ID_INVALID")
		case seen[r.ID]:
			return nil, botBug("RESULT_ID_DUPLICATE")
		case r.Type != "article" || r.Title == "":
			return nil, botBug("ARTICLE_TITLE_EMPTY")
		}
		seen[r.ID] = true
		what, refused := readText(r.Content.Text, r.Content.ParseMode, string(r.ReplyMarkup))
		if refused != nil {
			return nil, refused
		}
		results[i] = Result{Title: r.Title, Description: r.Description, content: what}
	}
	id := request.fields["inline_query_id"]
	q := s.queries[id]
	if q == nil {
		return nil, s.takeAnswer(nil)
	}
	if refused := s.takeAnswer(q.action); refused != nil {
		return nil, refused
	}
	if s.options.Load {
		delete(s.queries, id)
	}
	q.results = results
	q.action.finish()
	return true, nil
}

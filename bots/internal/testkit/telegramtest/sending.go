package telegramtest

import (
	"slices"
	"strings"
	"time"

	"mancala/bots/internal/testkit/standin"
)

const deletableFor = 48 * time.Hour

// send serves sendMessage, sendPhoto, sendAnimation and sendDocument.
func (s *Server) send(request *call) (any, *refusal) {
	var what content
	var refused *refusal
	if kind := strings.TrimPrefix(request.method, "send"); kind == "message" {
		what, refused = readText(request.fields["text"], request.fields["parse_mode"], request.fields["reply_markup"])
	} else {
		what, refused = readMedia(request, inputMedia{
			Type: kind, Media: "attach://" + kind, Caption: request.fields["caption"], ParseMode: request.fields["parse_mode"],
		})
	}
	if refused != nil {
		return nil, refused
	}
	c, refused := s.findChat(request)
	if refused != nil {
		return nil, refused
	}
	topic := int(request.number("message_thread_id"))
	if len(c.topics) == 0 {
		topic = 0
	} else if topic != 0 && c.topics[topic] == nil {
		return nil, botBug("message thread not found")
	}
	quoting, refused := decodeField[replyParameters](request, "reply_parameters")
	if refused != nil {
		return nil, refused
	}
	quoted := c.posts[quoting.MessageID]
	if quoting.MessageID != 0 && quoted == nil && !quoting.AllowSendingWithoutReply {
		return nil, botBug("message to be replied not found")
	}
	if refused := s.checkSend(c, what); refused != nil {
		return nil, refused
	}
	p := &post{header: s.newMessage(c, topic, botUser), room: c.room(topic), pinged: s.notified(what)}
	if quoted != nil {
		c.makeReply(p, quoted)
	}
	c.botPosted = true
	s.store(c, p)
	s.setContent(request, p, what)
	return p.toMessage(), nil
}

// checkSend checks a send or an edit against the chat's rights and its allowance.
func (s *Server) checkSend(c *conversation, what content) *refusal {
	if refused := c.permits(what); refused != nil {
		return refused
	}
	if c.direct() {
		return s.checkFlood(&c.recent, directLimit)
	}
	return s.checkFlood(&c.recent, groupLimit)
}

func (s *Server) notified(what content) []standin.Person {
	ids := slices.Clone(what.linked)
	for _, handle := range what.handles {
		ids = append(ids, s.handles[strings.ToLower(handle)])
	}
	var people []standin.Person
	for _, id := range ids {
		if s.people[id] != nil && !slices.Contains(people, personID(id)) {
			people = append(people, personID(id))
		}
	}
	return people
}

func (s *Server) editMessageText(request *call) (any, *refusal) {
	return s.edit(request, func(old content) (content, *refusal) {
		if old.kind != "" {
			return old, badRequest("there is no text in the message to edit")
		}
		return readText(request.fields["text"], request.fields["parse_mode"], request.fields["reply_markup"])
	})
}

func (s *Server) editMessageMedia(request *call) (any, *refusal) {
	return s.edit(request, func(old content) (content, *refusal) {
		media, refused := decodeField[inputMedia](request, "media")
		switch {
		case refused != nil:
			return old, refused
		case request.fields["inline_message_id"] != "":
			return old, botBug("an inline message can't take a new file")
		}
		return readMedia(request, media)
	})
}

func (s *Server) editMessageReplyMarkup(request *call) (any, *refusal) {
	return s.edit(request, func(what content) (content, *refusal) {
		refused := what.readKeyboard(request.fields["reply_markup"])
		return what, refused
	})
}

func (s *Server) edit(request *call, revise func(content) (content, *refusal)) (any, *refusal) {
	c, p, refused := s.findEditable(request)
	if refused != nil {
		return nil, refused
	}
	what, refused := revise(p.content)
	switch {
	case refused != nil:
	case len(request.files) == 0 && what.raw == p.raw && what.keyboard == p.keyboard:
		refused = badRequest("message is not modified: specified new message content and reply markup " +
			"are exactly the same as a current content and reply markup of the message")
	case c == nil:
		refused = s.checkFlood(&p.recent, groupLimit)
	default:
		refused = s.checkSend(c, what)
	}
	if refused != nil {
		return nil, refused
	}
	s.setContent(request, p, what)
	if c == nil {
		return true, nil
	}
	return p.toMessage(), nil
}

// findEditable gives no chat for an inline message.
func (s *Server) findEditable(request *call) (*conversation, *post, *refusal) {
	if id := request.fields["inline_message_id"]; id != "" {
		if p := s.inline[inlinePrefix+id]; p != nil {
			return nil, p, nil
		}
		return nil, nil, badRequest("MESSAGE_ID_INVALID")
	}
	if request.number("message_id") <= 0 {
		return nil, nil, botBug("message identifier is not specified")
	}
	c, refused := s.findChat(request)
	if refused != nil {
		return nil, nil, refused
	}
	p := c.posts[int(request.number("message_id"))]
	switch {
	case p == nil:
		return nil, nil, badRequest("message to edit not found")
	case !p.byBot(), c.upgradedTo != 0:
		return nil, nil, badRequest("message can't be edited")
	}
	return c, p, nil
}

func (s *Server) deleteMessage(request *call) (any, *refusal) {
	c, refused := s.findChat(request)
	if refused != nil {
		return nil, refused
	}
	p := c.posts[int(request.number("message_id"))]
	switch {
	case p == nil:
		return nil, badRequest("message to delete not found")
	case !p.byBot() && !c.direct(), s.options.Now().Sub(time.Unix(p.header.Date, 0)) > deletableFor:
		return nil, badRequest("message can't be deleted")
	}
	delete(c.posts, p.header.ID)
	return true, nil
}

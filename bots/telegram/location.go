package telegram

import (
	"context"
	"time"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"
)

// lookupTimeout is short because the next poll waits for the lookup.
const lookupTimeout = 2 * time.Second

// location is the part of a message that says which room it is in.
type location struct {
	ID   int `json:"message_id"`
	Chat struct {
		ID int64 `json:"id"`
	} `json:"chat"`
	// Thread is a topic, or else the first message of a chain of replies.
	Thread  int  `json:"message_thread_id"`
	InTopic bool `json:"is_topic_message"`
	ReplyTo struct {
		ID            int  `json:"message_id"`
		IsChannelPost bool `json:"is_automatic_forward"`
	} `json:"reply_to_message"`
}

func locationOf(m *models.Message) location {
	l := location{ID: m.ID, Thread: m.MessageThreadID, InTopic: m.IsTopicMessage}
	l.Chat.ID = m.Chat.ID
	if earlier := m.ReplyToMessage; earlier != nil {
		l.ReplyTo.ID, l.ReplyTo.IsChannelPost = earlier.ID, earlier.IsAutomaticForward
	}
	return l
}

// room takes a chain of replies for a room only if it starts at a channel's post.
// A reply to a reply does not show where its chain starts, and so is not certain.
func (l location) room() (at room, certain bool) {
	at.chat = l.Chat.ID
	switch {
	case l.InTopic:
		at.topic = l.Thread
	case l.Thread == 0 || at.direct():
	case l.ReplyTo.ID != l.Thread:
		return at, false
	case l.ReplyTo.IsChannelPost:
		at.post = l.Thread
	}
	return at, true
}

// roomOf takes a reply to a reply for a comment if its group has comments at all.
func (a *adapter) roomOf(l location) room {
	at, certain := l.room()
	if at.post != 0 {
		a.discussions.Put(at.chat, true)
	} else if !certain && a.isDiscussion(at) {
		at.post = l.Thread
	}
	return at
}

// isDiscussion is false if Telegram cannot be asked.
func (a *adapter) isDiscussion(group room) bool {
	if known, ok := a.discussions.Get(group.chat); ok {
		return known
	}
	ctx, cancel := context.WithTimeout(context.Background(), lookupTimeout)
	defer cancel()
	info, err := a.api.GetChat(ctx, &bot.GetChatParams{ChatID: group.chatID()})
	if err != nil {
		a.log.Debug("a Telegram group could not be looked up", "error", a.redact(err))
		return false
	}
	a.discussions.Put(group.chat, info.LinkedChatID != 0)
	return info.LinkedChatID != 0
}

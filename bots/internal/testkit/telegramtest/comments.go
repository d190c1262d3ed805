package telegramtest

import (
	"cmp"
	"strconv"
	"strings"

	"mancala/bots/internal/testkit/standin"
)

var (
	channel = chat{ID: -1_001_000_000_000, Type: "channel", Title: "A channel"}
	// serviceUser forwards a channel's posts to its discussion group.
	serviceUser = user{ID: 777000, FirstName: "Telegram"}
)

// Comments makes a supergroup the discussion group of a channel, and posts in
// that channel. It returns the room of the comments on that post.
func (s *Server) Comments(group standin.Room) standin.Room {
	s.mu.Lock()
	defer s.mu.Unlock()
	c, _ := s.locate(group)
	p := &post{header: s.newMessage(c, 0, serviceUser), room: c.room(0), content: content{text: "A post"}}
	p.header.SenderChat, p.header.IsAutomaticForward = &channel, true
	c.channelPosts[p.header.ID] = true
	s.store(c, p)
	return c.commentsRoom(p.header.ID)
}

func (c *conversation) commentsRoom(post int) standin.Room {
	return c.room(0) + standin.Room("/c"+strconv.Itoa(post))
}

// commentedPost is 0 for a room that is not a post's comments.
func commentedPost(room standin.Room) int {
	_, post, _ := strings.Cut(string(room), "/c")
	return number(standin.MessageID(post))
}

// makeReply makes p a reply to an earlier message. Outside topics, a supergroup's
// chain of replies is a thread named after its first message.
func (c *conversation) makeReply(p, earlier *post) {
	p.header.ReplyTo = earlier.toReplied()
	if p.header.IsTopicMessage || c.chat.Type != "supergroup" {
		return
	}
	p.header.ThreadID = cmp.Or(earlier.header.ThreadID, earlier.header.ID)
	if c.channelPosts[p.header.ThreadID] {
		p.room = c.commentsRoom(p.header.ThreadID)
	}
}

func (s *Server) getChat(request *call) (any, *refusal) {
	c, refused := s.findChat(request)
	if refused != nil {
		return nil, refused
	}
	info := chatFullInfo{chat: c.chat, GiftTypes: map[string]bool{
		"unlimited_gifts": false, "limited_gifts": false, "unique_gifts": false, "premium_subscription": false, "gifts_from_channels": false,
	}}
	if len(c.channelPosts) > 0 {
		info.LinkedChatID = channel.ID
	}
	return info, nil
}

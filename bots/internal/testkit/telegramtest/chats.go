package telegramtest

import (
	"strconv"
	"strings"

	"mancala/bots/internal/testkit/standin"
)

// conversation is a DM or a group. A standin.Room is its ID, "ID/TOPIC",
// "ID/cPOST" for the comments on a channel's post, or "inline:ID" for an inline message.
type conversation struct {
	chat   chat
	posts  map[int]*post
	lastID int
	// topics holds each topic's opening notice.
	topics map[int]*message
	admins map[int64]bool
	// outside holds the status of those who are no members.
	outside map[int64]string
	// anonymous and hiddenMembers hide people from a bot that is no admin.
	anonymous                 map[int64]bool
	hiddenMembers, botIsAdmin bool
	// channelPosts holds the IDs of the posts that a linked channel has sent here.
	channelPosts map[int]bool
	// started is false for a DM whose person has never written.
	started     bool
	botPosted   bool
	restriction Restriction
	upgradedTo  int64
	recent      window
}

func (c *conversation) direct() bool { return c.chat.Type == "private" }

func (c *conversation) room(topic int) standin.Room {
	room := strconv.FormatInt(c.chat.ID, 10)
	if topic != 0 {
		room += "/" + strconv.Itoa(topic)
	}
	return standin.Room(room)
}

func (s *Server) open(c chat) *conversation {
	s.chats[c.ID] = &conversation{
		chat: c, posts: map[int]*post{}, topics: map[int]*message{},
		admins: map[int64]bool{}, outside: map[int64]string{}, anonymous: map[int64]bool{}, channelPosts: map[int]bool{},
	}
	return s.chats[c.ID]
}

// locate finds a room that a test names. Any other is a fault in the test.
func (s *Server) locate(room standin.Room) (c *conversation, topic int) {
	chatID, topicID, _ := strings.Cut(string(room), "/")
	id, _ := strconv.ParseInt(chatID, 10, 64)
	topic, _ = strconv.Atoi(topicID)
	if c = s.chats[id]; c == nil || topic != 0 && c.topics[topic] == nil {
		panic("telegramtest: no such room: " + room)
	}
	return c, topic
}

func (s *Server) user(who standin.Person) *user {
	id, _ := strconv.ParseInt(string(who), 10, 64)
	if s.people[id] == nil {
		panic("telegramtest: no such person: " + who)
	}
	return s.people[id]
}

func personID(id int64) standin.Person { return standin.Person(strconv.FormatInt(id, 10)) }

// Person signs somebody up. With an empty handle they have no username.
func (s *Server) Person(handle, name string) standin.Person {
	s.mu.Lock()
	defer s.mu.Unlock()
	// Real IDs outgrow 32 bits.
	u := &user{ID: 5_000_000_000 + s.nextSerial(), FirstName: name, Username: handle, LanguageCode: "en"}
	s.people[u.ID] = u
	if handle != "" {
		s.handles[strings.ToLower(handle)] = u.ID
	}
	s.open(chat{ID: u.ID, Type: "private"})
	return personID(u.ID)
}

// SetLanguage implements standin.App.
func (s *Server) SetLanguage(who standin.Person, tag string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.user(who).LanguageCode = strings.ToLower(tag)
}

// SetAdmin implements standin.App.
func (s *Server) SetAdmin(who standin.Person, room standin.Room, admin bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c, _ := s.locate(room)
	c.admins[s.user(who).ID] = admin
}

// Direct implements standin.App. The bot cannot write there until the person has.
func (*Server) Direct(who standin.Person) standin.Room { return standin.Room(who) }

// Group makes a supergroup, which becomes a forum with its first Thread.
func (s *Server) Group() standin.Room {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.supergroup().room(0)
}

func (s *Server) supergroup() *conversation {
	return s.open(chat{ID: -1_002_000_000_000 - s.nextSerial(), Type: "supergroup", Title: "The group"})
}

// BasicGroup makes a group that Upgrade can turn into a supergroup.
func (s *Server) BasicGroup() standin.Room {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.open(chat{ID: -4_000_000_000 - s.nextSerial(), Type: "group", Title: "The group"}).room(0)
}

// Thread makes a topic in a supergroup or a DM.
func (s *Server) Thread(group standin.Room) standin.Room {
	s.mu.Lock()
	defer s.mu.Unlock()
	c, _ := s.locate(group)
	c.chat.IsForum = !c.direct()
	notice := s.newMessage(c, 0, user{ID: 4_999_999_999, FirstName: "Opener"})
	notice.ThreadID, notice.IsTopicMessage = notice.ID, true
	notice.TopicCreated = &topicCreated{Name: "A topic", IconColor: 0x6FB9F0}
	c.topics[notice.ID] = &notice
	return c.room(notice.ID)
}

// Notices chooses which service messages tell the bot of an upgrade.
// With either, the bot is also told that it has joined the supergroup: after them, or with JoinFirst before.
type Notices struct{ InOld, InNew, JoinFirst bool }

// Upgrade turns a basic group into a supergroup with a new ID and no messages.
func (s *Server) Upgrade(group standin.Room, notices Notices) standin.Room {
	s.mu.Lock()
	defer s.mu.Unlock()
	old, _ := s.locate(group)
	upgraded := s.supergroup()
	old.upgradedTo, upgraded.admins = upgraded.chat.ID, old.admins
	if notices.InOld || notices.InNew {
		join := func() {
			s.publish("my_chat_member", update{MyChatMember: &memberChange{
				Chat: upgraded.chat, From: anonymousAdmin, Date: s.options.Now().Unix(),
				Old: chatMember{"status": "left", "user": botUser}, New: upgraded.botMember(),
			}})
		}
		if notices.JoinFirst {
			join()
		} else {
			defer join()
		}
	}
	if notices.InOld {
		m := s.newMessage(old, 0, anonymousAdmin)
		m.MigrateToChatID = upgraded.chat.ID
		s.publish("message", update{Message: &m})
	}
	if notices.InNew {
		m := s.newMessage(upgraded, 0, anonymousAdmin)
		m.MigrateFromChatID = old.chat.ID
		s.publish("message", update{Message: &m})
	}
	return upgraded.room(0)
}

// Restriction is what a chat keeps the bot from doing.
type Restriction uint8

// The restrictions.
const (
	Unrestricted Restriction = iota
	NoFiles
	Muted
	// Removed is being blocked in a DM, or kicked from a group.
	Removed
)

// Restrict replaces the bot's restriction in the chat that a room is in. The bot
// is not told, as when a group changes what all its members may do.
func (s *Server) Restrict(room standin.Room, restriction Restriction) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c, _ := s.locate(room)
	c.restriction = restriction
}

// findChat finds the chat that a call names, if the bot may act there.
func (s *Server) findChat(request *call) (*conversation, *refusal) {
	c := s.chats[request.number("chat_id")]
	switch {
	case request.fields["chat_id"] == "":
		return nil, botBug("chat_id is empty")
	case c == nil:
		return nil, badRequest("chat not found")
	case c.restriction == Removed && c.direct():
		return nil, forbidden("bot was blocked by the user")
	case c.restriction == Removed:
		return nil, forbidden("bot was kicked from the " + c.chat.Type + " chat")
	case c.direct() && !c.started:
		return nil, forbidden("bot can't initiate conversation with a user")
	case c.upgradedTo != 0 && !strings.HasPrefix(request.method, "edit"):
		refused := badRequest("group chat was upgraded to a supergroup chat")
		refused.parameters = &responseParameters{MigrateToChatID: c.upgradedTo}
		return nil, refused
	}
	return c, nil
}

func (c *conversation) permits(what content) *refusal {
	switch {
	case what.kind != "" && c.restriction != Unrestricted:
		return badRequest("not enough rights to send " + what.kind + "s to the chat")
	case c.restriction == Muted:
		return badRequest("not enough rights to send text messages to the chat")
	}
	return nil
}

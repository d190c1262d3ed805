package telegramtest

import (
	"maps"
	"slices"
	"strings"

	"mancala/bots/internal/testkit/standin"
)

// The rights that each status must state, beyond those that the stand-in models.
var (
	adminRights = strings.Fields(`can_be_edited can_manage_chat can_delete_messages can_manage_video_chats can_restrict_members
		can_promote_members can_change_info can_invite_users can_post_stories can_edit_stories can_delete_stories`)
	restrictedRights = strings.Fields(`can_send_audios can_send_documents can_send_photos can_send_videos can_send_video_notes
		can_send_voice_notes can_send_polls can_send_other_messages can_add_web_page_previews can_react_to_messages
		can_edit_tag can_change_info can_invite_users can_pin_messages can_manage_topics`)
)

func (m chatMember) without(rights []string) chatMember {
	for _, right := range rights {
		m[right] = false
	}
	return m
}

// AddBot has a person add the bot to a new supergroup.
func (s *Server) AddBot(by standin.Person) (standin.Room, standin.Action) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := s.supergroup()
	return c.room(0), s.publishMembership(by, c, chatMember{"status": "left", "user": botUser})
}

// AddBotByLink is AddBot through a "startgroup" link with no word, after which a client sends a bare /start.
func (s *Server) AddBotByLink(by standin.Person) (group standin.Room, start standin.Action) {
	group, _ = s.AddBot(by)
	start, err := s.Type(by, group, "/start", "")
	if err != nil {
		s.t.Errorf("telegramtest: %v", err)
	}
	return group, start
}

// RestrictBot is Restrict by a person, for the bot alone, which Telegram tells it of.
func (s *Server) RestrictBot(by standin.Person, room standin.Room, restriction Restriction) standin.Action {
	return s.changeBot(by, room, restriction, false)
}

// PromoteBot has a person make the bot an admin, which lifts any restriction.
func (s *Server) PromoteBot(by standin.Person, room standin.Room) standin.Action {
	return s.changeBot(by, room, Unrestricted, true)
}

// Block has a person block the bot.
func (s *Server) Block(who standin.Person) standin.Action {
	return s.RestrictBot(who, s.Direct(who), Removed)
}

// Unblock has a person unblock the bot.
func (s *Server) Unblock(who standin.Person) standin.Action {
	return s.RestrictBot(who, s.Direct(who), Unrestricted)
}

func (s *Server) changeBot(by standin.Person, room standin.Room, restriction Restriction, admin bool) standin.Action {
	s.mu.Lock()
	defer s.mu.Unlock()
	c, _ := s.locate(room)
	old := c.botMember()
	c.restriction, c.botIsAdmin = restriction, admin
	return s.publishMembership(by, c, old)
}

func (s *Server) publishMembership(by standin.Person, c *conversation, old chatMember) *action {
	return s.publish("my_chat_member", update{MyChatMember: &memberChange{
		Chat: c.chat, From: *s.user(by), Date: s.options.Now().Unix(), Old: old, New: c.botMember(),
	}})
}

func (c *conversation) botMember() chatMember {
	switch {
	case c.restriction == Removed:
		return chatMember{"status": "kicked", "user": botUser, "until_date": 0}
	case c.restriction != Unrestricted:
		return chatMember{
			"status": "restricted", "user": botUser, "until_date": 0, "is_member": true, "can_send_messages": c.restriction != Muted,
		}.without(restrictedRights)
	case c.botIsAdmin:
		return c.admin(botUser)
	}
	return chatMember{"status": "member", "user": botUser}
}

func (c *conversation) admin(u user) chatMember {
	return chatMember{"status": "administrator", "user": u, "is_anonymous": c.anonymous[u.ID]}.without(adminRights)
}

// HideMembers makes getChatMember fail in a group until the bot is an admin there.
func (s *Server) HideMembers(room standin.Room) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c, _ := s.locate(room)
	c.hiddenMembers = true
}

// SetAnonymousAdmin makes a person an admin whom only other admins can see.
func (s *Server) SetAnonymousAdmin(who standin.Person, room standin.Room) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c, _ := s.locate(room)
	id := s.user(who).ID
	c.admins[id], c.anonymous[id] = true, true
}

// PutOutside makes a person no member of a group, and perhaps bans them. The bot is not told.
func (s *Server) PutOutside(who standin.Person, room standin.Room, banned bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c, _ := s.locate(room)
	c.outside[s.user(who).ID] = map[bool]string{true: "kicked", false: "left"}[banned]
}

func (s *Server) getChatMember(request *call) (any, *refusal) {
	c, refused := s.findChat(request)
	if refused != nil {
		return nil, refused
	}
	u := s.people[request.number("user_id")]
	switch {
	case c.hiddenMembers && !c.botIsAdmin:
		return nil, badRequest("CHAT_ADMIN_REQUIRED")
	case u == nil:
		return nil, badRequest("user not found")
	case c.outside[u.ID] == "kicked":
		return chatMember{"status": "kicked", "user": *u, "until_date": 0}, nil
	case c.outside[u.ID] == "left", c.anonymous[u.ID] && !c.botIsAdmin:
		return chatMember{"status": "left", "user": *u}, nil
	case c.admins[u.ID]:
		return c.admin(*u), nil
	}
	return chatMember{"status": "member", "user": *u}, nil
}

func (s *Server) getChatAdministrators(request *call) (any, *refusal) {
	c, refused := s.findChat(request)
	if refused != nil {
		return nil, refused
	} else if c.direct() {
		return nil, botBug("there are no administrators in the private chat")
	}
	admins := []chatMember{}
	for _, id := range slices.Sorted(maps.Keys(c.admins)) {
		if c.admins[id] && (c.botIsAdmin || !c.anonymous[id]) {
			admins = append(admins, c.admin(*s.people[id]))
		}
	}
	return admins, nil
}

package telegram

import (
	"context"
	"errors"
	"slices"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"mancala/bots/internal/chat"
)

// access is what somebody may do in a chat, from least to most.
type access int

const (
	absent access = iota
	muted
	// writing may still be overruled by what the group allows all its members.
	writing
	administering
)

func accessOf(m models.ChatMember) access {
	switch {
	case m.Owner != nil, m.Administrator != nil:
		return administering
	case m.Member != nil:
		return writing
	case m.Restricted == nil || !m.Restricted.IsMember:
		return absent
	case m.Restricted.CanSendMessages:
		return writing
	}
	return muted
}

func (a *adapter) Membership(ctx context.Context, place chat.Place, person chat.PersonID) chat.Membership {
	group, err := parseRoom(place.Room)
	user, ok := userID(person)
	if err != nil || !ok {
		return chat.Unknown
	}
	switch member, err := ask(ctx, a, a.api.GetChatMember, bot.GetChatMemberParams{ChatID: group.chatID(), UserID: user}); {
	case err != nil:
	case member.Banned != nil:
		return chat.Banned
	case accessOf(*member) != absent:
		return chat.Member
	}
	return chat.Unknown
}

// IsAdmin cannot recognise an anonymous admin's press if Telegram hides them from
// the bot: nothing else tells that press from any other member's.
func (r *reply) IsAdmin(ctx context.Context) (bool, error) {
	if r.room.direct() || r.room.inline != "" {
		return false, nil
	}
	user, ok := userID(r.sender)
	if !ok {
		// Only an admin can write in the group's own name.
		return r.sender == chat.PersonID(prefixed(r.room.chat)), nil
	}
	a := r.adapter
	member, err := ask(ctx, a, a.api.GetChatMember, bot.GetChatMemberParams{ChatID: r.room.chatID(), UserID: user})
	// Telegram guarantees a true answer only to a bot that is an admin itself.
	if err == nil && accessOf(*member) != absent {
		return accessOf(*member) == administering, nil
	} else if err != nil && !errors.Is(err, errMemberHidden) {
		return false, err
	}
	admins, err := ask(ctx, a, a.api.GetChatAdministrators, bot.GetChatAdministratorsParams{ChatID: r.room.chatID()})
	return slices.ContainsFunc(admins, func(m models.ChatMember) bool {
		return m.Owner != nil && m.Owner.User != nil && m.Owner.User.ID == user || m.Administrator != nil && m.Administrator.User.ID == user
	}), err
}

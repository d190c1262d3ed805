package telegram

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"mancala/bots/internal/chat"
)

// IDs are stored, so these forms are fixed: "telegram:CHAT", "telegram:CHAT/TOPIC",
// "telegram:CHAT/cPOST" and "telegram:inline:ID" for rooms, "telegram:N" for a person,
// a group or an update, and "telegram:CHAT#MESSAGE" for a typed message.
const (
	platformID   chat.PlatformID = "telegram"
	idPrefix                     = string(platformID) + ":"
	inlinePrefix                 = idPrefix + "inline:"
	// inlineMessage is the one message in an inline room.
	inlineMessage chat.MessageID = "inline"
)

// room is Telegram's address for a chat.RoomID: a chat and perhaps a topic or a
// post, or else an inline message.
type room struct {
	chat  int64
	topic int
	// post is a channel's post in its discussion group. The room is its comments.
	post   int
	inline string
}

func parseRoom(id chat.RoomID) (room, error) {
	var r room
	if inline, ok := strings.CutPrefix(string(id), inlinePrefix); ok {
		r.inline = inline
	} else {
		chatID, topic, _ := strings.Cut(strings.TrimPrefix(string(id), idPrefix), "/")
		// A part that is not a number fails the round trip below.
		r.chat, _ = strconv.ParseInt(chatID, 10, 64)
		if post, ok := strings.CutPrefix(topic, "c"); ok {
			r.post, _ = strconv.Atoi(post)
		} else {
			r.topic, _ = strconv.Atoi(topic)
		}
	}
	if !r.valid() || r.id() != id {
		return room{}, fmt.Errorf("%w: not a Telegram room", chat.ErrUnreachable)
	}
	return r, nil
}

func (r room) valid() bool {
	return r.chat != 0 || r.inline != "" && !strings.ContainsFunc(r.inline, unicode.IsControl)
}

// direct relies on groups having negative IDs, and people positive ones.
func (r room) direct() bool { return r.chat > 0 }

// wholeChat is the room without its topic or post: Telegram limits a chat as a whole.
func (r room) wholeChat() room { return room{chat: r.chat, inline: r.inline} }

func (r room) id() chat.RoomID {
	switch {
	case r.inline != "":
		return chat.RoomID(inlinePrefix + r.inline)
	case r.topic != 0:
		return chat.RoomID(prefixed(r.chat) + "/" + strconv.Itoa(r.topic))
	case r.post != 0:
		return chat.RoomID(prefixed(r.chat) + "/c" + strconv.Itoa(r.post))
	}
	return chat.RoomID(prefixed(r.chat))
}

func (r room) place() chat.Place {
	const inAnyChat = chat.CanPost | chat.CanEdit | chat.CanAttach | chat.CanAnswer
	place := chat.Place{Platform: platformID, Room: r.id()}
	switch {
	case r.inline != "":
		place.Can = chat.CanEdit | chat.CanShare
	case r.direct():
		place.Direct, place.Can = true, inAnyChat|chat.CanWhisper
	default:
		place.Space, place.Can = chat.SpaceID(prefixed(r.chat)), inAnyChat|chat.CanShare
	}
	if r.post != 0 {
		place.Parent = r.wholeChat().id()
	}
	return place
}

// target is a message as the edit methods address it.
type target struct {
	room
	message int
}

func parseTarget(place chat.Place, message chat.MessageID) (target, error) {
	r, err := parseRoom(place.Room)
	if err != nil || r.inline != "" {
		return target{room: r}, err
	}
	id, err := strconv.Atoi(string(message))
	if err != nil || id <= 0 {
		return target{}, fmt.Errorf("%w: not a Telegram message", chat.ErrGone)
	}
	return target{r, id}, nil
}

// chatID is the library's chat_id parameter, which an inline message leaves out.
func (r room) chatID() any {
	if r.inline != "" {
		return nil
	}
	return strconv.FormatInt(r.chat, 10)
}

func prefixed(id int64) string { return idPrefix + strconv.FormatInt(id, 10) }

func messageID(id int) chat.MessageID { return chat.MessageID(strconv.Itoa(id)) }

// userID is false for people of other platforms, and for masked senders.
func userID(person chat.PersonID) (int64, bool) {
	number, ours := strings.CutPrefix(string(person), idPrefix)
	id, err := strconv.ParseInt(number, 10, 64)
	return id, ours && err == nil && id > 0
}

// Direct rests on a direct chat having its person's ID.
func (*adapter) Direct(person chat.PersonID) (chat.Place, bool) {
	id, ok := userID(person)
	return room{chat: id}.place(), ok
}

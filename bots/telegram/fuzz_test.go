package telegram

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/go-telegram/bot/models"

	"mancala/bots/internal/chat"
)

var fuzzBot = &models.User{ID: 1, Username: "Mancala_Bot", IsBot: true}

func FuzzCommand(f *testing.F) {
	f.Add("/Play@mancala_bot 😀 opponent=@bob", 17, 30, 4)
	f.Add("/😀", 2, -1, 9)
	f.Fuzz(func(t *testing.T, text string, length, mentionAt, mentionLength int) {
		if !utf8.ValidString(text) {
			return
		}
		command, _ := readCommand(&models.Message{
			Chat: models.Chat{ID: 2}, From: &models.User{ID: 2}, Text: text,
			Entities: []models.MessageEntity{
				{Type: models.MessageEntityTypeBotCommand, Length: length},
				{Type: models.MessageEntityTypeMention, Offset: mentionAt, Length: mentionLength},
			},
		}, fuzzBot, nil)
		if strings.Contains(command.Name, "@") || !utf8.ValidString(command.Words) || command.Words != strings.TrimSpace(command.Words) {
			t.Errorf("%q gave %+v", text, command)
		}
	})
}

func FuzzBatch(f *testing.F) {
	f.Add(`[{"update_id":1,"message":{"text":"/a","from":{"id":2},"chat":{"id":2},"forward_origin":null}}]`)
	f.Add(`[null,{"update_id":2,"callback_query":{"message":{"date":"x"}}},{"message":{}}]`)
	f.Fuzz(func(t *testing.T, body string) {
		var batch []json.RawMessage
		if json.Unmarshal([]byte(body), &batch) != nil {
			return
		}
		updates, _ := decodeUpdates(batch)
		for _, update := range updates {
			if update.ID == 0 {
				t.Errorf("an update has no ID in %q", body)
			}
			if update.Message == nil {
				continue
			}
			if _, ok := readCommand(update.Message, fuzzBot, nil); ok {
				at, _ := locationOf(update.Message).room()
				_, err := parseRoom(at.id())
				equal(t, "error for a command's own room", err, nil)
			}
		}
	})
}

func FuzzRoom(f *testing.F) {
	for _, id := range []string{"telegram:5", "telegram:-100/7", "telegram:inline:Ab/c", "telegram:05", "telegram:-100/c7", "telegram:-100/c", "discord:5", "telegram:inline:\n"} {
		f.Add(id)
	}
	f.Fuzz(func(t *testing.T, id string) {
		if r, err := parseRoom(chat.RoomID(id)); err == nil && (string(r.place().Room) != id || strings.ContainsAny(id, "\x00\n")) {
			t.Errorf("%q was read as %+v", id, r)
		}
	})
}

func FuzzPlayersTextStaysText(f *testing.F) {
	f.Add(`</a><a href="tg://user?id=5000000001">&amp; @ann`)
	f.Add("\xff@\u202ebob")
	f.Fuzz(func(t *testing.T, name string) {
		r := newRig(t)
		r.post(r.group, chat.View{Lines: []chat.Line{{
			{Text: "Hello "}, {Text: name, Markup: chat.Quoted}, {Text: " "}, {Text: name, Markup: chat.Mention, Person: idOf(r.ann)},
		}}})
		if message := r.last(r.group); len(message.Pinged) > 0 || strings.Contains(message.Raw, "<") {
			t.Errorf("%q became %q", name, message.Raw)
		}
	})
}

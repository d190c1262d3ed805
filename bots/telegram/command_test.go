package telegram

import (
	"cmp"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/standin"
	"mancala/bots/internal/testkit/telegramtest"
)

type draft = telegramtest.Draft

func TestWhichMessagesAreCommands(t *testing.T) {
	r := running(t)
	board := standin.MessageID(r.post(r.group, saying("board")))
	const ignored = "ignored"
	for _, c := range []struct {
		draft
		want string
	}{
		{draft{Room: r.dm, Text: "/Play   kalah cpu=easy "}, "play|kalah cpu=easy"},
		{draft{Room: r.dm, Text: "/dance"}, "dance|"},
		{draft{Room: r.dm, Text: "c"}, "|c"},
		{draft{Room: r.dm, Text: "é /play"}, "|é /play"},
		{draft{Room: r.dm, Text: "/play@other_bot"}, ignored},
		{draft{Room: r.dm, Text: "/resign", Forwarded: true}, ignored},
		{draft{Room: r.group, Text: "/PLAY@mancala_BOT\nkalah"}, "play|kalah"},
		{draft{Room: r.group, Text: "/dance@Mancala_Bot"}, "dance|"},
		{draft{Room: r.group, Text: "/play"}, "play|"},
		{draft{Room: r.group, Text: "/start CODE"}, "start|CODE"},
		{draft{Room: r.group, Text: "/dance"}, ignored},
		{draft{Room: r.group, Text: "/play@other_bot", ReplyTo: board}, ignored},
		{draft{Room: r.group, Text: "nice move", ReplyTo: board}, ignored},
		{draft{Room: r.group, Text: "c", ReplyTo: board}, "|c"},
		{draft{Room: r.group, Text: "\u0421", ReplyTo: board, Format: "bold"}, "|\u0421"},
		{draft{Room: r.group, Text: "ok", ReplyTo: board}, ignored},
		{draft{Room: r.group, Text: "👍", ReplyTo: board}, ignored},
		{draft{Room: r.group, Text: "?", ReplyTo: board}, ignored},
		{draft{Room: r.dm, Text: "/play kalah", Format: "code"}, "play|kalah"},
		{draft{Room: r.dm, Text: "\u200b\u00a0 /play kalah", Format: "pre"}, "play|kalah"},
		{draft{Room: r.dm, Text: "/play kalah", Format: "italic"}, "play|kalah"},
		{draft{Room: r.dm, Text: "/play@other_bot", Format: "code"}, ignored},
		{draft{Room: r.group, Text: "/move@mancala_bot c", Format: "code"}, "move|c"},
	} {
		c.From = r.ann
		got := ignored
		if command, ok := r.commandFrom(c.draft); ok {
			got = command.Name + "|" + command.Words
		}
		equal(t, c.Text, got, c.want)
	}
}

func TestMentionsNameAnOpponent(t *testing.T) {
	r := running(t)
	byHandle := chat.Person{Name: "@bob", Handle: "bob"}
	byID := chat.Person{ID: idOf(r.bob), Name: "Bob 😀", Handle: "bob"}
	for _, c := range []struct {
		draft
		words string
		named chat.Person
	}{
		{draft{Text: "/play 😀😀 @bob kalah"}, "😀😀 kalah", byHandle},
		{draft{Text: "/play kalah Opponent=@bob first=me"}, "kalah first=me", byHandle},
		{draft{Text: "/play 😀 @bob kalah", Format: "code"}, "😀 kalah", byHandle},
		{draft{Text: "/play Bob 😀 @cat", Picked: r.bob, Format: "bold"}, "@cat", byID},
		{draft{Text: "/play @ChessBOT"}, "", chat.Person{Name: "@ChessBOT", Handle: "ChessBOT", Kind: chat.OtherBot}},
		{draft{Text: "/play @bob @cat"}, "@cat", byHandle},
		{draft{Text: "/play opponent=Bob 😀 kalah", Picked: r.bob}, "kalah", byID},
		{draft{Text: "/play @mancala_bot"}, "", chat.Person{ID: "telegram:7000000001", Name: "Mancala", Handle: "Mancala_Bot", Kind: chat.ThisBot}},
	} {
		c.From, c.Room = r.ann, r.dm
		command, _ := r.commandFrom(c.draft)
		if command.Named == nil {
			t.Fatalf("%q named nobody", c.Text)
		}
		equal(t, c.Text, command.Words, c.words)
		equal(t, c.Text, *command.Named, c.named)
	}
}

func TestPlaces(t *testing.T) {
	r := running(t)
	r.SetLanguage(r.ann, "es-419")
	const anywhere = chat.CanPost | chat.CanEdit | chat.CanAttach | chat.CanAnswer
	space := chat.SpaceID(at(r.group).Room)
	for room, want := range map[standin.Room]chat.Place{
		r.dm:              {Direct: true, Can: anywhere | chat.CanWhisper},
		r.Thread(r.dm):    {Direct: true, Can: anywhere | chat.CanWhisper},
		r.group:           {Space: space, Can: anywhere | chat.CanShare},
		r.Thread(r.group): {Space: space, Can: anywhere | chat.CanShare},
	} {
		command := r.helpIn(room)
		want.Platform, want.Room = r.bot.ID(), at(room).Room
		equal(t, "place", command.Place, want)
		equal(t, "language", command.Language, "es-419")
		equal(t, "sender", command.From, chat.Person{ID: idOf(r.ann), Name: "Ann", Handle: "ann"})
		equal(t, "the person replied to", command.RepliedPerson, nil)
		id, err := command.Reply.Post(t.Context(), chat.Fixed(saying("here")))
		equal(t, "error", err, nil)
		equal(t, "the answer in that room", r.last(room).ID, standin.MessageID(id))
	}
}

func TestReplies(t *testing.T) {
	r := running(t)
	board := r.post(r.group, saying("board"))
	command, _ := r.commandFrom(draft{From: r.ann, Room: r.group, Text: "/help", ReplyTo: standin.MessageID(board)})
	equal(t, "RepliesTo", command.RepliesTo, board)
	equal(t, "RepliedPerson", command.RepliedPerson, nil)
	equal(t, "the room of a reply chain", command.Place.Room, at(r.group).Room)

	hello, _ := r.say(draft{From: r.bob, Room: r.group, Text: "anyone?"})
	typed, _ := r.say(draft{From: r.ann, Room: r.group, Text: "/play", ReplyTo: hello})
	command = await(t, r.hub.commands)
	equal(t, "RepliesTo", command.RepliesTo, "")
	equal(t, "RepliedPerson", command.RepliedPerson.ID, idOf(r.bob))
	for _, quoted := range []standin.MessageID{typed, ""} {
		id, err := command.Reply.Whisper(t.Context(), chat.Fixed(saying("psst")))
		equal(t, "error", err, nil)
		equal(t, "what a whisper quotes", r.Detail(r.group, standin.MessageID(id)).Quotes, quoted)
		r.Delete(r.group, typed)
	}
}

func TestAMessageWithNoEntitiesIsReadFromItsText(t *testing.T) {
	r := running(t)
	for text, want := range map[string]string{
		"/Play@mancala_bot 😀 @bob kalah": "play|😀 kalah|bob",
		"/help":                          "help||",
		"/play a@bob":                    "play|a@bob|",
		"/usr/bin":                       "|/usr/bin|",
	} {
		r.SendRaw(`{"message_id":1,"from":{"id":5},"chat":{"id":5},"text":"` + text + `"}`)
		command := await(t, r.hub.commands)
		equal(t, text, command.Name+"|"+command.Words+"|"+cmp.Or(command.Named, &chat.Person{}).Handle, want)
	}
}

func TestALetterCountsOnlyAsAReplyToTheBot(t *testing.T) {
	r := running(t)
	board := r.post(r.group, saying("board"))
	command, _ := r.commandFrom(draft{From: r.ann, Room: r.group, Text: "c", ReplyTo: standin.MessageID(board)})
	equal(t, "RepliesTo", command.RepliesTo, board)
	// A bot that is an admin gets every message.
	for _, reply := range []string{"", `,"reply_to_message":{"message_id":1,"from":{"id":6}}`} {
		_, passed := r.commandOf(r.SendRaw(`{"message_id":2,"from":{"id":5},"chat":{"id":-5},"text":"c"` + reply + `}`))
		equal(t, "passed on", passed, false)
	}
}

func TestAnEditedCommandComesAgainForAnHour(t *testing.T) {
	r := running(t)
	board := r.post(r.group, saying("board"))
	typed, action := r.say(draft{From: r.ann, Room: r.group, Text: "/move@mancala_bot z", ReplyTo: standin.MessageID(board)})
	first, _ := r.commandOf(action)
	edit := func(after time.Duration, text string) (chat.Command, bool) {
		r.skipped.Add(int64(after))
		action, err := r.EditTyped(r.group, typed, text)
		equal(t, "error", err, nil)
		return r.commandOf(action)
	}
	second, _ := edit(59*time.Minute, "/move@mancala_bot a")
	equal(t, "words", second.Words, "a")
	equal(t, "RepliesTo", second.RepliesTo, board)
	equal(t, "Typed", second.Typed, first.Typed)
	equal(t, "the ID is its own", second.ID != first.ID, true)
	_, passed := edit(2*time.Minute, "/resign@mancala_bot")
	equal(t, "a late edit is passed on", passed, false)

	// The second message in the DM has the same number as the one in the group.
	for _, room := range []standin.Room{r.dm, r.dm, r.group} {
		other := r.helpIn(room).Typed
		equal(t, "another message has its own Typed", other != "" && other != first.Typed, true)
	}
}

package telegram

import (
	"cmp"
	"errors"
	"testing"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/standin"
	"mancala/bots/internal/standin/telegramtest"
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
	} {
		c.From = r.ann
		got := ignored
		if command, ok := r.hear(c.draft); ok {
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
		{draft{Text: "/play @bob @cat"}, "@cat", byHandle},
		{draft{Text: "/play opponent=Bob 😀 kalah", Picked: r.bob}, "kalah", byID},
		{draft{Text: "/play @mancala_bot"}, "", chat.Person{ID: "telegram:7000000001", Name: "Mancala", Handle: "Mancala_Bot", Kind: chat.ThisBot}},
	} {
		c.From, c.Room = r.ann, r.dm
		command, _ := r.hear(c.draft)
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
		command := r.visit(room)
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
	command, _ := r.hear(draft{From: r.ann, Room: r.group, Text: "/help", ReplyTo: standin.MessageID(board)})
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

func TestAdminsAndMasks(t *testing.T) {
	r := running(t)
	isAdmin := func(c chat.Command) bool {
		admin, err := c.Reply.IsAdmin(t.Context())
		equal(t, "error", err, nil)
		return admin
	}
	command := r.visit(r.group)
	for _, admin := range []bool{true, false} {
		r.SetAdmin(r.ann, r.group, admin)
		equal(t, "IsAdmin", isAdmin(command), admin)
	}
	equal(t, "IsAdmin in a DM", isAdmin(r.visit(r.dm)), false)
	for mask, admin := range map[telegramtest.Mask]bool{telegramtest.AsGroup: true, telegramtest.AsChannel: false} {
		masked, _ := r.hear(draft{From: r.ann, Room: r.group, Text: "/play@mancala_bot", As: mask})
		equal(t, "kind", masked.From.Kind, chat.Masked)
		equal(t, "IsAdmin under a mask", isAdmin(masked), admin)
	}
	r.Inject(telegramtest.Fault{Method: "getChatMember", Times: 1, Status: 400, Description: "Bad Request: user not found"})
	equal(t, "IsAdmin of a stranger", isAdmin(command), false)
	r.Restrict(r.group, telegramtest.Removed)
	_, err := command.Reply.IsAdmin(t.Context())
	equal(t, "unreachable", errors.Is(err, chat.ErrUnreachable), true)
}

func TestMenuIsRegisteredInEachLanguage(t *testing.T) {
	r := newRig(t)
	r.Inject(telegramtest.Fault{Method: "setMyCommands", Times: 2, Status: 502})
	r.run()
	eventually(t, "three languages are set", func() bool { return r.Menu("kn") != nil })
	for language, want := range map[string]string{"": "Start a game", "es": "Empezar", "kn": "ಆಟ"} {
		equal(t, "play", r.Menu(language)[0], telegramtest.Command{Name: "play", Description: want})
		equal(t, "help", r.Menu(language)[1].Description, "List the commands")
	}
}

func TestStartLink(t *testing.T) {
	equal(t, "before connecting", newRig(t).bot.StartLink("a"), "")
	r := running(t)
	equal(t, "link", r.bot.StartLink("AB-c_1"), "https://t.me/Mancala_Bot?start=AB-c_1")
	equal(t, "for a word that cannot travel", r.bot.StartLink("a&b"), "")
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

package telegram

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/standin"
	"mancala/bots/internal/testkit/telegramtest"
)

func TestMarkup(t *testing.T) {
	r := running(t)
	r.helpIn(r.dm)
	view := chat.View{
		Lines: []chat.Line{
			{{Text: "1 < 2 & ", Markup: chat.Bold}, {Text: "<b>a_b @bob", Markup: chat.Quoted}},
			{},
			{{Text: " <|\n|>", Markup: chat.Block}},
			{{Text: "play kalah", Markup: chat.Usage}, {Text: " "}, {Text: "help", Markup: chat.Usage}},
			{{Text: "K7", Markup: chat.Code}, {Text: " "}, {Text: "https://t.me/x?a&b", Markup: chat.Link}},
		},
		Buttons: [][]chat.Button{
			{{Label: "A", Data: "a"}, {Label: "B", Data: "b", Tone: chat.Primary}},
			nil,
			{{Label: "C", Data: "c", Tone: chat.Success}, {Label: "D", Data: "d", Tone: chat.Danger}},
		},
	}
	const want = "<b>1 &lt; 2 &amp; </b>&lt;b&gt;a_b @\u2060bob\n\n<pre> &lt;|\n|&gt;</pre>\n" +
		"<code>/play@Mancala_Bot kalah</code> /help@Mancala_Bot\n<code>K7</code> https://t.me/x?a&amp;b"
	for room, want := range map[standin.Room]string{r.group: want, r.dm: strings.ReplaceAll(want, "@Mancala_Bot", "")} {
		r.post(room, view)
		message := r.last(room)
		equal(t, "markup", message.Raw, want)
		equal(t, "pings", len(message.Pinged), 0)
		equal(t, "styles", strings.Join(r.Detail(room, message.ID).Styles, ","), ",primary,success,danger")
	}
}

func TestOnlyThoseListedArePinged(t *testing.T) {
	r := newRig(t)
	cat := r.Person("cat", "Cat")
	r.Person("dan", "Dan")
	r.post(r.group, chat.View{
		Lines: []chat.Line{
			{{Text: "@ann", Markup: chat.Mention, Person: idOf(r.ann)}},
			{{Text: "\u202e", Markup: chat.Mention, Person: idOf(r.bob)}},
			{{Text: "@cat", Markup: chat.Mention, Handle: "cat"}},
			{{Text: "@dan", Markup: chat.Mention, Handle: "dan"}},
			{{Text: "Eve", Markup: chat.Mention, Person: chat.PersonID("discord:" + r.ann), Handle: "ann"}},
		},
		Ping: []chat.Person{{ID: idOf(r.bob)}, {Handle: "Cat"}, {ID: chat.PersonID("discord:" + r.ann)}},
	})
	if got := r.last(r.group).Pinged; !slices.Equal(got, []standin.Person{r.bob, cat}) {
		t.Errorf("pinged %v, want %v and %v", got, r.bob, cat)
	}
}

func TestACaptionThatGrowsIsCutNotRefused(t *testing.T) {
	r := newRig(t)
	view := withFile(chat.Picture, 4)
	view.Lines = slices.Repeat([]chat.Line{{{Text: "play kalah", Markup: chat.Usage}}}, chat.MaxCaption/11)
	r.post(r.group, view)
	equal(t, "ends in an ellipsis", strings.HasSuffix(r.last(r.group).Text, "…"), true)
}

func TestFiles(t *testing.T) {
	r := newRig(t)
	for kind, name := range map[chat.FileKind]string{chat.Picture: "photo", chat.Animation: "animation", chat.Document: "document"} {
		shows := func(view chat.View) {
			t.Helper()
			message := r.last(r.group)
			equal(t, "kind", r.Detail(r.group, message.ID).FileKind, name)
			equal(t, "caption", message.Text, "a <caption>")
			equal(t, "rows", len(message.Buttons), 1)
			equal(t, "name", message.Files[0].Name, view.File.Name)
			equal(t, "same bytes", len(message.Files) == 1 && bytes.Equal(message.Files[0].Data, view.File.Data), true)
		}
		// The retry must upload the file from its start.
		r.Inject(telegramtest.Fault{Method: "send" + name, Times: 1, Status: 502})
		r.post(r.group, withFile(kind, 3))
		shows(withFile(kind, 3))
		id := r.post(r.group, saying("text"))
		for _, side := range []int{4, 5} {
			equal(t, "edit", r.edit(r.group, id, withFile(kind, side)), nil)
			shows(withFile(kind, side))
		}
		equal(t, "back to text is ErrGone", errors.Is(r.edit(r.group, id, saying("text")), chat.ErrGone), true)
	}
}

func TestEditAndRetire(t *testing.T) {
	r := newRig(t)
	id := r.post(r.group, saying("one"))
	equal(t, "an edit that changes nothing", r.edit(r.group, id, saying("one")), nil)
	equal(t, "edit", r.edit(r.group, id, chat.View{Lines: saying("two").Lines}), nil)
	equal(t, "text", r.last(r.group).Text, "two")
	equal(t, "rows", len(r.last(r.group).Buttons), 0)
	for range 2 {
		equal(t, "Retire", r.bot.Retire(t.Context(), at(r.group), id), nil)
		equal(t, "messages", len(r.Messages(r.ann, r.group)), 0)
	}
	equal(t, "gone", errors.Is(r.edit(r.group, id, saying("x")), chat.ErrGone), true)

	id = r.post(r.group, saying("old"))
	r.skipped.Add(int64(49 * time.Hour))
	for range 2 {
		equal(t, "Retire", r.bot.Retire(t.Context(), at(r.group), id), nil)
		equal(t, "rows of a message too old to delete", len(r.last(r.group).Buttons), 0)
	}

	for status, description := range map[int]string{400: "Bad Request: MESSAGE_DELETE_FORBIDDEN", 404: "Not Found: method not found"} {
		id = r.post(r.group, saying("kept"))
		r.Inject(fault{Method: "deleteMessage", Times: 1, Status: status, Description: description})
		equal(t, "Retire", r.bot.Retire(t.Context(), at(r.group), id), nil)
		equal(t, "rows after "+description, len(r.last(r.group).Buttons), 0)
	}
}

func TestRestrictionsEndTheRetries(t *testing.T) {
	r := running(t)
	r.helpIn(r.dm)
	for _, c := range []struct {
		room        standin.Room
		restriction telegramtest.Restriction
		view        chat.View
		want        error
	}{
		{r.dm, telegramtest.Removed, saying("x"), chat.ErrUnreachable},
		{r.Direct(r.bob), telegramtest.Unrestricted, saying("x"), chat.ErrUnreachable},
		{r.group, telegramtest.Removed, saying("x"), chat.ErrUnreachable},
		{r.group, telegramtest.Muted, saying("x"), chat.ErrUnreachable},
		{r.group, telegramtest.NoFiles, withFile(chat.Picture, 4), chat.ErrNoFiles},
		{r.group, telegramtest.NoFiles, withFile(chat.Animation, 4), chat.ErrNoFiles},
		{r.group, telegramtest.NoFiles, withFile(chat.Document, 4), chat.ErrNoFiles},
	} {
		r.Restrict(c.room, c.restriction)
		draws := 0
		_, err := r.bot.Post(t.Context(), at(c.room), func() (chat.View, error) { draws++; return c.view, nil })
		if !errors.Is(err, c.want) || draws != 1 {
			t.Errorf("restriction %d: %v after %d tries, want %v", c.restriction, err, draws, c.want)
		}
	}
}

func TestRefusalsAreTranslated(t *testing.T) {
	r := newRig(t)
	id := r.post(r.group, saying("x"))
	for description, want := range map[string]error{
		"message can't be edited":           chat.ErrGone,
		"message media can't be edited":     chat.ErrGone,
		"message not found":                 chat.ErrGone,
		"have no write access to the chat":  chat.ErrUnreachable,
		"CHAT_SEND_PLAIN_FORBIDDEN":         chat.ErrUnreachable,
		"CHAT_ADMIN_REQUIRED":               chat.ErrUnreachable,
		"chat not found":                    chat.ErrUnreachable,
		"message thread not found":          chat.ErrUnreachable,
		"TOPIC_CLOSED":                      chat.ErrUnreachable,
		"canceled by new edit message requ": nil,
	} {
		r.Inject(telegramtest.Fault{Method: "editMessageText", Times: 1, Status: 400, Description: "Bad Request: " + description})
		if err := r.edit(r.group, id, saying(description)); !errors.Is(err, want) {
			t.Errorf("%s: %v, want %v", description, err, want)
		}
	}
	r.Inject(telegramtest.Fault{Method: "editMessageText", Times: 1, Status: 400, Description: "Bad Request: something new"})
	equal(t, "an unknown refusal is not retried", r.edit(r.group, id, saying("y")) != nil, true)
}

func TestKindsOfButton(t *testing.T) {
	r := newRig(t)
	view := saying("x")
	view.Buttons = [][]chat.Button{slices.Repeat(view.Buttons[0], chat.MaxWideRow), {
		{Label: "·", Kind: chat.Disabled, Data: "empty"},
		{Label: "Add", Kind: chat.OpenURL, Target: "https://t.me/x?startgroup"},
		{Label: "Copy", Kind: chat.CopyText, Target: "K7 <&>"},
		{Label: "Kalah", Kind: chat.ShareQuery, Target: "kalah"},
		{Label: "Any", Kind: chat.ShareQuery},
	}}
	r.post(r.group, view)
	rows := r.last(r.group).Buttons
	equal(t, "pits in one row", len(rows[0]), chat.MaxWideRow)
	if want := []standin.Button{
		{Label: "·", Data: "empty"}, {Label: "Add", URL: "https://t.me/x?startgroup"}, {Label: "Copy", Copy: "K7 <&>"},
		{Label: "Kalah", Share: "kalah"}, {Label: "Any", Share: " "},
	}; !slices.Equal(rows[1], want) {
		t.Errorf("buttons = %+v", rows[1])
	}
}

func TestDeadlines(t *testing.T) {
	r := newRig(t)
	due := time.Date(2030, 3, 4, 10, 0, 0, 0, time.FixedZone("", 3600))
	r.post(r.group, chat.View{Lines: []chat.Line{
		{{Text: "Move by "}, {Text: "<soon>", Markup: chat.Deadline, At: due}, {Text: ", "}, {Text: "no time", Markup: chat.Deadline}},
	}})
	equal(t, "markup", r.last(r.group).Raw, `Move by <tg-time unix="1898845200" format="dt">&lt;soon&gt;</tg-time>, no time`)
	equal(t, "text", r.last(r.group).Text, "Move by 2030-03-04 09:00 UTC, no time")
}

func TestARefusedFileIsRemembered(t *testing.T) {
	r := running(t)
	post := func(room standin.Room, kind chat.FileKind) error {
		_, err := r.bot.Post(t.Context(), at(room), chat.Fixed(withFile(kind, 4)))
		return err
	}
	refuse := func() {
		r.Restrict(r.group, telegramtest.NoFiles)
		equal(t, "ErrNoFiles", errors.Is(post(r.group, chat.Picture), chat.ErrNoFiles), true)
		r.Restrict(r.group, telegramtest.Unrestricted)
	}
	refuse()
	board := r.post(r.group, saying("x"))
	equal(t, "in a topic", errors.Is(post(r.Thread(r.group), chat.Picture), chat.ErrNoFiles), true)
	equal(t, "in an edit", errors.Is(r.edit(r.group, board, withFile(chat.Picture, 4)), chat.ErrNoFiles), true)
	equal(t, "tries", r.Calls("sendPhoto")+r.Calls("editMessageMedia"), 1)
	equal(t, "another kind", post(r.group, chat.Document), nil)
	equal(t, "another chat", post(r.Group(), chat.Picture), nil)

	await(t, r.PromoteBot(r.ann, r.group).Answered())
	equal(t, "once the bot's rights have changed", post(r.group, chat.Picture), nil)
	refuse()
	r.bot.refusedFiles = chat.NewCache[fileInChat, error](cacheSize, 0)
	equal(t, "after a while", post(r.group, chat.Picture), nil)
}

func TestAnUploadOutlastsTheTimeoutOfOtherCalls(t *testing.T) {
	r := newRig(t)
	board := r.post(r.group, saying("x"))
	r.bot.timing.call = time.Millisecond
	r.Inject(fault{Delay: 20 * time.Millisecond})
	r.post(r.group, withFile(chat.Animation, 4))
	equal(t, "edit", r.edit(r.group, board, withFile(chat.Picture, 4)), nil)
	equal(t, "tries", r.Calls("sendAnimation")+r.Calls("editMessageMedia"), 2)
	equal(t, "the time for 3 MB", r.bot.timeoutFor(&chat.File{Data: make([]byte, 3_000_000)}), 6*time.Minute)
}

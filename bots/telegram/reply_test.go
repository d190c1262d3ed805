package telegram

import (
	"errors"
	"strings"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/standin"
	"mancala/bots/internal/testkit/telegramtest"
)

func TestReceipts(t *testing.T) {
	r := running(t)
	topic := r.Thread(r.group)
	board := r.post(topic, saying("board"))
	toast := func(receipt chat.Receipt) string {
		action := r.Press(r.bob, topic, standin.MessageID(board), "a")
		press := await(t, r.hub.presses)
		equal(t, "message", press.Message, board)
		equal(t, "room", press.Place.Room, at(topic).Room)
		equal(t, "data", press.Data, "a")
		equal(t, "presser", press.From.ID, idOf(r.bob))
		press.Reply.Receipt(receipt)
		press.Reply.Receipt(receipt)
		await(t, action.Answered())
		return action.Notice()
	}
	summary := chat.Receipt{Summary: func() chat.Line { return chat.Line{{Text: "Sowed A"}} }, Edits: true}
	equal(t, "with no backlog", toast(summary), "")
	equal(t, "notice", toast(chat.Receipt{Notice: chat.Line{{Text: "<Try> "}, {Text: "play", Markup: chat.Usage}}}), "<Try> /play@Mancala_Bot")
	equal(t, "long notice", toast(chat.Receipt{Notice: chat.Line{{Text: strings.Repeat("x", 201)}}}), strings.Repeat("x", 199)+"…")

	r.Inject(telegramtest.Fault{Method: "answerCallbackQuery", Times: 2, Status: 502})
	group, _ := parseRoom(at(r.group).Room)
	r.bot.pacer.pause(group, time.Hour)
	equal(t, "in a paused chat", toast(summary), "Sowed A")
}

func TestASlowHubStillGetsThePressAnswered(t *testing.T) {
	r := newRig(t)
	r.bot.timing.receipt = time.Millisecond
	r.run()
	action := r.Press(r.ann, r.group, "7", "a")
	press := await(t, r.hub.presses)
	equal(t, "the message of a press on a deleted one", press.Message, "7")
	equal(t, "its room", press.Place.Room, at(r.group).Room)
	await(t, action.Answered())
	press.Reply.Receipt(chat.Receipt{Notice: chat.Line{{Text: "late"}}})
	r.bot.Flush(t.Context())
	equal(t, "answers", r.Calls("answerCallbackQuery"), 1)
}

func TestAnOldPressStillCounts(t *testing.T) {
	r := newRig(t)
	board := r.post(r.group, saying("board"))
	r.Press(r.ann, r.group, standin.MessageID(board), "a")
	r.skipped.Add(int64(time.Minute))
	r.run()
	await(t, r.hub.presses).Reply.Receipt(chat.Receipt{})
	r.bot.Flush(t.Context())
	equal(t, "answers", r.Calls("answerCallbackQuery"), 1)
	equal(t, "refused as too old", strings.Contains(r.logged(), "query is too old"), true)
	equal(t, "the edit", r.edit(r.group, board, saying("moved")), nil)
}

func TestInlineMode(t *testing.T) {
	r := running(t)
	search := r.Search(r.ann, "kalah")
	query := await(t, r.hub.queries)
	equal(t, "words", query.Words, "kalah")
	equal(t, "searcher", query.From.ID, idOf(r.ann))
	challenge := saying("Try ")
	challenge.Lines[0] = append(challenge.Lines[0], chat.Span{Text: "rules", Markup: chat.Usage})
	equal(t, "Suggest", query.Suggest(t.Context(), []chat.Suggestion{{Title: "Other", View: saying("x")}, {Title: "Kalah", View: challenge}}), nil)
	equal(t, "title", search.Results()[1].Title, "Kalah")
	room, message, err := search.Choose(1)
	equal(t, "Choose", err, nil)
	equal(t, "text", r.last(room).Text, "Try /rules@Mancala_Bot")

	r.Press(r.bob, room, message, r.last(room).Buttons[0][0].Data)
	press := await(t, r.hub.presses)
	press.Reply.Receipt(chat.Receipt{})
	equal(t, "place", press.Place, chat.Place{Platform: "telegram", Room: at(room).Room, Can: chat.CanEdit | chat.CanShare})
	equal(t, "edit", r.edit(room, press.Message, saying("board")), nil)
	equal(t, "text", r.last(room).Text, "board")
	equal(t, "no files", errors.Is(r.edit(room, press.Message, withFile(chat.Picture, 4)), chat.ErrNoFiles), true)
	_, err = press.Reply.Post(t.Context(), chat.Fixed(saying("x")))
	equal(t, "no posts", errors.Is(err, chat.ErrUnreachable), true)
	equal(t, "Retire", r.bot.Retire(t.Context(), press.Place, press.Message), nil)
	equal(t, "rows", len(r.last(room).Buttons), 0)
	r.Delete(room, message)
	equal(t, "gone", errors.Is(r.edit(room, press.Message, saying("x")), chat.ErrGone), true)

	search = r.Search(r.ann, "chess")
	equal(t, "no suggestions", await(t, r.hub.queries).Suggest(t.Context(), nil), nil)
	await(t, search.Answered())
}

func TestAnEventIsAnsweredAfterARestart(t *testing.T) {
	r := running(t)
	topic := r.Thread(r.group)
	r.SetAdmin(r.ann, r.group, true)
	for _, c := range []struct {
		draft
		admin bool
	}{
		{draft{From: r.ann, Room: topic}, true},
		{draft{From: r.bob, Room: topic}, false},
		{draft{From: r.bob, Room: r.group, As: telegramtest.AsGroup}, true},
		{draft{From: r.ann, Room: r.group, As: telegramtest.AsChannel}, false},
		{draft{From: r.ann, Room: r.Comments(r.Group())}, false},
		{draft{From: r.ann, Room: r.dm}, false},
	} {
		c.Text = "/settings@mancala_bot"
		command, _ := r.commandFrom(c.draft)
		command.Reply = nil
		r.restart()
		resumed := r.bot.Resume(command.Origin)
		admin, err := resumed.IsAdmin(t.Context())
		equal(t, "error", err, nil)
		equal(t, "IsAdmin", admin, c.admin)
		id, err := resumed.Whisper(t.Context(), chat.Fixed(saying("done")))
		equal(t, "error", err, nil)
		equal(t, "the answer", r.last(c.Room).ID, standin.MessageID(id))
	}
	for _, room := range []chat.RoomID{"telegram:inline:A", "discord:5"} {
		equal(t, "a Reply in "+string(room), r.bot.Resume(chat.Origin{Place: chat.Place{Room: room}}), nil)
	}
}

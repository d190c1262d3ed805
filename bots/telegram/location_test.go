package telegram

import (
	"testing"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/standin"
)

func (r *rig) pressIn(room standin.Room, message chat.MessageID) chat.Press {
	r.Press(r.ann, room, standin.MessageID(message), "a")
	press := await(r.t, r.hub.presses)
	press.Reply.Receipt(chat.Receipt{})
	return press
}

func TestAChannelsCommentsAreARoom(t *testing.T) {
	r := newRig(t)
	stop, done := r.run()
	comments := r.Comments(r.group)
	command, _ := r.commandFrom(draft{From: r.ann, Room: comments, Text: "/play@mancala_bot"})
	main := r.helpIn(r.group).Place
	want := main
	want.Room, want.Parent = at(comments).Room, main.Room
	equal(t, "place", command.Place, want)
	equal(t, "RepliedPerson", command.RepliedPerson, nil)
	equal(t, "another post is another room", r.helpIn(r.Comments(r.group)).Place.Room != want.Room, true)

	card, err := command.Reply.Whisper(t.Context(), chat.Fixed(saying("card")))
	equal(t, "error", err, nil)
	board, old := r.post(comments, saying("board")), r.post(r.group, saying("in the main feed"))
	equal(t, "messages among the comments", len(r.Messages(r.ann, comments)), 2)
	equal(t, "edit", r.edit(comments, board, saying("moved")), nil)

	// An update that is not yet confirmed would come again after the restart.
	equal(t, "WaitPolling", r.WaitPolling(t.Context()), nil)
	stop()
	equal(t, "Run", await(t, done), nil)
	r.restart()
	r.run()
	move, _ := r.commandFrom(draft{From: r.ann, Room: comments, Text: "c", ReplyTo: standin.MessageID(board)})
	equal(t, "a reply to the board, after a restart", move.Place, want)
	equal(t, "a press on the card", r.pressIn(comments, card).Place, want)
	equal(t, "a press on the board", r.pressIn(comments, board).Place, want)
	equal(t, "a press in the main feed", r.pressIn(r.group, old).Place, main)
	move, _ = r.commandFrom(draft{From: r.ann, Room: r.group, Text: "c", ReplyTo: standin.MessageID(old)})
	equal(t, "a reply in the main feed", move.Place, main)
	equal(t, "lookups", r.Calls("getChat"), 1)
}

func TestAnOrdinaryChainOfRepliesIsNoRoom(t *testing.T) {
	r := running(t)
	r.Inject(fault{Method: "getChat", Times: 1, Status: 502})
	earlier, _ := r.say(draft{From: r.bob, Room: r.group, Text: "hello"})
	for range 4 {
		earlier, _ = r.say(draft{From: r.ann, Room: r.group, Text: "/help@mancala_bot", ReplyTo: earlier})
		equal(t, "room", await(t, r.hub.commands).Place.Room, at(r.group).Room)
	}
	equal(t, "lookups, of which the first failed", r.Calls("getChat"), 2)
}

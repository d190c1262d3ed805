package hub

import (
	"strings"
	"sync"
	"testing"
	"time"

	"mancala/bots/internal/chat"
)

func TestACrowdedGroupStartsAGameInOneEditAndOffersPrivateBoards(t *testing.T) {
	r := newRig(t, Options{})
	r.bot.StartURL = "https://example.org?start="
	r.delay.Store(int64(time.Minute))
	board := r.say("ann", "play kalah pits=4 seeds=2 first=me rated=yes")
	r.press("bo", board, "Accept")
	r.say("ann", "move c")
	if r.shows(board, "ann to move again"); len(r.messages) != 1 || r.edits != 2 {
		t.Fatalf("a challenge, its start and a typed move took %d messages and %d edits", len(r.messages), r.edits)
	}

	offer := r.view(board).Buttons[2][0]
	inPrivate := func(who, line string) chat.MessageID {
		c := r.command(who, line)
		c.Place = chat.Place{Platform: "test", Room: chat.RoomID("test:" + who), Direct: true, Can: hall.Can}
		r.hub.Command(c)
		return r.newest()
	}
	link := "start " + strings.TrimPrefix(offer.Target, r.bot.StartURL)
	r.shows(inPrivate("cy", link), "You are watching")
	r.shows(inPrivate("ann", link), "ann to move again")
	inPrivate("bo", link)
	r.shows(board, "continue Kalah in private")

	r.onEdit(func(id chat.MessageID) error {
		if id == board && r.games("ann")[0].Match.Live() {
			t.Error("the group's allowance was spent on a move")
		}
		return nil
	})
	for _, move := range []string{"ann D", "bo C", "bo B", "ann A", "bo A"} {
		who, pit, _ := strings.Cut(move, " ")
		inPrivate(who, "move "+pit)
	}
	reported := r.games("ann")[0].Boards[0].Message
	r.shows(board, "(deleted)")
	r.shows(reported, "ann wins, 13–3")
	r.shows(r.say("cy", "top kalah"), "1. ann")

	r.press("bo", reported, "Rematch")
	if next := r.games("ann")[0]; len(next.Boards) != 1 || next.Boards[0].Serves != [2]bool{true, true} {
		t.Errorf("a rematch in the group has the boards %+v", next.Boards)
	}
}

func TestInACrowdedGroupTheClockWaitsForTheChallengeToBecomeTheBoard(t *testing.T) {
	r := newRig(t, Options{})
	r.delay.Store(int64(time.Minute))
	board := r.say("ann", "play kalah first=me clock=1m")
	var late sync.Once
	r.onEdit(func(chat.MessageID) error {
		late.Do(func() { r.ahead.Add(int64(2 * time.Minute)) })
		return nil
	})
	r.press("bo", board, "Accept")
	r.hub.Sweep()
	r.settle()
	m := r.games("ann")[0].Match
	if used := r.options.Now().Sub(m.Since()); !m.Live() || used > 30*time.Second || len(r.messages) != 1 {
		t.Errorf("with %d messages, the game is %v and has used %v of its clock", len(r.messages), m.Phase(), used)
	}
}

package telegram

import (
	"errors"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/standin"
	"mancala/bots/internal/testkit/telegramtest"
)

func TestAdminsAndMasks(t *testing.T) {
	r := running(t)
	isAdmin := func(c chat.Command) bool {
		admin, err := c.Reply.IsAdmin(t.Context())
		equal(t, "error", err, nil)
		return admin
	}
	command := r.helpIn(r.group)
	for _, admin := range []bool{true, false} {
		r.SetAdmin(r.ann, r.group, admin)
		equal(t, "IsAdmin", isAdmin(command), admin)
	}
	equal(t, "IsAdmin in a DM", isAdmin(r.helpIn(r.dm)), false)
	for mask, admin := range map[telegramtest.Mask]bool{telegramtest.AsGroup: true, telegramtest.AsChannel: false} {
		masked, _ := r.commandFrom(draft{From: r.ann, Room: r.group, Text: "/play@mancala_bot", As: mask})
		equal(t, "kind", masked.From.Kind, chat.Masked)
		equal(t, "IsAdmin under a mask", isAdmin(masked), admin)
	}
	r.Inject(telegramtest.Fault{Method: "getChatMember", Times: 1, Status: 400, Description: "Bad Request: user not found"})
	equal(t, "IsAdmin of a stranger", isAdmin(command), false)
	r.Restrict(r.group, telegramtest.Removed)
	_, err := command.Reply.IsAdmin(t.Context())
	equal(t, "unreachable", errors.Is(err, chat.ErrUnreachable), true)
}

func TestAdminsAreFoundWhereMembersAreHidden(t *testing.T) {
	r := running(t)
	cat := r.Person("cat", "Cat")
	r.SetAdmin(r.ann, r.group, true)
	r.SetAnonymousAdmin(cat, r.group)
	board := standin.MessageID(r.post(r.group, saying("settings")))
	check := func(want map[standin.Person]bool) {
		t.Helper()
		for who, want := range want {
			r.Press(who, r.group, board, "a")
			press := await(t, r.hub.presses)
			press.Reply.Receipt(chat.Receipt{})
			admin, err := press.Reply.IsAdmin(t.Context())
			equal(t, "error", err, nil)
			equal(t, "IsAdmin of "+press.From.Name, admin, want)
		}
	}
	check(map[standin.Person]bool{r.ann: true, r.bob: false, cat: false})
	r.HideMembers(r.group)
	check(map[standin.Person]bool{r.ann: true, r.bob: false, cat: false})
	r.PromoteBot(r.ann, r.group)
	check(map[standin.Person]bool{r.ann: true, r.bob: false, cat: true})

	r.Inject(fault{Method: "getChatMember", Status: 400, Description: "Bad Request: PARTICIPANT_ID_INVALID"})
	check(map[standin.Person]bool{r.bob: false, cat: true})
}

func TestAdmissions(t *testing.T) {
	r := running(t)
	r.SetLanguage(r.ann, "es")
	group, _ := r.AddBot(r.ann)
	equal(t, "Joined at first", await(t, r.hub.admissions).Joined, false)
	added := await(t, r.hub.admissions)
	equal(t, "Joined", added.Joined, true)
	equal(t, "from", added.From.ID, idOf(r.ann))
	equal(t, "language", added.Language, "es")
	next := r.helpIn(group)
	equal(t, "place", added.Place, next.Place)
	equal(t, "it has its own ID", added.ID != "" && added.ID != next.ID, true)
	_, err := added.Reply.Post(t.Context(), chat.Fixed(saying("hello")))
	equal(t, "error", err, nil)
	equal(t, "greeting", r.last(group).Text, "hello")

	expect := func(what string, change standin.Action, want string) {
		t.Helper()
		await(t, change.Answered())
		got := "nothing"
		for len(r.hub.admissions) > 0 {
			got = map[bool]string{true: "joined", false: "let in"}[(<-r.hub.admissions).Joined]
		}
		equal(t, what, got, want)
	}
	expect("muted", r.RestrictBot(r.ann, group, telegramtest.Muted), "nothing")
	expect("allowed text", r.RestrictBot(r.ann, group, telegramtest.NoFiles), "let in")
	expect("allowed files", r.RestrictBot(r.ann, group, telegramtest.Unrestricted), "nothing")
	expect("promoted", r.PromoteBot(r.ann, group), "let in")
	expect("removed", r.RestrictBot(r.ann, group, telegramtest.Removed), "nothing")
	expect("added again", r.RestrictBot(r.ann, group, telegramtest.Unrestricted), "joined")
	expect("blocked", r.Block(r.ann), "nothing")
	expect("unblocked", r.Unblock(r.ann), "let in")
}

func TestALinkThatAddsTheBotIsOneJoin(t *testing.T) {
	for _, hold := range []time.Duration{0, time.Hour} {
		r := newRig(t)
		r.bot.timing.greeting = hold
		r.run()
		group, start := r.AddBotByLink(r.ann)
		await(t, start.Answered())
		equal(t, "admissions", len(r.hub.admissions), 2)
		equal(t, "commands", len(r.hub.commands), 0)
		_, heard := r.commandFrom(draft{From: r.ann, Room: group, Text: "/start@" + telegramtest.BotName})
		equal(t, "a second /start is heard", heard, true)
	}
}

func TestAnUpgradeIsNoJoin(t *testing.T) {
	for _, notices := range []telegramtest.Notices{{InOld: true}, {InNew: true}, {InOld: true, InNew: true}} {
		for _, notices.JoinFirst = range []bool{true, false} {
			r := newRig(t)
			r.bot.timing.greeting = time.Hour
			r.hub.onMove = func(_, _ chat.Place) error { return nil }
			r.run()
			// A join that was still held would come out in place of this command.
			_, heard := r.commandFrom(draft{From: r.ann, Room: r.Upgrade(r.BasicGroup(), notices), Text: "/start@" + telegramtest.BotName})
			equal(t, "/start is heard", heard, true)
			equal(t, "Joined", await(t, r.hub.admissions).Joined, false)
			equal(t, "further admissions", len(r.hub.admissions), 0)
		}
	}
}

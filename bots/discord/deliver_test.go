package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"mancala/bots/discord/internal/rest"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/discordtest"
	"mancala/bots/internal/testkit/standin"
)

func is(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("got error %v, want %v", err, want)
	}
}

// posted puts a board in a room without running the adapter.
func (r *rig) posted(room standin.Room) (chat.Place, chat.MessageID) {
	r.t.Helper()
	place := chat.Place{Room: chat.RoomID("discord:" + room), Can: chat.CanPost | chat.CanEdit}
	id, err := r.bot.Post(r.t.Context(), place, say("board"))
	check(r.t, err)
	return place, id
}

func TestAnExpiredTokenGivesWayToTheChannel(t *testing.T) {
	r := running(t)
	place, id := r.board(r.group)
	r.Advance(16 * time.Minute)
	check(t, r.bot.Edit(t.Context(), place, id, say("known")))
	equal(t, r.calls(discordtest.WebhookEdit), 0)

	place, id = r.board(r.group)
	r.Inject(discordtest.Fault{Call: discordtest.WebhookEdit, Status: http.StatusUnauthorized, Code: 50027})
	for range 2 {
		check(t, r.bot.Edit(t.Context(), place, id, say("told")))
	}
	equal(t, r.calls(discordtest.WebhookEdit), 1)
	r.sees(r.bob, r.group, "known", "told")
}

func TestAFinalMessageKeepsItsTokenOnlyWithNoOtherWayToIt(t *testing.T) {
	r := running(t)
	over := viewOf("over")
	over.Final = true
	for _, lacks := range []chat.Abilities{0, chat.CanEdit} {
		place, id := r.board(r.group)
		place.Can &^= lacks
		check(t, r.bot.Edit(t.Context(), place, id, chat.Fixed(over)))
		_, kept := r.bot.tokenFor(id)
		equal(t, kept, lacks != 0)
		check(t, r.bot.Edit(t.Context(), place, id, say("again")))
	}
	r.sees(r.bob, r.group, "again", "again")
}

func TestAPressThatChangesNothingLeavesNoTokenBehind(t *testing.T) {
	r := running(t)
	_, id := r.posted(r.group)
	press, _ := r.press(r.group, id)
	press.Reply.Receipt(chat.Receipt{})
	r.bot.Flush(t.Context())
	_, kept := r.bot.tokenFor(id)
	equal(t, kept, false)
}

func TestFilesReplaceEarlierOnesOnEveryRoute(t *testing.T) {
	r := running(t)
	place, id := r.board(r.group)
	show := func(name string) {
		t.Helper()
		check(t, r.bot.Edit(t.Context(), place, id, picture(name, 3)))
		equal(t, fmt.Sprint(r.Messages(r.bob, r.group)[0].Files), fmt.Sprintf("[{%s about %[1]s [0 0 0]}]", name))
	}
	show("first.png")
	show("webhook.png")
	r.press(r.group, id)
	show("callback.png")
	r.Advance(time.Hour)
	show("channel.png")
	check(t, r.bot.Edit(t.Context(), place, id, chat.Fixed(chat.View{Lines: viewOf("bare").Lines})))
	got := r.Messages(r.bob, r.group)[0]
	equal(t, len(got.Files)+len(got.Buttons), 0)
}

func TestRefusalsAreNamedAndNotRetried(t *testing.T) {
	for name, test := range map[string]struct {
		prepare    func(*rig, standin.Room, chat.MessageID)
		edit, post error
	}{
		"deleted":         {func(r *rig, room standin.Room, id chat.MessageID) { r.Delete(room, standin.MessageID(id)) }, chat.ErrGone, nil},
		"archived":        {func(r *rig, room standin.Room, _ chat.MessageID) { r.Archive(room, false) }, chat.ErrGone, nil},
		"locked":          {func(r *rig, room standin.Room, _ chat.MessageID) { r.Archive(room, true) }, chat.ErrGone, chat.ErrUnreachable},
		"kicked":          {func(r *rig, room standin.Room, _ chat.MessageID) { r.Kick(room) }, chat.ErrUnreachable, chat.ErrUnreachable},
		"room deleted":    {func(r *rig, room standin.Room, _ chat.MessageID) { r.DeleteRoom(room) }, chat.ErrUnreachable, chat.ErrUnreachable},
		"uploads limited": {func(r *rig, room standin.Room, _ chat.MessageID) { r.LimitUploads(room) }, chat.ErrNoFiles, chat.ErrNoFiles},
		"another bot's":   {func(r *rig, _ standin.Room, _ chat.MessageID) { r.ReplaceBot() }, chat.ErrGone, nil},
		"no files":        {func(r *rig, room standin.Room, _ chat.MessageID) { r.Deny(room, discordtest.AttachFiles) }, chat.ErrNoFiles, chat.ErrNoFiles},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, discordtest.Options{})
			room := r.Thread(r.group)
			place, id := r.posted(room)
			test.prepare(r, room, id)
			is(t, r.bot.Edit(t.Context(), place, id, picture("a.png", 1)), test.edit)
			_, err := r.bot.Post(t.Context(), place, picture("a.png", 1))
			is(t, err, test.post)
			equal(t, r.calls(discordtest.ChannelEdit)+r.calls(discordtest.ChannelPost), 3)
		})
	}
}

func TestARefusedCallbackCanBeUsedAgain(t *testing.T) {
	r := running(t)
	r.Deny(r.group, discordtest.AttachFiles)
	command := r.command(r.group, "/play")
	_, err := command.Reply.Post(t.Context(), picture("a.png", 1))
	is(t, err, chat.ErrNoFiles)
	id, err := command.Reply.Post(t.Context(), say("emoji"))
	check(t, err)

	press, _ := r.press(r.group, id)
	r.Delete(r.group, standin.MessageID(id))
	is(t, r.bot.Edit(t.Context(), command.Place, id, say("moved")), chat.ErrGone)
	_, err = press.Reply.Post(t.Context(), say("again"))
	check(t, err)
	r.sees(r.bob, r.group, "again")
}

func TestTemporaryFailuresAreRetriedWithTheNewestView(t *testing.T) {
	for name, fault := range map[string]discordtest.Fault{
		"500":       {Status: http.StatusInternalServerError},
		"502":       {Status: http.StatusBadGateway, HTML: true, Applied: true},
		"cut":       {Applied: true},
		"429":       {Status: http.StatusTooManyRequests, RetryAfter: 5 * time.Millisecond},
		"proxy 429": {Status: http.StatusTooManyRequests, RetryAfter: time.Second, HTML: true},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, discordtest.Options{})
			place, _ := r.posted(r.group)
			draws := 0
			r.Inject(fault)
			_, err := r.bot.Post(t.Context(), place, func() (chat.View, error) {
				draws++
				return viewOf(fmt.Sprint("view ", draws)), nil
			})
			check(t, err)
			equal(t, r.calls(discordtest.ChannelPost), 3)
			r.sees(r.bob, r.group, "board", fmt.Sprint("view ", draws))
		})
	}
}

func TestRetriesEndAndQuoteNoToken(t *testing.T) {
	r := running(t, func(waits *timing) { waits.delivery.Total = 20 * time.Millisecond })
	place, id := r.board(r.group)
	for _, fault := range []discordtest.Fault{{}, {Status: http.StatusBadGateway, HTML: true}, {Status: http.StatusServiceUnavailable}} {
		fault.Times = -1
		r.Heal()
		r.Inject(fault)
		mentionsText(t, r.bot.Edit(t.Context(), place, id, say("moved")), "discord: PATCH")
	}
}

func TestADrawErrorEndsTheDelivery(t *testing.T) {
	r := running(t)
	place, id := r.board(r.group)
	broken := errors.New("broken")
	draw := func() (chat.View, error) { return chat.View{}, broken }
	equal(t, r.bot.Edit(t.Context(), place, id, draw), broken)
	_, err := r.bot.Post(t.Context(), place, draw)
	equal(t, err, broken)
	_, err = r.command(r.group, "/help").Reply.Post(t.Context(), draw)
	equal(t, err, broken)
}

func TestARateLimitPausesOnlyItsBucket(t *testing.T) {
	for name, fault := range map[string]discordtest.Fault{
		"refused": {Status: http.StatusTooManyRequests},
		"spent":   {Status: http.StatusOK},
		"global":  {Status: http.StatusTooManyRequests, Global: true},
	} {
		t.Run(name, func(t *testing.T) {
			r := running(t)
			place, id := r.posted(r.group)
			otherPlace, other := r.posted(r.Group())
			fault.Call, fault.RetryAfter = discordtest.ChannelEdit, time.Hour
			r.Inject(fault)
			equal(t, r.bot.Edit(t.Context(), place, id, say("first")) == nil, fault.Status == http.StatusOK)
			mentionsText(t, r.bot.Edit(t.Context(), place, id, say("second")), "rate limited")
			equal(t, r.calls(discordtest.ChannelEdit), 1)
			equal(t, r.bot.Delay(place, 1).Round(time.Hour), time.Hour)
			equal(t, r.bot.Delay(otherPlace, 1) > 0, fault.Global)
			equal(t, r.bot.Edit(t.Context(), otherPlace, other, say("other")) != nil, fault.Global)
			r.board(r.group)
		})
	}
}

func TestDelayCountsOnlyRequestsWithTheBotsToken(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	member := chat.Place{Room: "discord:1", Can: chat.CanPost | chat.CanEdit}
	equal(t, r.bot.Delay(member, 3), 0)
	equal(t, r.bot.Delay(member, 50), time.Second)
	equal(t, r.bot.Delay(chat.Place{Room: "discord:1", Can: chat.CanAnswer}, 50), 0)
}

func TestAnUploadOutlastsTheOrdinaryTimeout(t *testing.T) {
	// The upload has no time but what its size earns it.
	r := newRig(t, discordtest.Options{}, func(waits *timing) { waits.rest, waits.delivery.Total = rest.Timeouts{Request: time.Millisecond}, 0 })
	place := chat.Place{Room: chat.RoomID("discord:" + r.group), Can: chat.CanPost}
	r.SlowUploads(50 * time.Millisecond)
	_, err := r.bot.Post(t.Context(), place, picture("a.gif", 3<<20))
	check(t, err)
	r.Inject(discordtest.Fault{Hang: true})
	_, err = r.bot.Post(t.Context(), place, say("hung"))
	mentionsText(t, err, "deadline exceeded")
	r.sees(r.bob, r.group, "a.gif")
}

func TestAUserInstallTriesTheBotsOwnDM(t *testing.T) {
	for mayPost, want := range map[bool]error{true: nil, false: chat.ErrUnreachable} {
		t.Run(fmt.Sprint("mayPost=", mayPost), func(t *testing.T) {
			r := running(t)
			place := r.command(r.UserInstallDirect(r.ann, mayPost), "/play").Place
			equal(t, place.Direct && place.Can.Has(chat.CanPost|chat.CanEdit), true)
			_, err := r.bot.Post(t.Context(), place, say("your turn"))
			is(t, err, want)
			equal(t, r.calls(discordtest.ChannelPost), 1)
		})
	}
}

func TestAWaitingEditHoldsUpNoOtherAndCanBeCancelled(t *testing.T) {
	for name, fault := range map[string]discordtest.Fault{
		"hung": {Hang: true}, "throttled": {Status: http.StatusTooManyRequests, RetryAfter: 100 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			r := running(t)
			place, slow := r.board(r.group)
			_, quick := r.board(r.group)
			fault.Call = discordtest.WebhookEdit
			r.Inject(fault)
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			result := make(chan error)
			go func() { result <- r.bot.Edit(ctx, place, slow, say("slow")) }()
			r.until("the first edit arrives", func() bool { return r.calls(discordtest.WebhookEdit) == 1 })
			check(t, r.bot.Edit(t.Context(), place, quick, say("quick")))
			cancel()
			is(t, receive(t, result), context.Canceled)
			r.sees(r.bob, r.group, "board", "quick")
		})
	}
}

func TestRetire(t *testing.T) {
	r := running(t)
	room := r.GroupWithoutBot()
	place, id := r.board(room)
	r.Advance(time.Hour)
	_, action := r.press(room, id)
	check(t, r.bot.Retire(t.Context(), place, id))
	receive(t, action.Answered())
	r.sees(r.ann, room)
	check(t, r.bot.Retire(t.Context(), place, id))

	place, id = r.posted(r.group)
	r.Inject(discordtest.Fault{Call: discordtest.ChannelDelete, Status: http.StatusForbidden, Code: 50013})
	check(t, r.bot.Retire(t.Context(), place, id))
	r.sees(r.ann, r.group, "board")
	equal(t, len(r.Messages(r.ann, r.group)[0].Buttons), 0)

	r.ReplaceBot()
	check(t, r.bot.Retire(t.Context(), place, id))
}

func TestTextArrivesAsWritten(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	place, id := r.posted(r.group)
	shown := func(lines ...chat.Line) string {
		check(t, r.bot.Edit(t.Context(), place, id, chat.Fixed(chat.View{Lines: lines})))
		return r.Messages(r.bob, r.group)[0].Text
	}
	for _, text := range []string{
		"<b>a_b_c", "@everyone", "**x** ||y|| ~~z~~", "`a` ```b```", "# big", "> said", "- item", "12. item", `\*a\`, "[a](https://example.com)", "<t:1:f>", "<@" + string(r.bob) + ">",
	} {
		equal(t, shown(chat.Line{{Text: text, Markup: chat.Quoted}}, chat.Line{{Text: text}}, chat.Line{{Text: text, Markup: chat.Bold}}), text+"\n"+text+"\n"+text)
	}
	equal(t, shown(chat.Line{{Text: "Move by "}, {Text: "then", Markup: chat.Deadline, At: time.Date(2030, 3, 4, 9, 0, 0, 0, time.UTC)}}), "Move by 2030-03-04 09:00 UTC")
	equal(t, shown(), blank)
	equal(t, shown(chat.Line{{Text: strings.Repeat("*", chat.MaxText), Markup: chat.Quoted}}), strings.Repeat("*", 999)+"…")
}

func TestButtonsOfEveryKindAndWideRows(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	place, id := r.posted(r.group)
	shown := func(rows ...[]chat.Button) [][]standin.Button {
		check(t, r.bot.Edit(t.Context(), place, id, chat.Fixed(chat.View{Buttons: rows})))
		return r.Messages(r.bob, r.group)[0].Buttons
	}
	copyButton := chat.Button{Label: "Copy", Kind: chat.CopyText, Target: "code"}
	equal(t, fmt.Sprint(shown(
		[]chat.Button{copyButton, {Label: "Share", Kind: chat.ShareQuery}},
		[]chat.Button{{Label: "Empty", Kind: chat.Disabled, Data: "a"}, copyButton, {Label: "Open", Kind: chat.OpenURL, Target: "https://example.com", Tone: chat.Primary}},
	)), fmt.Sprint([][]standin.Button{{{Label: "Empty", Data: "a", Disabled: true}, {Label: "Open", URL: "https://example.com"}}}))

	for pits, want := range map[int]string{5: "[5]", 6: "[3 3]", 7: "[4 3]", chat.MaxWideRow: "[4 4]"} {
		var row []chat.Button
		for i := range pits {
			row = append(row, chat.Button{Label: "Pit", Data: chat.ButtonData(fmt.Sprint(i))})
		}
		var widths []int
		for _, got := range shown(row) {
			widths = append(widths, len(got))
		}
		equal(t, fmt.Sprint(widths), want)
	}
}

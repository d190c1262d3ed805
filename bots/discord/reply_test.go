package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/discordtest"
	"mancala/bots/internal/testkit/standin"
)

func deferAtOnce(waits *timing) { waits.answer = time.Millisecond }

var notYours = chat.Line{{Text: "not yours"}}

func (r *rig) deferred(line string) chat.Command {
	r.t.Helper()
	command := r.command(r.group, line)
	r.until("the command is deferred", func() bool { return r.Thinking(r.group) == 1 })
	return command
}

func (r *rig) pingingBob() chat.Draw {
	return chat.Fixed(chat.View{
		Lines: []chat.Line{{{Markup: chat.Mention, Person: personID(r.ann)}, {Text: " v "}, {Markup: chat.Mention, Person: personID(r.bob)}, {Text: " @everyone"}}},
		Ping:  []chat.Person{{ID: personID(r.bob)}, {ID: personID(r.bob)}, {ID: "telegram:7"}},
	})
}

func TestTheRealWaitLeavesASecondForTheNetwork(t *testing.T) {
	var r *rig
	r = running(t, func(waits *timing) {
		waits.answer = realTiming.answer
		waits.afterFunc = func(wait time.Duration, f func()) *time.Timer {
			r.Advance(wait + time.Second)
			return time.AfterFunc(0, f)
		}
	})
	receive(t, r.Press(r.ann, r.group, "1", "pit").Answered())
	equal(t, fmt.Sprint(r.Stats().Callbacks), "map[6:1]")
}

func TestAPromptAnswerIsOneRequest(t *testing.T) {
	r := running(t)
	place, id := r.board(r.group)
	press, action := r.press(r.group, id)
	equal(t, press.Message, id)
	press.Reply.Receipt(chat.Receipt{Edits: true})
	check(t, r.bot.Edit(t.Context(), place, id, say("moved")))
	receive(t, action.Answered())
	r.sees(r.bob, r.group, "moved")
	equal(t, fmt.Sprint(r.Stats().Calls), "map[callback:2 gateway/bot:1 register:1]")
	equal(t, fmt.Sprint(r.Stats().Callbacks), "map[4:1 7:1]")
}

func TestEveryAnswerToACommandCanBeEdited(t *testing.T) {
	for _, bare := range []bool{false, true} {
		t.Run(fmt.Sprint("bare=", bare), func(t *testing.T) {
			r := newRig(t, discordtest.Options{Bare: bare})
			r.launch()
			r.ready()
			room := r.GroupWithoutBot()
			command := r.command(room, "/help")
			for i, answer := range []func() (chat.MessageID, error){
				func() (chat.MessageID, error) { return command.Reply.Whisper(t.Context(), say("new")) },
				func() (chat.MessageID, error) { return command.Reply.Post(t.Context(), say("new")) },
				func() (chat.MessageID, error) { return command.Reply.Whisper(t.Context(), say("new")) },
			} {
				id, err := answer()
				check(t, err)
				r.Advance(4 * time.Minute)
				check(t, r.bot.Edit(t.Context(), command.Place, id, say(fmt.Sprint(i))))
			}
			r.sees(r.ann, room, "0", "1", "2")
			r.sees(r.bob, room, "1")
		})
	}
}

func TestAfterADeferral(t *testing.T) {
	t.Run("a post fills the placeholder", func(t *testing.T) {
		r := running(t, deferAtOnce)
		_, err := r.deferred("/help").Reply.Post(t.Context(), say("late"))
		check(t, err)
		r.sees(r.bob, r.group, "late")
		equal(t, r.calls(discordtest.FollowUp)+r.Thinking(r.group), 0)
	})
	t.Run("a whisper stays private", func(t *testing.T) {
		r := running(t, deferAtOnce)
		r.Watch(func(_ standin.Room, m standin.Message) { equal(t, m.Private, m.Text == "secret") })
		r.Inject(discordtest.Fault{Call: discordtest.WebhookDelete, Status: http.StatusBadGateway, Applied: true})
		_, err := r.deferred("/help").Reply.Whisper(t.Context(), say("secret"))
		check(t, err)
		r.sees(r.ann, r.group, "secret")
		r.sees(r.bob, r.group)
		equal(t, r.Thinking(r.group), 0)
	})
	t.Run("a ping still notifies", func(t *testing.T) {
		r := running(t, deferAtOnce)
		_, err := r.deferred("/play").Reply.Post(t.Context(), r.pingingBob())
		check(t, err)
		r.sees(r.bob, r.group, "Ann v Bob @everyone")
		equal(t, fmt.Sprint(r.Messages(r.bob, r.group)[0].Pinged), fmt.Sprint([]standin.Person{r.bob}))
	})
}

func TestAWhisperReplacesThePlaceholderAfterARefusedAnswer(t *testing.T) {
	refuse := func(call discordtest.Call, times int) discordtest.Fault {
		return discordtest.Fault{Call: call, Status: http.StatusBadRequest, Code: 200000, Times: times}
	}
	for name, test := range map[string]struct {
		faults []discordtest.Fault
		public []string
	}{
		"the answer":   {faults: []discordtest.Fault{refuse(discordtest.WebhookEdit, 1), refuse(discordtest.FollowUp, 1)}},
		"every edit":   {faults: []discordtest.Fault{refuse(discordtest.WebhookEdit, -1), refuse(discordtest.FollowUp, 1)}},
		"deleting too": {[]discordtest.Fault{refuse(discordtest.WebhookEdit, -1), refuse(discordtest.FollowUp, 1), refuse(discordtest.WebhookDelete, -1)}, []string{blank}},
	} {
		t.Run(name, func(t *testing.T) {
			r := running(t, deferAtOnce)
			reply := r.deferred("/play").Reply
			for _, fault := range test.faults {
				r.Inject(fault)
			}
			_, err := reply.Post(t.Context(), say("board"))
			mentionsText(t, err, "200000")
			_, err = reply.Whisper(t.Context(), say("sorry"))
			check(t, err)
			equal(t, r.Thinking(r.group), 0)
			r.sees(r.ann, r.group, append(test.public, "sorry")...)
			r.sees(r.bob, r.group, test.public...)
		})
	}
}

func TestAPrivatePlaceholderIsFilledWhenNoEditIsTaken(t *testing.T) {
	r := running(t)
	r.Inject(discordtest.Fault{Call: discordtest.WebhookEdit, Status: http.StatusForbidden, Times: -1})
	reply := r.command(r.group, "/help").Reply
	_, err := reply.Whisper(t.Context(), picture("a.gif", quickUpload+1))
	mentionsText(t, err, "403")
	_, err = reply.Whisper(t.Context(), say("sorry"))
	check(t, err)
	equal(t, r.Thinking(r.group), 0)
	r.sees(r.ann, r.group, "sorry")
	r.sees(r.bob, r.group)
}

func TestAnAnswerGoesWithoutItsFileWhereUploadsAreLimited(t *testing.T) {
	for _, size := range []int{1, quickUpload + 1} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			r := running(t)
			r.LimitUploads(r.group)
			reply := r.command(r.group, "/play").Reply
			_, err := reply.Post(t.Context(), picture("a.png", size))
			is(t, err, chat.ErrNoFiles)
			_, err = reply.Post(t.Context(), say("emoji"))
			check(t, err)
			equal(t, r.Thinking(r.group), 0)
			r.sees(r.bob, r.group, "emoji")
		})
	}
}

func TestOnlyThePersonNamedIsPinged(t *testing.T) {
	r := running(t)
	command := r.command(r.group, "/play")
	for range 2 {
		_, err := command.Reply.Post(t.Context(), r.pingingBob())
		check(t, err)
	}
	_, err := r.bot.Post(t.Context(), command.Place, r.pingingBob())
	check(t, err)
	messages := r.Messages(r.bob, r.group)
	equal(t, len(messages), 3)
	for _, m := range messages {
		equal(t, fmt.Sprint(m.Pinged), fmt.Sprint([]standin.Person{r.bob}))
	}
}

func TestANoticeIsPrivate(t *testing.T) {
	r := running(t)
	place, id := r.board(r.group)
	press, _ := r.press(r.group, id)
	press.Reply.Receipt(chat.Receipt{Notice: notYours})
	r.bot.Flush(t.Context())
	equal(t, r.calls(discordtest.FollowUp), 0)
	check(t, r.bot.Edit(t.Context(), place, id, say("redrawn")))
	r.sees(r.ann, r.group, "redrawn", "not yours")
	r.sees(r.bob, r.group, "redrawn")
}

// With only a user install, a press's token is the one way to edit its message.
func TestAPressKeepsItsRightToEdit(t *testing.T) {
	for name, receipt := range map[string]chat.Receipt{
		"silent": {}, "edits": {Edits: true}, "notice": {Notice: notYours}, "both": {Edits: true, Notice: notYours},
	} {
		t.Run(name, func(t *testing.T) {
			r := running(t)
			room := r.GroupDM()
			place, id := r.board(room)
			r.Advance(time.Hour)
			equal(t, r.bot.Edit(t.Context(), place, id, say("no")), chat.ErrUnreachable)

			press, _ := r.press(room, id)
			press.Reply.Receipt(receipt)
			_, err := press.Reply.Post(t.Context(), say("extra"))
			check(t, err)
			r.bot.Flush(t.Context())
			check(t, r.bot.Edit(t.Context(), place, id, say("moved")))
			r.sees(r.bob, room, "moved", "extra")
			equal(t, len(r.Messages(r.ann, room)), 2+len(receipt.Notice))
			equal(t, r.calls(discordtest.ChannelEdit), 0)
		})
	}
}

func TestAPromisedEditThatIsSlowIsAcknowledged(t *testing.T) {
	r := running(t, func(waits *timing) { waits.edit = time.Millisecond })
	place, id := r.board(r.group)
	press, action := r.press(r.group, id)
	check(t, r.bot.Edit(t.Context(), place, id, func() (chat.View, error) {
		press.Reply.Receipt(chat.Receipt{Edits: true})
		receive(t, action.Answered())
		return viewOf("slow"), nil
	}))
	r.sees(r.bob, r.group, "slow")
	equal(t, fmt.Sprint(r.Stats().Callbacks), "map[4:1 6:1]")
}

func TestADoubleTapIsAnsweredTwiceAndEditsOnce(t *testing.T) {
	r := running(t)
	place, id := r.board(r.group)
	stale, _ := r.press(r.group, id)
	counted, _ := r.press(r.group, id)
	counted.Reply.Receipt(chat.Receipt{Edits: true})
	check(t, r.bot.Edit(t.Context(), place, id, say("moved")))
	stale.Reply.Receipt(chat.Receipt{Notice: notYours})
	r.bot.Flush(t.Context())
	r.sees(r.ann, r.group, "moved", "not yours")
	equal(t, fmt.Sprint(r.Stats().Callbacks), "map[4:2 7:1]")
}

func TestALostAnswerToACallbackRepeatsNothing(t *testing.T) {
	for _, applied := range []bool{false, true} {
		t.Run(fmt.Sprint("applied=", applied), func(t *testing.T) {
			r := running(t)
			lose := discordtest.Fault{Call: discordtest.Callback, Status: http.StatusBadGateway, Applied: applied}
			r.Inject(lose)
			place, id := r.board(r.group)

			r.Inject(lose)
			press, _ := r.press(r.group, id)
			press.Reply.Receipt(chat.Receipt{Edits: true})
			check(t, r.bot.Edit(t.Context(), place, id, say("moved")))

			r.Inject(lose)
			press, _ = r.press(r.group, id)
			press.Reply.Receipt(chat.Receipt{Notice: notYours})
			r.bot.Flush(t.Context())
			r.sees(r.ann, r.group, "moved", "not yours")
		})
	}
}

func TestAnExpiredInteractionFallsBackToTheChannel(t *testing.T) {
	r := running(t)
	command := r.command(r.group, "/play")
	r.Advance(4 * time.Second)
	id, err := command.Reply.Post(t.Context(), say("board"))
	check(t, err)
	_, err = command.Reply.Whisper(t.Context(), say("secret"))
	equal(t, errors.Is(err, errExpired), true)

	press, _ := r.press(r.group, id)
	r.Advance(4 * time.Second)
	press.Reply.Receipt(chat.Receipt{Edits: true})
	check(t, r.bot.Edit(t.Context(), command.Place, id, say("moved")))
	r.sees(r.ann, r.group, "moved")
}

func TestASecondCopyIsReported(t *testing.T) {
	r := running(t)
	r.Inject(discordtest.Fault{Call: discordtest.Callback, Status: http.StatusBadRequest, Code: 40060})
	press, _ := r.press(r.group, "1")
	press.Reply.Receipt(chat.Receipt{})
	r.logged("other copy of the bot")
}

func TestAUserInstallRunsOutOfFollowUps(t *testing.T) {
	r := running(t)
	command := r.command(r.GroupWithoutBot(), "/help")
	for range 6 {
		_, err := command.Reply.Post(t.Context(), say("more"))
		check(t, err)
	}
	_, err := command.Reply.Post(t.Context(), say("more"))
	equal(t, err, chat.ErrUnreachable)
}

func TestALargeFileFollowsADeferral(t *testing.T) {
	r := running(t)
	command := r.command(r.group, "/help")
	id, err := command.Reply.Whisper(t.Context(), picture("a.gif", quickUpload+1))
	check(t, err)
	r.press(r.group, id)
	check(t, r.bot.Edit(t.Context(), command.Place, id, picture("b.gif", quickUpload+1)))
	r.sees(r.ann, r.group, "b.gif")
	r.sees(r.bob, r.group)
	equal(t, fmt.Sprint(r.Stats().Callbacks), "map[5:1 6:1]")
}

func TestAnAnimationOfAnySizeFollowsADeferral(t *testing.T) {
	r := running(t)
	view := chat.View{File: &chat.File{Kind: chat.Animation, Name: "a.gif", Data: []byte{0}}}
	_, err := r.command(r.group, "/help").Reply.Post(t.Context(), chat.Fixed(view))
	check(t, err)
	equal(t, fmt.Sprint(r.Stats().Callbacks), "map[5:1]")
}

func TestNothingWaitsOnAHungCallbackPastItsContext(t *testing.T) {
	r := running(t)
	place, id := r.board(r.group)
	press, _ := r.press(r.group, id)
	r.Inject(discordtest.Fault{Call: discordtest.Callback, Hang: true})
	hung, release := context.WithCancel(t.Context())
	defer release()
	result := make(chan error)
	go func() { result <- r.bot.Edit(hung, place, id, say("hung")) }()
	r.until("the callback arrives", func() bool { return r.calls(discordtest.Callback) == 2 })

	ended, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := press.Reply.Post(ended, say("post"))
	is(t, err, context.Canceled)
	is(t, r.bot.Edit(ended, place, id, say("edit")), context.Canceled)
	is(t, r.bot.Retire(ended, place, id), context.Canceled)
	r.bot.Flush(ended)
	release()
	is(t, receive(t, result), context.Canceled)
	r.bot.Flush(t.Context())
	equal(t, fmt.Sprint(r.Stats().Callbacks), "map[4:1 6:1]")
}

func TestDeferralsRacingWithAnswersUseEachCallbackOnce(t *testing.T) {
	r := running(t, deferAtOnce, func(waits *timing) { waits.edit = time.Millisecond })
	const games = 30
	var hub sync.WaitGroup
	for range games {
		room := r.GroupDM()
		place, id := r.board(room)
		press, _ := r.press(room, id)
		hub.Go(func() {
			press.Reply.Receipt(chat.Receipt{Edits: true, Notice: notYours})
			is(t, r.bot.Edit(t.Context(), place, id, say("moved")), nil)
			r.bot.Flush(t.Context())
			r.sees(r.ann, room, "moved", "not yours")
		})
	}
	hub.Wait()
	equal(t, r.calls(discordtest.Callback), 2*games)
	equal(t, len(r.Stats().Refusals)+len(r.bot.presses.byMessage), 0)
}

// BenchmarkPress is a press answered by an edit, the stand-in's work included.
func BenchmarkPress(b *testing.B) {
	r := newRig(b, discordtest.Options{Load: true})
	r.launch()
	r.ready()
	place, id := r.board(r.group)
	b.ReportAllocs()
	for b.Loop() {
		r.Press(r.ann, r.group, standin.MessageID(id), "pit")
		(<-r.hub.presses).Reply.Receipt(chat.Receipt{Edits: true})
		check(b, r.bot.Edit(b.Context(), place, id, say("moved")))
	}
}

func TestAnAnswerThatCannotBeFetchedIsStillNamedAndPostedOnce(t *testing.T) {
	for name, fault := range map[string]discordtest.Fault{
		"no such route":   {Status: http.StatusNotFound, HTML: true},
		"not there yet":   {Status: http.StatusNotFound, Code: 10015},
		"an empty answer": {Status: http.StatusNoContent},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, discordtest.Options{Bare: true})
			r.launch()
			r.ready()
			fault.Call, fault.Times = discordtest.WebhookGet, -1
			r.Inject(fault)
			place, id := r.board(r.group)
			check(t, r.bot.Edit(t.Context(), place, id, say("moved")))
			r.sees(r.bob, r.group, "moved")
		})
	}
}

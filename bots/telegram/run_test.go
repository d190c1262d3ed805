package telegram

import (
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/telegramtest"
)

// stall makes the hub stop in Ann's first command until it is released.
func (r *rig) stall() (entered <-chan struct{}, release func()) {
	inside, released := make(chan struct{}), make(chan struct{})
	var once atomic.Bool
	r.hub.onCommand = func(c chat.Command) {
		if c.From.ID == idOf(r.ann) && !once.Swap(true) {
			close(inside)
			<-released
		}
	}
	return inside, func() { close(released) }
}

func TestABatchIsConfirmedOnlyOnceItIsHandled(t *testing.T) {
	r := newRig(t)
	entered, release := r.stall()
	for i := range 20 {
		r.say(draft{From: r.ann, Room: r.dm, Text: fmt.Sprint(i)})
	}
	r.say(draft{From: r.bob, Room: r.Direct(r.bob), Text: "bob"})
	r.run()
	await(t, entered)
	equal(t, "the command that overtakes", await(t, r.hub.commands).Words, "bob")
	eventually(t, "the menu is set", func() bool { return r.Menu("kn") != nil })
	equal(t, "polls", r.Calls("getUpdates"), 1)
	equal(t, "unconfirmed", r.Unconfirmed(), 21)
	release()
	for i := range 20 {
		equal(t, "Ann's next command", await(t, r.hub.commands).Words, fmt.Sprint(i))
	}
	eventually(t, "the batch is confirmed", func() bool { return r.Unconfirmed() == 0 })
}

func TestShutdownFinishesAndConfirmsTheBatch(t *testing.T) {
	r := newRig(t)
	entered, release := r.stall()
	r.say(draft{From: r.ann, Room: r.dm, Text: "one"})
	r.say(draft{From: r.ann, Room: r.dm, Text: "two"})
	stop, done := r.run()
	await(t, entered)
	stop()
	r.say(draft{From: r.ann, Room: r.dm, Text: "three"})
	release()
	equal(t, "Run", await(t, done), nil)
	equal(t, "handled", len(r.hub.commands), 2)
	equal(t, "unconfirmed", r.Unconfirmed(), 1)
	equal(t, "Health", r.bot.Health(), errNotPolling)
	r.post(r.dm, saying("after Run"))

	r.restart()
	r.run()
	for _, want := range []string{"one", "two", "three"} {
		equal(t, "command", await(t, r.hub.commands).Words, want)
	}
}

func TestARedeliveryKeepsItsID(t *testing.T) {
	r := running(t)
	_, action := r.say(draft{From: r.ann, Room: r.dm, Text: "/resign"})
	first := await(t, r.hub.commands)
	await(t, action.Answered())
	r.Redeliver(action)
	equal(t, "ID", await(t, r.hub.commands).ID, first.ID)
	equal(t, "the next one's is new", r.helpIn(r.dm).ID != first.ID, true)
}

func TestBadUpdatesAndPanicsCostOnlyThemselves(t *testing.T) {
	r := newRig(t)
	r.hub.onCommand = func(c chat.Command) {
		if c.Name == "boom" {
			panic("private words " + r.Token())
		}
	}
	r.say(draft{From: r.ann, Room: r.dm, Text: "/boom"})
	r.SendRaw(`{}`)
	r.say(draft{From: r.ann, Room: r.dm, Text: "/help"})
	last := r.SendRaw(`{"text":"private words","chat":"?"}`)
	r.run()
	await(t, last.Answered())
	equal(t, "command", await(t, r.hub.commands).Name, "help")
	for text, want := range map[string]bool{"panic": true, "could not be read": true, "private words": false} {
		equal(t, "the log has "+text, strings.Contains(r.logged(), text), want)
	}
}

func TestUpgradeByEachSign(t *testing.T) {
	for _, notices := range []telegramtest.Notices{{InOld: true}, {InNew: true}} {
		r := newRig(t)
		var order []string
		var from, to chat.Place
		r.hub.onCommand = func(c chat.Command) { order = append(order, c.Words) }
		r.hub.onMove = func(old, upgraded chat.Place) error {
			order, from, to = append(order, "move"), old, upgraded
			return nil
		}
		group := r.BasicGroup()
		r.say(draft{From: r.ann, Room: group, Text: "/help@mancala_bot before"})
		upgraded := r.Upgrade(group, notices)
		r.say(draft{From: r.bob, Room: upgraded, Text: "/help@mancala_bot after"})
		r.run()
		before, after := await(t, r.hub.commands), await(t, r.hub.commands)
		equal(t, "order", strings.Join(order, " "), "before move after")
		equal(t, "from", from, before.Place)
		equal(t, "to", to, after.Place)

		_, err := r.bot.Post(t.Context(), before.Place, chat.Fixed(saying("x")))
		if moved, ok := errors.AsType[*chat.MovedError](err); !ok || moved.To != after.Place {
			t.Errorf("a post to the old group: %v", err)
		}
	}
}

func TestAMoveThatFailsIsTriedAgain(t *testing.T) {
	r := newRig(t)
	var tries atomic.Int32
	r.hub.onMove = func(_, _ chat.Place) error {
		if tries.Add(1) == 1 {
			return errors.New("the disk is full")
		}
		return nil
	}
	r.Upgrade(r.BasicGroup(), telegramtest.Notices{InOld: true})
	r.run()
	for range 3 {
		r.helpIn(r.dm)
	}
	equal(t, "tries", tries.Load(), 2)
}

func TestOutagesAreRiddenOut(t *testing.T) {
	for _, f := range []fault{
		{Status: 502}, {}, {Method: "getUpdates", Body: "<html>"}, {Method: "getUpdates", Body: `{"ok":true,"result":[{}]}`},
	} {
		r := newRig(t)
		r.Inject(f)
		r.run()
		eventually(t, "it has kept trying", func() bool { return r.Calls("getMe") > 3 })
		equal(t, "Health is the outage", errors.Is(r.bot.Health(), errOutage), true)
		equal(t, "errors logged", strings.Count(r.logged(), "level=ERROR"), 1)
		r.ClearFaults()
		r.helpIn(r.dm)
		equal(t, "Health", r.bot.Health(), nil)
	}
}

func TestAWebhookIsReportedUntilItGoes(t *testing.T) {
	r := newRig(t)
	r.SetWebhook("https://example.invalid/hook")
	r.run()
	eventually(t, "Health names the webhook", func() bool { return r.Calls("getUpdates") > 3 && errors.Is(r.bot.Health(), errWebhook) })
	equal(t, "times logged", strings.Count(r.logged(), "deleteWebhook"), 1)
	r.SetWebhook("")
	eventually(t, "Health recovers with no update", func() bool { return r.bot.Health() == nil })
}

func TestASecondPollerIsReported(t *testing.T) {
	r := running(t)
	first := r.bot
	r.restart()
	stop, done := r.run()
	eventually(t, "they have fought", func() bool { return r.Calls("getUpdates") > 8 && errors.Is(first.Health(), errOtherPoller) })
	stop()
	equal(t, "Run", await(t, done), nil)
	equal(t, "times logged by the two", strings.Count(r.logged(), "stop the other copy"), 2)
	r.helpIn(r.dm)
	equal(t, "Health", first.Health(), nil)
}

func TestABadTokenEndsRun(t *testing.T) {
	r := newRig(t)
	_, done := r.run()
	equal(t, "WaitPolling", r.WaitPolling(t.Context()), nil)
	r.Revoke()
	equal(t, "Run, once revoked", await(t, done), errToken)
	_, done = r.run()
	equal(t, "Run, from the start", await(t, done), errToken)
	equal(t, "Health", r.bot.Health(), errToken)
}

func TestCheck(t *testing.T) {
	r := newRig(t)
	check := func(token string) (string, error) {
		a, err := New(chat.Account{Token: token, APIURL: r.URL()}, slog.New(slog.DiscardHandler))
		equal(t, "the token's form", err, nil)
		name, _, err := a.Check(t.Context())
		return name, err
	}
	name, err := check(r.Token())
	equal(t, "name", name, telegramtest.BotName)
	equal(t, "error", err, nil)
	_, err = check("1:wrong")
	equal(t, "with a wrong token", err, errToken)
	r.SetWebhook("https://example.invalid/hook")
	_, err = check(r.Token())
	equal(t, "with a webhook", err, errWebhook)
	r.Inject(fault{Method: "getWebhookInfo", Times: 1, Status: 404, Description: "Not Found: method not found"})
	_, err = check(r.Token())
	equal(t, "where webhooks cannot be asked about", err, nil)
	r.Inject(fault{})
	_, err = check(r.Token())
	equal(t, "in an outage", errors.Is(err, errOutage) && !strings.Contains(err.Error(), secretOf(r.Token())), true)
	equal(t, "polls", r.Calls("getUpdates"), 0)
}

func TestNewNamesTheBadSetting(t *testing.T) {
	const local = "http://127.0.0.1:1"
	for options, want := range map[chat.Account]string{
		{APIURL: local}:                       "telegram.token",
		{Token: "hush", APIURL: local}:        "telegram.token",
		{Token: "1:hush hush", APIURL: local}: "telegram.token",
	} {
		if p, err := New(options, slog.New(slog.DiscardHandler)); p != nil || err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hush") {
			t.Errorf("New(%+v): %v, want an error that names %s", options, err, want)
		}
	}
}

func TestAServerThatHoldsNoPollOpenIsNotSpunOn(t *testing.T) {
	r := newRig(t)
	r.Inject(fault{Method: "getUpdates", Body: `{"ok":true,"result":[]}`})
	began := time.Now()
	r.run()
	const polls = 4
	eventually(t, "it has polled again and again", func() bool { return r.Calls("getUpdates") > polls })
	equal(t, "it rested between them", time.Since(began) >= polls*emptyPollGap, true)
	equal(t, "Health", r.bot.Health(), nil)
}

package telegram

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/telegramtest"
)

type fault = telegramtest.Fault

func TestAnEditIsRetriedWithTheNewestView(t *testing.T) {
	r := newRig(t)
	id := r.post(r.group, saying("0"))
	for _, f := range []fault{{Status: 500}, {Status: 504, Body: "<html>"}, {AfterEffect: true}, {Body: "not JSON"}} {
		f.Method, f.Times = "editMessageText", 1
		r.Inject(f)
	}
	draws := 0
	err := r.bot.Edit(t.Context(), at(r.group), id, func() (chat.View, error) { draws++; return saying(fmt.Sprint(draws)), nil })
	equal(t, "error", err, nil)
	equal(t, "text", r.last(r.group).Text, "5")
}

func TestAHungEditTimesOutAndIsRetried(t *testing.T) {
	r := newRig(t)
	id := r.post(r.group, saying("0"))
	r.Inject(fault{Method: "editMessageText", Times: 1, Hang: true})
	r.bot.timing.call = 50 * time.Millisecond
	err := r.bot.Edit(t.Context(), at(r.group), id, func() (chat.View, error) {
		if r.Calls("editMessageText") > 0 {
			r.bot.timing.call = testTimeout
		}
		return saying("1"), nil
	})
	equal(t, "error", err, nil)
	equal(t, "text", r.last(r.group).Text, "1")
}

func TestAPostIsRepeatedOnlyIfItCannotHaveLanded(t *testing.T) {
	r := newRig(t)
	for _, f := range []fault{{Status: 502}, {AfterEffect: true}, {AfterEffect: true, Status: 504}, {AfterEffect: true, Body: "{"}} {
		group := r.Group()
		f.Method, f.Times = "sendMessage", 1
		r.Inject(f)
		_, err := r.bot.Post(t.Context(), at(group), chat.Fixed(saying("x")))
		equal(t, "reported as perhaps sent", err != nil, f.AfterEffect)
		equal(t, "messages", len(r.Messages(r.ann, group)), 1)
	}

	r.restart()
	equal(t, "identify", r.bot.identify(t.Context()), nil)
	r.bot.client.CloseIdleConnections()
	dial := r.bot.client.DialContext
	var dials atomic.Int32
	r.bot.client.DialContext = func(ctx context.Context, network, address string) (net.Conn, error) {
		if dials.Add(1) < 3 {
			return nil, errors.New("connection refused")
		}
		return dial(ctx, network, address)
	}
	r.post(r.group, saying("x"))
	equal(t, "messages after failures to connect", len(r.Messages(r.ann, r.group)), 1)
}

func TestRetriesEndAndKeepTheTokenOut(t *testing.T) {
	r := newRig(t)
	id := r.post(r.group, saying("x"))
	for i, f := range []fault{{Status: 404, Body: "no page /bot" + r.Token()}, {Status: 418, Description: r.Token()}} {
		r.ClearFaults()
		r.Inject(f)
		err := r.edit(r.group, id, saying("y"))
		if err == nil || strings.Contains(err.Error(), secretOf(r.Token())) {
			t.Errorf("error = %v", err)
		}
		equal(t, "tries", r.Calls("editMessageText"), (i+1)*maxTries)
	}
}

func TestADrawErrorComesBackAsItIs(t *testing.T) {
	r := newRig(t)
	stale := errors.New("stale")
	equal(t, "error", r.bot.Edit(t.Context(), at(r.group), "1", func() (chat.View, error) { return chat.View{}, stale }), stale)
	equal(t, "calls", r.Calls("editMessageText"), 0)
}

func TestA429PausesOnlyItsChat(t *testing.T) {
	r := newRig(t)
	r.Inject(fault{Method: "sendMessage", Room: r.group, Times: 1, RetryAfter: 137})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	failed := make(chan error, 2)
	post := func(place chat.Place) {
		_, err := r.bot.Post(ctx, place, chat.Fixed(saying("x")))
		failed <- err
	}
	go post(at(r.group))
	group, _ := parseRoom(at(r.group).Room)
	eventually(t, "the group is paused", func() bool { return r.bot.pacer.delay(group, 1) > time.Minute })
	go post(at(r.Thread(r.group)))
	r.post(r.Group(), saying("elsewhere"))
	cancel()
	equal(t, "error", await(t, failed), context.Canceled)
	equal(t, "error", await(t, failed), context.Canceled)
	equal(t, "calls", r.Calls("sendMessage"), 2)
}

func TestAPostGoesOutAfterIts429(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.Inject(fault{Method: "sendMessage", Times: 1, RetryAfter: 1})
	began := time.Now()
	r.post(r.group, saying("x"))
	equal(t, "waited", time.Since(began) >= time.Second, true)
	equal(t, "messages", len(r.Messages(r.ann, r.group)), 1)
}

package discord

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/discordtest"
)

func (r *rig) sessions() string {
	stats := r.Stats()
	return fmt.Sprintf("%d begun, %d resumed", stats.Identifies, stats.Resumes)
}

func TestABrokenConnectionResumesWithNoEventLostOrRepeated(t *testing.T) {
	for name, fault := range map[string]func(*discordtest.Server){
		"cut":            func(s *discordtest.Server) { s.Disconnect(0) },
		"4000":           func(s *discordtest.Server) { s.Disconnect(4000) },
		"going away":     func(s *discordtest.Server) { s.Disconnect(1001) },
		"op 7":           (*discordtest.Server).AskReconnect,
		"resumable op 9": func(s *discordtest.Server) { s.InvalidateSession(true) },
	} {
		t.Run(name, func(t *testing.T) {
			r := running(t)
			r.command(r.group, "/play")
			fault(r.Server)
			action := r.Press(r.ann, r.group, "1", "missed")
			equal(t, receive(t, r.hub.presses).Data, "missed")
			// It has used up some of its three seconds, so it is deferred without the usual wait.
			receive(t, action.Answered())
			r.ready()
			equal(t, r.command(r.group, "/help").Name, "help")
			equal(t, r.sessions(), "1 begun, 1 resumed")
		})
	}
}

func TestAnEventThatIsReplayedNeedlesslyIsDropped(t *testing.T) {
	r := running(t)
	r.command(r.group, "/play")
	r.InjectConnFaults(discordtest.ConnFault{Close: 4000, Frame: `{"op":0,"s":2,"t":"INTERACTION_CREATE",
		"d":{"id":"1","token":"t","type":2,"channel_id":"2","user":{"id":"` + string(r.ann) + `"},"data":{"name":"again"}}}`})
	r.Disconnect(0)
	r.ready()
	equal(t, r.command(r.group, "/help").Name, "help")
}

func TestADeadConnectionIsNoticed(t *testing.T) {
	r := newRig(t, discordtest.Options{Heartbeat: 100 * time.Millisecond}, func(waits *timing) { waits.gateway.Ack = 200 * time.Millisecond })
	r.launch()
	r.ready()
	r.Silence()
	r.Press(r.ann, r.group, "1", "missed")
	equal(t, receive(t, r.hub.presses).Data, "missed")
	r.logged("timeout")
}

func TestABareServerResumesAtItsOneAddress(t *testing.T) {
	r := newRig(t, discordtest.Options{Bare: true})
	r.launch()
	r.ready()
	r.Disconnect(0)
	r.ready()
	equal(t, r.sessions(), "1 begun, 1 resumed")
}

func TestAnEndedSessionIsReplaced(t *testing.T) {
	for name, fault := range map[string]func(*discordtest.Server){
		"4007": func(s *discordtest.Server) { s.Disconnect(4007) },
		"4009": func(s *discordtest.Server) { s.Disconnect(4009) },
		"op 9": func(s *discordtest.Server) { s.InvalidateSession(false) },
		"resumes keep failing": func(s *discordtest.Server) {
			down := discordtest.ConnFault{Close: 4000}
			s.InjectConnFaults(down, down, down)
			s.Disconnect(0)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := running(t)
			fault(r.Server)
			r.ready()
			equal(t, r.command(r.group, "/help").Name, "help")
			equal(t, r.sessions(), "2 begun, 0 resumed")
			equal(t, r.calls(discordtest.Register), 1)
		})
	}
}

func TestRefusedDialsEndASessionOnlyWhenItIsTooOld(t *testing.T) {
	for resumable, want := range map[time.Duration]string{time.Hour: "1 begun, 1 resumed", time.Millisecond: "2 begun, 0 resumed"} {
		t.Run(fmt.Sprint(resumable), func(t *testing.T) {
			r := running(t, func(waits *timing) { waits.gateway.Resume = resumable })
			r.InjectConnFaults(slices.Repeat([]discordtest.ConnFault{{Status: http.StatusBadGateway}}, 10)...)
			r.Disconnect(0)
			r.ready()
			equal(t, r.sessions(), want)
		})
	}
}

func TestNoHandshakeHangsTheBot(t *testing.T) {
	r := newRig(t, discordtest.Options{}, func(waits *timing) {
		waits.gateway.Handshake, waits.gateway.FirstHeartbeat = 400*time.Millisecond, time.Hour
	})
	r.Inject(discordtest.Fault{Status: http.StatusServiceUnavailable, Times: 4})
	connFaults := []discordtest.ConnFault{
		{Status: http.StatusServiceUnavailable},
		{NoUpgrade: true},
		{BeforeHello: true, Silent: true},
		{BeforeHello: true, Frame: `{"op":7}`},
		{BeforeHello: true, Frame: `{"op":10,"d":{"heartbeat_interval":0}}`},
		{Frame: `{"op":7}`},
		{Frame: `{"op":11}`},
		{Frame: `{"op":9,"d":false}`},
		{Frame: `{"op":0,"s":1,"t":"READY","d":null}`},
		{Close: 4008},
	}
	r.InjectConnFaults(connFaults...)
	r.launch()
	r.ready()
	equal(t, r.Stats().Dials > len(connFaults), true)
}

func TestFatalCloseCodesStopTheBot(t *testing.T) {
	for code, want := range map[int]string{4004: "Reset Token", 4010: "shards", 4011: "shards", 4012: "upgrade", 4013: "upgrade", 4014: "upgrade"} {
		t.Run(fmt.Sprint(code), func(t *testing.T) {
			r := running(t)
			r.Disconnect(code)
			receive(t, r.ended)
			mentionsText(t, r.runErr, want)
			mentionsText(t, r.bot.Health(), want)
			equal(t, r.Stats().Dials, 1)
		})
	}
}

func TestABadTokenStopsTheBotAtOnce(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	r.RevokeToken()
	r.launch()
	receive(t, r.ended)
	mentionsText(t, r.runErr, "Reset Token")
	equal(t, fmt.Sprint(r.Stats().Calls), "map[gateway/bot:1]")
}

func TestTheLastLoginsOfTheDayAreNotSpent(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	r.LimitIdentifies(3, 10*time.Millisecond)
	r.launch()
	r.until("the count is asked again", func() bool { return r.calls(discordtest.FindShards) > 1 })
	mentionsText(t, r.bot.Health(), "logins")
	equal(t, r.Stats().Dials, 0)
	r.Advance(time.Second)
	r.ready()
}

func TestShardsAreAddedWhenAskedFor(t *testing.T) {
	r := running(t)
	r.RequireShards(3)
	r.Disconnect(4011)
	r.ready()
	for range 6 {
		room := r.Group()
		equal(t, r.command(room, "/help").Place.Room, chat.RoomID("discord:"+room))
	}
	equal(t, r.command(r.Direct(r.ann), "/help").Place.Direct, true)
	equal(t, r.sessions(), "4 begun, 0 resumed")
}

func TestStoppingWaitsForNoHandshake(t *testing.T) {
	for name, fault := range map[string]discordtest.ConnFault{"upgrade": {NoUpgrade: true}, "hello": {BeforeHello: true}, "ready": {Silent: true}} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, discordtest.Options{}, func(waits *timing) { waits.gateway.Handshake = time.Hour })
			r.InjectConnFaults(fault)
			r.launch()
			r.until("the bot dials", func() bool { return r.Stats().Dials == 1 })
			mentionsText(t, r.bot.Health(), "not connected")
			r.stop()
			receive(t, r.ended)
			check(t, r.runErr)
		})
	}
}

func TestAnswersStillGoOutAfterStopping(t *testing.T) {
	r := running(t)
	place, id := r.board(r.group)
	press, _ := r.press(r.group, id)
	r.stop()
	receive(t, r.ended)
	check(t, r.runErr)
	check(t, r.WaitGone(t.Context()))
	mentionsText(t, r.bot.Health(), "not connected")

	press.Reply.Receipt(chat.Receipt{Edits: true, Notice: notYours})
	check(t, r.bot.Edit(t.Context(), place, id, say("last")))
	r.bot.Flush(t.Context())
	r.sees(r.ann, r.group, "last", "not yours")

	r.launch()
	r.ready()
	equal(t, r.command(r.group, "/help").Name, "help")
}

func TestThePlainGatewayServesWhenTheBotsOwnIsRefused(t *testing.T) {
	for _, status := range []int{http.StatusNoContent, http.StatusNotFound, http.StatusInternalServerError} {
		t.Run(fmt.Sprint(status), func(t *testing.T) {
			r := newRig(t, discordtest.Options{})
			r.Inject(discordtest.Fault{Call: discordtest.FindShards, Status: status, Times: -1})
			r.launch()
			r.ready()
		})
	}
}

func TestABotThatMustShardWaitsToHearHowMany(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	r.RequireShards(2)
	r.Inject(discordtest.Fault{Call: discordtest.FindShards, Status: http.StatusBadGateway, Times: 3})
	r.launch()
	r.ready()
	equal(t, r.calls(discordtest.FindGateway), 1)
}

func TestTheLoginHasTheDocumentedFields(t *testing.T) {
	equal(t, running(t).Stats().OutdatedLogins, 0)
}

func TestAConnectionHeartbeatsThroughAnOutageUntilItHasASession(t *testing.T) {
	const handshake = time.Second
	r := newRig(t, discordtest.Options{Heartbeat: 50 * time.Millisecond}, func(waits *timing) { waits.gateway.Handshake = handshake })
	r.launch()
	r.ready()
	end := r.Outage()
	r.Disconnect(0)
	r.until("the bot dials again", func() bool { return r.Stats().Dials == 2 })
	before := r.Stats().Heartbeats
	r.until("the handshake's time is over", func() bool { return r.Stats().Heartbeats > before+25 })
	mentionsText(t, r.bot.Health(), "not connected")
	end()
	r.ready()
	equal(t, r.Stats().Dials, 2)
}

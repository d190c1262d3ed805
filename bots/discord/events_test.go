package discord

import (
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"testing"
	"time"
	"unicode"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/discordtest"
	"mancala/bots/internal/testkit/standin"
)

func TestCommandReachesTheHub(t *testing.T) {
	r := running(t)
	r.SetLanguage(r.ann, "es-419")
	r.SetGroupLanguage(r.group, "ru")
	got := r.command(r.group, "/play Kalah @bob seeds=3")
	equal(t, got.Name+" "+got.Words, "play game=kalah seeds=3")
	equal(t, *got.Named, chat.Person{ID: personID(r.bob), Name: "Bob", Handle: "bob"})
	equal(t, got.From, chat.Person{ID: personID(r.ann), Name: "Ann", Handle: "ann"})
	equal(t, got.Language+" "+got.SpaceLanguage, "es-419 ru")

	r.OtherBot("robot")
	equal(t, r.command(r.group, "/play @robot").Named.Kind, chat.OtherBot)
	equal(t, r.command(r.Direct(r.ann), "/play @mancala").Named.Kind, chat.ThisBot)
	equal(t, r.command(r.group, "/join AB  CD").Words, "code=AB CD")
}

func TestPlaces(t *testing.T) {
	r := running(t)
	const answerOnly = chat.CanAnswer | chat.CanWhisper | chat.CanAttach | chat.CanShare
	const all = answerOnly | chat.CanPost | chat.CanEdit
	denying := func(room standin.Room, denied discordtest.Permission) standin.Room {
		r.Deny(room, denied)
		return room
	}
	for name, test := range map[string]struct {
		room standin.Room
		want chat.Abilities
	}{
		"channel":                {r.group, all | chat.CanThread},
		"no new threads":         {denying(r.Group(), discordtest.CreateThreads), all},
		"DM":                     {r.Direct(r.ann), all &^ chat.CanShare},
		"no files":               {denying(r.Group(), discordtest.AttachFiles|discordtest.CreateThreads), all &^ chat.CanAttach},
		"no sending":             {denying(r.Group(), discordtest.SendMessages|discordtest.CreateThreads), all &^ chat.CanPost},
		"hidden":                 {denying(r.Group(), discordtest.ViewChannel), answerOnly},
		"thread":                 {r.Thread(denying(r.Group(), discordtest.SendMessages)), all},
		"closed thread":          {r.Thread(denying(r.Group(), discordtest.SendInThreads)), all &^ chat.CanPost},
		"server without the bot": {r.GroupWithoutBot(), answerOnly},
		"group DM":               {r.GroupDM(), answerOnly},
		"no external apps":       {denying(r.GroupWithoutBot(), discordtest.UseExternalApps), answerOnly &^ chat.CanShare},
	} {
		place := r.command(test.room, "/help").Place
		if place.Can != test.want || place.Direct != (name == "DM") || (place.Space == "") != strings.HasSuffix(name, "DM") ||
			(place.Parent != "") != strings.HasSuffix(name, "thread") || place.Room != chat.RoomID("discord:"+test.room) {
			t.Errorf("%s: got %+v, want abilities %d", name, place, test.want)
		}
	}
	channel, thread := r.command(r.group, "/help").Place, r.command(r.Thread(r.group), "/help").Place
	equal(t, thread.Parent, channel.Room)
	equal(t, thread.Space, channel.Space)
}

func TestAdminIsJudgedAtEachPress(t *testing.T) {
	r := running(t)
	_, id := r.board(r.group)
	for _, admin := range []bool{false, true, false} {
		r.SetAdmin(r.ann, r.group, admin)
		press, _ := r.press(r.group, id)
		got, err := press.Reply.IsAdmin(t.Context())
		check(t, err)
		equal(t, got, admin)
	}
}

func TestOnePersonsEventsStayInOrder(t *testing.T) {
	r := running(t)
	for i := range 100 {
		r.Press(r.ann, r.group, "1", fmt.Sprint(i))
	}
	for i := range 100 {
		equal(t, string(receive(t, r.hub.presses).Data), fmt.Sprint(i))
	}
}

func TestAStuckHubHoldsUpNoAnswerNorAnotherPerson(t *testing.T) {
	r := newRig(t, discordtest.Options{}, func(waits *timing) { waits.answer = time.Millisecond })
	r.hub.presses = make(chan chat.Press)
	r.launch()
	r.ready()
	first, queued := r.Press(r.bob, r.group, "1", "a"), r.Press(r.bob, r.group, "1", "b")
	receive(t, first.Answered())
	receive(t, queued.Answered())
	equal(t, r.command(r.group, "/help").Name, "help")
	equal(t, receive(t, r.hub.presses).Data+receive(t, r.hub.presses).Data, "ab")
}

func TestAPanicCostsOneInteraction(t *testing.T) {
	r := running(t, func(waits *timing) { waits.answer = time.Millisecond })
	receive(t, r.Press(r.ann, r.group, "1", "panic").Answered())
	equal(t, r.command(r.group, "/help").Name, "help")
	r.logged("recovered from a panic")
	equal(t, strings.Contains(r.logs.String(), "a player's words"), false)
}

func TestNonsenseOnTheGatewayIsSkipped(t *testing.T) {
	r := running(t)
	for _, frame := range []string{`null`, `{`, `[]`, `{"op":"x"}`, `{"op":99}`, `{"op":10,"d":{"heartbeat_interval":0}}`, `{"op":1}`} {
		r.SendFrame(frame)
	}
	for _, data := range []string{`null`, `7`, `{}`, `{"id":"1","token":"t","type":3}`, `{"id":"1","token":"t","type":4}`} {
		r.Dispatch("INTERACTION_CREATE", data)
		r.Dispatch("GUILD_CREATE", data)
	}
	// The library cannot decode this message, and the locale has the wrong type.
	r.Dispatch("INTERACTION_CREATE", `{"id":"1","token":"t","type":3,"channel_id":"2","user":{"id":"3"},"locale":5,
		"message":{"id":"4","components":[{"type":17}]},"data":{"custom_id":"odd"}}`)
	equal(t, receive(t, r.hub.presses).Data, "odd")
	equal(t, r.command(r.group, "/help").Name, "help")
	equal(t, r.Stats().Dials, 1)
}

func FuzzDecodeInteraction(f *testing.F) {
	f.Add(`{"id":"1","token":"t","type":3,"channel_id":"2","user":{"id":"3"},"message":{"id":"4"},"data":{"custom_id":"x"}}`)
	f.Add(`{"id":"1","token":"t","type":2,"guild_id":"9","channel":{"id":"2","type":11,"parent_id":"\n"},"member":{"user":{"id":"3"},"permissions":"8"},
		"data":{"name":"mancala","options":[{"type":1,"name":"play","options":[{"type":6,"name":"a","value":"5"},{"type":4,"name":"b","value":3}]}]}}`)
	f.Add(`{"id":"1","token":"t","type":2,"channel_id":"../2","user":{"id":"3"},"data":null}`)
	f.Fuzz(func(t *testing.T, event string) {
		in, err := decodeInteraction([]byte(event))
		if err != nil {
			return
		}
		got := in.command(in.origin("1"), "1", nil)
		ids := fmt.Sprint(got.ID, got.From.ID, got.Place.Room, got.Place.Space, got.Place.Parent)
		if got.Named != nil {
			ids += string(got.Named.ID)
		}
		if strings.ContainsFunc(ids, unicode.IsControl) || strings.ContainsAny(ids, "/<>") || got.Place.Direct && got.Place.Can.Has(chat.CanShare) {
			t.Errorf("got %+v", got)
		}
	})
}

// checkAccount gives the notes as one text.
func checkAccount(t *testing.T, account chat.Account) (name, notes string, err error) {
	a, err := New(account, slog.New(slog.DiscardHandler))
	if err != nil {
		return "", "", err
	}
	name, list, err := a.Check(t.Context())
	return name, strings.Join(list, "\n"), err
}

func TestCheck(t *testing.T) {
	server := discordtest.New(t, discordtest.Options{})
	good := chat.Account{Token: server.Token(), APIURL: server.URL() + "/"}
	name, notes, err := checkAccount(t, good)
	check(t, err)
	equal(t, name, discordtest.BotName)
	equal(t, strings.Contains(notes, "cannot be listed"), true)
	equal(t, server.Stats().Dials, 0)

	server.Inject(discordtest.Fault{Status: http.StatusBadGateway, HTML: true})
	_, _, err = checkAccount(t, good)
	mentionsText(t, err, "check the network")
	server.Inject(discordtest.Fault{Status: http.StatusNotFound})
	_, _, err = checkAccount(t, good)
	mentionsText(t, err, "let it pass /users/@me through")
	for want, options := range map[string]chat.Account{
		"Reset Token":               {Token: "wrong", APIURL: server.URL()},
		"copy it again":             {Token: server.Token() + "\nmore", APIURL: server.URL()},
		"Interactions Endpoint URL": {Token: server.Token(), APIURL: discordtest.New(t, discordtest.Options{Endpoint: server.URL()}).URL()},
	} {
		_, _, err := checkAccount(t, options)
		mentionsText(t, err, want)
	}
}

func TestCheckWarnsOfDefaultInstallSettingsAndPasses(t *testing.T) {
	for _, commandsOnly := range []bool{false, true} {
		server := discordtest.New(t, discordtest.Options{CommandsOnlyInstall: commandsOnly})
		_, notes, err := checkAccount(t, chat.Account{Token: server.Token(), APIURL: server.URL()})
		check(t, err)
		equal(t, strings.Contains(notes, "Default Install Settings"), commandsOnly)
	}
}

func TestAnInteractionWithNoOptionalFieldIsTakenAsFromAnOrdinaryPlace(t *testing.T) {
	r := running(t)
	const anywhere = chat.CanPost | chat.CanEdit | chat.CanAttach | chat.CanAnswer | chat.CanWhisper
	for fields, want := range map[string]chat.Place{
		`"user":{"id":"3"}`:                           {Direct: true, Can: anywhere},
		`"guild_id":"4","member":{"user":{"id":"3"}}`: {Space: "discord:4", Can: anywhere | chat.CanShare},
	} {
		r.Dispatch("INTERACTION_CREATE", `{"id":"1","token":"t","type":2,"channel_id":"2",`+fields+`,"data":{"options":[{"name":"help","type":1}]}}`)
		command := receive(t, r.hub.commands)
		want.Platform, want.Room = platformID, "discord:2"
		equal(t, command.Place, want)
		equal(t, command.Name, "help")
	}
}

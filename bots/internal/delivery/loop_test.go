package delivery

import (
	"log/slog"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/jobs"
	"mancala/bots/internal/testkit/viewtest"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

func TestWhatCannotBeReadPingsNobody(t *testing.T) {
	data := viewtest.Must(store.Open(store.Options{Dir: t.TempDir()}))
	runner := jobs.New(slog.New(slog.DiscardHandler))
	a := &attempt{Loop: NewLoop(data, nil, nil, nil, runner, time.Now, 0)}
	m := match.New(1, match.Terms{Start: game.Kalah.Rules().Start(game.South), Challenger: match.Player{ID: "t:1"}, Opponent: match.Player{Handle: "bob"}}, time.Now())
	both, group := [2]bool{true, true}, chat.Place{Space: "t:2"}
	if a.pingable(m, both) != both || a.settingsOf(group).NoPings || runner.Faults.Load() != 0 {
		t.Fatal("people who have chosen nothing are not pinged")
	}

	if err := data.Close(); err != nil {
		t.Fatal(err)
	}
	if got := a.pingable(m, both); got != [2]bool{} || !a.settingsOf(group).NoPings {
		t.Errorf("with no store, the seats to ping are %v, and the chat's settings %+v", got, a.settingsOf(group))
	}
	if !a.hasNewcomer(m, store.Board{Serves: both}) {
		t.Error("a player who cannot be looked up gets no explanations")
	}
	if faults := runner.Faults.Load(); faults != 4 {
		t.Errorf("%d of the 4 failed reads were reported", faults)
	}
}

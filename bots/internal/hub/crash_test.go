package hub

import (
	"slices"
	"strings"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/viewtest"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

func TestALessonTakesTypedPitsAfterARestart(t *testing.T) {
	r := newRig(t, Options{})
	r.duel("ann", "bo")
	r.say("ann", "learn kalah")
	r.crash(func() {})
	r.shows(r.say("ann", "move f"), "One seed fell in your store")
	r.crash(func() {})
	r.shows(r.say("ann", "move a"), "no move to make")
	r.played("ann", "")
}

func TestAPuzzleTakesTypedPitsAfterARestart(t *testing.T) {
	r := newRig(t, Options{})
	r.duel("ann", "bo")
	r.say("ann", "puzzle")
	r.crash(func() {})
	before := r.newest()
	if r.say("ann", "move a") == before {
		t.Error("the pit got no answer")
	}
	r.played("ann", "")
}

func TestSettingsOutliveAKillDuringTheAdminCheck(t *testing.T) {
	r := newRig(t, Options{})
	answered := make(chan struct{})
	r.isAdmin = func() bool { <-answered; return true }
	r.hub.Command(r.command("ann", "settings style=text"))
	r.crash(func() { close(answered) })
	r.shows(r.newest(), "Boards: Text")

	r.say("ann", "settings style=emoji")
	last := r.say("ann", "settings")
	if r.crash(func() {}); r.newest() != last {
		t.Errorf("a finished request was served again:\n%s", r.text(r.newest()))
	}
}

func TestAReviewOutlivesAKill(t *testing.T) {
	r := newRig(t, Options{})
	r.say("ann", "play kalah pits=4 seeds=2 cpu=easy")
	for r.games("ann")[0].Match.Live() {
		r.say("ann", "move "+r.games("ann")[0].Match.Position().Legal()[0].String())
	}
	r.crash(r.holdEdit(func() { r.hub.Command(r.command("ann", "review")) }))
	card := r.newest()
	r.shows(card, "seeds a move")
	if slices.ContainsFunc(r.messages, func(v chat.View) bool { return strings.Contains(viewtest.Show(v), "Reviewing") }) {
		t.Error("a card still shows progress")
	}
}

func TestAUsedInvitationIsClosedAfterAKill(t *testing.T) {
	r := newRig(t, Options{})
	invitation := r.say("ann", "invite kalah")
	join := r.command("bo", "join "+string(r.games("ann")[0].Code))
	r.crash(r.holdEdit(func() { r.hub.Command(join) }))
	if r.shows(invitation, "bo accepted"); r.view(invitation).Buttons != nil {
		t.Error("it still has buttons")
	}
}

func TestAReplacedBoardIsRemovedAfterAKill(t *testing.T) {
	r := newRig(t, Options{})
	old := r.duel("ann", "bo")
	r.crash(r.holdEdit(func() { r.hub.Command(r.command("ann", "board")) }))
	r.shows(old, "(deleted)")
	r.shows(r.newest(), "ann to move")
}

func TestAPendingMatchIsTriedAgainAfterAFailedRead(t *testing.T) {
	r := newRig(t, Options{})
	d := r.matches.Create(match.Terms{Start: game.Kalah.Rules().Start(game.South), Challenger: match.Player{ID: "test:ann", Name: "ann"}, Lifetime: time.Hour},
		store.Board{Place: hall, Serves: [2]bool{true, true}})
	d.Edition = 1
	r.must(r.options.Store.Update(func(tx *store.Tx) error { return tx.MarkPending(d.Match.ID(), d.Edition) }))
	r.hub.Sweep() // which cannot read the match
	r.must(r.options.Store.Update(func(tx *store.Tx) error { return tx.PutMatch(d.SavedMatch) }))
	r.ahead.Add(int64(5 * time.Second))
	r.hub.Sweep()
	r.shows(r.newest(), "ann challenges anyone")
}

func TestGamesOutliveAChangeOfBot(t *testing.T) {
	r := newRig(t, Options{})
	r.bot.ID = "test:first"
	r.crash(func() {})
	r.press("ann", r.say("ann", "play"), "Kalah")
	r.press("bo", "0", "Accept")

	// The other bot numbers its messages and events from the start again.
	r.stop()
	r.bot.ID, r.messages = "test:second", nil
	r.events.Store(0)
	r.start(r.dir)
	board := r.newest()
	r.shows(board, "to move")
	card := r.say("cy", "play")
	m := r.games("ann")[0].Match
	r.press(m.Player(m.Position().Turn()).Name, board, "A·")
	r.shows(board, "✋")
	if notice := r.press("cy", card, "Kalah"); notice != "" {
		t.Errorf("a new card is told %q", notice)
	}
}

package scenario

import (
	"mancala/bots/internal/chat"
	"mancala/store"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAByeAndATitleAreToldOnce(t *testing.T) {
	t.Parallel()
	onBoth(t, func(w *world, a *app) {
		a.signUpFor("knockout game=kalah pits=4 seeds=2 games=3 name=Cup", "ann", "bob", "cat")
		a.press("ann", "Start").has("Ann: you have no opponent in stage 1", "Kalah · Cup, stage 1 · game 1 of 3")
		w.restart(0).lacks("no opponent")
		a.playOn("ann", "bob", "cat").has(`🏆 \S+: the title is yours in Cup`)
		w.restart(0).lacks("title")
	})
}

func TestAnyoneBrowsesWithoutChangingTheCard(t *testing.T) {
	t.Parallel()
	onBoth(t, func(_ *world, a *app) {
		a.signUpFor("knockout game=kalah pits=4 seeds=2", sixPlayers[:4]...)
		a.press("ann", "Start")
		a.playOn(sixPlayers[:4]...)
		a.press("eve", "Bracket").has("Stage 2 of 2").lacks("edited in")
		a.press("eve", "Stage 1").has("┌ .*Ann.*Dan.*\n└ .*Bob.*Cat").lacks("Knockout")
		a.press("eve", "Crosstable").has(`1\. \w+ · 2 \+[34]°? \+2`).lacks("Knockout")
	})
}

func TestALateEntrantIsToldWhenTheyPlay(t *testing.T) {
	t.Parallel()
	onBoth(t, func(_ *world, a *app) {
		a.signUpFor(oneShortGame+"stages=3", sixPlayers[:4]...)
		a.press("ann", "Start")
		a.in("@eve").say("eve", "/help")
		a.in("group").press("eve", "Join").has("from the next stage")
		a.press("eve", "Join").lacks("from the next stage")
	})
}

func TestARandomBoardCannotBeWorkedOutFromTheCardsButtons(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	a.signUpFor("kalah board=random", "ann", "bob")
	a.press("ann", "Start")
	w.must(w.store.View(func(tx *store.Tx) error {
		rec := slices.Collect(tx.MatchesOf(chat.PersonID("telegram:" + a.person("ann"))))[0]
		dealt := rec.Match.Position()
		if fromID := dealt.Rules().Deal(dealt.Turn(), rand.New(rand.NewPCG(uint64(rec.Tournament), 1<<32))); dealt.String() == fromID.String() {
			t.Errorf("%v follows from the tournament's ID", dealt)
		}
		return nil
	}))
}

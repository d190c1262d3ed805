package scenario

import (
	"testing"
	"time"
)

const week = 7 * 24 * time.Hour

// upTo gives how long it is until a time in UTC. The world begins on Monday 2030-03-04 at 09:00.
func (w *world) upTo(utc string) time.Duration {
	at, err := time.Parse("2006-01-02 15:04", utc)
	w.must(err)
	return at.Sub(w.now())
}

// inNewYork gives the group a time zone whose clocks go forward on 2030-03-10.
func (a *app) inNewYork() {
	a.service.SetAdmin(a.person("fay"), a.in("group").room, true)
	a.say("fay", "/settings timezone=America/New_York").has("Time zone: America/New_York")
}

func TestTheTimeZoneIsAskedFor(t *testing.T) {
	t.Parallel()
	onBoth(t, func(_ *world, a *app) {
		a.say("ann", "/tournament starts=19:00").refused("Which time zone")
		a.inNewYork()
		a.say("fay", "/settings timezone=EST").refused("no time zone called")
		a.say("ann", "/tournament starts=2030-03-04T03:00").refused("It is now 2030-03-04 04:00 here")
		a.say("ann", "/tournament starts=19:00").has("Sign-up is open")
	})
}

func TestAWeeklyTournamentKeepsItsHour(t *testing.T) {
	t.Parallel()
	onBoth(t, func(w *world, a *app) {
		a.inNewYork()
		a.signUpFor(oneShortGame+"starts=friday,19:00 every=7d", "ann", "bob")
		w.pass(w.upTo("2030-03-08 23:44")).lacks("soon")
		reminder := w.pass(time.Minute).has("^--- posted in group\n⏰ Kalah starts soon")
		if a.platform == onDiscord {
			w.pinged("ann", "bob")
		} else {
			reminder.has("^--- posted in @ann\n⏰", "^--- posted in @bob\n⏰")
		}
		w.restart(14 * time.Minute).lacks("soon|Stage")
		w.pass(time.Minute).has("Stage 1 of 1", "^--- posted in group\n(.*\n)+Sign-up is open. Players: 0")
		a.playOn("ann", "bob")

		w.pass(w.upTo("2030-03-15 22:59")).lacks("Cancelled")
		w.pass(time.Minute).has("Cancelled", "Sign-up is open")
		w.pass(week).has("Cancelled").lacks("Sign-up is open")
		w.pass(week).lacks(".")
	})
}

func TestCancellingStopsTheRepeats(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	a.signUpFor(oneShortGame+"every=1d", "ann", "bob")
	a.press("ann", "Start").last("Sign-up is open").press("ann", "Manage")
	a.press("ann", "Cancel it")
	a.press("ann", "Yes, cancel it").has("Cancelled").lacks("Sign-up is open")
	a.playOn("ann", "bob")
	w.pass(week).lacks(".")
}

func TestRepeatsDoNotPileUp(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	a.signUpFor("kalah clock=30d starts=10m every=10m", "ann", "bob")
	for range 3 {
		card := w.pass(10 * time.Minute).last("Sign-up is open")
		card.press("ann", "Join")
		card.press("bob", "Join")
	}
	w.pass(10 * time.Minute).has("Sign-up is open. Players: 2").lacks("Stage 1|posted in group")
}

func TestAStartMissedWhileDown(t *testing.T) {
	t.Parallel()
	onBoth(t, func(w *world, a *app) {
		a.inNewYork()
		a.signUpFor(oneShortGame+"starts=19:00 every=1d", "ann", "bob")
		w.restart(w.upTo("2030-03-12 10:00")).lacks(".") // until the clock has proved right
		w.pass(6 * time.Hour).has("starts soon").lacks("Stage 1")
		w.pass(15*time.Minute).has("Stage 1 of 1", "Sign-up is open")
		a.playOn("ann", "bob")
		a.say("cat", "/tournament").lacks(`^3\.`) // one for all the days missed
		w.pass(w.upTo("2030-03-12 22:59")).lacks("Cancelled")
		w.pass(time.Minute).has("Cancelled")
	})
}

func TestAPacedLeague(t *testing.T) {
	t.Parallel()
	onBoth(t, func(w *world, a *app) {
		four := sixPlayers[:4]
		a.inNewYork()
		a.signUpFor("league pace=7d "+oneShortGame, four...)
		a.press("ann", "Start").has("Next stage")
		a.playOn(four...)
		w.pass(w.upTo("2030-03-11 07:59")).lacks("to move")
		w.pass(2 * time.Minute).has("to move")
		a.playOn(four...).lacks("Final standings")
		w.restart(w.upTo("2030-03-18 08:30")).has("to move")
		a.playOn(four...).has("Final standings")
	})
}

package scenario

import (
	"context"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"mancala/store"
)

const farAhead = 400 * 24 * time.Hour

// jump sets the bot's clock ahead of the platforms': between two runs, or under a bot that watches it as Run does.
func (w *world) jump(ahead time.Duration, running bool) news {
	if !running {
		w.stop()
		w.skew.Store(int64(ahead))
		return w.restart(0)
	}
	ended, cancel := context.WithCancel(context.Background())
	cancel()
	w.hub.Run(ended)
	w.skew.Store(int64(ahead))
	return w.pass(0)
}

func (w *world) fileExists(name string) bool {
	_, err := os.Stat(filepath.Join(w.dir, name))
	return err == nil
}

func winSmall(a *app) {
	a.say("ann", "/play "+small+" @bob")
	a.press("bob", "Accept")
	sow(player{a, "ann"}, player{a, "bob"}, smallWin)
}

func TestAJumpOfTheClockEndsAndDeletesNothing(t *testing.T) {
	t.Parallel()
	for _, running := range []bool{false, true} {
		w, a := onlyOn(t, onTelegram)
		w.limits.KeepFinished = 365 * 24 * time.Hour
		w.restart(0)
		w.pass(7 * time.Hour)
		winSmall(a)
		a.signUpFor("oware starts=2d", "ann")
		a.signUpFor("kalah starts=2d", "ann", "bob")
		a.say("cat", "/play oware @dan")
		copied := "mancala.db.replaced-" + w.now().Format("20060102-150405")
		w.must(os.WriteFile(filepath.Join(w.dir, copied), nil, 0o600))

		w.jump(farAhead, running).lacks("Cancelled|Stage 1|expired")
		w.pass(20 * time.Second).lacks("Cancelled|Stage 1|expired")
		if !w.fileExists(copied) {
			t.Error("the copy was deleted")
		}
		w.jump(0, false)
		a.say("ann", "/stats").has("Recent games")

		// All goes on by the right clock.
		w.pass(7 * time.Hour).lacks("Cancelled|Stage 1|expired")
		w.pass(25 * time.Hour).has("expired")
		w.pass(17*time.Hour).has("starts soon", "Oware · Swiss\nCancelled")
		w.pass(15 * time.Minute).has("Stage 1 of 1")
	}
}

func TestRetentionWaitsForATrustedClockAndABackup(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	var backedUp atomic.Pointer[time.Time]
	backedUp.Store(new(time.Time))
	w.limits.KeepFinished, w.limits.BackedUp = time.Hour, func() time.Time { return *backedUp.Load() }
	const copied = "mancala.db.damaged-20200101-000000"
	path := filepath.Join(w.dir, copied)
	w.must(os.WriteFile(path, nil, 0o600))
	w.must(os.Chtimes(path, w.now(), w.now().Add(-31*24*time.Hour)))
	expectKept := func(kept bool, why string) {
		t.Helper()
		w.must(w.store.View(func(tx *store.Tx) error {
			if got := len(tx.PostedOn("telegram")) > 0; got != kept {
				t.Errorf("%s: the game is kept: %v", why, got)
			}
			return nil
		}))
	}
	winSmall(a)
	backedUp.Store(new(w.now().Add(time.Minute)))
	w.restart(farAhead)
	w.pass(7 * time.Hour)
	expectKept(true, "with no backup since the start")

	w.restart(0)
	backedUp.Store(new(w.now()))
	w.pass(5 * time.Hour)
	if expectKept(true, "soon after a start"); !w.fileExists(copied) {
		t.Error("the copy went early")
	}
	w.pass(time.Hour)
	if expectKept(false, "in the end"); w.fileExists(copied) {
		t.Error("the copy stays")
	}

	winSmall(a)
	w.pass(2 * time.Hour)
	expectKept(true, "ended since the last backup")
	backedUp.Store(new(w.now()))
	w.pass(0)
	expectKept(false, "backed up")
}

func TestAGameThatARestoreTakesBackSaysSoAndWaits(t *testing.T) {
	t.Parallel()
	underWay(t, func(w *world, a *app) {
		backup := filepath.Join(t.TempDir(), "backup.db")
		_, err := store.Backup(w.dir, backup, w.store.Copy)
		w.must(err)
		a.say("bob", "/resign")
		a.press("bob", "Yes, resign").has("Ann wins")
		w.stop()
		_, _, err = store.Restore(w.dir, backup, false)
		w.must(err)

		w.restart(0).has("go back to a saved copy", "The clock waits for the next move", "Ann to move")
		w.pass(time.Hour).lacks("left to move")
		w.pass(10 * 24 * time.Hour).lacks("left to move|ran out")
		a.press("ann", "B").has("⏱ Until").lacks("saved copy")
		w.pass(41 * time.Minute).has("left to move")
	})
}

//go:build unix

package endtoend

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

func TestAHostsForgetOutlastsARestore(t *testing.T) {
	t.Parallel()
	onEachPlatform(t, forLoad, func(t *testing.T, p *platform) {
		h := newHost(t, p)
		configure(h, "")
		forgetAndRestore(t, h, h.serve())
	})
}

func TestAHostsForgetOutlastsABackupOfEachRelease(t *testing.T) {
	t.Parallel()
	for _, r := range releases {
		t.Run(r.commit, func(t *testing.T) {
			h, released := r.serve(t)
			forgetAndRestore(t, h, released)
		})
	}
}

// expectNoTrace searches every file in the data folder.
func (h *host) expectNoTrace(traces ...string) {
	h.t.Helper()
	must(h.t, filepath.WalkDir(h.dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		data, _ := os.ReadFile(path) // a table's draft may have gone meanwhile
		for _, trace := range traces {
			if bytes.Contains(data, []byte(trace)) {
				h.t.Errorf("%s holds %s", path, trace)
			}
		}
		return nil
	}))
}

func (h *host) lastWritten() time.Time {
	info, err := os.Stat(filepath.Join(h.dir, "mancala.db"))
	must(h.t, err)
	return info.ModTime()
}

func TestAForgetThatIsKilledIsFinishedAtTheNextStart(t *testing.T) {
	t.Parallel()
	const games = 10_000
	her, him := match.Player{ID: "discord:4242424242", Name: "Zuleika"}, match.Player{ID: "discord:7", Name: "Bob"}
	for _, running := range []bool{true, false} {
		h := newHost(t, newPlatform(t, discord, forLoad))
		s, err := store.Open(store.Options{Dir: h.dir})
		must(t, err)
		must(t, errors.Join(s.Update(func(tx *store.Tx) (err error) {
			for id := range match.ID(games) {
				now := time.Now()
				m := match.New(id+1, match.Terms{Start: game.Kalah.Rules().Start(game.South), Challenger: her}, now)
				err = errors.Join(err, m.Accept(him, now), m.Resign(game.South, now),
					tx.PutMatch(&store.SavedMatch{Match: m, Boards: []store.Board{{Place: chat.Place{Platform: "discord", Room: "discord:1"}}}}))
			}
			return err
		}), s.Close()))

		var bot *process
		if running {
			bot = h.serve()
		}
		victim := h.launch(mancalaBinary, "forget", string(her.ID))
		if running {
			victim = bot
		}
		await(t, "the erasure to begin", func() bool { return store.HasErasures(h.dir) })
		for range 2 {
			last := h.lastWritten()
			await(t, "a commit", func() bool { return h.lastWritten().After(last) })
		}
		victim.kill()
		h.inspect(func(tx *store.Tx) error { t.Logf("the kill left %d games to do", len(tx.EndedIDs(her.ID))); return nil })

		bot = h.serve()
		h.expectNoTrace(her.Name, "4242424242")
		bot.terminate()
		bot.expectNoErrors()
		h.inspect(func(tx *store.Tx) error {
			if kept := len(tx.EndedIDs(him.ID)); kept != games {
				t.Errorf("her opponent has %d games", kept)
			}
			return nil
		})
	}
}

// forgetAndRestore starts a game on the bot given. This release then erases one player while it runs, and the other once it has stopped.
func forgetAndRestore(t *testing.T, h *host, first *process) {
	expect := func(want string, args ...string) {
		t.Helper()
		if out, _ := h.run(args...); !strings.Contains(out, want) {
			t.Fatalf("%v lacks %q:\n%s", args, want, out)
		}
	}
	p, backup, file := h.platforms[0], filepath.Join(t.TempDir(), "before.db"), filepath.Join(h.dir, "mancala.db")
	g := newButtonPlayers(t, p).challenge("kalah")
	for range 4 {
		g.advanceFrom(g.awaitTurn())
	}
	first.terminate()
	expect("Saved", "backup", backup)
	ids := []string{string(p.name) + ":" + string(g.seated[0]), string(p.name) + ":" + string(g.seated[1])}

	bot := h.serve()
	bot.awaitOutput("connected to")
	for _, old := range store.Copies(h.dir) { // made before the erasures, and kept for 30 days
		must(t, os.Remove(old))
	}
	expect("nothing is stored under that ID", "forget", "player1")
	expect("Erased "+ids[0], "forget", string(g.seated[0]))
	g.await("the board", func(s shownButtons) bool { return strings.Contains(s.Text, "Anonymous") })
	h.expectNoTrace(ids[0], "player1")
	bot.terminate()
	bot.expectNoErrors()
	expect("Erased "+ids[1], "forget", ids[1])
	h.expectNoTrace(ids[1], "player2")

	must(t, os.Remove(file))
	expect("has no games", "forget", ids[1])
	expect("stays erased", "restore", backup)
	h.expectNoTrace(ids[0], ids[1], "player1", "player2")
	bot = h.serve()
	bot.terminate()
	bot.expectNoErrors()
}

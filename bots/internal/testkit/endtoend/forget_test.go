//go:build unix

package endtoend

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAHostsForgetOutlastsARestore(t *testing.T) {
	t.Parallel()
	onEachPlatform(t, forLoad, func(t *testing.T, p *platform) {
		h := newHost(t, p)
		configure(h, "")
		forgetAndRestore(t, h, h.serve())
	})
}

func TestAHostsForgetOutlastsABackupOfTheFirstRelease(t *testing.T) {
	t.Parallel()
	h, released := releases[0].serve(t)
	forgetAndRestore(t, h, released)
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
	expectClean := func(traces ...string) {
		t.Helper()
		for _, path := range []string{file, filepath.Join(h.dir, "erasures.json")} {
			data, err := os.ReadFile(path)
			must(t, err)
			for _, trace := range traces {
				if bytes.Contains(data, []byte(trace)) {
					t.Errorf("%s holds %s", path, trace)
				}
			}
		}
	}

	bot := h.serve()
	bot.awaitOutput("connected to")
	expect("nothing is stored under that ID", "forget", "player1")
	expect("Erased "+ids[0], "forget", string(g.seated[0]))
	g.await("the board", func(s shownButtons) bool { return strings.Contains(s.Text, "Anonymous") })
	expectClean(ids[0], "player1")
	bot.terminate()
	bot.expectNoErrors()
	expect("Erased "+ids[1], "forget", ids[1])
	expectClean(ids[1], "player2")

	must(t, os.Remove(file))
	expect("has no games", "forget", ids[1])
	expect("stays erased", "restore", backup)
	expectClean(ids[0], ids[1], "player1", "player2")
	bot = h.serve()
	bot.terminate()
	bot.expectNoErrors()
}

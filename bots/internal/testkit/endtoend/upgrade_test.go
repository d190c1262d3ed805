//go:build unix

package endtoend

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"mancala/bots/internal/button"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// release is an earlier release, by its commit and the format of its data file.
type release struct {
	commit string
	format int
	binary func() (string, error)
}

var releases = []release{newRelease("0193b45", 1), newRelease("d21d095", 2)}

func newRelease(commit string, format int) release {
	return release{commit, format, sync.OnceValues(func() (string, error) {
		source, binary := filepath.Join(built, commit+"-source"), filepath.Join(built, commit)
		script := `mkdir "$2" && git -C "$(git rev-parse --show-toplevel)" archive "$1" | tar -x -C "$2" && go build -C "$2" -buildvcs=false -trimpath -o "$3" ./cmd/mancala`
		if out, err := exec.Command("sh", "-c", script, "sh", commit, source, binary).CombinedOutput(); err != nil {
			return "", fmt.Errorf("building %s: %w\n%s", commit, err, out)
		}
		return binary, nil
	})}
}

func (r release) hasTournaments() bool { return r.format >= 2 }

func (r release) skipIfMissing(t testing.TB) {
	if testing.Short() {
		t.Skip("this builds an earlier release")
	}
	if err := exec.Command("git", "cat-file", "-e", r.commit+"^{commit}").Run(); err != nil {
		t.Skipf("this needs a clone whose history has the release %s: %v", r.commit, err)
	}
}

// serve starts the release on both stand-ins.
func (r release) serve(t *testing.T) (*host, *process) {
	r.skipIfMissing(t)
	h := newHost(t, newPlatform(t, discord, forLoad), newPlatform(t, telegram, forLoad))
	configure(h, "")
	return h, h.launch(r.binary, "serve").connected()
}

// configure lifts the limit on requests, since a buttonGame presses every pit.
func configure(h *host, more string) {
	must(h.t, os.WriteFile(filepath.Join(h.dir, "config.yaml"), []byte("limits.requests_per_minute: off\n"+more), 0o600))
}

func TestGamesOfEachReleasePlayOnAfterAnUpgrade(t *testing.T) {
	t.Parallel()
	for _, r := range releases {
		t.Run(r.commit, r.playOnAfterAnUpgrade)
	}
}

func (r release) playOnAfterAnUpgrade(t *testing.T) {
	h, bot := r.serve(t)
	var games []*buttonGame
	var tournaments []*entrants
	for _, p := range h.platforms {
		games = append(games, startEveryGame(newButtonPlayers(t, p))...)
		if r.hasTournaments() {
			tournaments = append(tournaments, enterTournament(t, p, shortGames+"format=league", 3))
		}
	}
	bot.terminate()
	bot.expectNoErrors()
	posted := map[*buttonGame]shownButtons{}
	for _, g := range games {
		posted[g] = g.latest()
	}

	configure(h, "cpu.pause: 0s\n")
	bot = h.serve()
	for _, g := range games {
		g.advanceFrom(posted[g])
	}
	playAll(games, button.Rematch)
	for _, e := range tournaments {
		e.playOut()
	}
	bot.terminate()
	bot.expectNoErrors()

	if _, err := os.Stat(filepath.Join(h.dir, fmt.Sprint("mancala.db.format-", r.format))); err != nil {
		t.Errorf("no copy of the old file is kept: %v", err)
	}
	h.inspect(func(tx *store.Tx) error {
		for _, e := range tournaments {
			e.audit(tx)
		}
		for _, g := range games {
			rec, err := tx.Match(posted[g].match)
			must(t, err)
			m := rec.Match
			if m.Outcome().Reason != match.PlayedOut || !strings.Contains(g.command, m.Rules().String()) || m.Revision() != g.latest().revision {
				t.Errorf("%s is saved as %v at revision %d, with outcome %+v", g.command, m.Rules(), m.Revision(), m.Outcome())
			}
			if rated := rec.Ratings[0].To != 0; rated == m.AgainstCPU() {
				t.Errorf("%s ended with ratings %+v", g.command, rec.Ratings)
			}
		}
		return nil
	})
}

// startEveryGame plays a few moves of each game, between people and against the CPU.
func startEveryGame(players *buttonPlayers) (games []*buttonGame) {
	for variant := range game.Toguz + 1 { // the games that every release has
		rules := variant.String()
		if variant == game.AliGuli {
			rules += " rounds=2"
		}
		games = append(games, players.challenge(rules), players.alone("/play "+rules+" cpu=easy"))
	}
	for _, g := range games {
		for range 4 {
			g.advanceFrom(g.awaitTurn())
		}
		g.awaitTurn()
	}
	return games
}

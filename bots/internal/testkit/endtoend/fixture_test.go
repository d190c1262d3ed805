//go:build unix

package endtoend

import (
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/testkit/standin"
	"mancala/bots/internal/testkit/telegramtest"
)

var fixtureFormat = flag.Int("write-fixture", 0, "the format of the release whose data file TestWriteFixture saves")

// TestWriteFixture has a release write every kind of record, for the store's migration tests:
//
//	go test ./bots/internal/testkit/endtoend -run WriteFixture -write-fixture 2
func TestWriteFixture(t *testing.T) {
	if *fixtureFormat == 0 {
		t.Skip("give -write-fixture to make one of the store's fixtures again")
	}
	r := releases[*fixtureFormat-1]
	h, bot := r.serve(t)
	var players *buttonPlayers
	for _, p := range h.platforms {
		players = newButtonPlayers(t, p)
		startEveryGame(players)
		players.challenge("oware")
		players.alone("/invite kalah")
		playAll([]*buttonGame{players.challenge("aliguli")}, button.NextRound)
		playAll([]*buttonGame{players.challenge("kalah"), players.alone("/play kalah cpu=easy")}, button.Rematch)
		replay(players.alone("/puzzle"), solve(players.alone("/puzzle"))) // only a clean solve starts a streak
		if r.hasTournaments() {
			enterTournament(t, p, shortGames+"format=knockout", 3).playOut()
			enterTournament(t, p, shortGames+"format=swiss", 4)
			players.start(p.Group(), "/tournament oware starts=2d", players.alone("/puzzle").seated[0])
		}
	}

	// The rest is on Telegram, which came last.
	p := players.platform
	g := players.challenge("kalah")
	p.SetAdmin(g.seated[0], g.room, true)
	_, err := p.Type(g.seated[0], g.room, "/settings oware style=text", "")
	must(t, err)
	g.await("the settings", func(shownButtons) bool { return len(p.Messages(g.seated[0], g.room)) > 1 })
	query := p.telegram.Search(g.seated[0], "kalah")
	await(t, "an inline challenge", func() bool { return query.Results() != nil })

	// A move whose board cannot be shown stays pending.
	g = players.alone("/play kalah cpu=easy")
	turn, before := g.awaitTurn(), bot.read(savedMoves)
	p.telegram.Inject(telegramtest.Fault{Method: "editMessageText", Status: 502})
	g.pressAll(turn)
	await(t, "the move", func() bool { return bot.read(savedMoves) > before })
	if r.hasTournaments() {
		// A finished review leaves its record, and one that is under way its task.
		players.alone("/review aliguli seeds=3 rounds=2 BEEFABCFEFGGBEBBFFGDGFECADCAB ECBCDFEFDAB")
		who, _ := players.person()
		_, err = p.Type(who, p.Direct(who), "/review toguz HbAhHdFf", "")
		must(t, err)
		time.Sleep(150 * time.Millisecond)
	}
	bot.kill()

	data, err := os.ReadFile(filepath.Join(h.dir, "mancala.db"))
	must(t, err)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(data)
	must(t, errors.Join(err, packer.Close()))
	must(t, os.WriteFile(fmt.Sprintf("../../../../store/testdata/played-%d.db.gz", r.format), packed.Bytes(), 0o644))
}

// solve tries each pit of a puzzle that has seeds, until none is offered. It gives the data of the right presses.
func solve(g *buttonGame) []string {
	var pressed []string
	for s := g.latest(); s.data(button.Puzzle) != nil; {
		buttons := slices.Concat(s.Buttons...)
		pit := buttons[slices.IndexFunc(buttons, func(b standin.Button) bool {
			return !b.Disabled && !slices.Contains(pressed, b.Data) && sowablePit.MatchString(b.Label) && !strings.HasSuffix(b.Label, " 0")
		})]
		pressed = append(pressed, pit.Data)
		s = g.pressAndAwait(pit.Data)
	}
	// A button's data ends in the moves so far.
	last := pressed[len(pressed)-1]
	return slices.DeleteFunc(pressed, func(data string) bool { return !strings.HasPrefix(last, data) })
}

func replay(g *buttonGame, presses []string) {
	for _, data := range presses {
		g.pressAndAwait(data)
	}
}

func (g *buttonGame) pressAndAwait(data string) shownButtons {
	s := g.latest()
	g.platform.Press(g.seated[0], g.room, s.ID, data)
	return g.await("a verdict", func(now shownButtons) bool { return now.Changed > s.Changed })
}

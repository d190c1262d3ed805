//go:build unix

package endtoend

import (
	"fmt"
	"strings"
	"testing"

	"mancala/game"
	"mancala/game/match"
	"mancala/game/search"
	"mancala/store"
)

func TestWholeGamesOutliveAKill(t *testing.T) {
	t.Parallel()
	onEachPlatform(t, strict, func(t *testing.T, p *platform) {
		h, people := newHost(t, p), newCrowd(t).seat(p, len(everyKind), everyKind...).audited()
		bot := h.serve()
		people.playUntil("the middle of the game", func(at *session) bool { return at.sowings >= 2 })
		bot.kill()
		bot.expectNoErrors()

		// Each session has already chosen a button from the board of the killed process.
		bot = h.serve()
		people.playUntil("the end of the game", (*session).finished)
		bot.terminate()
		bot.expectNoErrors()

		if games, _ := people.audit(h); games != len(everyKind) {
			t.Errorf("%d games are saved, want %d", games, len(everyKind))
		}
		h.inspect(func(tx *store.Tx) error {
			people.each(func(at *session) { expectResult(t, tx, at) })
			return nil
		})
	})
}

func expectResult(t *testing.T, tx *store.Tx, at *session) {
	rec, err := tx.Match(at.board.match)
	must(t, err)
	m := rec.Match
	if m.Outcome().Reason != match.PlayedOut || m.Rules().String() != at.rules || m.AgainstCPU() != (at.cpu != 0) {
		t.Errorf("saved %v with outcome %+v: %v", m.Rules(), m.Outcome(), at)
	}
	south, north := m.Position().Score(game.South), m.Position().Score(game.North)
	if score := fmt.Sprintf("%d–%d", max(south, north), min(south, north)); !strings.Contains(at.board.Text, score) {
		t.Errorf("the last board lacks the score %s: %v", score, at)
	}
}

func TestARedeliveredCommandActsOnceAcrossARestart(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, telegram, strict)
	h, people := newHost(t, p), newCrowd(t).seat(p, 1, plan{rules: "kalah", cpu: search.Easy, typed: true}).audited()
	bot := h.serve()
	at := people.sessions[0]
	people.playUntil("a board", func(*session) bool { return at.board.match != 0 })
	play := at.action
	people.sow(1)
	move := at.action
	bot.kill()

	p.telegram.Redeliver(play)
	p.telegram.Redeliver(move)
	bot = h.serve()
	people.sow(2)
	bot.terminate()
	if games, _ := people.audit(h); games != 1 {
		t.Errorf("%d games are saved, want 1", games)
	}
}

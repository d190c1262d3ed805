package board_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/viewtest"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/board"
	"mancala/game"
	"mancala/game/match"
	"mancala/render"
	"mancala/store"
)

var update = flag.Bool("update", false, "rewrite testdata/boards.txt")

func spot(s game.Spot) string { return render.Colour(s.Seat) + s.Pit.String() }

// facts gives what the full telling must say of a move, by the name of each event in it.
func facts(m game.Move) map[string]string {
	want := map[string]string{}
	if m.Laps > 1 {
		want["relay"] = fmt.Sprintf("Sowed %s over %d laps.", m.Pit, m.Laps)
	} else {
		want["sowing"] = fmt.Sprintf("Sowed %d seed", m.Before.Seeds(m.Seat, m.Pit))
	}
	switch m.Result {
	case game.Sown:
		want["landing"] = spot(m.Last) + "."
	case game.InStore:
		want["store"] = "Ended in the store."
	case game.Captured:
		if m.Captures() == 1 {
			want["lone capture"] = fmt.Sprintf("empty %s. Nothing faces it", spot(m.Last))
			break
		}
		want["capture"] = fmt.Sprintf("captured %d from %s", m.Captures(), spot(m.Taken[0].Spot))
	case game.Reaped:
		want["reaping"] = fmt.Sprintf("empty %s and captured %d from %s", spot(m.Saada), m.Captures(), spot(m.Taken[0].Spot))
	case game.Barren:
		want["barren"] = fmt.Sprintf("empty %s, with nothing", spot(m.Saada))
	case game.GrandSlam:
		want["grand slam"] = "grand slam"
	case game.MadeTuzdik:
		want["tuzdik"] = fmt.Sprintf("Made %s a tuzdik", spot(m.Last))
	}
	if m.Passed && m.Ending == game.Unfinished {
		want["pass"] = "passes."
	} else if m.Again() {
		want["again"] = "Sow again."
	}
	return want
}

func named(m *match.Match) *match.Match {
	m.Rename(viewtest.South.ID, "South")
	m.Rename(viewtest.North.ID, "North")
	return m
}

var endings = map[game.Ending]string{
	game.Cleared: "is cleared", game.Stalled: "Nobody captured", game.EmptyRow: "row is empty",
	game.Unfed: "reach the empty row", game.Outright: "over half", game.Repeated: "twice",
}

// standing gives what a board must say after some moves.
func standing(m *match.Match, moves []game.Move) map[string]string {
	last := moves[len(moves)-1]
	want, shown := map[string]string{"mover": m.Player(moves[0].Seat).Name + ": "}, last.Settled
	if len(moves) == 1 && last.Captures() > 0 && last.Result != game.MadeTuzdik {
		want["gain"] = fmt.Sprintf("ed %d\n", last.Captures())
	}
	high, low := shown.Score(game.South), shown.Score(game.North)
	switch score := fmt.Sprintf(", %d–%d\n", max(high, low), min(high, low)); {
	case m.Phase() == match.Paused:
		want["pause"], want["score"], want[endings[last.Ending]] = "[Next round][Stop here]", score, endings[last.Ending]
		if m.Position().Closed(game.South, 0) || m.Position().Closed(game.North, 0) {
			want["twig"] = "short of seeds for A"
		}
	case m.Phase() == match.Ended:
		want["result"], want["rematch"] = score, "[Rematch]"
		if m.Rules().Rounds() == 1 {
			want[endings[last.Ending]] = endings[last.Ending]
		}
	default:
		seat, pit := m.Position().Turn(), m.Position().Legal()[0]
		want["turn"] = render.Colour(seat) + " " + m.Player(seat).Name + " to move"
		want["pit button"] = fmt.Sprintf("[%s·%d]", pit, m.Position().Seeds(seat, pit))
		if left, near := m.Position().Countdown(); near {
			want["countdown"] = fmt.Sprintf("someone captures: %d", left)
		}
		if last.Passed {
			want["pass"] = m.Player(seat.Other()).Name + " has no seeds"
		}
	}
	return want
}

func TestBoardsAndSentencesTellEveryEvent(t *testing.T) {
	p := viewtest.Renderer(viewtest.Catalogue(t).Localizer(), view.Text, chat.CanAnswer)
	for rules, events := range map[string][]string{
		"aliguli rounds=4": {"sowing", "relay", "reaping", "barren", "again", "pass", "countdown", "is cleared", "pause", "twig", "gain"},
		"kalah":            {"landing", "store", "again", "capture", "row is empty", "gain"},
		"avalanche":        {"relay", "landing", "store", "again", "row is empty"},
		"oware":            {"capture", "grand slam", "reach the empty row", "over half"},
		"toguz":            {"capture", "tuzdik", "over half"},
	} {
		unseen := slices.Concat(events, []string{"result"})
		check := func(text string, want map[string]string) {
			for event, fact := range want {
				if !strings.Contains(text, fact) {
					t.Fatalf("%s: its %s, %q, is missing from:\n%s", rules, event, fact, text)
				}
				unseen = slices.DeleteFunc(unseen, func(e string) bool { return e == event })
			}
		}
		for seed := uint64(0); len(unseen) > 0; seed++ {
			if seed == 300 {
				t.Fatalf("%s never had %q", rules, unseen)
			}
			m, random := named(viewtest.Begin(t, viewtest.Must(game.ParseRules(rules)).Start(game.South), viewtest.North)), rand.New(rand.NewPCG(seed, 1))
			for m.Live() {
				viewtest.Advance(t, m, random)
				if moves := viewtest.Must(m.Recent()); len(moves) > 0 {
					check(viewtest.Show(viewtest.Must(board.Draw(p, viewtest.State(m)))), standing(m, moves))
					check(board.Sentence(p, moves[len(moves)-1]).String(), facts(moves[len(moves)-1]))
				}
			}
		}
	}
}

func TestSpansOfTime(t *testing.T) {
	p := viewtest.Renderer(viewtest.Catalogue(t).Localizer(), view.Emoji, 0)
	for d, want := range map[time.Duration]string{
		30 * time.Second: "30 seconds", time.Minute: "1 minute", 90 * time.Minute: "90 minutes", 150 * time.Minute: "2 hours 30 minutes",
		24 * time.Hour: "1 day", 36 * time.Hour: "36 hours", viewtest.LongestClock: "29 days 23 hours 59 minutes",
	} {
		if got := p.Duration(d); got != want {
			t.Errorf("%s is %q, want %q", d, got, want)
		}
	}
}

func TestEnglishBoards(t *testing.T) {
	all := viewtest.Stages(t)
	all["kalah"], all["toguz"] = viewtest.OneRound(t, game.Kalah.Rules()), viewtest.Begin(t, game.Toguz.Rules().Start(game.South), viewtest.Master)
	for _, pit := range []game.Pit{6, 2} {
		viewtest.Must(all["toguz"].Move(all["toguz"].Position().Turn(), pit, viewtest.Noon))
	}
	var got string
	for _, c := range []struct {
		name  string
		style store.Style
	}{
		{"named", view.Emoji}, {"playing", view.Emoji}, {"toguz", view.Text},
		{"stop offered", view.Text}, {"kalah", view.Text}, {"timed out", view.Picture}, {"playing", view.Words}, {"toguz", view.Emoji},
	} {
		p := viewtest.Renderer(viewtest.Catalogue(t).Localizer(), c.style, chat.CanAttach|chat.CanAnswer)
		got += fmt.Sprintf("== %s, %s ==\n%s\n", c.name, c.style, viewtest.Show(viewtest.Must(board.Draw(p, viewtest.State(named(all[c.name]))))))
	}
	path := filepath.Join("testdata", "boards.txt")
	if *update {
		viewtest.Succeed(t, os.WriteFile(path, []byte(got), 0o644))
	}
	if want := strings.ReplaceAll(string(viewtest.Must(os.ReadFile(path))), "\r\n", "\n"); got != want {
		t.Errorf("the boards differ from %s; if these read well, run with -update:\n%s", path, got)
	}
}

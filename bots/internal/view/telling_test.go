package view_test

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
	"mancala/bots/internal/view"
	"mancala/game"
	"mancala/game/match"
	"mancala/render"
	"mancala/store"
)

var update = flag.Bool("update", false, "rewrite testdata/boards.txt")

func spot(s game.Spot) string { return render.Colour(s.Seat) + s.Pit.String() }

// facts gives what a board must say of a move, by the name of each event in it.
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
		want["reaping"] = fmt.Sprintf("empty %s and reaped %d from %s", spot(m.Saada), m.Captures(), spot(m.Taken[0].Spot))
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

var endings = map[game.Ending]string{
	game.Cleared: "At most one seed", game.Stalled: "took nothing", game.EmptyRow: "row is empty",
	game.Unfed: "feed", game.Outright: "more than half", game.Repeated: "twice",
}

// standing gives what a board must say of how the match stands after its last move.
func standing(m *match.Match, last game.Move) map[string]string {
	want, shown := map[string]string{}, last.Settled
	if last.Ending != game.Unfinished {
		want[endings[last.Ending]] = endings[last.Ending]
	}
	high, low := shown.Score(game.South), shown.Score(game.North)
	score := fmt.Sprintf("%d–%d", max(high, low), min(high, low))
	switch m.Stage() {
	case match.Ended:
		want["result"], want["rematch"] = score, "[Rematch]"
	case match.Paused:
		want["round's score"], want["pause"] = score, "[Next round][Stop here]"
		for _, seat := range []game.Seat{game.South, game.North} {
			for pit := range game.Pit(m.Rules().Pits()) {
				if m.Position().Closed(seat, pit) {
					want["twig"] = spot(game.Spot{Seat: seat, Pit: pit}) + ": closed with a twig"
				}
			}
		}
	default:
		seat := m.Position().Turn()
		want["turn"] = render.Colour(seat) + " " + m.Player(seat).Name + " to move."
		pit := m.Position().Legal()[0]
		want["pit button"] = fmt.Sprintf("[%s · %d]", pit, m.Position().Seeds(seat, pit))
		if left, near := m.Position().Countdown(); near {
			want["countdown"] = fmt.Sprintf("ends after %d more", left)
		}
	}
	return want
}

func named(m *match.Match) *match.Match {
	m.Rename(south.ID, "South")
	m.Rename(north.ID, "North")
	return m
}

func TestBoardsTellEveryEvent(t *testing.T) {
	p := pen(catalogue(t).Voice(), view.Text, chat.CanAnswer)
	for rules, events := range map[string][]string{
		"aliguli rounds=4": {"sowing", "relay", "reaping", "barren", "again", "pass", "forced", "countdown", "At most one seed", "pause", "twig"},
		"kalah":            {"landing", "store", "again", "capture", "row is empty"},
		"avalanche":        {"relay", "landing", "store", "again", "row is empty"},
		"oware":            {"capture", "grand slam", "feed", "more than half"},
		"toguz":            {"capture", "tuzdik", "more than half"},
	} {
		unseen := slices.Concat(events, []string{"result"})
		for seed := uint64(0); len(unseen) > 0; seed++ {
			if seed == 300 {
				t.Fatalf("%s never had %q", rules, unseen)
			}
			m, random := named(begin(t, must(game.ParseRules(rules)).Start(game.South), north)), rand.New(rand.NewPCG(seed, 1))
			for m.Live() {
				advance(t, m, random)
				moves := must(m.Recent())
				if len(moves) == 0 {
					continue
				}
				text := show(must(p.Match(table(m))))
				wanted := []map[string]string{standing(m, moves[len(moves)-1])}
				for _, move := range moves {
					if _, forced := move.Before.Forced(); forced && move.Captures() == 0 {
						wanted = append(wanted, map[string]string{"forced": "With only one choice"})
					} else if len(moves) <= 10 {
						wanted = append(wanted, facts(move))
					}
				}
				for _, want := range wanted {
					for event, fact := range want {
						if !strings.Contains(text, fact) {
							t.Fatalf("%s, seed %d: the board lacks its %s, %q:\n%s", rules, seed, event, fact, text)
						}
						unseen = slices.DeleteFunc(unseen, func(e string) bool { return e == event })
					}
				}
				if m.Stage() != match.Playing && strings.Contains(text, "[A · ") {
					t.Fatalf("%s, seed %d: pit buttons on a board that is %s:\n%s", rules, seed, m.Stage(), text)
				}
			}
		}
	}
}

func TestSpansOfTime(t *testing.T) {
	p := pen(catalogue(t).Voice(), view.Emoji, 0)
	for d, want := range map[time.Duration]string{
		30 * time.Second: "30 seconds", time.Minute: "1 minute", 90 * time.Minute: "90 minutes", 150 * time.Minute: "2 hours 30 minutes",
		24 * time.Hour: "1 day", 36 * time.Hour: "36 hours", longestClock: "29 days 23 hours 59 minutes",
	} {
		if got := p.Span(d); got != want {
			t.Errorf("%s is %q, want %q", d, got, want)
		}
	}
}

func TestEnglishBoards(t *testing.T) {
	all := stages(t)
	all["kalah"], all["toguz"] = oneRound(t, game.Kalah.Rules()), begin(t, game.Toguz.Rules().Start(game.South), master)
	for _, pit := range []game.Pit{6, 2} {
		must(all["toguz"].Move(all["toguz"].Position().Turn(), pit, noon))
	}
	var got string
	for _, c := range []struct {
		name  string
		style store.Style
	}{
		{"named", view.Emoji}, {"playing", view.Emoji}, {"toguz", view.Text},
		{"stop offered", view.Text}, {"kalah", view.Text}, {"timed out", view.Picture},
	} {
		p := pen(catalogue(t).Voice(), c.style, withFiles)
		got += fmt.Sprintf("== %s, %s ==\n%s\n", c.name, c.style, show(must(p.Match(table(named(all[c.name]))))))
	}
	path := filepath.Join("testdata", "boards.txt")
	if *update {
		succeed(t, os.WriteFile(path, []byte(got), 0o644))
	}
	if want := strings.ReplaceAll(string(must(os.ReadFile(path))), "\r\n", "\n"); got != want {
		t.Errorf("the boards differ from %s; if these read well, run with -update:\n%s", path, got)
	}
}

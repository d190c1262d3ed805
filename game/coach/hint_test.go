package coach

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mancala/game"
	"mancala/game/record"
	"mancala/game/search"
)

func newEngine(t testing.TB) *search.Engine {
	e := search.New(search.Options{Memory: 64})
	t.Cleanup(func() { e.Close() })
	return e
}

func mustRules(t testing.TB, text string) game.Rules {
	t.Helper()
	rules, err := game.ParseRules(text)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func gameAt(t *testing.T, rules, position, played string) *game.Game {
	t.Helper()
	read, err := record.Split("rules: " + rules + "\nfrom: " + position + "\nmoves: " + played)[0].Read(record.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return read.Game
}

// randomGame plays to the end, or for so many plies.
func randomGame(t *testing.T, rules string, seed uint64, plies int) (*game.Game, []game.Move) {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 1))
	g := game.New(mustRules(t, rules).Deal(game.South, random))
	var played []game.Move
	for !g.Position().Over() && g.Plies() < plies {
		legal := g.Position().Legal()
		m, err := g.Play(legal[random.IntN(len(legal))])
		if err != nil {
			t.Fatal(err)
		}
		played = append(played, m)
	}
	return g, played
}

// wholeTurns lists every move that the seat to play could make before the other's next.
func wholeTurns(p game.Position) []game.Move {
	all := p.Moves()
	for _, m := range slices.Clone(all) {
		if m.Again() {
			all = append(all, wholeTurns(m.After)...)
		}
	}
	return all
}

// couldTake reports whether the waiting seat, given the move, would capture so many seeds at a column.
func couldTake(p game.Position, column game.Pit, seeds int) bool {
	fields := strings.Split(p.String(), "/")
	fields[3] = p.Turn().Other().String()
	passed, err := p.Rules().ParsePosition(strings.Join(fields, "/"))
	return err == nil && pitsThat(passed, func(m game.Move) bool { return m.Last.Pit == column && m.Captures() == seeds }) != nil
}

// isTrue checks what the wording of each reason says of the board.
func isTrue(t *testing.T, h Hint, m game.Move) bool {
	me, them, variant := m.Seat, m.Seat.Other(), m.Before.Rules().Variant()
	theirTurn := m.Ending == game.Unfinished && m.After.Turn() == them
	noReply := func(does func(game.Move) bool) bool {
		return theirTurn && !slices.ContainsFunc(wholeTurns(m.After), does)
	}
	switch h.Reason {
	case win, winRound:
		leader, ok := m.Settled.Leader()
		return ok && leader == me && m.Settled.Over() && m.After.Over() == (h.Reason == win) && m.Settled.Score(me)-m.Settled.Score(them) == h.Seeds
	case feed:
		return variant == game.Oware && m.Before.Row(them) == 0 && (m.After.Row(them) > 0 || m.Swept[them] > 0)
	case onlyMove:
		return len(m.Before.Moves()) == 1
	case tuzdik:
		return !m.Before.Tuzdik(them, h.Other) && m.After.Tuzdik(them, h.Other)
	case raid:
		return m.Before.Rules().SowsStores() && m.Before.Seeds(me, h.Other) == 0 && m.Captures() == h.Seeds && m.Taken[0] == game.Take{Spot: game.Spot{Seat: me, Pit: h.Other}, Seeds: 1} && len(m.Taken) == 2
	case capture:
		return m.Result == game.Captured && m.Captures() == h.Seeds
	case reap:
		return m.Result == game.Reaped && m.Captures() == h.Seeds
	case secondSowing:
		return m.Captures() == h.Seeds && m.After.Saadas() > 0 && pitsThat(m.After, func(m game.Move) bool { return m.Result == game.Reaped }) != nil
	case extraMove:
		return m.Last.Pit == game.Store && !m.After.Over() && m.After.Turn() == me
	case defend:
		return couldTake(m.Before, h.Other, h.Seeds) && noReply(func(r game.Move) bool { return robs(r, h.Other) || r.Captures() >= h.Seeds })
	case deny:
		other := mustMove(t, m.Before, h.Other).After
		return noReply(func(r game.Move) bool { return r.Result == game.Reaped }) && other.Turn() == them && biggestTake(other) == h.Seeds
	case starve:
		return variant == game.Kalah && m.After.Row(them) == m.Before.Row(them) && !reachesAcross(m.After, me)
	case hoard:
		return variant == game.Kalah && h.Other != m.Pit && m.After.Seeds(me, h.Other) == h.Seeds && noReply(func(r game.Move) bool { return robs(r, h.Other) })
	case keepOptions:
		return noReply(func(r game.Move) bool {
			return !r.Again() && pitsThat(r.After, func(m game.Move) bool { return m.Result != game.Sown }) == nil
		})
	case threaten:
		return theirTurn && couldTake(m.After, h.Other, h.Seeds)
	case bank, pasu:
		return (h.Reason == pasu) == (m.Before.Rules().Mechanics().Pasu > 0) && h.Seeds > 0 && m.Settled.Score(me)-m.Swept[me]-m.Before.Score(me) == h.Seeds
	default:
		return h.Reason == Lookahead && m.Captures() == 0 && m.Stored[me] == 0
	}
}

func TestEveryReasonIsTrueOfTheBoard(t *testing.T) {
	// Only a search of the match gives nextRound, which has a test of its own.
	given := map[Reason]int{nextRound: 1}
	for _, rules := range []string{
		"aliguli", "aliguli saadas=1 ending=empty-side", "aliguli saadas=4 seeds=3 rounds=2",
		"kalah", "kalah capture=occupied pits=7 board=random", "kalah capture=none pits=4 seeds=8",
		"avalanche", "oware", "toguz", "bestemshe", "pallanguzhi", "congkak sowings=2", "sungka sowings=2", "mangala",
	} {
		for seed := range uint64(12) {
			_, played := randomGame(t, rules, seed, 150)
			for _, made := range played {
				for _, m := range append(made.Before.Moves(), made) {
					hint := explain(m)
					if given[hint.Reason]++; hint.Pit != m.Pit || !isTrue(t, hint, m) {
						t.Fatalf("%s: %+v is false of %s in %s", rules, hint, m.Pit, m.Before)
					}
				}
			}
		}
	}
	for _, reason := range Reasons() {
		if given[reason] == 0 {
			t.Errorf("%s is never given", reason)
		}
	}
	if len(given) != len(Reasons()) {
		t.Errorf("the reasons given are %v, and those listed %v", given, Reasons())
	}
}

func TestAHintIsTheProvedBestMove(t *testing.T) {
	e, o := newEngine(t), oracle{}
	for _, rules := range []string{"aliguli", "kalah", "avalanche"} {
		for seed := range uint64(4) {
			_, played := randomGame(t, rules, seed, 100)
			for _, m := range played {
				if m.Before.InPlay() > 7 {
					continue
				}
				hint, err := Advise(t.Context(), e, game.New(m.Before), "learner")
				if err != nil {
					t.Fatal(err)
				}
				// A starved machine may prove nothing in time, and then claims nothing.
				best, advised := o.value(m.Before), mustMove(t, m.Before, hint.Pit)
				if !isTrue(t, hint, advised) || hint.Exact && (o.after(advised) != best || forSouth(m.Seat, hint.Margin) != best) {
					t.Errorf("%s: %+v, but South's margin is %d", m.Before, hint, best)
				}
			}
		}
	}
}

func TestHintsFromTheStart(t *testing.T) {
	if testing.Short() {
		t.Skip("searches for a second in each game")
	}
	e := newEngine(t)
	for _, v := range game.Variants() {
		g := game.New(v.Rules().Start(game.North))
		hint, err := Advise(t.Context(), e, g, "learner")
		if err != nil {
			t.Fatal(err)
		}
		unsolved := v == game.Oware || v == game.Toguz
		if g.Plies() > 0 || !isTrue(t, hint, mustMove(t, g.Position(), hint.Pit)) || unsolved && hint.Exact {
			t.Errorf("%s: %+v", v, hint)
		}
	}
}

func TestNoHintAfterTheEnd(t *testing.T) {
	g, _ := randomGame(t, "kalah", 1, 500)
	_, err := Advise(t.Context(), newEngine(t), g, "learner")
	if refusal := new(game.MoveError); !errors.As(err, &refusal) || refusal.Fault != game.GameOver {
		t.Errorf("the error is %v", err)
	}
}

func TestCoachingStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	e := newEngine(t)
	g, _ := randomGame(t, "oware", 1, 10)
	_, hintErr := Advise(ctx, e, g, "learner")
	_, reviewErr := Study(ctx, e, g, StudyOptions{To: g.Plies()})
	_, puzzleErr := NewPuzzle(ctx, e, "learner", game.Oware, Hard, 1)
	for _, err := range []error{hintErr, reviewErr, puzzleErr} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("the error is %v", err)
		}
	}
}

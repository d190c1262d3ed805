package game_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mancala/game"
)

// anyRules draws a game and a value for each of its options.
func anyRules(t *rapid.T) game.Rules {
	variant := rapid.SampledFrom(game.Variants()).Draw(t, "game")
	rules := variant.Rules()
	for _, option := range variant.Options() {
		var err error
		if rules, err = rules.With(option.Name(), rapid.SampledFrom(option.Values()).Draw(t, option.Name())); err != nil {
			t.Fatal(err)
		}
	}
	return rules
}

// anyGame plays at random to the end, or for so many plies.
func anyGame(t *rapid.T, plies int) (*game.Game, []game.Move) {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	g := game.New(anyRules(t).Deal(game.Seat(random.IntN(2)), random))
	var moves []game.Move
	for !g.Position().Over() && g.Plies() < plies {
		legal := g.Position().Legal()
		if len(legal) == 0 {
			t.Fatalf("%s is unfinished but has no move", g.Position())
		}
		m, err := g.Play(legal[random.IntN(len(legal))])
		if err != nil {
			t.Fatalf("%s: %v", g.Position(), err)
		}
		moves = append(moves, m)
	}
	return g, moves
}

func allSeeds(p game.Position) int { return p.InPlay() + p.Score(game.South) + p.Score(game.North) }

func TestEverySeedIsAccountedFor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		_, moves := anyGame(t, 300)
		for _, m := range moves {
			if total := m.Before.Rules().Total(); allSeeds(m.After) != total || allSeeds(m.Settled) != total {
				t.Fatalf("%s in %s gives %s, without %d seeds", m.Pit, m.Before, m.After, total)
			}
			won := [2]int{}
			won[m.Seat] = m.Captures()
			for _, seat := range []game.Seat{game.South, game.North} {
				if got, told := m.Settled.Score(seat)-m.Before.Score(seat), won[seat]+m.Stored[seat]+m.Swept[seat]; got != told {
					t.Fatalf("%s in %s gains %s %d, but tells of %d", m.Pit, m.Before, seat, got, told)
				}
			}
		}
	})
}

func TestEveryRoundEnds(t *testing.T) {
	const plenty = 2000
	rapid.Check(t, func(t *rapid.T) {
		_, moves := anyGame(t, plenty)
		if !slices.ContainsFunc(moves, func(m game.Move) bool { return m.Ending != game.Unfinished }) {
			t.Fatalf("no round ended in %d moves", plenty)
		}
		for _, m := range moves {
			refilled := m.Ending != game.Unfinished && !m.After.Over()
			if refilled != (m.After != m.Settled) || refilled != (m.After.Round() == m.Before.Round()+1) {
				t.Fatalf("%s in %s settles at %s but gives %s", m.Pit, m.Before, m.Settled, m.After)
			}
		}
	})
}

func TestOnlyLegalPitsPlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, _ := anyGame(t, rapid.IntRange(0, 150).Draw(t, "plies"))
		p := g.Position()
		for pit := range game.Pit(game.MaxPits + 1) {
			after, err := p.Play(pit)
			if (err == nil) != slices.Contains(p.Legal(), pit) {
				t.Fatalf("%s in %s gives error %v, but the legal pits are %v", pit, p, err, p.Legal())
			}
			if m, _ := p.Move(pit); err == nil && m.After != after || err != nil && after != p {
				t.Fatalf("%s in %s gives %s by Play and %s by Move", pit, p, after, m.After)
			}
		}
	})
}

func TestNotationRoundTrips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, moves := anyGame(t, 200)
		rules := g.Start().Rules()
		if got, err := game.ParseRules(strings.ToUpper(rules.String())); err != nil || got != rules {
			t.Fatalf("%s reads as %s, %v", rules, got, err)
		}
		for _, m := range moves {
			if got, err := rules.NewPosition(m.After.Layout()); err != nil || got != m.After {
				t.Fatalf("%s is put together as %s, %v", m.After, got, err)
			}
			if got, err := rules.ParsePosition(m.After.String()); err != nil || got != m.After {
				t.Fatalf("%s reads as %s, %v", m.After, got, err)
			}
		}
		typed := game.New(g.Start())
		if err := typed.PlayAll(strings.Join(strings.Split(strings.ToLower(g.Moves()), ""), ", ")); err != nil {
			t.Fatal(err)
		}
		sameGame(t, typed, g)
	})
}

func sameGame(t rapid.TB, got, want *game.Game) {
	t.Helper()
	if got.Start() != want.Start() || got.Position() != want.Position() || got.Moves() != want.Moves() || !slices.Equal(got.Seen(), want.Seen()) {
		t.Fatalf("got %s after\n%s\nwant %s after\n%s", got.Position(), got.Moves(), want.Position(), want.Moves())
	}
}

func TestStepsAgreeWithTheMove(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		_, moves := anyGame(t, 100)
		for _, m := range moves {
			told := game.Move{}
			steps := m.Steps()
			for _, step := range steps {
				if allSeeds(step.Board)+step.Hand != m.Before.Rules().Total() {
					t.Fatalf("%s in %s: a step has %s and %d in hand", m.Pit, m.Before, step.Board, step.Hand)
				}
				retell(&told, step)
			}
			if told.Laps != m.Laps || told.Last != m.Last ||
				told.Saada != m.Saada || !slices.Equal(told.Taken, m.Taken) || !slices.Equal(told.Pasus, m.Pasus) || told.Swept != m.Swept {
				t.Fatalf("the steps tell %+v, and the move %+v", told, m)
			}
			if last := steps[len(steps)-1].Board; !slices.Equal(strings.Split(last.String(), "/")[:3], strings.Split(m.Settled.String(), "/")[:3]) {
				t.Fatalf("%s in %s: the steps end at %s, not %s", m.Pit, m.Before, last, m.Settled)
			}
		}
	})
}

func retell(m *game.Move, step game.Step) {
	switch step.Kind {
	case game.Lift:
		m.Laps++
	case game.Drop:
		m.Last = step.Spot
	case game.Pat:
		m.Saada = step.Spot
	case game.Seize:
		m.Taken = append(m.Taken, game.Take{Spot: step.Spot, Seeds: step.Seeds})
	case game.Sweep:
		m.Swept[step.To] += step.Seeds
	case game.Pasu:
		m.Pasus = append(m.Pasus, step.Spot)
	}
}

// resumeAt saves a game after some plies, resumes it and plays the rest.
func resumeAt(t rapid.TB, g *game.Game, saved, keep int) *game.Game {
	t.Helper()
	then, err := g.At(saved)
	if err != nil {
		t.Fatal(err)
	}
	ply, checkpoint := then.Checkpoint(keep)
	if ply > keep {
		t.Fatalf("the checkpoint for ply %d is at %d", keep, ply)
	}
	resumed, err := game.Resume(g.Start(), then.Moves(), ply, checkpoint)
	if err == nil {
		err = resumed.PlayAll(g.Moves()[saved:])
	}
	if err != nil {
		t.Fatal(err)
	}
	return resumed
}

func TestAResumedGameIsTheWholeGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, moves := anyGame(t, 300)
		resumed := g
		for range 2 {
			saved := rapid.IntRange(0, g.Plies()).Draw(t, "saved")
			resumed = resumeAt(t, resumed, saved, rapid.IntRange(0, saved).Draw(t, "keep"))
			sameGame(t, resumed, g)
		}
		ply := rapid.IntRange(0, g.Plies()-1).Draw(t, "ply")
		if since, err := resumed.Since(ply); err != nil || !reflect.DeepEqual(since, moves[ply:]) {
			t.Fatalf("the moves since ply %d are %v, %v", ply, since, err)
		}
		past, err := resumed.At(ply)
		if err != nil || past.Position() != moves[ply].Before || resumed.Mover(ply) != moves[ply].Seat {
			t.Fatalf("ply %d is not %s: %v", ply, moves[ply].Before, err)
		}
		if _, err := past.Play(past.Position().Legal()[0]); err != nil {
			t.Fatal(err)
		}
		sameGame(t, resumed, g)
	})
}

func TestARandomBoardIsUnevenAndFair(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, _ := anyGame(t, 0)
		p, rules := g.Start(), g.Start().Rules()
		if even := p == rules.Start(p.Turn()); even == rules.Dealt() || p.InPlay() != rules.Total() {
			t.Fatalf("%s starts at %s", rules, p)
		}
		for pit, last := game.Pit(0), game.Pit(rules.Pits()-1); pit <= last; pit++ {
			if seeds := p.Seeds(game.South, pit); seeds == 0 || seeds != p.Seeds(game.North, last-pit) {
				t.Fatalf("%s is dealt unfairly at %s", p, pit)
			}
		}
	})
}

package coach

import (
	"maps"
	"slices"
	"testing"

	"mancala/game"
)

func mustMove(t *testing.T, p game.Position, pit game.Pit) game.Move {
	t.Helper()
	m, err := p.Move(pit)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func pitsThat(p game.Position, does func(game.Move) bool) []game.Pit {
	var pits []game.Pit
	for _, m := range p.Moves() {
		if does(m) {
			pits = append(pits, m.Pit)
		}
	}
	return pits
}

func only(p game.Position, pit game.Pit, does func(game.Move) bool) bool {
	return slices.Equal(pitsThat(p, does), []game.Pit{pit})
}

// reachesAcross reports whether any pit of a seat's would sow into the other row.
func reachesAcross(p game.Position, seat game.Seat) bool {
	for pit := range game.Pit(p.Rules().Pits()) {
		steps := p.Rules().Pits() - int(pit)
		if seat == game.North {
			steps = int(pit) + 1
		}
		if p.Seeds(seat, pit) > steps {
			return true
		}
	}
	return false
}

func TestTipsAreTrue(t *testing.T) {
	o := oracle{}
	southWins := func(m game.Move) bool { return o.after(m) > 0 }
	north := func(pit game.Pit) game.Spot { return game.Spot{Seat: game.North, Pit: pit} }
	wholeTurn := func(m game.Move) int {
		if m.Again() && !m.Passed {
			return m.Captures() + biggestTake(m.After)
		}
		return m.Captures()
	}
	claims := map[string]func(Tip, game.Move) bool{
		"reap-both": func(tip Tip, m game.Move) bool {
			return len(m.Taken) == 2 && m.Taken[0].Spot.Pit == tip.Other && m.Captures() == tip.Seeds
		},
		"borrow": func(tip Tip, m game.Move) bool {
			return slices.Contains(lifted(m), north(tip.Other)) && m.Captures() == tip.Seeds
		},
		"small-first": func(tip Tip, m game.Move) bool {
			return m.Captures() < biggestTake(m.Before) && m.Captures()+mustMove(t, m.After, tip.Other).Captures() == tip.Seeds &&
				only(m.Before, tip.Pit, func(m game.Move) bool { return wholeTurn(m) >= tip.Seeds })
		},
		"leave-nothing": func(tip Tip, m game.Move) bool {
			other := mustMove(t, m.Before, tip.Other)
			return biggestTake(m.Before) == 0 && handsOver(m) && biggestTake(m.After) == 0 &&
				handsOver(other) && biggestTake(other.After) == tip.Seeds
		},
		"hoard": func(tip Tip, m game.Move) bool {
			return southWins(m) && m.Before.Seeds(game.South, tip.Other) == tip.Seeds && o.after(mustMove(t, m.Before, tip.Other)) < 0
		},
		"raid": func(tip Tip, m game.Move) bool {
			return m.Last == game.Spot{Seat: game.South, Pit: tip.Other} && robs(m, tip.Other) && m.Captures() == tip.Seeds
		},
		"keep-options": func(tip Tip, m game.Move) bool {
			unanswered := pitsThat(m.After, func(reply game.Move) bool { return !handsOver(reply) || biggestTake(reply.After) < 2 })
			return handsOver(m) && unanswered == nil && only(m.Before, tip.Pit, southWins)
		},
		"starve": func(tip Tip, m game.Move) bool {
			other := mustMove(t, m.Before, tip.Other)
			return southWins(m) && !reachesAcross(m.After, game.South) && o.after(other) < 0 && reachesAcross(other.After, game.South)
		},
		"ride": func(tip Tip, m game.Move) bool {
			return m.Laps == 2 && lifted(m)[1].Pit == tip.Other && m.Result == game.InStore && m.Again()
		},
		"chain": func(tip Tip, m game.Move) bool {
			return m.Last == north(tip.Other) && len(m.Taken) == 3 && m.Captures() == tip.Seeds
		},
		"guard": func(tip Tip, m game.Move) bool {
			feared, ok := threat(m.Before)
			return ok && feared.Pit == tip.Other && feared.Last.Pit == tip.Pit && feared.Captures() == tip.Seeds && biggestTake(m.After) == 0
		},
		"make-even": func(tip Tip, m game.Move) bool {
			return m.Result == game.Captured && m.Last == north(tip.Other) && m.Captures() == tip.Seeds
		},
		"tuzdik": func(tip Tip, m game.Move) bool {
			return m.After.Tuzdik(game.North, tip.Other) && m.Captures() == tip.Seeds
		},
		"calve": func(tip Tip, m game.Move) bool {
			return m.Stored == [2]int{4, 0} && mustMove(t, m.Before, tip.Other).Stored == [2]int{0, 4}
		},
		"run-out": func(tip Tip, m game.Move) bool {
			return m.Again() && mustMove(t, m.After, tip.Other).Swept[game.South] == tip.Seeds && only(m.Before, tip.Pit, southWins)
		},
	}
	unused := maps.Clone(claims)
	for _, v := range game.Variants() {
		for _, tip := range Tips(v) {
			claim, ok := claims[tip.Name]
			delete(unused, tip.Name)
			if !ok {
				t.Errorf("tip %s is unchecked", tip.Name)
			} else if tip.Position.Turn() != game.South || !claim(tip, mustMove(t, tip.Position, tip.Pit)) {
				t.Errorf("tip %s is false of %s", tip.Name, tip.Position)
			}
		}
	}
	for name := range unused {
		t.Errorf("no tip is called %s", name)
	}
}

// stepClaim picks out the right pit with asks, and tells is what the lesson then says of it.
type stepClaim struct{ asks, tells func(game.Move) bool }

func stepClaims() map[string]stepClaim {
	reaps := func(m game.Move) bool { return m.Result == game.Reaped }
	ends := func(m game.Move) bool { return m.Ending != game.Unfinished }
	takes := func(m game.Move) bool { return m.Captures() > 0 }
	is := func(pit game.Pit) func(game.Move) bool { return func(m game.Move) bool { return m.Pit == pit } }
	sows := func(m game.Move, seeds int) bool { return m.Before.Seeds(game.South, m.Pit) == seeds }
	claims := map[string]stepClaim{
		"sow": {
			is(pitF),
			func(m game.Move) bool {
				return m.Stored[game.South] == 1 && m.Last == game.Spot{Seat: game.North, Pit: pitF}
			},
		},
		"extra-move": {game.Move.Again, func(m game.Move) bool { return m.Before.Seeds(game.South, m.Pit) == 2 }},
		"capture": {
			func(m game.Move) bool { return m.Result == game.Captured },
			func(m game.Move) bool { return m.Captures() == 5 && m.Laps == 1 && m.Last.Seat == game.South },
		},
		"ending": {ends, func(m game.Move) bool { return m.After.String() == "0,0,0,0,0,0/0,0,0,0,0,0/32,16/-" }},
		"stop": {
			is(pitD),
			func(m game.Move) bool {
				return len(m.Pasus) == 0 && m.Laps == 1 && m.Result == game.Barren && m.Before.Seeds(game.South, m.Pit) == 3
			},
		},
		"relay":         {func(m game.Move) bool { return m.Laps > 1 }, func(m game.Move) bool { return m.Laps == 2 && !reaps(m) && len(m.Pasus) == 0 }},
		"reap":          {reaps, func(m game.Move) bool { return len(m.Taken) == 2 && m.Again() }},
		"second-sowing": {reaps, func(m game.Move) bool { return m.Before.Saadas() == 1 && m.Captures() == 5 && handsOver(m) }},
		"twigs": {ends, func(m game.Move) bool {
			return len(m.Taken) == 2 && m.Settled.Score(game.South) == 44 && m.After.String() == "5,5,5,5,5,5,5/x,x,5,5,5,5,5/9,1/N/round=2"
		}},
		"avalanche-sow": {func(m game.Move) bool { return sows(m, 5) }, func(m game.Move) bool {
			return m.Laps == 1 && m.Stored[game.South] == 1 && handsOver(m) && !takes(m)
		}},
		"avalanche-relay": {
			func(m game.Move) bool { return m.Laps > 1 },
			func(m game.Move) bool {
				return sows(m, 3) && m.Laps == 2 && lifted(m)[1].Seat == game.North && handsOver(m) && !takes(m)
			},
		},
		"avalanche-store": {game.Move.Again, func(m game.Move) bool { return sows(m, 3) && m.Laps == 1 }},
		"avalanche-ending": {ends, func(m game.Move) bool {
			return sows(m, 1) && m.Laps == 2 && m.Swept[game.South] == 0 && m.After.String() == "0,0,0,0,0,0/0,0,0,0,0,0/25,23/-"
		}},
		"oware-sow":     {is(pitF), func(m game.Move) bool { return sows(m, 3) && m.After.Row(game.North) == m.Before.Row(game.North)+3 }},
		"oware-capture": {takes, func(m game.Move) bool { return sows(m, 4) && len(m.Taken) == 1 && m.Captures() == 3 }},
		"oware-chain":   {takes, func(m game.Move) bool { return sows(m, 5) && len(m.Taken) == 2 && m.Captures() == 4 }},
		"oware-ending": {takes, func(m game.Move) bool {
			return sows(m, 2) && m.Before.Score(game.South) == 22 && m.Captures() == 3 && m.Ending == game.Outright
		}},
		"toguz-sow":     {is(pitE), func(m game.Move) bool { return sows(m, 4) && m.After.Seeds(game.South, m.Pit) == 1 && !takes(m) }},
		"toguz-capture": {takes, func(m game.Move) bool { return sows(m, 5) && m.Result == game.Captured && m.Captures() == 6 }},
		"toguz-tuzdik":  {takes, func(m game.Move) bool { return sows(m, 1) && m.Result == game.MadeTuzdik }},
		"toguz-ending": {ends, func(m game.Move) bool {
			return m.Stored[game.South] == 1 && !takes(m) && m.After.Score(game.South) == 82
		}},
		"pasu": {func(m game.Move) bool { return len(m.Pasus) > 0 }, func(m game.Move) bool { return m.Laps == 1 && m.Stored == [2]int{4, 0} && !takes(m) }},
		"reap-one": {reaps, func(m game.Move) bool {
			return m.Laps == 1 && len(m.Pasus) == 0 && m.Settled.Seeds(m.Taken[0].Spot.Seat.Other(), m.Taken[0].Spot.Pit) > 0
		}},
		"mangala-sow":   {is(pitF), func(m game.Move) bool { return sows(m, 4) && m.Stored[game.South] == 1 && !takes(m) && handsOver(m) }},
		"mangala-store": {game.Move.Again, func(m game.Move) bool { return sows(m, 1) }},
		"bestemshe-sow": {func(m game.Move) bool { return sows(m, 4) }, func(m game.Move) bool { return !takes(m) }},
		"bestemshe-ending": {takes, func(m game.Move) bool {
			return m.Before.Score(game.South) == 22 && m.Captures() == 4 && m.Ending == game.Outright
		}},
	}
	// These end their lessons, and so have words of their own.
	claims["congkak-relay"], claims["mangala-even"] = claims["avalanche-relay"], claims["toguz-capture"]
	return claims
}

func TestLessonsAreTrue(t *testing.T) {
	claims, unused := stepClaims(), stepClaims()
	for _, v := range game.Variants() {
		if len(Lesson(v)) == 0 || len(Tips(v)) == 0 {
			t.Errorf("%s lacks a lesson or a tip", v)
		}
		var reached []game.Position
		for i, step := range Lesson(v) {
			claim, ok := claims[step.Name]
			delete(unused, step.Name)
			if !ok {
				t.Fatalf("step %s is unchecked", step.Name)
			}
			p, m := step.Position, mustMove(t, step.Position, step.Pit)
			if p.Turn() != game.South || !isChoice(p) || !only(p, step.Pit, claim.asks) || !claim.tells(m) {
				t.Errorf("step %s is false of %s", step.Name, p)
			}
			if i > 0 && !slices.Contains(reached, p) {
				t.Errorf("step %s does not follow from the one before", step.Name)
			}
			reached = []game.Position{m.After}
			if handsOver(m) {
				for _, reply := range m.After.Moves() {
					reached = append(reached, reply.After)
				}
			}
		}
	}
	for name := range unused {
		t.Errorf("no step is called %s", name)
	}
}

// lifted lists the pits that a move picked up, each once, the chosen one first.
func lifted(m game.Move) []game.Spot {
	var spots []game.Spot
	for _, step := range m.Steps() {
		if step.Kind == game.Lift && !slices.Contains(spots, step.Spot) {
			spots = append(spots, step.Spot)
		}
	}
	return spots
}

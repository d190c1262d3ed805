package coach

import (
	"slices"

	"mancala/game"
)

// Reason is something true of a move that speaks for it. Its text is a stable name.
type Reason string

// The reasons, each with what a Hint's Seeds and Other then hold.
const (
	// win ends the game Seeds ahead, and winRound ends a round so.
	win      Reason = "win"
	winRound Reason = "win-round"
	// feed reaches an empty opposing row, as the rules demand.
	feed     Reason = "feed"
	onlyMove Reason = "only-move"
	// tuzdik makes one of the opponent's pit Other.
	tuzdik Reason = "tuzdik"
	// raid lands in the empty pit Other, facing a full one, and takes Seeds.
	raid Reason = "raid"
	// capture and reap take Seeds. After secondSowing the same turn can reap again.
	capture      Reason = "capture"
	reap         Reason = "reap"
	secondSowing Reason = "second-sowing"
	extraMove    Reason = "extra-move"
	// defend meets a threat to capture Seeds at the mover's pit Other.
	defend Reason = "defend"
	// deny leaves nothing to reap, where Other would leave Seeds.
	deny Reason = "deny"
	// starve sows nothing across, and leaves no pit that would.
	starve Reason = "starve"
	// hoard leaves Seeds in Other, safe for the next turn.
	hoard Reason = "hoard"
	// keepOptions has a capture or an extra move ready for every reply.
	keepOptions Reason = "keep-options"
	// threaten prepares to capture Seeds at the opponent's pit Other.
	threaten Reason = "threaten"
	// bank drops Seeds in the mover's store on the way round.
	bank Reason = "bank"
	// pasu wins Seeds as pasus on the way round.
	pasu Reason = "pasu"
	// nextRound leaves the best start to the next round, though another move may take more in this one.
	nextRound Reason = "next-round"
	// Lookahead has only the search to speak for it.
	Lookahead Reason = "lookahead"
)

// Reasons lists every reason that a Hint can give.
func Reasons() []Reason {
	return []Reason{
		win, winRound, feed, onlyMove, tuzdik, raid, capture, reap, secondSowing,
		extraMove, defend, deny, starve, hoard, keepOptions, threaten, bank, pasu, nextRound, Lookahead,
	}
}

// explain gives the most important reason that holds for a move.
func explain(m game.Move) Hint {
	// Each of these gives its reason, if that holds.
	explainers := []func(game.Move) (Hint, bool){wins, obliged, takes, movesAgain}
	switch how := m.Before.Rules().Mechanics(); {
	case how.Relay == game.RelayFromNext:
		explainers = append(explainers, banks, denies)
	case how.SowsStore && how.Relay == game.NoRelay && how.Origin == game.OriginSown:
		// These count on a pit's seeds stopping where they are seen to reach.
		explainers = append(explainers, defends, hoards, starves, keepsOptions, threatens, banks)
	default:
		explainers = append(explainers, defends, threatens, banks)
	}
	for _, holds := range explainers {
		if hint, ok := holds(m); ok {
			hint.Pit = m.Pit
			return hint
		}
	}
	return Hint{Pit: m.Pit, Reason: Lookahead}
}

func wins(m game.Move) (Hint, bool) {
	hint := Hint{Reason: winRound, Seeds: lead(m.Settled, m.Seat)}
	if m.After.Over() {
		hint.Reason = win
	}
	return hint, m.Ending != game.Unfinished && hint.Seeds > 0
}

func obliged(m game.Move) (Hint, bool) {
	if m.Before.MustFeed() {
		return Hint{Reason: feed}, true
	}
	return Hint{Reason: onlyMove}, len(m.Before.Legal()) == 1
}

func takes(m game.Move) (Hint, bool) {
	hint := Hint{Reason: capture, Seeds: m.Captures()}
	switch {
	case m.Result == game.MadeTuzdik:
		hint = Hint{Reason: tuzdik, Other: m.Last.Pit}
	case m.Result == game.Reaped && m.Again() && !m.Passed && biggestTake(m.After) > 0:
		hint.Reason = secondSowing
	case m.Result == game.Reaped:
		hint.Reason = reap
	case m.Last.Seat == m.Seat && m.Captures() > 1 && m.Before.Seeds(m.Seat, m.Last.Pit) == 0:
		hint.Reason, hint.Other = raid, m.Last.Pit
	}
	return hint, m.Captures() > 0
}

func movesAgain(m game.Move) (Hint, bool) {
	return Hint{Reason: extraMove}, m.Result == game.InStore && m.Again()
}

func defends(m game.Move) (Hint, bool) {
	before, ok := threat(m.Before)
	if !ok || !handsOver(m) {
		return Hint{}, false
	}
	hint := Hint{Reason: defend, Seeds: before.Captures(), Other: before.Last.Pit}
	return hint, throughTurn(m.After, func(reply game.Move) bool {
		return reply.Captures() < hint.Seeds && !robs(reply, hint.Other)
	})
}

func threatens(m game.Move) (Hint, bool) {
	if !handsOver(m) {
		return Hint{}, false
	}
	next, ok := threat(m.After)
	return Hint{Reason: threaten, Seeds: next.Captures(), Other: next.Last.Pit}, ok && next.Captures() > biggestTake(m.Before)
}

func denies(m game.Move) (Hint, bool) {
	if !handsOver(m) || biggestTake(m.After) > 0 {
		return Hint{}, false
	}
	hint := Hint{Reason: deny}
	for _, other := range m.Before.Moves() {
		if seeds := biggestTake(other.After); handsOver(other) && seeds > hint.Seeds {
			hint.Seeds, hint.Other = seeds, other.Pit
		}
	}
	return hint, hint.Seeds > 0
}

func starves(m game.Move) (Hint, bool) {
	crosses := func(p game.Position, pit game.Pit) bool { return p.Seeds(m.Seat, pit) > toStore(p, m.Seat, pit) }
	if !handsOver(m) || crosses(m.Before, m.Pit) {
		return Hint{}, false
	}
	for pit := range game.Pit(m.After.Rules().Pits()) {
		if crosses(m.After, pit) {
			return Hint{}, false
		}
	}
	return Hint{Reason: starve}, true
}

func hoards(m game.Move) (Hint, bool) {
	hint := Hint{Reason: hoard}
	for pit := range game.Pit(m.After.Rules().Pits()) {
		if seeds := m.After.Seeds(m.Seat, pit); seeds > hint.Seeds {
			hint.Seeds, hint.Other = seeds, pit
		}
	}
	// A hoard has outgrown its start and holds a third of its row.
	grown := hint.Seeds > m.After.Rules().Seeds()+1 && 3*hint.Seeds >= m.After.Row(m.Seat)
	return hint, grown && handsOver(m) && hint.Other != m.Pit &&
		throughTurn(m.After, func(reply game.Move) bool { return !robs(reply, hint.Other) })
}

func keepsOptions(m game.Move) (Hint, bool) {
	answers := func(next game.Move) bool { return next.Again() || next.Captures() > 1 }
	return Hint{Reason: keepOptions}, handsOver(m) && throughTurn(m.After, func(reply game.Move) bool {
		return reply.Again() || handsOver(reply) && slices.ContainsFunc(reply.After.Moves(), answers)
	})
}

func banks(m game.Move) (Hint, bool) {
	hint := Hint{Reason: bank, Seeds: m.Stored[m.Seat]}
	if len(m.Pasus) > 0 {
		hint.Reason = pasu
	}
	return hint, hint.Seeds > 0
}

package board

import (
	"slices"

	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
)

const (
	// timesExplained is on how many of a newcomer's boards each rule is explained.
	timesExplained = 3
	// lastCounted is the ply after which only rare moves are explained, since counting those boards plays the game through.
	lastCounted = 40
)

// MayExplain reports whether a match's board could explain a rule now, and so needs State.Newcomer.
func MayExplain(m *match.Match) bool {
	return m.Phase() == match.Playing && !m.CPUToMove() && (m.Plies() <= lastCounted || view.Refilled(m.Position()) || rareLately(m))
}

// rareLately reports whether the recent moves hold the game's first capture, or show a rule that few moves do.
func rareLately(m *match.Match) bool {
	recent, _ := m.Recent() // Draw reports a failure
	return slices.ContainsFunc(recent, func(move game.Move) bool {
		first := move.Before.Round() == 1 && move.Before.Score(game.South)+move.Before.Score(game.North) == 0
		return first && move.Captures() > 0 || move.Result == game.MadeTuzdik || move.Result == game.GrandSlam
	})
}

// ruleToExplain picks what a newcomer's board should explain now. It may be "".
func ruleToExplain(m *match.Match, recent []game.Move) words.Key {
	switch {
	case !MayExplain(m):
		return ""
	case !m.HasMoved(m.Position().Turn()):
		return words.Key("goal").With(m.Rules().Variant().String())
	case view.Refilled(m.Position()):
		return "note.refilled"
	}
	shown := map[words.Key]int{}
	pick := func(moves []game.Move) words.Key {
		for _, key := range rulesInPlay(m.Rules().Mechanics(), moves) {
			if shown[key] < timesExplained {
				return key
			}
		}
		return ""
	}
	if key := pick(recent); key == "" || m.Plies() > lastCounted {
		return key
	}
	// Count what the earlier boards explained. There was one whenever a person came to move.
	moves, _ := m.Game().Since(0) // the recent ones could be read
	for from, ply := 0, 1; ply < len(moves); ply++ {
		if moves[ply].Seat != moves[ply-1].Seat && !m.Player(moves[ply].Seat).IsCPU() {
			shown[pick(moves[from:ply])]++
			from = ply
		}
	}
	return pick(recent)
}

// rulesInPlay lists the messages for the rules that some moves have shown, the most striking first.
func rulesInPlay(rules game.Mechanics, moves []game.Move) []words.Key {
	var keys []words.Key
	add := func(key words.Key, happened func(game.Move) bool) {
		if slices.ContainsFunc(moves, happened) {
			keys = append(keys, key)
		}
	}
	add("note.tuzdik", func(m game.Move) bool { return m.Result == game.MadeTuzdik })
	add("note.grand-slam", func(m game.Move) bool { return m.Result == game.GrandSlam })
	add("note.pasu", madePasu)
	// Each of these is named for the first game that has the rule.
	add("note.relay.aliguli", func(m game.Move) bool { return m.Laps > 1 && rules.Relay == game.RelayFromNext })
	add("note.relay.avalanche", func(m game.Move) bool { return m.Laps > 1 && rules.Relay == game.RelayFromLast })
	add("note.take.aliguli", func(m game.Move) bool { return m.Result == game.Reaped && rules.Reap == game.ReapBoth })
	add("note.take.pallanguzhi", func(m game.Move) bool { return m.Result == game.Reaped && rules.Reap == game.ReapOne })
	across := func(m game.Move) bool { return m.Result == game.Captured && m.Last.Seat != m.Seat }
	add("note.take.kalah", func(m game.Move) bool { return m.Result == game.Captured && !across(m) })
	add("note.take.oware", func(m game.Move) bool { return across(m) && rules.OtherRow == game.CaptureTwosAndThrees })
	add("note.take.toguz", func(m game.Move) bool { return across(m) && rules.OtherRow == game.CaptureEven })
	add("note.store", func(m game.Move) bool { return m.Result == game.InStore && m.Again() })
	add("note.second-sowing", func(m game.Move) bool { return m.Result == game.Reaped && m.Again() && !m.Passed })
	return keys
}

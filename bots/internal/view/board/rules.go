package board

import (
	"slices"

	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// timesExplained is how often a person has each rule explained.
const timesExplained = 3

// tryPictures is no rule of a game, but is likewise shown only at first.
const tryPictures store.Rule = "pictures"

// RuleToExplain picks what a match's board should explain now, given how often its readers have been told each rule. It may be "".
func RuleToExplain(m *match.Match, told func(store.Rule) int) store.Rule {
	switch _, near := m.Position().Countdown(); {
	case m.Outcome().Counts() && told(tryPictures) == 0:
		return tryPictures
	case m.Phase() != match.Playing, m.CPUToMove(), m.Undone(), near, m.Position().MustFeed():
		return ""
	}
	for _, key := range rulesInPlay(m) {
		if told(store.Rule(key)) < timesExplained {
			return store.Rule(key)
		}
	}
	return ""
}

// rulesInPlay lists the messages for the rules that the last moves have shown, the most striking first.
func rulesInPlay(m *match.Match) []words.Key {
	variant := m.Rules().Variant().String()
	if !m.HasMoved(m.Position().Turn()) {
		return []words.Key{words.Key("goal").With(variant)}
	}
	if view.Refilled(m.Position()) {
		return []words.Key{"note.refilled"}
	}
	moves, _ := m.Recent() // if they cannot be read, neither can the board
	var keys []words.Key
	add := func(key words.Key, happened func(game.Move) bool) {
		if slices.ContainsFunc(moves, happened) {
			keys = append(keys, key)
		}
	}
	add("note.tuzdik", func(m game.Move) bool { return m.Result == game.MadeTuzdik })
	add("note.grand-slam", func(m game.Move) bool { return m.Result == game.GrandSlam })
	add(words.Key("note.relay").With(variant), func(m game.Move) bool { return m.Laps > 1 })
	add(words.Key("note.take").With(variant), func(m game.Move) bool { return m.Result == game.Captured || m.Result == game.Reaped })
	add("note.store", func(m game.Move) bool { return m.Result == game.InStore })
	add("note.second-sowing", func(m game.Move) bool { return m.Result == game.Reaped && m.Again() && !m.Passed })
	return keys
}

package tournament

import "mancala/game/match"

// playedPlies is how long a game that is not played out must last for its winner to have won by play.
const playedPlies = 10

// result is how one game ended. Its arrays are indexed by seat.
type result struct {
	// void means that the game ended with no result, through neither player's fault.
	void bool
	// unplayed means that it was missed, or given up before playedPlies.
	unplayed    bool
	wins, seeds [2]int
	// A player who never had a turn has neither moved nor missed the game.
	moved, missed [2]bool
}

func resultOf(m *match.Match) result {
	var r result
	outcome, position := m.Outcome(), m.Position()
	for _, seat := range seats {
		r.moved[seat] = m.HasMoved(seat)
	}
	if outcome.Reason == match.Unstarted {
		r.missed[position.Turn()] = !r.moved[position.Turn()]
		outcome.Won, outcome.Winner = true, position.Turn().Other()
	} else if !outcome.Counts() {
		r.void = true
		return r
	}
	if outcome.Won {
		r.wins[outcome.Winner] = 1
	}
	r.seeds, r.unplayed = m.Seeds(), outcome.Reason != match.PlayedOut && m.Plies() < playedPlies
	return r
}

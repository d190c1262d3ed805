package tournament

import (
	"slices"

	"mancala/game"
	"mancala/game/match"
)

// Game is a game that needs a match. The match must have a clock, so that it ends.
type Game struct {
	Pairing PairingID
	Stage   int
	// Ordinal counts the pairing's games from 1. Past Terms.Games it is a tie-break.
	Ordinal int
	// Players is indexed by seat.
	Players [2]match.Player
	Starter game.Seat
}

// Due lists the games that need a match now. Each stays listed until it is attached.
func (t *Tournament) Due() []Game {
	var due []Game
	for p := range t.undecided() {
		if t.needsMatch(p) {
			due = append(due, Game{
				Pairing: p.ID, Stage: p.Stage, Ordinal: p.Games + 1, Starter: p.First ^ seats[p.Games%2],
				Players: [2]match.Player{t.entrant(p.Players[game.South]).Player, t.entrant(p.Players[game.North]).Player},
			})
		}
	}
	return due
}

func (t *Tournament) needsMatch(p *pairing) bool {
	return t.Phase() == Running && p.Verdict == Undecided && !p.Queued && p.Match == 0
}

// Attach notes the new match that was made for a game that is Due.
func (t *Tournament) Attach(g Game, id match.ID) error {
	p := t.pairing(g.Pairing)
	if p == nil || !t.needsMatch(p) || g.Ordinal != p.Games+1 || id == 0 || t.playing(id) != nil {
		return NotDue
	}
	p.Match = id
	return nil
}

// playing gives the pairing that waits for a match to end, or nil.
func (t *Tournament) playing(id match.ID) *pairing {
	for p := range t.undecided() {
		if id != 0 && p.Match == id {
			return p
		}
	}
	return nil
}

// Abandoned lists the matches whose results no longer count, which the caller
// should abort. Each stays listed until it is reported.
func (t *Tournament) Abandoned() []match.ID { return slices.Clone(t.state.Abandoned) }

func (t *Tournament) abandon(p *pairing) {
	if p.Match != 0 {
		t.state.Abandoned, p.Match = append(t.state.Abandoned, p.Match), 0
	}
}

// Report takes in a match that has ended, and reports whether the tournament
// changed. It ignores a match that is live, unknown or already reported.
//
// Whoever lets the clock run out before both have moved has missed the game,
// and loses it. Whoever misses, resigns or runs out of time keeps only the
// seeds in their store, up to half of all, so that giving up never protects a
// lead. A game with no result is played again, once in each pairing, and after
// that counts as a draw with no seeds.
func (t *Tournament) Report(m *match.Match) bool {
	return m.Phase() == match.Ended && t.report(m.ID(), resultOf(m))
}

func (t *Tournament) report(id match.ID, r result) bool {
	if i := slices.Index(t.state.Abandoned, id); i >= 0 {
		t.state.Abandoned = slices.Delete(t.state.Abandoned, i, i+1)
		return true
	}
	p := t.playing(id)
	if p == nil {
		return false
	}
	p.Match = 0
	if r.void && !p.Replayed {
		p.Replayed = true
		return true
	}
	t.noteAttendance(p, r)
	t.score(p, r)
	t.advance()
	return true
}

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

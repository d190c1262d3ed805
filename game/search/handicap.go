package search

import (
	"context"
	"math/rand/v2"
	"slices"

	"mancala/game"
	"mancala/game/search/internal/board"
	"mancala/game/search/internal/timed"
)

// strength is how well a level below Master plays: about how many sowings it looks
// ahead. The stronger it is, the better it also judges and the less it overlooks.
// At 0 it plays at random.
type strength float64

const (
	// handicapNodes bounds a move to a few milliseconds.
	handicapNodes = 60_000
	// ignored outweighs any score.
	ignored = 1 << 20
)

// pick chooses among some of the legal moves, and makes a person's mistakes: it misses
// a reply, misjudges a gain, or does not trouble to count a long sowing out.
func (s strength) pick(ctx context.Context, searcher *timed.Searcher, g *game.Game, moves []game.Move, random *rand.Rand) game.Pit {
	// Without the nets, a level stays where it was tuned when they change.
	limits := timed.Limits{Depth: max(1, int(float64(s)+random.Float64())), Nodes: handicapNodes, Simple: true}
	maxError := float64(g.Position().Rules().Total()*board.Seed) / float64(5*s+0.1)
	for _, m := range moves {
		// Any move that it counts out comes before one that it does not, and either before one that is not offered.
		effort := float64(m.Before.Seeds(m.Seat, m.Pit) + m.Laps - 1)
		if random.Float64() < effort/(effort+float64(12*s*s*s)) {
			limits.Noise[m.Pit] = ignored * (1 + random.IntN(100))
		} else {
			limits.Noise[m.Pit] = ignored*101 + int(maxError*random.Float64())
		}
	}
	return searcher.Search(ctx, g, limits).Moves[0].Pit
}

// sporting keeps a round's first turn from winning it unanswered, where relays allow that. The turn goes on until
// a quarter of the seeds are stored, or up to two fifths if it is strong, and only while it can still stop short of half.
func (s strength) sporting(g *game.Game, moves []game.Move) []game.Move {
	p, ply := g.Position(), g.Plies()
	if play := p.Rules().Mechanics(); play.Relay != game.RelayFromLast || play.Saadas != 0 {
		return moves
	}
	for ply > 0 && g.Mover(ply-1) == p.Turn() {
		ply--
	}
	turn, _ := g.Since(max(ply-1, 0)) // they were played once already
	if ply > 0 && !slices.ContainsFunc(turn, func(m game.Move) bool { return m.Ending != game.Unfinished }) {
		return moves
	}
	share := func(m game.Move) float64 { return float64(m.Settled.Score(m.Seat)) / float64(p.Rules().Total()) }
	stops := func(m game.Move) bool { return !m.Again() && share(m) < 0.5 }
	modest := slices.DeleteFunc(slices.Clone(moves), func(m game.Move) bool {
		goesOn := m.Again() && share(m) <= min(max(float64(s)/16, 0.25), 0.4)
		return !stops(m) && (!goesOn || !slices.ContainsFunc(m.After.Moves(), stops))
	})
	if len(modest) == 0 {
		return moves
	}
	return modest
}

// noise gives each pit a random addition to its score, below a limit.
func noise(limit int, random *rand.Rand) (amounts [game.MaxPits]int) {
	for pit := range amounts {
		amounts[pit] = random.IntN(limit)
	}
	return amounts
}

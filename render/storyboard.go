package render

import "mancala/game"

// mostOutcomes is lower than mostShots because every pit may change between two of them.
const mostOutcomes = 90

// storyboard picks at most limit shots, in the finest detail that fits: every
// seed, then every lap, then some of the laps, then every move, then some of
// the moves. It always ends on the last move's outcome. The limit is at least 2.
func storyboard(moves []game.Move, limit int) []shot {
	laps := 0
	for _, m := range moves {
		laps += m.Laps
	}
	// A move takes two shots at least, and a lap one, so long games are never stepped through.
	if 2*len(moves) <= limit {
		for _, keep := range details(laps, limit) {
			if shots := filmMoves(moves, keep, limit); shots != nil {
				return shots
			}
		}
	}
	return outcomes(moves, min(limit, mostOutcomes))
}

// details lists ways to film so many laps, the fullest first.
func details(laps, limit int) []filter {
	// The first laps stay seed by seed while there is room, to show what is being sped up.
	everyNth := func(n, slowLaps int) filter {
		return func(kind shotKind, lap int) bool {
			return lap <= slowLaps || kind != dropping && (kind != relaying || lap%n == 0)
		}
	}
	var filters []filter
	if laps <= limit {
		filters = append(filters, everyNth(1, laps), everyNth(1, 2), everyNth(1, 0))
	}
	return append(filters, everyNth(1+laps*3/2/limit, 2), everyNth(1+laps*3/limit, 0))
}

// filmMoves counts laps through all of the moves. It gives nil if the shots would pass the limit.
func filmMoves(moves []game.Move, keep filter, limit int) []shot {
	var shots []shot
	laps := 0
	for i, m := range moves {
		kept := len(shots)
		part := filmMove(m, func(kind shotKind, lap int) bool {
			if !keep(kind, laps+lap) {
				return false
			}
			kept++
			return kept <= limit
		})
		part = append(part, settled(m))
		if refills(m) {
			part = append(part, filmRefill(m)...)
		}
		for _, s := range part {
			s.progress = (float64(i) + s.progress) / float64(len(moves))
			shots = append(shots, s)
		}
		if laps += m.Laps; len(shots) > limit {
			return nil
		}
	}
	return shots
}

// outcomes shows the board after each move and each refill, or an even choice of them.
func outcomes(moves []game.Move, limit int) []shot {
	total := len(moves)
	for _, m := range moves {
		if refills(m) {
			total++
		}
	}
	var shots []shot
	seen := 0
	offer := func(film func(game.Move) shot, m game.Move) {
		if seen++; seen*min(limit, total)/total > len(shots) {
			s := film(m)
			s.progress = float64(seen) / float64(total)
			// At this pace, a bar that changed sides would only flash.
			s.scene.idle = s.scene.idle || seen < total
			shots = append(shots, s)
		}
	}
	for _, m := range moves {
		offer(settled, m)
		if refills(m) {
			offer(refilled, m)
		}
	}
	return shots
}

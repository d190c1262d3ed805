package render

import "mancala/game"

// maxOutcomes is lower than maxFrames because every pit may change between two of them.
const maxOutcomes = 90

// selectFrames picks at most limit frames, in the finest detail that fits: every
// seed, then every lap, then some of the laps, then every move, then some of
// the moves. It always ends on the last move's outcome. The limit is at least 2.
func selectFrames(moves []game.Move, limit int) []frame {
	laps := 0
	for _, m := range moves {
		laps += m.Laps
	}
	// A move takes two frames at least, and a lap one, so long games are never stepped through.
	if 2*len(moves) <= limit {
		for _, keep := range details(laps, limit) {
			if frames := framesWithin(moves, keep, limit); frames != nil {
				return frames
			}
		}
	}
	return outcomes(moves, min(limit, maxOutcomes))
}

// details lists ways to show so many laps, the fullest first.
func details(laps, limit int) []filter {
	// The first laps stay seed by seed while there is room, to show what is being sped up.
	everyNth := func(n, slowLaps int) filter {
		return func(kind frameKind, lap int) bool {
			return lap <= slowLaps || kind != dropping && kind != banking && (kind != relaying || lap%n == 0)
		}
	}
	var filters []filter
	if laps <= limit {
		filters = append(filters, everyNth(1, laps), everyNth(1, 2), everyNth(1, 0))
	}
	return append(filters, everyNth(1+laps*3/2/limit, 2), everyNth(1+laps*3/limit, 0))
}

// framesWithin counts laps through all of the moves. It gives nil if the frames would pass the limit.
func framesWithin(moves []game.Move, keep filter, limit int) []frame {
	var frames []frame
	laps := 0
	for i, m := range moves {
		kept := len(frames)
		part := moveFrames(m, func(kind frameKind, lap int) bool {
			if !keep(kind, laps+lap) {
				return false
			}
			kept++
			return kept <= limit
		})
		part = append(part, settled(m))
		if refills(m) {
			part = append(part, refillFrames(m)...)
		}
		for _, f := range part {
			f.progress = (float64(i) + f.progress) / float64(len(moves))
			frames = append(frames, f)
		}
		if laps += m.Laps; len(frames) > limit {
			return nil
		}
	}
	return frames
}

// outcomes shows the board after each move and each refill, or an even choice of them.
func outcomes(moves []game.Move, limit int) []frame {
	total := len(moves)
	for _, m := range moves {
		if refills(m) {
			total++
		}
	}
	var frames []frame
	seen := 0
	offer := func(frameOf func(game.Move) frame, m game.Move) {
		if seen++; seen*min(limit, total)/total > len(frames) {
			f := frameOf(m)
			f.progress = float64(seen) / float64(total)
			// At this pace, a bar that changed sides would only flash.
			f.scene.idle = f.scene.idle || seen < total
			frames = append(frames, f)
		}
	}
	for _, m := range moves {
		offer(settled, m)
		if refills(m) {
			offer(refilled, m)
		}
	}
	return frames
}

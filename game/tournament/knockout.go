package tournament

// knockoutPairs pairs neighbours in the bracket. A pairing that nobody won leaves an empty seat.
func (t *Tournament) knockoutPairs() [][2]Number {
	var line []Number
	if t.lastStage() == 0 {
		line = bracket(len(t.state.Entrants))
	}
	for _, p := range t.Pairings(t.lastStage()) {
		line = append(line, p.Winner())
	}
	pairs := make([][2]Number, len(line)/2)
	for i := range pairs {
		pairs[i] = [2]Number(line[2*i:])
	}
	return pairs
}

// bracket orders the players so that the higher seeded meet as late as they
// can. It fills up to a power of two with empty seats, which face the top.
func bracket(players int) []Number {
	line := []Number{1}
	for len(line) < players {
		wider := make([]Number, 0, 2*len(line))
		for _, n := range line {
			opponent := Number(2*len(line)+1) - n
			if int(opponent) > players {
				opponent = 0
			}
			wider = append(wider, n, opponent)
		}
		line = wider
	}
	return line
}

// Winner gives who won the pairing, or 0.
func (p Pairing) Winner() Number {
	if p.Verdict != SouthWins && p.Verdict != NorthWins {
		return 0
	}
	return p.Players[p.Verdict-SouthWins]
}

package tournament

import "mancala/game"

// openAtOnce is the most pairings, and so games, that a player has in play.
const openAtOnce = 3

// scheduleLeague makes every pairing by the circle method: the last player
// stays put while the rest rotate. With an odd number, one rests in each stage.
func (t *Tournament) scheduleLeague() {
	circle := t.Stages()
	add := func(stage, a, b int) {
		// Going by parity gives each player the first game in half of their pairings.
		t.addPairing(stage+1, [2]Number{Number(min(a, b) + 1), Number(max(a, b) + 1)}, seats[(a+b)%2])
	}
	for stage := range circle {
		if circle < len(t.state.Entrants) {
			add(stage, stage, circle)
		}
		for step := 1; step <= circle/2; step++ {
			add(stage, (stage+step)%circle, (stage-step+circle)%circle)
		}
	}
}

// OpenStages gives how many of a league's stages may be played, or 0 if none is held back.
func (t *Tournament) OpenStages() int { return t.state.OpenStages }

// OpenThrough lets a league play up to a stage, and holds back the later ones. It never closes a stage that it opened.
func (t *Tournament) OpenThrough(stage int) {
	t.state.OpenStages = max(t.state.OpenStages, stage)
	t.advance()
}

// openCounts gives, by Number, how many pairings each player has in play.
func (t *Tournament) openCounts() []int {
	open := make([]int, len(t.state.Entrants)+1)
	for p := range t.undecided() {
		if !p.Queued {
			open[p.Players[game.South]]++
			open[p.Players[game.North]]++
		}
	}
	return open
}

// openPairings takes from a league's queue, in order, each pairing for which both players have room.
func (t *Tournament) openPairings() {
	open := t.openCounts()
	for p := range t.undecided() {
		south, north := p.Players[game.South], p.Players[game.North]
		held := t.OpenStages() > 0 && p.Stage > t.OpenStages() || t.entrant(south).Retiring || t.entrant(north).Retiring
		if p.Queued && !held && open[south] < openAtOnce && open[north] < openAtOnce {
			p.Queued = false
			open[south]++
			open[north]++
		}
	}
}

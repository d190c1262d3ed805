package tournament

import "slices"

// planSteps bounds the search for a plan, which could otherwise take years to find that there is none.
const planSteps = 50_000

// planner searches, by backtracking, for stages in which nobody meets twice.
type planner struct {
	players []Number
	// met is indexed by the lower Number and then the higher. It includes the pairs so far.
	met   [][]bool
	pairs [][2]Number
	steps int
}

// longestPlan plans as many as it can of some stages, or gives nil.
func (f swissField) longestPlan(stages int) (plan [][][2]Number) {
	for ; plan == nil && stages > 0; stages-- {
		plan = f.plan(nil, stages)
	}
	return plan
}

// plan finds the pairs of some stages that can follow the given pairs, or gives nil. It goes by
// Number and not by rank, so that it finds the rest of a plan again after that plan's first stage.
func (f swissField) plan(after [][2]Number, stages int) [][][2]Number {
	p := planner{players: slices.Sorted(slices.Values(f.numbers))}
	for _, row := range f.met {
		p.met = append(p.met, slices.Clone(row))
	}
	for _, pair := range after {
		p.met[min(pair[0], pair[1])][max(pair[0], pair[1])] = true
	}
	if !p.extend(p.players, stages) {
		return nil
	}
	return slices.Collect(slices.Chunk(p.pairs, len(p.players)/2))
}

// extend pairs those still waiting in this stage, and then everyone in the remaining ones.
func (p *planner) extend(waiting []Number, stages int) bool {
	if len(waiting) == 0 {
		return stages == 1 || p.extend(p.players, stages-1)
	}
	a := waiting[0]
	for i, b := range waiting[1:] {
		if p.met[a][b] {
			continue
		}
		if p.steps++; p.steps > planSteps {
			return false
		}
		p.met[a][b], p.pairs = true, append(p.pairs, [2]Number{a, b})
		if p.extend(slices.Concat(waiting[1:i+1], waiting[i+2:]), stages) {
			return true
		}
		p.met[a][b], p.pairs = false, p.pairs[:len(p.pairs)-1]
	}
	return false
}

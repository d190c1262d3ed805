package aliguli

import "context"

// nodeEffort is what a node's look-ups cost, as a number of sowings.
const nodeEffort = 5

// search is one goroutine's work on one board.
type search struct {
	ctx   context.Context
	err   error
	table table
	// effort measures the work done, in sowings. From an empty table it is the same on every machine.
	nodes, effort uint64
	root          sowing
	// first holds the root's sowings, named.
	first [rowPits]sowing
	rings [2]ring
	// laid is the most seeds that the rings are ready for.
	laid int
}

// begin sets up an unfinished board.
func (s *search) begin(ctx context.Context, t table, b board, set setting) {
	s.ctx, s.err, s.table, s.nodes, s.effort = ctx, ctx.Err(), t, 0, 0
	near, far := &s.rings[0], &s.rings[1]
	if far.setting == set {
		near, far = far, near
	}
	if near.setting != set || s.laid < b.seeds() {
		s.laid = b.seeds()
		near.lay(set, s.laid)
		far.lay(set.turned(), s.laid)
		near.turned, far.turned = far, near
	}
	s.root = sowing{board: b, ring: near, left: uint8(b.seeds())}
}

// open sows a pit of the root.
func (s *search) open(pit uint8) *sowing {
	m := &s.first[pit]
	if s.sow(&s.root, pit, m); !m.over {
		s.name(m)
	}
	return m
}

func (s *search) reaches(m *sowing, need int) bool { return int(s.follow(m, need).share) >= need }

// share proves what one of the root's sowings is worth.
func (s *search) share(m *sowing) int {
	_, share := s.best([]*sowing{m})
	return share
}

// choices gives the root's sowings, the likeliest first.
func (s *search) choices(room *[rowPits]*sowing) []*sowing {
	sowings := room[:0]
	for pits := s.root.own.filled(); pits != 0; pits = pits.rest() {
		sowings = append(sowings, s.open(pits.first()))
	}
	s.order(sowings, int(s.root.left), s.rootDepth())
	return sowings
}

func (s *search) rootDepth() int { return min(int(s.root.left)/4, 6) }

// best proves the greatest share among some of the root's sowings, by MTD(f):
// it tests one need after another, from an estimate, until the bounds meet.
func (s *search) best(sowings []*sowing) (*sowing, int) {
	seeds := int(s.root.left)
	guess := (s.estimate(sowings[0], seeds, s.rootDepth(), -boundless, boundless)/seedWorth + seeds + 1) / 2
	least, most := 0, seeds
	for least < most && s.err == nil {
		need := min(max(guess, least+1), most)
		guess = 0
		for i := 0; i < len(sowings) && guess < need && s.err == nil; i++ {
			if guess = max(guess, int(s.follow(sowings[i], need).share)); guess >= need {
				// The earlier sowings fall short of this one, and so are out.
				sowings, least = sowings[i:], guess
			}
		}
		if guess < need {
			most = guess
		}
	}
	return sowings[0], least
}

package aliguli

// nodeEffort is what a node's look-ups cost, as a number of sowings.
const nodeEffort = 5

// search is one goroutine's exact.Search of a root board.
type search struct {
	// stop is called often. Its error ends the search.
	stop  func() error
	err   error
	table table
	// effort measures the work done, in sowings. From an empty table it is the same on every machine.
	nodes, effort uint64
	root          sowing
	// first holds the root's sowings by pit, and pits their order.
	first [rowPits]sowing
	pits  [rowPits]uint8
	rings [2]ring
	// laid is the most seeds that the rings are ready for.
	laid int
}

// begin sets up an unfinished board.
func (s *search) begin(stop func() error, t table, at state) {
	b, set := at.board, at.setting
	s.stop, s.table, s.nodes, s.effort = stop, t, 0, 0
	s.err = stop()
	near, other := &s.rings[0], &s.rings[1]
	if other.setting == set {
		near, other = other, near
	}
	if near.setting != set || s.laid < b.Total() {
		s.laid = b.Total()
		near.lay(set, s.laid)
		other.lay(set.turned(), s.laid)
		near.turned, other.turned = other, near
	}
	s.root = sowing{board: b, ring: near, left: uint8(b.Total())}
}

// open sows a pit of the root.
func (s *search) open(pit uint8) *sowing {
	m := &s.first[pit]
	if s.sow(&s.root, pit, m); !m.over {
		s.setKey(m)
	}
	return m
}

func (s *search) Reaches(pit uint8, need int) bool {
	return int(s.follow(s.open(pit), need).share) >= need
}

func (s *search) Share(pit uint8) int {
	s.open(pit)
	_, share := s.narrow([]uint8{pit})
	return share
}

func (s *search) Best() (pit uint8, share int) {
	pits := s.pits[:0]
	for filled := s.root.Own.Occupied(); filled != 0; filled = filled.Rest() {
		pits = append(pits, s.open(filled.First()).pit)
	}
	s.order(&s.first, pits, int(s.root.left), s.rootDepth())
	return s.narrow(pits)
}

func (s *search) rootDepth() int { return min(int(s.root.left)/4, 6) }

// narrow proves the best of some opened pits by MTD(f): it tests one need after
// another, starting from an estimate of the first pit, until the bounds meet.
func (s *search) narrow(pits []uint8) (pit uint8, share int) {
	seeds := int(s.root.left)
	guess := (s.estimate(&s.first[pits[0]], seeds, s.rootDepth(), -boundless, boundless)/seedWorth + seeds + 1) / 2
	least, most := 0, seeds
	for least < most && s.err == nil {
		need := min(max(guess, least+1), most)
		guess = 0
		for i := 0; i < len(pits) && guess < need && s.err == nil; i++ {
			if guess = max(guess, int(s.follow(&s.first[pits[i]], need).share)); guess >= need {
				// The earlier pits fall short of this one, and so are out.
				pits, least = pits[i:], guess
			}
		}
		if guess < need {
			most = guess
		}
	}
	return pits[0], least
}

package aliguli

import "math/bits"

// proof bounds a share: the seeds now on the board that a player ends up with.
// It is the least share if it reaches what was needed, and otherwise the most.
type proof struct {
	share uint8
	// span is the longest run of quiet sowings that the proof starts with. The
	// proof holds at every count of quiet sowings that leaves room for that run,
	// so one search serves a board however it was reached.
	span uint8
}

// stalled is the span of a proof that met the quiet limit, and so holds at its own count alone.
const stalled = quietLimit

// or joins the bounds of two sowings that both fall short.
func (p proof) or(q proof) proof { return proof{max(p.share, q.share), max(p.span, q.span)} }

// setKey gives a sowing its key, and starts to fetch its facts.
func (s *search) setKey(m *sowing) {
	m.key = s.table.key(m.ring, m.Own, m.Other, m.sown, 0)
	s.table.prefetch(m.key)
}

func (s *search) pinnedKey(m *sowing) key {
	return s.table.key(m.ring, m.Own, m.Other, m.sown, m.quiet+1)
}

// lookup looks for a proof that decides whether the mover at m gets need.
func (s *search) lookup(m *sowing, need int) (proof, bool) {
	f := s.table.find(m.key)
	reached, short := int(f.least.share) >= need, int(f.most.share) < need
	switch {
	case !reached && !short:
		return proof{}, false
	case reached && m.quiet+f.least.span < quietLimit:
		return f.least, true
	case short && m.quiet+f.most.span < quietLimit:
		return f.most, true
	}
	if f = s.table.find(s.pinnedKey(m)); int(f.least.share) >= need {
		return f.least, true
	}
	return f.most, int(f.most.share) < need
}

// follow decides whether a sowing, whose key is set, wins its sower at least need seeds.
func (s *search) follow(m *sowing, need int) proof {
	switch {
	case m.over || int(m.gain) >= need:
		return m.banked()
	case int(m.gain)+int(m.left) < need:
		return proof{share: m.gain + m.left}
	}
	return m.toParent(s.decide(m, m.childNeed(need)))
}

// decide is prove, unless the table has the answer.
func (s *search) decide(at *sowing, need int) proof {
	if p, known := s.lookup(at, need); known {
		return p
	}
	return s.prove(at, need)
}

// poll counts a node, and now and then sees whether to stop.
func (s *search) poll() {
	const pollEvery = 64
	if s.nodes++; s.nodes%pollEvery == 0 && s.err == nil {
		s.err = s.stop()
	}
	s.effort += nodeEffort
}

// prove decides whether the mover gets need, from 1 to all the seeds, and
// remembers it. Its result means nothing once s.err is set.
func (s *search) prove(at *sowing, need int) proof {
	start := s.nodes
	s.poll()
	p := s.expand(at, need)
	if s.err != nil {
		return proof{}
	}
	reached, work := int(p.share) >= need, uint8(bits.Len64(s.nodes-start))
	s.table.keep(at.key, p, reached, work)
	if p.span == stalled {
		s.table.keep(s.pinnedKey(at), p, reached, work)
	}
	return p
}

// expand tries the cheap ways to reach need before the costly one: what each
// sowing captures, then what the table knows of it, then a search of the rest.
func (s *search) expand(at *sowing, need int) proof {
	var sowings [rowPits]sowing
	var most proof
	n := 0
	for pits := at.Own.Occupied(); pits != 0; pits = pits.Rest() {
		m := &sowings[n]
		s.sow(at, pits.First(), m)
		switch {
		case int(m.gain) >= need:
			return m.banked()
		case m.over:
			most = most.or(m.banked())
		case int(m.gain)+int(m.left) < need:
			most = most.or(proof{share: m.gain + m.left})
		default:
			s.setKey(m)
			n++
		}
	}

	// Indexes, unlike pointers, let the sowings stay on the stack.
	var undecided [rowPits]uint8
	open := 0
	for i := range n {
		m := &sowings[i]
		p, known := s.lookup(m, m.childNeed(need))
		if !known {
			undecided[open] = uint8(i)
			open++
			continue
		}
		if p = m.toParent(p); int(p.share) >= need {
			return p
		}
		most = most.or(p)
	}

	if open > 1 {
		s.order(&sowings, undecided[:open], int(at.left), lookahead(int(at.left), need))
	}
	for i := 0; i < open && s.err == nil; i++ {
		var p proof
		if m := &sowings[undecided[i]]; i == 0 {
			p = m.toParent(s.prove(m, m.childNeed(need)))
		} else {
			// Searching the earlier sowings may have decided this one.
			p = s.follow(m, need)
		}
		if int(p.share) >= need {
			return p
		}
		most = most.or(p)
	}
	return most
}

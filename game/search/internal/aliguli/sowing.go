package aliguli

// sowing is what came of sowing one pit. Unless it is over, it is also a node
// of the search: the board, as whoever sows next sees it.
type sowing struct {
	board
	ring *ring
	// key is set by search.setKey.
	key key
	pit uint8
	// gain counts the sower's seeds, swept ones too, and left those that stayed on the board.
	// The rest are the opponent's.
	gain, left uint8
	// again means that the sower sows next, and over that the round has ended.
	again, over bool
}

// sow plays a pit of from into m.
func (s *search) sow(from *sowing, pit uint8, m *sowing) {
	s.effort++
	r := from.ring
	// Without pasus, nothing is given away and only a reaping takes seeds.
	own, other, given, reaped := from.Own, from.Other, uint8(0), true
	var ends bool
	if r.setting.house.pasu > 0 {
		own, other, given, reaped, ends = r.sowWithPasus(own, other, pit)
	} else if own, other, ends = r.sow(own, other, pit); !ends {
		s.err = errEndless
	}
	left := uint8((own + other).Total())
	again, sown, quiet := false, uint8(0), uint8(0)
	if left == from.left {
		quiet = from.quiet + 1
	} else if reaped && from.sown+1 < r.setting.saadas {
		again, sown = true, from.sown+1
	}
	m.pit, m.gain, m.left, m.quiet = pit, from.left-left-given, left, quiet
	due := other
	if again {
		due = own
	}
	if m.over = !ends || left <= 1 || quiet == quietLimit || due == 0 && r.setting.emptySideEnds; m.over {
		m.gain += uint8(own.Total())
		return
	}
	if due == 0 {
		again, sown = !again, 0
	}
	if !again {
		own, other, r = other, own, r.turned
	}
	m.Own, m.Other, m.ring, m.again, m.sown = own, other, r, again, sown
}

// childNeed turns the share that the sower needs into the one that decides it for whoever sows next.
func (m *sowing) childNeed(need int) int {
	if m.again {
		return need - int(m.gain)
	}
	return int(m.gain) + int(m.left) - need + 1
}

// toParent turns a proof for whoever sows next into one for the sower.
func (m *sowing) toParent(p proof) proof {
	if !m.again {
		p.share = m.left - p.share
	}
	p.share += m.gain
	if p.span = min(p.span+1, stalled); m.quiet == 0 {
		p.span = 0
	}
	return p
}

// banked proves the sower's gain so far, which is exact if the round is over.
func (m *sowing) banked() proof {
	if m.quiet == quietLimit {
		return proof{m.gain, stalled}
	}
	return proof{m.gain, 0}
}

package aliguli

import (
	"context"
	"math/bits"
)

type search struct {
	ctx   context.Context
	err   error
	table *table
	nodes uint64
	rings [2]ring
}

// sowing is what came of sowing one pit.
type sowing struct {
	board
	pit, gain   uint8
	again, over bool
}

func (s *search) sow(r *ring, b board, pit uint8) sowing {
	own, far, ends := r.sow(b.own, b.far, pit)
	if !ends {
		s.err = errEndless
	}
	left := (own + far).seeds()
	m := sowing{pit: pit, gain: uint8(b.seeds() - left)}
	if m.gain == 0 {
		m.quiet = b.quiet + 1
	} else if b.sown+1 < r.setting.saadas {
		m.again, m.sown = true, b.sown+1
	}
	stuck := m.again && own == 0 || !m.again && far == 0
	if left <= 1 || m.quiet == quietLimit || stuck && r.setting.emptySideEnds {
		m.over, m.gain = true, m.gain+uint8(own.seeds())
		return m
	}
	if stuck {
		m.again, m.sown = !m.again, 0
	}
	if m.own, m.far = far, own; m.again {
		m.own, m.far = own, far
	}
	return m
}

func (s *search) after(r *ring, m sowing, need int) int {
	gain := int(m.gain)
	switch {
	case m.over:
		return gain
	case m.again:
		return gain + s.bound(r, m.board, need-gain)
	}
	all := gain + m.seeds()
	return all - s.bound(r.turned, m.board, all-need+1)
}

func (s *search) bound(r *ring, b board, need int) int {
	if need <= 0 {
		return 0
	}
	if seeds := b.seeds(); need > seeds {
		return seeds
	}
	k := keyOf(b, r.setting)
	e, _ := s.table.find(k)
	if int(e.lo) >= need {
		return int(e.lo)
	}
	if int(e.hi) < need {
		return int(e.hi)
	}
	start := s.nodes
	if s.nodes++; s.nodes&1023 == 0 && s.err == nil {
		s.err = s.ctx.Err()
	}
	var moves [rowPits]sowing
	n := 0
	for filled := b.own.filled(); filled != 0; filled &= filled - 1 {
		m := s.sow(r, b, uint8(bits.TrailingZeros64(filled)>>3))
		i := n
		for ; i > 0 && moves[i-1].pit != e.pit && (m.pit == e.pit || moves[i-1].gain < m.gain); i-- {
			moves[i] = moves[i-1]
		}
		moves[i] = m
		n++
	}
	best := -1
	for i := 0; i < n && best < need && s.err == nil; i++ {
		if v := s.after(r, moves[i], need); v > best {
			best, e.pit = v, moves[i].pit
		}
	}
	if s.err != nil {
		return 0
	}
	if best >= need {
		e.lo = uint8(best)
	} else {
		e.hi = uint8(best)
	}
	e.work = max(e.work, uint8(bits.Len64(s.nodes-start)))
	s.table.keep(k, e)
	return best
}

// share proves what the sower gets of the seeds that were in play.
func (s *search) share(r *ring, m sowing, lo, hi, guess int) int {
	for lo < hi && s.err == nil {
		need := min(max(guess, lo+1), hi)
		if guess = s.after(r, m, need); guess >= need {
			lo = guess
		} else {
			hi = guess
		}
	}
	return lo
}

package aliguli

import (
	"bytes"
	"log"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"mancala/game/search/internal/exact"
)

const (
	bookSeeds = 5
	// bookEffort is the effort from which a board goes in the book: some 40 ms.
	bookEffort = 1_000_000
	// bookMemory is small, so that a board found cheap is cheap on any host.
	bookMemory = 4 << 20
	// slowMemory is for slowOptions, whose boards are solved from one table, and all kept.
	slowMemory = 512 << 20
)

// slowOptions is the usual Ali Guli Mane and Pallanguzhi, but with slowHouse.
var slowOptions = []matchOptions{{bookSeeds, 2, false, slowHouse}, {bookSeeds, 1, true, slowHouse}}

// BookOptions says how far from the start of a round to look for costly boards.
type BookOptions struct {
	// Pits is the most pits that the poorer player fills. The richer always fills seven.
	Pits int
	// Sowings is how deep to follow every choice of both seats.
	Sowings int
	// Seeds is down to how many seeds in play to follow the best choices of
	// one seat against every choice of the other.
	Seeds int
	// SlowSeeds is the same for the first round under slowOptions, or 0 to leave those out.
	SlowSeeds int
}

// MakeBook solves the openings of the rounds with five seeds a pit, on all cores,
// and gives the contents of the book's file. They are the same on every machine.
func MakeBook(o BookOptions) ([]byte, error) {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	all := optionsWith(bookSeeds, bookSeeds)
	rounds := make([][][]byte, len(all)*o.Pits)
	for i := range rounds {
		group.Go(func() error {
			m := newBookMaker(o)
			err := m.cover(all[i%len(all)], uint8(o.Pits-i/len(all)))
			rounds[i] = m.entries
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	for i := 0; i < len(slowOptions) && o.SlowSeeds > 0; i++ {
		m := newBookMaker(BookOptions{Seeds: o.SlowSeeds})
		m.table, m.keepsAll = newTable(slowMemory), true
		if err := m.cover(slowOptions[i], rowPits); err != nil {
			return nil, err
		}
		rounds = append(rounds, m.entries)
	}
	entries := slices.Concat(rounds...)
	slices.SortFunc(entries, bytes.Compare)
	return slices.Concat(entries...), nil
}

// bookMaker walks one kind of round, solving each board from an empty table.
type bookMaker struct {
	BookOptions
	search search
	table  table
	// solved holds, of the best pits, at least those that the walk follows.
	solved  map[state]exact.Answer
	walked  map[visit]bool
	entries [][]byte
	// keepsAll takes every board to be costly, and so has no need to empty the table.
	keepsAll bool
}

type visit struct {
	state
	// perfect means that the mover plays only the best pits.
	perfect bool
}

func newBookMaker(o BookOptions) *bookMaker {
	return &bookMaker{BookOptions: o, table: newTable(bookMemory), solved: map[state]exact.Answer{}, walked: map[visit]bool{}}
}

func (m *bookMaker) cover(o matchOptions, pits uint8) error {
	for _, start := range o.starts(pits) {
		// A start is kept even when cheap, so that every game opens at once.
		m.solve(start, 0)
		m.walkAll(start, m.Sowings)
		m.walkBest(visit{start, true})
		m.walkBest(visit{start, false})
	}
	log.Printf("%s, %d pits: solved %d boards and kept %d", o, pits, len(m.solved), len(m.entries))
	return m.search.err
}

func (m *bookMaker) walkAll(at state, sowings int) {
	m.solve(at, bookEffort)
	if sowings > 0 {
		for _, next := range m.successors(visit{at, false}) {
			m.walkAll(next.state, sowings-1)
		}
	}
}

func (m *bookMaker) walkBest(at visit) {
	if at.Total() < m.Seeds || m.walked[at] {
		return
	}
	m.walked[at] = true
	for _, next := range m.successors(at) {
		m.walkBest(next)
	}
}

// successors lists where the mover's choices lead within the round.
func (m *bookMaker) successors(at visit) (next []visit) {
	follow := exact.Answer{Places: 1<<rowPits - 1}
	if at.perfect {
		follow = m.solve(at.state, bookEffort)
	}
	if m.search.err != nil {
		return nil
	}
	m.search.begin(never, m.table, at.state)
	for pits := at.Own.Occupied(); pits != 0; pits = pits.Rest() {
		if to := m.search.open(pits.First()); follow.Has(to.pit) && !to.over {
			next = append(next, visit{state{to.board, to.ring.setting}, at.perfect == to.again})
		}
	}
	return next
}

// solve makes an entry of the answer for a board that takes at least so much effort.
func (m *bookMaker) solve(at state, keepFrom uint64) exact.Answer {
	s := &m.search
	if known, ok := m.solved[at]; ok || s.err != nil {
		return known
	}
	if !m.keepsAll {
		clear(m.table)
	}
	s.begin(never, m.table, at)
	_, share := s.Best()
	keep, found := m.keepsAll || s.effort >= keepFrom, exact.Answer{Share: uint8(share)}
	for pits := at.Own.Occupied(); pits != 0; pits = pits.Rest() {
		if to := s.open(pits.First()); (keep || int(to.left) >= m.Seeds) && s.Reaches(to.pit, share) {
			found.Places |= 1 << to.pit
		}
	}
	if m.solved[at] = found; keep {
		key := at.bookKey()
		m.entries = append(m.entries, append(key[:], found.Share, found.Places))
	}
	return found
}

package aliguli

import (
	"context"
	"fmt"
	"io"
	"maps"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
)

const (
	bookSeeds  = 5
	mostSaadas = 4
	// dear is the effort from which a board goes in the book: some 40 ms.
	dear = 1_000_000
	// surveyMemory is small, so that a board found cheap is cheap on any host.
	surveyMemory = 4 << 20
)

// BookOptions says how far from the start of a round to look for dear positions.
type BookOptions struct {
	// Sowings is how deep to follow every choice of both seats.
	Sowings int
	// Seeds is down to how many seeds in play to follow the best choices of
	// one seat against every choice of the other.
	Seeds int
	// Progress gets a line for each kind of round.
	Progress io.Writer
}

// MakeBook solves the openings of every round with five seeds, on all cores, and
// gives the contents of book.bin. The result is the same on every machine.
func MakeBook(ctx context.Context, o BookOptions) ([]byte, error) {
	var mu sync.Mutex
	answers := map[heading]answer{}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, round := range roundKinds() {
		group.Go(func() error {
			v := newSurvey(ctx, o)
			if err := v.cover(round); err != nil {
				return err
			}
			mu.Lock()
			defer mu.Unlock()
			maps.Copy(answers, v.kept)
			_, err := fmt.Fprintf(o.Progress, "%s: solved %d, kept %d, dearest %d sowings\n", round, len(v.solved), len(v.kept), v.dearest)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return bind(answers), nil
}

func bind(answers map[heading]answer) []byte {
	bound := make([]byte, 0, len(answers)*entryBytes)
	for _, h := range slices.SortedFunc(maps.Keys(answers), func(a, b heading) int { return slices.Compare(a[:], b[:]) }) {
		bound = append(append(bound, h[:]...), answers[h].share, answers[h].pits)
	}
	return bound
}

// roundKind is a way for a round to start. The richer player always fills
// seven pits, and the poorer fills so many from their left.
type roundKind struct {
	pits, saadas  uint8
	emptySideEnds bool
}

func roundKinds() (kinds []roundKind) {
	for pits := uint8(rowPits); pits > 0; pits-- {
		for saadas := uint8(1); saadas <= mostSaadas; saadas++ {
			kinds = append(kinds, roundKind{pits, saadas, false}, roundKind{pits, saadas, true})
		}
	}
	return kinds
}

func (k roundKind) String() string {
	return fmt.Sprintf("7 pits against %d, saadas %d, empty side ends %t", k.pits, k.saadas, k.emptySideEnds)
}

// stand is a board with its setting.
type stand struct {
	board   board
	setting setting
}

// starts gives the first board with the poorer player to move, and with the richer.
func (k roundKind) starts() [2]stand {
	const full row = bookSeeds * lowBits
	short := full >> (8 * (rowPits - k.pits))
	set := setting{closed: 1<<rowPits - 1<<k.pits, saadas: k.saadas, emptySideEnds: k.emptySideEnds}
	return [2]stand{{board{own: short, far: full}, set}, {board{own: full, far: short}, set.turned()}}
}

// survey walks one kind of round, solving each board from an empty table.
type survey struct {
	ctx     context.Context
	options BookOptions
	search  search
	table   table
	// solved holds, of the best pits, at least those that the walk follows.
	solved, kept map[heading]answer
	walked       map[visit]bool
	dearest      uint64
}

type visit struct {
	stand
	// perfect means that the mover plays only the best pits.
	perfect bool
}

func newSurvey(ctx context.Context, o BookOptions) *survey {
	return &survey{
		ctx: ctx, options: o, table: newTable(surveyMemory),
		solved: map[heading]answer{}, kept: map[heading]answer{}, walked: map[visit]bool{},
	}
}

func (v *survey) cover(round roundKind) error {
	for _, start := range round.starts() {
		// A start is kept even when cheap, so that every game opens at once.
		v.solve(start, 0)
		v.walkAll(start, v.options.Sowings)
		v.walkBest(visit{start, true})
		v.walkBest(visit{start, false})
	}
	return v.search.err
}

func (v *survey) walkAll(at stand, sowings int) {
	v.solve(at, dear)
	if sowings > 0 {
		for _, next := range v.onward(visit{at, false}) {
			v.walkAll(next.stand, sowings-1)
		}
	}
}

func (v *survey) walkBest(at visit) {
	if at.board.seeds() < v.options.Seeds || v.walked[at] {
		return
	}
	v.walked[at] = true
	for _, next := range v.onward(at) {
		v.walkBest(next)
	}
}

// onward lists where the mover's choices lead within the round.
func (v *survey) onward(at visit) (next []visit) {
	follow := answer{pits: 1<<rowPits - 1}
	if at.perfect {
		follow = v.solve(at.stand, dear)
	}
	if v.search.err != nil {
		return nil
	}
	v.search.begin(v.ctx, v.table, at.board, at.setting)
	for pits := at.board.own.filled(); pits != 0; pits = pits.rest() {
		if m := v.search.open(pits.first()); follow.has(m.pit) && !m.over {
			next = append(next, visit{stand{m.board, m.ring.setting}, at.perfect == m.again})
		}
	}
	return next
}

// solve keeps the answer for a board that takes at least so much effort.
func (v *survey) solve(at stand, keepFrom uint64) answer {
	s, h := &v.search, headingOf(at.board, at.setting)
	if known, ok := v.solved[h]; ok || s.err != nil {
		return known
	}
	clear(v.table)
	s.begin(v.ctx, v.table, at.board, at.setting)
	_, share := s.best()
	v.dearest = max(v.dearest, s.effort)
	keep, found := s.effort >= keepFrom, answer{share: uint8(share)}
	for pits := at.board.own.filled(); pits != 0; pits = pits.rest() {
		if m := s.open(pits.first()); (keep || int(m.left) >= v.options.Seeds) && s.reaches(m.pit, share) {
			found.pits |= 1 << m.pit
		}
	}
	if v.solved[h] = found; keep {
		v.kept[h] = found
	}
	return found
}

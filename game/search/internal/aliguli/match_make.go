package aliguli

import (
	"errors"
	"fmt"
	"log"
	"slices"
	"strings"

	"mancala/game"
	"mancala/game/search/internal/exact"
)

// One set of options gets matchEffort, some 20 s, and each search after that only leastEffort.
const matchEffort, leastEffort = 400_000_000, 2_000_000

var errEffort = errors.New("the search has had its share of effort")

// never is the stop function of a search that runs to its end.
func never() error { return nil }

// optionsWith lists every set of options with no house rules, within a range of seeds a pit.
func optionsWith(fewest, most uint8) (all []matchOptions) {
	const mostSaadas = 4
	for seeds := fewest; seeds <= most; seeds++ {
		for saadas := uint8(1); saadas <= mostSaadas; saadas++ {
			all = append(all, matchOptions{seeds, saadas, false, house{}}, matchOptions{seeds, saadas, true, house{}})
		}
	}
	return all
}

// solvedOptions lists those that have outlooks: any with no house rules, and Pallanguzhi's with any seeds.
func solvedOptions(mostSeeds uint8) (all []matchOptions) {
	o := optionsOf(game.Pallanguzhi.Rules())
	for o.seeds = 2; o.seeds <= mostSeeds; o.seeds++ {
		all = append(append(all, optionsWith(o.seeds, o.seeds)...), o)
	}
	return all
}

// starts gives a round's first board with the poorer player to move, and with the richer.
// The poorer fills so many pits from their left.
func (o matchOptions) starts(pits uint8) [2]state {
	full := exact.Row(o.seeds) * exact.EveryPit
	b := exact.Board{Own: full >> (8 * (rowPits - pits)), Other: full}
	set := setting{closed: 1<<rowPits - 1<<pits, saadas: o.saadas, emptySideEnds: o.emptySideEnds, house: o.house}
	return [2]state{{board{Board: b}, set}, {board{Board: b.Turned()}, set.turned()}}
}

// MakeMatches solves the match under the solvedOptions with up to so many
// seeds a pit, and gives the contents of their file. They are the same on every machine.
func MakeMatches(mostSeeds uint8) (text []byte, err error) {
	// What a table holds decides where a search gives up, so each house keeps its own.
	tables := map[house]table{{}: newTable(48 << 20), houseOf(game.Pallanguzhi.Rules()): newTable(48 << 20)}
	for _, o := range solvedOptions(mostSeeds) {
		b := newMatchMaker(tables[o.house], o)
		if text = append(text, b.lines()...); b.err != nil {
			return nil, b.err
		}
		log.Printf("%s: %d sowings", o, b.effort)
	}
	return text, nil
}

// matchMaker solves the match under one set of options.
type matchMaker struct {
	options matchOptions
	table   table
	search  search
	// greedy has a best pit and the greatest share for each first board.
	greedy map[state]greedyMove
	effort uint64
	err    error
}

type greedyMove struct {
	pit   uint8
	share int
}

func newMatchMaker(t table, o matchOptions) *matchMaker {
	return &matchMaker{options: o, table: t, greedy: map[state]greedyMove{}}
}

func (b *matchMaker) lines() string {
	var text string
	var earlier []outlook
	for next := lastOutlook(b.options.total()); b.err == nil; earlier = append(earlier, next) {
		next = b.extend(b.undecided(), next, 0, b.solve)
		if text += fmt.Sprintf("%s %d %s\n", b.options, len(earlier)+1, next); slices.Contains(earlier, next) {
			break
		}
	}
	return fmt.Sprintf("%s all %s\n", b.options, b.unlimited()) + text
}

// undecided is the outlook that knows only that whoever cannot fill a pit has lost.
func (b *matchMaker) undecided() outlook {
	seeds := int(b.options.seeds)
	return outlook(strings.Repeat(string(firstLoss), seeds) + strings.Repeat(string(drawn), b.options.total()+1-2*seeds) + strings.Repeat(string(firstWin), seeds))
}

// unlimited works back from the ends of the match. What is never decided is an endless draw.
func (b *matchMaker) unlimited() outlook {
	known := b.undecided()
	for letter := byte(0); ; letter++ {
		for before := outlook(""); known != before; {
			before, known = known, b.extend(known, known, letter, b.solveGreedily)
		}
		more := b.extend(known, known, letter+1, b.solve)
		retried := outlook(strings.ReplaceAll(string(more), string(unproved), string(drawn)))
		if retried == known {
			return more
		}
		known = retried
	}
}

// extend fills in the draws of an outlook that solve decides, given the next round's. It marks them with the letter so far from A.
func (b *matchMaker) extend(known, next outlook, letter byte, solve func(state, []worth) (least, most worth)) outlook {
	results := []byte(known)
	for held, result := range results {
		if result != drawn || b.err != nil {
			continue
		}
		start := b.start(held)
		all := worths(next, false, held-start.Own.Total(), start.Total())
		for share, w := range all {
			all[share] = min(max(w, -1), 1)
		}
		switch least, most := solve(start, all); {
		case least > 0:
			results[held] = firstWin + letter
		case most < 0:
			results[held] = firstLoss + letter
		case least < most:
			results[held] = unproved
		}
	}
	return outlook(results)
}

// start gives the first board of a round for a starter who holds so many seeds.
func (b *matchMaker) start(held int) state {
	o := b.options
	poorer := min(held, o.total()-held)
	starts := o.starts(uint8(poorer) / o.seeds)
	if held == poorer {
		return starts[0]
	}
	return starts[1]
}

// solveGreedily gives a win or a loss only if the winner gets it by taking the most, and otherwise a draw.
func (b *matchMaker) solveGreedily(start state, all []worth) (least, most worth) {
	share := b.takeMost(start).share
	w := max(slices.Min(all[share:]), 0) + min(slices.Max(all[:share+1]), 0)
	return w, w
}

func (b *matchMaker) solve(start state, all []worth) (least, most worth) {
	m := b.takeMost(start)
	// A limit on effort, unlike one on time, ends a search at the same point on every machine.
	limit := max(matchEffort-min(b.effort, matchEffort), leastEffort)
	stop := func() error {
		if b.search.effort > limit {
			return errEffort
		}
		return nil
	}
	b.run(stop, start, func(s *search) { least, most, _ = s.bestWorth(all, m.pit, m.share, rowPits) })
	return least, most
}

func (b *matchMaker) takeMost(start state) greedyMove {
	m, known := b.greedy[start]
	if !known {
		b.run(never, start, func(s *search) { m.pit, m.share = s.Best() })
		b.greedy[start] = m
	}
	return m
}

func (b *matchMaker) run(stop func() error, start state, work func(*search)) {
	b.search.begin(stop, b.table, start)
	work(&b.search)
	if b.effort += b.search.effort; b.err == nil && !errors.Is(b.search.err, errEffort) {
		b.err = b.search.err
	}
}

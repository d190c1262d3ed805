package kalah

import (
	"container/heap"
	"context"
	"encoding/binary"
	"log"
	"math"
	"slices"

	"mancala/game"
	"mancala/game/search/internal/exact"
)

// BookOptions says what goes in a book. Costs are in nodes, with the endgame table used in play.
type BookOptions struct {
	// Keep is the cost from which a board is kept, and Visit the expected cost from which it is solved at all.
	Keep, Visit float64
	// TableSeeds sizes the endgame table. One larger than in play shortens the work.
	TableSeeds int
	// Memory is the bytes of the memo that the costliest boards share.
	Memory int
}

// MakeBook gives the contents of a book's file. From either seat it follows
// the best moves and every reply, the likeliest to be costly first.
func MakeBook(rules game.Rules, o BookOptions) ([]byte, error) {
	// savingPerSeed is about how much each further seed in the endgame table shrinks a solve.
	const savingPerSeed = 1.33
	m := &bookMaker{BookOptions: o, kind: kindOf(rules), saving: math.Pow(savingPerSeed, float64(o.TableSeeds-mostTableSeeds))}
	var err error
	if m.table, err = makeTable(context.Background(), m.kind, o.TableSeeds, func(int, int) {}); err != nil {
		return nil, err
	}
	defer m.table.free()
	m.small, m.shared = heapMemo(2<<20), heapMemo(o.Memory)

	start, solved := exact.Pack(rules.Start(game.South)), map[exact.Board]bool{}
	heap.Push(&m.waiting, candidate{start, math.Inf(1)})
	m.queueReplies(start, func(exact.Board) float64 { return math.Inf(1) })
	var made book
	for len(m.waiting) > 0 && m.waiting[0].cost >= o.Visit {
		next := heap.Pop(&m.waiting).(candidate)
		if solved[next.board] {
			continue
		}
		answer, cost := m.solve(next)
		if solved[next.board] = true; cost >= o.Keep {
			made = append(made, bookEntry(m.kind.Rank(next.board), answer))
		}
		m.queueSuccessors(candidate{next.board, cost}, answer)
		if len(solved)%1000 == 0 {
			log.Printf("solved %d boards and kept %d; now at %.0f nodes", len(solved), len(made), next.cost)
		}
	}
	slices.Sort(made)
	return binary.Append(nil, binary.LittleEndian, made)
}

type bookMaker struct {
	BookOptions
	kind          *kind
	table         *table
	small, shared *memo
	// saving is how many nodes in play a node here stands for.
	saving  float64
	waiting candidates
}

// candidate is a board on which the CPU may have to move, and its cost, guessed until it is solved.
type candidate struct {
	board exact.Board
	cost  float64
}

// candidates is a heap with the costliest on top.
type candidates []candidate

func (c candidates) Len() int           { return len(c) }
func (c candidates) Less(i, j int) bool { return c[i].cost > c[j].cost }
func (c candidates) Swap(i, j int)      { c[i], c[j] = c[j], c[i] }
func (c *candidates) Push(x any)        { *c = append(*c, x.(candidate)) }
func (c *candidates) Pop() any {
	last := (*c)[len(*c)-1]
	*c = (*c)[:len(*c)-1]
	return last
}

// solve finds a board's best pits and its cost: from an empty memo, unless it is plainly costly.
func (m *bookMaker) solve(c candidate) (exact.Answer, float64) {
	plainlyCostly := 2 * m.Keep
	if c.cost < 2*plainlyCostly {
		clear(m.small.buckets)
		s := &search{kind: m.kind, memo: m.small, table: m.table, root: c.board}
		s.limit(plainlyCostly / m.saving)
		if pit, share := s.Best(); s.err == nil {
			return m.withEquals(s, pit, share, float64(s.nodes)*m.saving)
		}
	}
	const sharedSaving = 1.5 // The shared memo saves about this factor.
	s := &search{kind: m.kind, memo: m.shared, table: m.table, root: c.board}
	s.limit(math.Inf(1))
	pit, share := s.Best()
	return m.withEquals(s, pit, share, max(float64(s.nodes)*m.saving*sharedSaving, plainlyCostly))
}

// withEquals adds the other pits that are as good. Outside the book the CPU may
// play any of them, so all must be found; inside, only those that come cheaply are.
func (m *bookMaker) withEquals(s *search, best uint8, share int, cost float64) (exact.Answer, float64) {
	if s.limit(math.Inf(1)); cost >= m.Keep {
		s.limit(1.3*float64(s.nodes) + m.Keep/m.saving)
	}
	answer := exact.Answer{Share: uint8(share), Places: 1 << best}
	for _, pit := range s.ranked(share) {
		if pit != best && s.Reaches(pit, share) && s.err == nil {
			answer.Places |= 1 << pit
		}
	}
	return answer, math.Floor(cost)
}

// queueSuccessors queues the boards on which the CPU could move next, after one of its best moves.
func (m *bookMaker) queueSuccessors(parent candidate, best exact.Answer) {
	const againFactor = 2.1 // A board is this much costlier for being the rest of the same turn.
	for pit := range m.kind.pits {
		switch after, _, again := m.kind.sow(parent.board, pit); {
		case !best.Has(pit) || over(after):
		case again:
			heap.Push(&m.waiting, candidate{after, againFactor * m.forecast(parent, after)})
		default:
			m.queueReplies(after.Turned(), func(b exact.Board) float64 { return m.forecast(parent, b) })
		}
	}
}

// queueReplies queues every board that the opponent's whole turn can leave.
func (m *bookMaker) queueReplies(b exact.Board, cost func(exact.Board) float64) {
	for pits := b.Own.Occupied(); pits != 0; pits = pits.Rest() {
		switch after, _, again := m.kind.sow(b, pits.First()); {
		case over(after):
		case again:
			m.queueReplies(after, cost)
		default:
			heap.Push(&m.waiting, candidate{after.Turned(), cost(after.Turned())})
		}
	}
}

// forecast guesses a board's cost from its shape and the cost of the board that
// led to it. The coefficients are a least-squares fit to solves of 6 pits of 4.
func (m *bookMaker) forecast(parent candidate, b exact.Board) float64 {
	before := parent.cost + 1
	if parent.cost >= 2*m.Keep {
		// The shared memo may have made the parent look far cheaper than is usual for its seeds.
		before = max(before, 200_000*math.Pow(1.45, float64(parent.board.Total()-40)))
	}
	empty := func(r exact.Row) float64 { return float64(int(m.kind.pits) - r.Occupied().Count()) }
	exponent := -0.9 + 0.43*math.Log(before) + 0.22*float64(b.Total()-parent.board.Total()) +
		0.165*float64(b.Own.Total()) + 0.205*float64(b.Other.Total()) - 0.33*empty(b.Own) - 0.09*empty(b.Other)
	if m.kind.capture == game.CaptureOccupied {
		exponent += 0.3
	}
	return math.Exp(exponent)
}

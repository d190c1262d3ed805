package eval

import (
	"log"

	"mancala/game"
	"mancala/game/search/internal/board"
)

// cycleBudget bounds the boards searched to settle one whose best play repeats a board.
const cycleBudget = 2_000

// MakeEndings gives the contents of the file of Oware's endings with up to so many seeds.
func MakeEndings(mostSeeds int) []byte {
	var round board.Round
	round.Reset(game.Oware.Rules().Start(game.South))
	var takes []uint8
	for seeds := range mostSeeds + 1 {
		l := newLayer(&round, seeds, takes)
		l.narrow()
		cyclic, estimated := 0, 0
		for i := range l.nodes {
			take, settled := l.take(uint32(i))
			takes = append(takes, take)
			if l.nodes[i].least < l.nodes[i].most {
				cyclic++
			}
			if !settled {
				estimated++
			}
		}
		log.Printf("%d seeds: %d boards, %d may repeat, %d estimated", seeds, len(l.nodes), cyclic, estimated)
	}
	packed := make([]byte, (len(takes)+1)/2)
	for i, take := range takes {
		packed[i/2] |= take << (i % 2 * 4)
	}
	return packed
}

// layer is every board with one count of seeds, by rank from the first.
type layer struct {
	seeds uint8
	nodes []node
	// quiet lists, for each board, those that follow its moves that capture nothing.
	quiet  [][]uint32
	budget int
}

type node struct {
	// least and most bound what the mover takes, whatever a repetition would give.
	least, most uint8
	// exit is the most that the mover takes by capturing or ending the game now.
	exit uint8
	// row is what the mover takes if the board comes up twice.
	row    uint8
	onPath bool
}

// newLayer plays every move. takes has the values of all boards with fewer seeds.
func newLayer(round *board.Round, seeds int, takes []uint8) *layer {
	first, count := firstRank(seeds), firstRank(seeds+1)-firstRank(seeds)
	l := &layer{seeds: uint8(seeds), nodes: make([]node, count), quiet: make([][]uint32, count)}
	links := make([]uint32, 0, count*rowPits)
	for i := range count {
		ring, n, start := unrank(first+i), &l.nodes[i], len(links)
		for _, seeds := range ring[:rowPits] {
			n.row += seeds
		}
		from, canMove := round.FromRing(&ring), false
		for pit := range game.Pit(rowPits) {
			var to board.Board
			if !round.Play(&from, pit, &to) {
				continue
			}
			canMove = true
			round.Ring(&to, &ring)
			switch next, left := rank(&ring); {
			case to.Over():
				n.exit = max(n.exit, uint8((seeds+round.Lead(&to, game.South))/2))
			case left < seeds:
				n.exit = max(n.exit, l.seeds-takes[next])
			default:
				links = append(links, next-first)
			}
		}
		if !canMove {
			n.exit = n.row
		}
		n.least, n.most, l.quiet[i] = n.exit, l.seeds, links[start:]
	}
	return l
}

// narrow brings the bounds together until none changes. They meet unless best play can repeat a board.
func (l *layer) narrow() {
	for changed := true; changed; {
		changed = false
		for i := range l.nodes {
			n := &l.nodes[i]
			if n.least == n.most {
				continue
			}
			least, most := n.exit, n.exit
			for _, next := range l.quiet[i] {
				least, most = max(least, l.seeds-l.nodes[next].most), max(most, l.seeds-l.nodes[next].least)
			}
			changed = changed || least != n.least || most != n.most
			n.least, n.most = least, most
		}
	}
}

// take gives a board's value. If the lines that repeat are too many to follow,
// it shares the seeds evenly within the bounds, an odd one going to the fuller row.
func (l *layer) take(i uint32) (take uint8, settled bool) {
	n := &l.nodes[i]
	l.budget = cycleBudget
	for take = n.least; l.reaches(i, take+1) && l.budget > 0; {
		take++
	}
	if l.budget > 0 {
		return take, true
	}
	half := l.seeds / 2
	if n.row > half {
		half = l.seeds - half
	}
	return min(max(half, take), n.most), false
}

// reaches reports whether the mover takes so many seeds, with each keeping their own row when a board repeats.
func (l *layer) reaches(i uint32, need uint8) bool {
	n := &l.nodes[i]
	switch {
	case n.onPath:
		return n.row >= need
	case n.least >= need || n.most < need || l.budget == 0:
		return n.least >= need
	}
	l.budget--
	n.onPath = true
	defer func() { n.onPath = false }()
	for _, next := range l.quiet[i] {
		if !l.reaches(next, l.seeds-need+1) {
			return true
		}
	}
	return false
}

package eval

import (
	"math/rand/v2"

	"mancala/game"
	"mancala/game/search/internal/board"
)

const (
	// Up to randomOpening moves at the start are random, and then one in randomOneIn.
	randomOpening, randomOneIn = 8, 12
	longestGame                = 300
	// laterShare is how much of a board's target comes from those that follow it: the lambda of TD(lambda).
	laterShare = 0.7
	unbounded  = 1 << 20
)

// example is a board, and the margin that the net should give it.
type example struct {
	ring   board.Ring
	margin int16
}

// player plays against itself for the most seeds, and on past the score that would win.
type player struct {
	rules  game.Rules
	round  board.Round
	net    *Net
	depth  int
	random *rand.Rand
}

// turn is one board of a game, what the search made of it, and what the move played took.
type turn struct {
	ring          board.Ring
	margin, taken int
	// best means that the move played was the search's choice, and again that the same seat moves next.
	best, again bool
}

// play adds the boards of one game to examples.
func (p *player) play(start game.Rules, examples []example) []example {
	var turns []turn
	b, opening := p.round.Board(start.Start(game.South)), p.random.IntN(randomOpening+1)
	for !b.Over() && !p.inTable(&b) && len(turns) < longestGame {
		var t turn
		p.round.Ring(&b, &t.ring)
		b = p.round.FromRing(&t.ring)
		var all [game.MaxPits]move
		moves := p.moves(&b, &all)
		var pick int
		t.margin, pick = p.best(moves, p.depth, -unbounded, unbounded)
		if t.best = len(turns) >= opening && p.random.IntN(randomOneIn) > 0; !t.best {
			pick = p.random.IntN(len(moves))
		}
		b, t.again = moves[pick].board, moves[pick].again
		t.taken = board.Seed * p.round.Lead(&b, game.South)
		turns = append(turns, t)
	}
	later := 0.0
	for i := len(turns) - 1; i >= 0; i-- {
		t := turns[i]
		target := float64(t.margin)
		if !t.again {
			later = -later
		}
		if t.best && i < len(turns)-1 {
			target += laterShare * (float64(t.taken) + later - target)
		}
		examples, later = append(examples, example{t.ring, int16(target)}), target
	}
	return examples
}

func (p *player) inTable(b *board.Board) bool {
	return HasEndings(p.rules.Variant()) && p.round.InPlay(b) <= EndingSeeds
}

// move is a board, and its estimate for the seat that moved to it.
type move struct {
	board board.Board
	score int
	again bool
}

// moves lists the legal moves, the best by their estimates first.
func (p *player) moves(b *board.Board, all *[game.MaxPits]move) []move {
	count := 0
	for pit := range game.Pit(p.round.Pits()) {
		var m move
		if !p.round.Play(b, pit, &m.board) {
			continue
		}
		m.score, m.again = p.estimate(&m.board, b.Turn()), m.board.Turn() == b.Turn()
		i := count
		for ; i > 0 && all[i-1].score < m.score; i-- {
			all[i] = all[i-1]
		}
		all[i], count = m, count+1
	}
	return all[:count]
}

func (p *player) estimate(b *board.Board, mover game.Seat) int {
	lead := board.Seed * p.round.Lead(b, mover)
	if b.Over() {
		return lead
	}
	var ring board.Ring
	if p.round.Ring(b, &ring); p.inTable(b) {
		return lead - board.Seed*EndingMargin(&ring)
	}
	if b.Turn() == mover {
		return lead + p.net.Margin(&ring, p.round.Pits())
	}
	return lead - p.net.Margin(&ring, p.round.Pits())
}

// best is an alpha-beta search. It gives the best score and the index of its move.
func (p *player) best(moves []move, depth, alpha, beta int) (score, pick int) {
	score = -unbounded
	for i := 0; i < len(moves) && score < beta; i++ {
		m := &moves[i]
		// Later moves are searched less deeply, unless that shows them to be better.
		found := unbounded
		if i > 0 && depth > 2 {
			found = p.follow(m, depth-2, max(alpha, score), max(alpha, score)+1)
		}
		if found > max(alpha, score) {
			found = p.follow(m, depth-1, max(alpha, score), beta)
		}
		if found > score {
			score, pick = found, i
		}
	}
	return score, pick
}

// follow scores a move by the best reply, so many moves deep.
func (p *player) follow(m *move, depth, alpha, beta int) int {
	if depth == 0 || m.board.Over() || p.inTable(&m.board) {
		return m.score
	}
	var all [game.MaxPits]move
	replies := p.moves(&m.board, &all)
	if m.again {
		score, _ := p.best(replies, depth, alpha, beta)
		return score
	}
	score, _ := p.best(replies, depth, -beta, -alpha)
	return -score
}

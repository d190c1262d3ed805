package game

import (
	"fmt"
	"slices"
	"unicode"
)

// Game is a start and the moves made from it. It is not safe for concurrent use.
type Game struct {
	start Position
	// moves holds a letter for each ply: upper case for South, lower for North.
	moves []byte
	// history holds the positions from ply base to the present. A resumed game
	// has only the recent ones, which keeps its cost the same however long it is.
	base    int
	history []Position
}

// New begins a game.
func New(start Position) *Game { return &Game{start: start, history: []Position{start}} }

// Clone makes an independent copy.
func (g *Game) Clone() *Game {
	return &Game{g.start, slices.Clone(g.moves), g.base, slices.Clone(g.history)}
}

// Start gives the first position.
func (g *Game) Start() Position { return g.start }

// Position gives the present position.
func (g *Game) Position() Position { return g.history[len(g.history)-1] }

// Plies counts the pits chosen so far.
func (g *Game) Plies() int { return len(g.moves) }

// Moves writes a letter for each pit chosen: upper case for South, lower for North.
func (g *Game) Moves() string { return string(g.moves) }

// Mover gives the seat that played a ply, counted from 0.
func (g *Game) Mover(ply int) Seat {
	if g.moves[ply] >= 'a' {
		return North
	}
	return South
}

// Seen lists the positions, the present one included, whose return would end
// the game. It is empty where the rules ignore repetition.
func (g *Game) Seen() []Position { return slices.Clone(g.seen(len(g.history) - 1)) }

// seen gives the positions up to history[at] since the last capture: no earlier one can return.
func (g *Game) seen(at int) []Position {
	if !g.start.rules.mechanics.Repetition {
		return nil
	}
	from, inPlay := at, g.history[at].InPlay()
	for from > 0 && g.history[from-1].InPlay() == inPlay {
		from--
	}
	return g.history[from : at+1]
}

// Play sows a pit for the seat to move. The error is a *MoveError, and leaves the game as it was.
func (g *Game) Play(pit Pit) (Move, error) {
	m, err := g.Position().move(pit, g.seen(len(g.history)-1))
	if err != nil {
		return Move{}, err
	}
	letter := 'A' + byte(pit)
	if m.Seat == North {
		letter = 'a' + byte(pit)
	}
	g.moves, g.history = append(g.moves, letter), append(g.history, m.After)
	return m, nil
}

// PlayAll plays moves in notation: letters in either case, with or without
// spaces or commas. On an error the moves before the bad one stand.
func (g *Game) PlayAll(moves string) error {
	for _, r := range moves {
		if unicode.IsSpace(r) || r == ',' {
			continue
		}
		pit, err := ParsePit(string(r))
		if err == nil {
			_, err = g.Play(pit)
		}
		if err != nil {
			return fmt.Errorf("move %d: %w", g.Plies()+1, err)
		}
	}
	return nil
}

// Since replays and gives each move from a ply, counted from 0, to the present.
func (g *Game) Since(ply int) ([]Move, error) {
	past, err := g.At(ply)
	if err != nil {
		return nil, err
	}
	moves := make([]Move, 0, g.Plies()-ply)
	for _, letter := range g.moves[ply:] {
		m, err := past.Play(Pit(letter | 0x20 - 'a'))
		if err != nil {
			return nil, fmt.Errorf("move %d: %w", past.Plies()+1, err)
		}
		moves = append(moves, m)
	}
	return moves, nil
}

// At gives a separate game, as this one stood after so many plies.
func (g *Game) At(ply int) (*Game, error) {
	if ply < 0 || ply > g.Plies() {
		return nil, fmt.Errorf("the game has no ply %d, only %d", ply, g.Plies())
	}
	if ply >= g.base {
		return &Game{g.start, slices.Clip(g.moves[:ply]), g.base, slices.Clip(g.history[:ply-g.base+1])}, nil // both only grow
	}
	past := New(g.start)
	return past, past.PlayAll(string(g.moves[:ply]))
}

// Checkpoint gives a ply no later than keep, and its position, from which Resume
// needs nothing earlier to play on or to give the moves since keep.
func (g *Game) Checkpoint(keep int) (int, Position) {
	if keep < g.base {
		return 0, g.start
	}
	at := min(keep, g.Plies()) - g.base
	at -= max(len(g.seen(at))-1, 0)
	return g.base + at, g.history[at]
}

// Resume rebuilds a game from its Moves and a Checkpoint, playing only the moves after it.
func Resume(start Position, moves string, ply int, checkpoint Position) (*Game, error) {
	if ply < 0 || ply > len(moves) {
		return nil, fmt.Errorf("the checkpoint is at ply %d of %d", ply, len(moves))
	}
	g := &Game{start, []byte(moves[:ply]), ply, []Position{checkpoint}}
	if err := g.PlayAll(moves[ply:]); err != nil {
		return nil, err
	}
	return g, nil
}

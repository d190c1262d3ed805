package learn

import (
	"slices"
	"strings"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/request"
	"mancala/game"
)

// trail is all that a study board knows: a position, and the pits played from it.
type trail struct {
	start game.Position
	moves string
}

// turned starts the moves in the buttons of a study board that has North at its foot.
const turned = "^"

// trailTo keeps as many as a button can hold of the last moves that led to a position.
func trailTo(position game.Position, moves []game.Move) trail {
	// The room of a button whose verb has two letters, with an owner and one more pit.
	const room = chat.MaxData - len("xp:::OWNERS::A"+turned)
	t := trail{start: position}
	for _, m := range slices.Backward(moves) {
		if len(button.PackPosition(m.Before))+len(t.moves) >= room {
			break
		}
		t = trail{m.Before, m.Pit.String() + t.moves}
	}
	return t
}

// data gives the button that shows the trail's end. The moves come last, so that a typed pit can be appended.
func (t trail) data(verb button.Verb, near game.Seat) button.Data {
	if near == game.North {
		t.moves = turned + t.moves
	}
	return button.Data{Verb: verb, Args: []string{button.PackPosition(t.start), t.moves}}
}

// play gives the game at the trail's end, and its moves.
func (t trail) play() (*game.Game, []game.Move, error) {
	g := game.New(t.start)
	if strings.Trim(t.moves, "ABCDEFGHI") != "" {
		return nil, nil, request.ErrBadButton
	}
	err := g.PlayAll(t.moves)
	moves, _ := g.Since(0) // they were played once already
	return g, moves, err
}

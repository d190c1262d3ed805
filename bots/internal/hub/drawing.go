package hub

import (
	"mancala/game"
	"mancala/render"
)

// paint draws a picture board, in the bounded pool.
func (h *Hub) paint(b render.Board) ([]byte, error) {
	return h.drawn(func() ([]byte, error) { return render.Picture(b) })
}

func (h *Hub) plot(margins []int, mark int) ([]byte, error) {
	return h.drawn(func() ([]byte, error) { return render.Plot(margins, mark) })
}

func (h *Hub) drawn(draw func() ([]byte, error)) ([]byte, error) {
	if err := h.pictures.Acquire(h.sending, 1); err != nil {
		return nil, err
	}
	defer h.pictures.Release(1)
	return draw()
}

func (h *Hub) film(moves []game.Move) ([]byte, error) {
	if err := h.films.Acquire(h.searching, 1); err != nil {
		return nil, err
	}
	defer h.films.Release(1)
	return render.Replay(h.searching, moves)
}

package hub

import (
	"errors"

	"mancala/bots/internal/chat"
	"mancala/game/match"
	"mancala/store"
)

// Move carries a room's games, settings and leaderboards to its new identity.
func (h *Hub) Move(from, to chat.Place) error {
	if from.Room == to.Room {
		return nil
	}
	return guard(func() error {
		var ids []match.ID
		err := h.store.Update(func(tx *store.Tx) error {
			ids = nil
			for rec := range tx.GamesIn(store.RoomID(from.Room)) {
				ids = append(ids, rec.Match.ID())
			}
			return tx.MoveSpace(storedPlace(from), storedPlace(to))
		})
		for _, id := range ids {
			err = errors.Join(err, h.relocate(id, from, to))
		}
		return err
	})
}

// errUnchanged leaves a match as it is.
var errUnchanged = errors.New("nothing to change")

// relocate moves one match's board, which is then posted afresh.
func (h *Hub) relocate(id match.ID, from, to chat.Place) error {
	err := h.change(id, func(d *draft) error {
		i, there := d.BoardIn(store.RoomID(from.Room))
		if !there {
			return errUnchanged
		}
		d.Boards[i].Place, d.Boards[i].Message = storedPlace(to), ""
		return nil
	})
	if errors.Is(err, errUnchanged) {
		return nil
	}
	return err
}

package hub

import (
	"errors"
	"fmt"
	"strings"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/request"
	"mancala/game/match"
	"mancala/store"
)

// Forget erases a person on their behalf, and gives their full ID. The ID may lack its platform.
func (h *Hub) Forget(typed string) (chat.PersonID, error) {
	found, err := store.Read(h.server.Store, func(tx *store.Tx) (found []chat.PersonID) {
		for id := range tx.People() {
			if _, bare, _ := strings.Cut(string(id), ":"); strings.EqualFold(string(id), typed) || bare == typed {
				found = append(found, id)
			}
		}
		return found
	})
	switch {
	case err != nil:
		return "", err
	case len(found) == 0:
		return "", errors.New("nothing is stored under that ID: give the person's number on Discord or Telegram, not their name")
	case len(found) > 1:
		return "", fmt.Errorf("both %s and %s are stored: give one of those", found[0], found[1])
	}
	finish, err := h.account.BeginErasure(match.Player{ID: found[0]})
	if err != nil {
		return "", err
	}
	return found[0], finish()
}

// SetPresent notes that the bot is in some spaces, or has been removed from them.
func (h *Hub) SetPresent(present bool, spaces ...chat.SpaceID) {
	var presence store.Presence
	if !present {
		presence.Removed = h.server.Now().UnixMilli()
	}
	h.server.Jobs.Report(h.server.Store.Update(func(tx *store.Tx) (err error) {
		for _, space := range spaces {
			err = errors.Join(err, tx.PutPresence(space, presence))
		}
		return err
	}), "noting where the bot is")
}

// Spaces lists the spaces, on every platform, that the bot was last known to be in.
func (h *Hub) Spaces() (spaces []chat.SpaceID) {
	h.server.Jobs.Report(h.server.Store.View(func(tx *store.Tx) error {
		for space, presence := range tx.Presences() {
			if presence.Removed == 0 {
				spaces = append(spaces, space)
			}
		}
		return nil
	}), "listing where the bot is")
	return spaces
}

// keepSpace keeps the data of a space that removed the bot and is in use all the same: either the
// bot came back unnoticed, or people play through their own installs, which starts the wait afresh.
func (h *Hub) keepSpace(r *request.Request) {
	if r.Place.Space == "" {
		return
	}
	// The handler meets any fault in reading.
	presence, _ := request.Read(r, func(tx *store.Tx) store.Presence { return tx.Presence(r.Place.Space) })
	if presence.Removed != 0 {
		h.SetPresent(r.Place.Can.Has(chat.CanEdit), r.Place.Space)
	}
}

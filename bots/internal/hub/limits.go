package hub

import (
	"slices"
	"time"

	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

const (
	// maxWords is the longest command, in bytes.
	maxWords = 400
	// maxAnswers is how many answers may wait for one person in one room.
	maxAnswers = 32
	// maxReposts is how many requests to post one board again may wait. Any of them brings it down for all.
	maxReposts = 4
	// maxGuesses wrong codes are allowed in each guessWindow.
	maxGuesses  = 5
	guessWindow = 10 * time.Minute
	// spareAfter is how long a CPU game must lie idle before it gives way to a new one.
	spareAfter = 10 * time.Minute
)

// makeRoom checks that a person may take one more seat, putting away an idle CPU
// game if need be. Challenges from others do not count, so nobody can fill another's share.
func (r *request) makeRoom(player match.PlayerID) error {
	h := r.hub
	if h.maxGames < 0 {
		return nil
	}
	seated, err := read(h, func(tx *store.Tx) ([]*store.Record, error) { return slices.Collect(tx.GamesOf(player)), nil })
	if err != nil {
		return err
	}
	seated = slices.DeleteFunc(seated, func(rec *store.Record) bool {
		return rec.Match.Stage() == match.Challenged && rec.Match.Player(game.South).ID != player
	})
	slices.SortFunc(seated, func(a, b *store.Record) int { return a.Match.Since().Compare(b.Match.Since()) })
	excess := len(seated) - h.maxGames + 1
	for _, rec := range seated {
		if excess > 0 && rec.Match.AgainstCPU() && r.now.Sub(rec.Match.Since()) >= spareAfter {
			if err := h.change(rec.Match.ID(), func(d *draft) error { return d.Match.Shelve(d.now) }); err != nil {
				return err
			}
			excess--
		}
	}
	if excess > 0 {
		return refuse("refusal.too-many-games", words.Count(h.maxGames))
	}
	return nil
}

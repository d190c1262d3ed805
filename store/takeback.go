package store

import (
	"errors"
	"slices"

	bolt "go.etcd.io/bbolt"

	"mancala/game/match"
)

// takenBackKey, in metaBucket, means that the file has gone back to an earlier
// moment and that its games do not say so yet.
const takenBackKey = "taken back"

// markTakenBack works on a file of any format.
func markTakenBack(tx *bolt.Tx) error { return save(&Tx{tx: tx}, metaBucket, takenBackKey, true) }

func isTakenBack(tx *bolt.Tx) bool {
	return tx.Bucket([]byte(metaBucket)).Get([]byte(takenBackKey)) != nil
}

// takeBack has every unfinished game and tournament of a marked file shown
// again, since nothing tells which of them had gone further. It is safe to repeat.
func (s *Store) takeBack() error {
	var marked bool
	var live []match.ID
	err := s.View(func(t *Tx) error {
		if marked = isTakenBack(t.tx); marked {
			live = idsOf[match.ID](t.keys(liveBucket, ""))
		}
		return nil
	})
	if err != nil || !marked {
		return err
	}
	for ids := range slices.Chunk(live, 1000) {
		if err := s.Update(func(t *Tx) error { return t.takeBackGames(ids) }); err != nil {
			return err
		}
	}
	s.log.Info("the data file has gone back to an earlier moment, so its games are shown again and their clocks wait for a move", "games", len(live))
	return s.Update(func(t *Tx) (err error) {
		for _, found := range t.Tournaments(t.tournamentIDs(byRoom)) {
			found.Wake = 1 // due at once
			err = errors.Join(err, t.PutTournament(found))
		}
		// A chat that had removed the bot may have added it again since.
		for space := range t.Presences() {
			err = errors.Join(err, t.PutPresence(space, Presence{}))
		}
		return errors.Join(err, t.deleteIfPresent(metaBucket, takenBackKey))
	})
}

func (t *Tx) takeBackGames(ids []match.ID) error {
	for _, id := range ids {
		r, err := t.Match(id)
		if err != nil {
			continue // damaged, and logged
		}
		r.Match.TakeBack()
		r.Edition++
		for i := range r.Boards {
			r.Boards[i].Alarm = 0
		}
		if err := errors.Join(t.PutMatch(r), t.MarkPending(id, r.Edition)); err != nil {
			return err
		}
	}
	return nil
}

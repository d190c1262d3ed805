//go:build unix

package endtoend

import (
	"fmt"
	"slices"
	"time"

	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// inspect reads the data file of a bot that is not running.
func (h *host) inspect(read func(*store.Tx) error) {
	h.t.Helper()
	s, err := store.Open(store.Options{Dir: h.dir})
	must(h.t, err)
	defer s.Close()
	must(h.t, s.View(read))
}

// saved gives how far each table has come on disk, and fails if any has seen further.
func (c *crowd) saved(h *host) map[*table]moment {
	c.t.Helper()
	reached := map[*table]moment{}
	h.inspect(func(tx *store.Tx) error {
		c.each(func(t *table) {
			for id := t.board.match; id != 0; {
				rec, err := tx.Game(id)
				if err != nil {
					c.t.Errorf("%v: %v", err, t)
					break
				}
				reached[t], id = moment{id, rec.Match.Revision()}, rec.Rematch
			}
			if reached[t].compare(t.board.moment) < 0 {
				c.t.Errorf("a move was lost: the disk has %+v of %v", reached[t], t)
			}
		})
		return nil
	})
	return reached
}

// audit checks every saved game against what its people saw and did, and counts the games and their moves.
func (c *crowd) audit(h *host) (games, moves int) {
	c.t.Helper()
	c.saved(h)
	h.inspect(func(tx *store.Tx) error {
		c.each(func(t *table) {
			records, err := t.records(tx)
			if err != nil {
				c.t.Errorf("%v: %v", err, t)
			}
			if t.typed && len(records) != t.invitations {
				c.t.Errorf("%d commands started %d games: %v", t.invitations, len(records), t)
			}
			for _, rec := range records {
				games, moves = games+1, moves+rec.Match.Plies()
				if err := t.retrace(rec.Match); err != nil {
					c.t.Errorf("%v in %s: %v", err, rec.Match.Game().Moves(), t)
				}
			}
		})
		return nil
	})
	return games, moves
}

// records gives all the matches of the table's challenger, whether or not they were ever shown.
func (t *table) records(tx *store.Tx) ([]*store.Record, error) {
	rec, err := tx.Game(t.board.match)
	if err != nil {
		return nil, err
	}
	player := rec.Match.Player(game.South).ID
	return slices.AppendSeq(slices.Collect(tx.History(player)), tx.GamesOf(player)), nil
}

// retrace plays a saved match again. Each move of a person's must be the one tried on the board shown just then.
func (t *table) retrace(saved *match.Match) error {
	var now time.Time
	moves, err := saved.Game().Since(0)
	if err != nil {
		return err
	}
	m := match.New(saved.ID(), match.Terms{Start: saved.Game().Start(), Challenger: saved.Player(game.South), Opponent: saved.Player(game.North)}, now)
	for err == nil && m.Revision() < saved.Revision() {
		switch {
		case m.Stage() == match.Challenged:
			err = m.Accept(saved.Player(game.North), now)
		case m.Stage() == match.Paused:
			err = m.NextRound(now)
		case m.Plies() == len(moves):
			err = fmt.Errorf("revision %d has no move to account for it", m.Revision()+1)
		default:
			next := moves[m.Plies()]
			if err = t.vouch(m, next.Pit); err == nil {
				_, err = m.Move(next.Seat, next.Pit, now)
			}
		}
	}
	if err == nil && m.Position() != saved.Position() {
		err = fmt.Errorf("the moves lead to %v, not %v", m.Position(), saved.Position())
	}
	return err
}

func (t *table) vouch(m *match.Match, made game.Pit) error {
	if m.CPUToMove() {
		return nil
	}
	shown := t.turns[moment{m.ID(), m.Revision()}]
	if shown == nil || shown.tried != made.String() {
		return fmt.Errorf("move %d is %v, but the turn was %+v", m.Plies()+1, made, shown)
	}
	var labels []string
	position := m.Position()
	for pit := range game.Pit(position.Rules().Pits()) {
		if !position.Closed(position.Turn(), pit) {
			labels = append(labels, fmt.Sprintf("%v · %d", pit, position.Seeds(position.Turn(), pit)))
		}
	}
	if !slices.Equal(shown.labels, labels) {
		return fmt.Errorf("move %d was shown as %q, but saved as %q", m.Plies()+1, shown.labels, labels)
	}
	return nil
}

//go:build unix

package endtoend

import (
	"cmp"
	"errors"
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

// saved gives how far each session has come on disk, and fails if any has seen further.
// More checks may share its reading of the file.
func (c *crowd) saved(h *host, more ...func(*store.Tx)) map[*session]version {
	c.t.Helper()
	reached := map[*session]version{}
	h.inspect(func(tx *store.Tx) error {
		for _, check := range more {
			check(tx)
		}
		c.each(func(t *session) {
			for id := t.board.match; id != 0; {
				rec, err := tx.Match(id)
				if err != nil {
					c.t.Errorf("%v: %v", err, t)
					break
				}
				reached[t], id = version{id, rec.Match.Revision()}, rec.Rematch
				// A game that a command started is not linked from the last.
				for next := range tx.MatchesOf(rec.Match.Player(game.South).ID) {
					if next.Match.ID() > rec.Match.ID() {
						id = next.Match.ID()
					}
				}
			}
			if reached[t].compare(t.board.version) < 0 {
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
		c.each(func(t *session) {
			records, err := t.records(tx)
			if err != nil {
				c.t.Errorf("%v: %v", err, t)
			}
			if err := errors.Join(checkStandings(tx, records), t.checkSequence(records)); err != nil {
				c.t.Errorf("%v: %v", err, t)
			}
			if t.typed && len(records) != t.commands {
				c.t.Errorf("%d commands started %d games: %v", t.commands, len(records), t)
			}
			for _, rec := range records {
				games, moves = games+1, moves+rec.Match.Plies()
				if err := t.checkMoves(rec.Match); err != nil {
					c.t.Errorf("%v in %s: %v", err, rec.Match.Game().Moves(), t)
				}
			}
		})
		return nil
	})
	return games, moves
}

// records gives all the matches of the session's challenger, oldest first, whether or not they were ever shown.
func (t *session) records(tx *store.Tx) ([]*store.SavedMatch, error) {
	rec, err := tx.Match(t.board.match)
	if err != nil {
		return nil, err
	}
	player := rec.Match.Player(game.South).ID
	records := slices.AppendSeq(slices.Collect(tx.History(player)), tx.MatchesOf(player))
	slices.SortFunc(records, func(a, b *store.SavedMatch) int { return cmp.Compare(a.Match.ID(), b.Match.ID()) })
	return records, nil
}

// checkSequence expects each game but the last to have been played out, and followed by one more on the same terms.
func (t *session) checkSequence(records []*store.SavedMatch) error {
	for i := 1; i < len(records); i++ {
		last, next := records[i-1].Match, records[i].Match
		switch {
		case last.Outcome().Reason != match.PlayedOut:
			return fmt.Errorf("match %d follows one with the outcome %+v", next.ID(), last.Outcome())
		case next.Clock() != last.Clock() || (next.Rated() || next.Capped()) != (last.Rated() || last.Capped()):
			return fmt.Errorf("match %d has other terms than match %d", next.ID(), last.ID())
		case !t.typed && !t.invited && (records[i-1].Rematch != next.ID() || next.Starter() == last.Starter()):
			return fmt.Errorf("match %d is not the rematch of match %d", next.ID(), last.ID())
		}
	}
	return nil
}

// checkMoves plays a saved match again. Each move of a person's must be the one tried on the board shown just then.
func (t *session) checkMoves(saved *match.Match) error {
	var now time.Time
	moves, err := saved.Game().Since(0)
	if err != nil {
		return err
	}
	m := match.New(saved.ID(), match.Terms{Start: saved.Game().Start(), Challenger: saved.Player(game.South), Opponent: saved.Player(game.North)}, now)
	for err == nil && m.Revision() < saved.Revision() {
		switch {
		case m.Phase() == match.Challenged:
			err = m.Accept(saved.Player(game.North), now)
		case m.Phase() == match.Paused:
			err = m.NextRound(now)
		case m.Plies() == len(moves):
			err = fmt.Errorf("revision %d has no move to account for it", m.Revision()+1)
		default:
			next := moves[m.Plies()]
			if err = t.checkMove(m, next.Pit); err == nil {
				_, err = m.Move(next.Seat, next.Pit, now)
			}
		}
	}
	if err == nil && m.Position() != saved.Position() {
		err = fmt.Errorf("the moves lead to %v, not %v", m.Position(), saved.Position())
	}
	return err
}

func (t *session) checkMove(m *match.Match, made game.Pit) error {
	if m.CPUToMove() {
		return nil
	}
	shown := t.turns[version{m.ID(), m.Revision()}]
	if shown == nil || shown.tried != made.String() {
		return fmt.Errorf("move %d is %v, but the turn was %+v", m.Plies()+1, made, shown)
	}
	var labels []string
	position := m.Position()
	for pit := range game.Pit(position.Rules().Pits()) {
		if seeds := position.Seeds(position.Turn(), pit); slices.Contains(position.Legal(), pit) {
			labels = append(labels, fmt.Sprintf("%v·%d", pit, seeds))
		} else {
			labels = append(labels, pit.String())
		}
	}
	if !slices.Equal(shown.labels, labels) {
		return fmt.Errorf("move %d was shown as %q, but saved as %q", m.Plies()+1, shown.labels, labels)
	}
	return nil
}

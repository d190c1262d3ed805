package learn

import (
	"math"

	"mancala/bots/internal/matches"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/board"
	"mancala/store"
)

// ExplainRules is a matches.Hook. It has each board explain a rule that has just come into play, the first few times for its readers.
func ExplainRules(tx *matches.Batch, d *matches.Draft) error {
	if !d.Advanced() {
		return nil
	}
	for i := range d.Boards {
		b := &d.Boards[i]
		var readers []store.Profile
		for _, seat := range view.Seats {
			if id := d.Match.Player(seat).ID; id != "" && b.Serves[seat] {
				readers = append(readers, tx.Profile(id))
			}
		}
		b.Rule = board.RuleToExplain(d.Match, func(rule store.Rule) int {
			least := math.MaxInt
			for _, reader := range readers {
				least = min(least, reader.Explained[rule])
			}
			return least
		})
		for j := 0; b.Rule != "" && j < len(readers); j++ {
			if readers[j].Explained == nil {
				readers[j].Explained = map[store.Rule]int{}
			}
			readers[j].Explained[b.Rule]++
			if err := tx.PutProfile(readers[j]); err != nil {
				return err
			}
		}
	}
	return nil
}

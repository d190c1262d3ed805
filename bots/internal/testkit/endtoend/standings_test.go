//go:build unix

package endtoend

import (
	"fmt"
	"math"

	"mancala/game"
	"mancala/game/rating"
	"mancala/store"
)

// checkStandings works out the tallies and ratings that a session's games give, each counted once, and compares the stored ones.
func checkStandings(tx *store.Tx, records []*store.SavedMatch) error {
	if len(records) == 0 {
		return nil
	}
	seats := []game.Seat{game.South, game.North}
	var tallies [2]store.Tally
	ratings := [2]rating.Rating{rating.Unrated(), rating.Unrated()}
	for _, rec := range records {
		outcome, before := rec.Match.Outcome(), ratings
		if !outcome.Counts() {
			continue
		}
		for _, seat := range seats {
			score := 0.0
			switch {
			case !outcome.Won:
				tallies[seat].Drawn, score = tallies[seat].Drawn+1, 0.5
			case outcome.Winner == seat:
				tallies[seat].Won, score = tallies[seat].Won+1, 1
			default:
				tallies[seat].Lost++
			}
			var change store.RatingChange
			if rec.Match.Rated() {
				ratings[seat] = before[seat].After(rating.Result{Opponent: before[seat.Other()], Score: score})
				change = store.RatingChange{From: int(math.Round(before[seat].Value)), To: int(math.Round(ratings[seat].Value))}
			}
			if rec.Ratings[seat] != change {
				return fmt.Errorf("match %d changed a rating by %+v, want %+v", rec.Match.ID(), rec.Ratings[seat], change)
			}
		}
	}

	first := records[0].Match
	for _, seat := range seats {
		if first.Player(seat).ID == "" {
			continue
		}
		standing := tx.Profile(first.Player(seat).ID).Standings[first.Rules().Variant().String()]
		tally, value := standing.People, standing.Rating.Value
		if first.AgainstCPU() {
			tally = standing.CPU[first.Player(game.North).CPU]
		}
		if value == 0 {
			value = rating.Unrated().Value
		}
		if tally != tallies[seat] || math.Abs(value-ratings[seat].Value) > 1e-6 {
			return fmt.Errorf("%v has %+v and a rating of %v, want %+v and %v", seat, tally, value, tallies[seat], ratings[seat].Value)
		}
	}
	return nil
}

package matches

import (
	"math"
	"slices"
	"time"

	"mancala/game"
	"mancala/game/match"
	"mancala/game/rating"
	"mancala/store"
)

// ratingPeriod is how long without a game makes a rating one step less certain.
const ratingPeriod = 5 * 24 * time.Hour

// RatingAt gives a stored rating as it stands at some time.
func RatingAt(r store.Rating, now time.Time) rating.Rating {
	if r == (store.Rating{}) {
		return rating.Unrated()
	}
	idle := now.Sub(time.UnixMilli(r.Changed))
	return rating.Rating{Value: r.Value, Deviation: r.Deviation, Volatility: r.Volatility}.Idle(float64(idle / ratingPeriod))
}

// Counted adds a seat's result to a tally.
func Counted(t store.Tally, outcome match.Outcome, seat game.Seat) store.Tally {
	switch {
	case !outcome.Won:
		t.Drawn++
	case outcome.Winner == seat:
		t.Won++
	default:
		t.Lost++
	}
	return t
}

// recordResult adds a result to its players' records and ratings, in the transaction that ends the match.
func recordResult(tx *store.Tx, rec *store.SavedMatch, now time.Time) error {
	m := rec.Match
	variant := m.Rules().Variant().String()
	var profiles [2]store.Profile
	var before [2]rating.Rating
	for _, seat := range seats {
		profiles[seat] = tx.Profile(m.Player(seat).ID)
		before[seat] = RatingAt(profiles[seat].Standings[variant].Rating, now)
	}
	for _, seat := range seats {
		p, opponent := profiles[seat], m.Player(seat.Other())
		if p.ID == "" {
			continue
		}
		standing := p.Standings[variant]
		switch {
		case !opponent.IsCPU():
			standing.People = Counted(standing.People, m.Outcome(), seat)
		case !rec.CountsForLevel():
			standing.Assisted = Counted(standing.Assisted, m.Outcome(), seat)
		default:
			best := standing.Beaten()
			standing.CPU = withEntry(standing.CPU, opponent.CPU, Counted(standing.CPU[opponent.CPU], m.Outcome(), seat))
			rec.NewBest = standing.Beaten() > best
		}
		if m.Rated() {
			result := Counted(store.Tally{}, m.Outcome(), seat)
			after := before[seat].After(rating.Result{Opponent: before[seat.Other()], Score: float64(result.Won) + float64(result.Drawn)/2})
			standing.Rating = store.Rating{Value: after.Value, Deviation: after.Deviation, Volatility: after.Volatility, Changed: now.UnixMilli()}
			rec.Ratings[seat] = store.RatingChange{From: int(math.Round(before[seat].Value)), To: int(math.Round(after.Value))}
			for _, b := range append([]store.Board{{Place: rec.Home, Serves: [2]bool{true, true}}}, rec.Boards...) {
				if b.Had(seat) && b.Place.Space != "" && !slices.Contains(p.Spaces, b.Place.Space) {
					p.Spaces = append(p.Spaces, b.Place.Space)
				}
			}
		}
		p.Name = m.Player(seat).Name
		p.Standings = withEntry(p.Standings, variant, standing)
		if err := tx.PutProfile(p); err != nil {
			return err
		}
	}
	return nil
}

// withEntry writes to a map that may be nil.
func withEntry[V any](m map[string]V, key string, value V) map[string]V {
	if m == nil {
		m = map[string]V{}
	}
	m[key] = value
	return m
}

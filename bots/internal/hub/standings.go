package hub

import (
	"strings"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/game/match"
	"mancala/store"
)

const (
	recentGames = 6
	leaders     = 10
)

func (r *request) rate(stored store.Rating) view.Rated {
	rating := ratingAt(stored, r.now)
	return view.Rated{Value: rating.Value, Provisional: rating.Provisional()}
}

// stats shows a person's record. Their games are listed to them alone.
func (r *request) stats() error {
	who := r.From
	for _, other := range []*chat.Person{r.command.RepliedPerson, r.command.Named} {
		if other != nil {
			who = *other
		}
	}
	if who.ID == "" && strings.EqualFold(who.Handle, r.From.Handle) {
		who = r.From
	}
	if who.ID == "" || who.Kind != chat.Human {
		return refuse("refusal.unknown-player")
	}
	var recent []*store.Record
	profile, err := read(r.hub, func(tx *store.Tx) (store.Profile, error) {
		if who.ID == r.From.ID {
			recent = r.past(tx, recentGames, func(rec *store.Record) bool { return rec.Match.Outcome().Counts() })
		}
		return tx.Profile(match.PlayerID(who.ID)), nil
	})
	if err != nil {
		return err
	}
	if profile.Name = who.Name; profile.Puzzles.Solved < dayOf(r.now)-1 {
		profile.Puzzles.Streak = 0
	}
	r.whisper(func(p view.Pen) chat.View { return p.Stats(profile, r.rate, recent) })
	return nil
}

func (r *request) top() error {
	if r.Place.Space == "" {
		return refuse("refusal.no-leaderboard")
	}
	v, err := r.variant()
	if err != nil {
		return err
	}
	players, err := read(r.hub, func(tx *store.Tx) ([]store.Profile, error) {
		return tx.Top(store.SpaceID(r.Place.Space), v, leaders), nil
	})
	if err != nil {
		return err
	}
	write := func(p view.Pen) chat.View {
		p.Owner = ""
		return p.Top(v, players, r.rate)
	}
	if r.turning {
		r.replace(write)
	} else {
		r.announce(write)
	}
	return nil
}

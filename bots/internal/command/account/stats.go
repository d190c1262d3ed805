package account

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/request"
	"mancala/bots/internal/view"
	"mancala/store"
)

const (
	recentGames = 6
	leaders     = 10
	// candidates is how many are read to find the leaders, since a rating left idle turns provisional again.
	candidates = 100
)

func ratingsAt(now time.Time) func(store.Rating) shownRating {
	return func(stored store.Rating) shownRating {
		rating := matches.RatingAt(stored, now)
		return shownRating{Value: rating.Value, Provisional: rating.Provisional()}
	}
}

// Stats shows a person's record, with the sender's score against them. Their games are listed to them alone.
// Where others can read it, all but the totals comes from that chat's games.
func (c *Commands) Stats(r *request.Request) (none request.Response, err error) {
	who := *cmp.Or(r.Command.Named, r.Command.RepliedPerson, &r.From)
	if who.ID == "" && strings.EqualFold(who.Handle, r.From.Handle) {
		who = r.From
	}
	limit := recentGames
	if who.ID != r.From.ID {
		limit = -1
	}
	var hidden bool
	results, err := c.Matches.Past(r.Me.ID, limit, func(rec *store.SavedMatch) bool {
		counts := rec.Match.Outcome().Counts() && !rec.Match.Shared()
		hidden = hidden || counts && !r.MayShow(rec)
		return counts && r.MayShow(rec)
	})
	if err != nil {
		return none, err
	}
	profile, err := request.Read(r, func(tx *store.Tx) store.Profile { return profileOf(tx, who, r.Me.ID, results) })
	if err != nil || profile.ID == "" || who.Kind != chat.Human {
		return none, cmp.Or(err, request.Refuse("refusal.unknown-player"))
	}
	if who.ID != "" {
		profile.Name = who.Name
	}
	if profile.Puzzles.Solved < view.Day(r.Now)-1 {
		profile.Puzzles.Streak = 0
	}
	var versus store.Tally
	if profile.ID != r.Me.ID {
		versus, results, hidden = headToHead(results, profile.ID), nil, false
	}
	return request.Whisper(func(p view.Renderer) chat.View {
		v := statsView(p, profile, ratingsAt(r.Now), versus, results)
		if hidden {
			v.Buttons = append(v.Buttons, p.InPrivate(p.Text("button.rest"), "stats")...)
		}
		return v
	}), nil
}

// profileOf finds a person by ID or, among those whom the asker has played, by handle.
func profileOf(tx *store.Tx, who chat.Person, asker chat.PersonID, played []*store.SavedMatch) store.Profile {
	for i := 0; who.ID == "" && i < len(played); i++ {
		seat, _ := played[i].Match.SeatOf(asker)
		if p := tx.Profile(played[i].Match.Player(seat.Other()).ID); strings.EqualFold(p.Handle, who.Handle) && samePlatform(p.ID, asker) {
			return p
		}
	}
	return tx.Profile(who.ID)
}

// samePlatform rests on every ID starting with its platform's name and a colon.
func samePlatform(a, b chat.PersonID) bool {
	platform, _, _ := strings.Cut(string(a), ":")
	return strings.HasPrefix(string(b), platform+":")
}

// headToHead counts the asker's results against one opponent.
func headToHead(results []*store.SavedMatch, opponent chat.PersonID) (t store.Tally) {
	for _, rec := range results {
		if seat, met := rec.Match.SeatOf(opponent); met {
			t = matches.Counted(t, rec.Match.Outcome(), seat.Other())
		}
	}
	return t
}

// Top shows the space's leaderboard.
func (c *Commands) Top(r *request.Request) (none request.Response, err error) {
	if r.Place.Space == "" {
		return none, request.Refuse("refusal.no-leaderboard")
	}
	v, err := r.Variant()
	if err != nil {
		return none, err
	}
	players, err := request.Read(r, func(tx *store.Tx) []store.Profile { return tx.Top(r.Place.Space, v, candidates) })
	rate := ratingsAt(r.Now)
	slices.SortStableFunc(players, func(a, b store.Profile) int {
		return rate(a.Standings[v.String()].Rating).compare(rate(b.Standings[v.String()].Rating))
	})
	page := func(p view.Renderer) chat.View {
		p.Owner = ""
		return topView(p, v, players[:min(len(players), leaders)], rate)
	}
	if r.IsPress() {
		return request.Replace(page), err
	}
	return request.Announce(page), err
}

// KeepName stores a player's name and handle when they change, so that leaderboards and stats have the
// current ones, and a challenge by handle finds someone who wants no pings.
func KeepName(data *store.Store, r *request.Request) error {
	p := r.Preferences().Profile
	needed := p.Name != "" || p.NoPings || r.Data.Verb == button.Accept || r.Command.Name == "play"
	if !needed || p.Name == r.Me.Name && p.Handle == r.Me.Handle || r.From.Kind != chat.Human {
		return nil
	}
	return data.Update(func(tx *store.Tx) error {
		if r.Outdated(r.Me.ID) {
			return nil
		}
		p := tx.Profile(r.Me.ID)
		p.Name, p.Handle = r.Me.Name, r.Me.Handle
		return tx.PutProfile(p)
	})
}

package account

import (
	"cmp"
	"slices"
	"strings"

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
)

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
	scores := map[chat.PersonID]store.Tally{}
	results, err := c.Server.Matches.Past(r.Me.ID, limit, func(rec *store.SavedMatch) bool {
		counts := rec.Match.Outcome().Counts() && !rec.Match.Shared()
		hidden = hidden || counts && !r.MayShow(rec)
		if counts = counts && r.MayShow(rec); counts {
			seat, _ := rec.Match.SeatOf(r.Me.ID)
			opponent := rec.Match.Player(seat.Other()).ID
			scores[opponent] = matches.Counted(scores[opponent], rec.Match.Outcome(), seat)
		}
		return counts && limit > 0
	})
	if err != nil {
		return none, err
	}
	profile, err := request.Read(r, func(tx *store.Tx) store.Profile { return profileOf(tx, who, r.Me.ID, scores) })
	if err != nil || profile.ID == "" || who.Kind != chat.Human {
		return none, cmp.Or(err, request.Refuse("refusal.unknown-player"))
	}
	if who.ID != "" {
		profile.Name = who.Name
	}
	if profile.Puzzles.Solved < view.Day(r.Now)-1 {
		profile.Puzzles.Streak = 0
	}
	p := r.Renderer()
	v := statsView(p, profile, r.Now, scores[profile.ID], results)
	if hidden && profile.ID == r.Me.ID {
		v.Buttons = append(v.Buttons, p.InPrivate(p.Text("button.rest"), "stats")...)
	}
	return request.WhisperViews(inScreens(v)), nil
}

// profileOf finds a person by ID or, among those whom the asker has played, by handle.
func profileOf(tx *store.Tx, who chat.Person, asker chat.PersonID, scores map[chat.PersonID]store.Tally) store.Profile {
	for opponent := range scores {
		if p := tx.Profile(opponent); who.ID == "" && strings.EqualFold(p.Handle, who.Handle) && samePlatform(p.ID, asker) {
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

// Top shows the space's leaderboard.
func (c *Commands) Top(r *request.Request) (none request.Response, err error) {
	if r.Place.Space == "" {
		return none, request.Refuse("refusal.no-leaderboard")
	}
	v, err := r.Variant()
	if err != nil {
		return none, err
	}
	players, err := request.Read(r, func(tx *store.Tx) []store.Profile {
		return tx.Top(r.Place.Space, v, leaders, func(stored store.Rating) bool { return matches.RatingAt(stored, r.Now).Provisional() })
	})
	slices.SortStableFunc(players, func(a, b store.Profile) int {
		x, y := matches.RatingAt(a.Standings[v.String()].Rating, r.Now), matches.RatingAt(b.Standings[v.String()].Rating, r.Now)
		if x.Provisional() != y.Provisional() {
			return cmp.Compare(x.Deviation, y.Deviation) // which puts the provisional one last
		}
		return cmp.Compare(y.Value, x.Value)
	})
	page := func(p view.Renderer) chat.View {
		p.Owner = ""
		return topView(p, v, players[:min(len(players), leaders)], r.Now)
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

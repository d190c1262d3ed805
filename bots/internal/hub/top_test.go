package hub

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

func TestTopRanksEstablishedPlayersFirstUnderTheirCurrentNames(t *testing.T) {
	r := newRig(t, Options{})
	now := time.Now()
	r.must(r.options.Store.Update(func(tx *store.Tx) (err error) {
		put := func(name string, value, deviation float64, changed time.Time) {
			rating := store.Rating{Value: value, Deviation: deviation, Volatility: 0.06, Changed: changed.UnixMilli()}
			err = errors.Join(err, tx.PutProfile(store.Profile{
				ID: chat.PersonID("test:" + name), Name: "was " + name, Spaces: []chat.SpaceID{hall.Space},
				Standings: map[string]store.Standing{"kalah": {Rating: rating, People: store.Tally{Won: 7, Lost: 2}}},
			}))
		}
		for i := range 150 {
			put(fmt.Sprint("new", i), 1800, 290, now)
		}
		for i := range 120 {
			put(fmt.Sprint("lapsed", i), 1700, 100, now.AddDate(-2, 0, 0))
		}
		put("ann", 1450, 60, now)
		put("idle", 1900, 100, now.AddDate(-2, 0, 0))
		return err
	}))
	r.shows(r.say("ann", "top kalah"), "1. ann · 1450 · won 7, lost 2\n2. was idle · 1900? ")
}

func TestAScoreAgainstOnePersonCountsEveryGame(t *testing.T) {
	r := newRig(t, Options{})
	ann, bob := match.Player{ID: "test:ann", Name: "ann"}, match.Player{ID: "test:bob", Name: "bob"}
	r.must(r.options.Store.Update(func(tx *store.Tx) (err error) {
		for id := range match.ID(1200) {
			m := match.New(id+1, match.Terms{Start: game.Kalah.Rules().Start(game.South), Challenger: ann}, time.Now())
			err = errors.Join(err, m.Accept(bob, time.Now()), m.Resign(game.North, time.Now()), tx.PutMatch(&store.SavedMatch{Match: m, Boards: []store.Board{{Place: hall}}}))
		}
		return err
	}))
	stats := r.command("ann", "stats")
	stats.Named = &chat.Person{ID: bob.ID, Name: bob.Name}
	r.hub.Command(stats)
	r.settle()
	r.shows(r.newest(), "1200-0-0")
}

package hub

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"mancala/bots/internal/chat"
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
		put("ann", 1450, 60, now)
		put("idle", 1900, 100, now.AddDate(-2, 0, 0))
		return err
	}))
	r.shows(r.say("ann", "top kalah"), "1. ann · 1450 · won 7, lost 2\n2. was idle · 1900? ")
}

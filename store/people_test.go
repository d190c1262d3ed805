package store

import (
	"errors"
	"fmt"
	"testing"

	"mancala/game"
	"mancala/game/match"
)

func rated(id match.PlayerID, value float64, spaces ...SpaceID) Profile {
	standing := Standing{Rating: Rating{Value: value, Deviation: 80, Volatility: 0.06}}
	return Profile{ID: id, Spaces: spaces, Standings: map[string]Standing{game.Kalah.String(): standing}}
}

func top(tx *Tx, space SpaceID, limit int) string {
	var players []match.PlayerID
	for _, p := range tx.Top(space, game.Kalah, limit, neverLapsed) {
		players = append(players, p.ID)
	}
	return fmt.Sprint(players)
}

func TestLeaderboardsFollowProfiles(t *testing.T) {
	must(t, open(t, t.TempDir()).Update(func(tx *Tx) error {
		err := errors.Join(
			tx.PutProfile(rated("a", 1500, "club")),
			tx.PutProfile(rated("b", 1700, "club", "pub")),
			tx.PutProfile(rated("c", -20, "club")),
			tx.PutProfile(Profile{ID: "unrated", Spaces: []SpaceID{"club"}}),
		)
		expect(t, "club", top(tx, "club", 9), "[b a c]")
		expect(t, "limited", top(tx, "club", 2), "[b a]")
		expect(t, "pub", top(tx, "pub", 9), "[b]")
		expect(t, "another game", len(tx.Top("club", game.Oware, 9, neverLapsed)), 0)

		err = errors.Join(err, tx.PutProfile(rated("a", 1700.5, "club")))
		expect(t, "after a win", top(tx, "club", 9), "[a b c]")
		for _, id := range []match.PlayerID{"a", "b", "c", "unrated"} {
			err = errors.Join(err, tx.deletePerson(id))
		}
		expect(t, "keys", keyCount(tx), 0)
		expect(t, "an absent profile has its ID", tx.Profile("a").ID, "a")
		return err
	}))
}

func TestOnlyTheCurrentTicketWorks(t *testing.T) {
	must(t, open(t, t.TempDir()).Update(func(tx *Tx) error {
		err := errors.Join(tx.PutProfile(Profile{ID: "a", Ticket: "old"}), tx.PutProfile(Profile{ID: "a", Ticket: "new"}))
		for ticket, want := range map[Ticket]match.PlayerID{"new": "a", "old": "", "ne": "", "": ""} {
			p, err := tx.ProfileByTicket(ticket)
			expect(t, string(ticket), p.ID, want)
			expect(t, "missing", errors.Is(err, ErrMissing), want == "")
		}
		return err
	}))
}

func TestADamagedProfileCostsOnePerson(t *testing.T) {
	dir := t.TempDir()
	s, unlucky := open(t, dir), rated("b", 1777, "club")
	unlucky.Name = "Unlucky"
	must(t, errors.Join(s.Update(func(tx *Tx) error {
		return errors.Join(tx.PutProfile(rated("a", 1500, "club")), tx.PutProfile(unlucky))
	}), s.Close()))
	flip(t, fileIn(dir), unlucky.Name)
	must(t, open(t, dir).Update(func(tx *Tx) error {
		expect(t, "without them", top(tx, "club", 9), "[a]")
		err := tx.PutProfile(rated("b", 1400, "club"))
		expect(t, "starting again", top(tx, "club", 9), "[a b]")
		return err
	}))
}

func TestASpaceKeepsItsSettingsAndLeaderboardWhenItMoves(t *testing.T) {
	to := Place{Space: "test:grand", Room: "test:ballroom"}
	must(t, open(t, t.TempDir()).Update(func(tx *Tx) error {
		err := errors.Join(
			tx.PutSettings(hall.Space, Settings{Rules: "oware", Rooms: []RoomID{"test:porch", hall.Room}}),
			tx.PutProfile(rated("a", 1500, hall.Space, "pub")),
			tx.PutProfile(rated("b", 1600, hall.Space, to.Space)),
			tx.PutPresence(hall.Space, Presence{}),
			tx.MoveSpace(hall, to),
			tx.MoveSpace(hall, to),
		)
		moved := tx.Settings(to.Space)
		expect(t, "settings", fmt.Sprint(moved.Rules, moved.Rooms), "oware[test:porch test:ballroom]")
		expect(t, "spaces remembered", len(tx.Presences()), 0)
		expect(t, "old settings", tx.Settings(hall.Space).Rules, "")
		expect(t, "leaderboards", top(tx, to.Space, 9)+top(tx, hall.Space, 9)+top(tx, "pub", 9), "[b a][][a]")
		return err
	}))
}

func neverLapsed(Rating) bool { return false }

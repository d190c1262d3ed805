package store

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/fxamacker/cbor/v2"

	"mancala/game"
	"mancala/game/match"
	"mancala/game/tournament"
)

// Export gives all that is stored about a person, by kind, to be written as JSON.
// Of other people it has only the names of opponents.
func (t *Tx) Export(who match.Player) map[string][]any {
	all := map[string][]any{"ID": {who.ID}}
	for _, kind := range personalKinds {
		for _, key := range kind.keysOf(t, who.ID) {
			if value := kind.export(t, who.ID, key); value != nil {
				all[kind.title] = append(all[kind.title], value)
			}
		}
	}
	for r := range t.ChallengesTo(who.Handle) {
		if strings.HasPrefix(string(who.ID), string(r.Boards[0].Place.Platform)+":") {
			all["ChallengesByUsername"] = append(all["ChallengesByUsername"], gameOf(r, game.North))
		}
	}
	return all
}

func exportValue[T any](name bucket) func(*Tx, match.PlayerID, string) any {
	return func(t *Tx, _ match.PlayerID, key string) any { return load[T](t, name, key) }
}

func exportPractice(t *Tx, id match.PlayerID, key string) any {
	room := RoomID(strings.TrimPrefix(key, prefix(id)))
	return map[RoomID]Practice{room: t.Practice(id, room)}
}

func exportTask(t *Tx, _ match.PlayerID, key string) any {
	text, _ := cbor.Diagnose(load[Task](t, taskBucket, key).Event) // it gives as much as can be read
	return text
}

type exportedGame struct {
	ID                          match.ID `json:",string"`
	Seat                        string
	YourName                    string
	Opponent                    string
	Start, Moves                string
	Stage                       match.Phase
	Changed                     time.Time
	Clock                       string
	Rated, Assisted, Won, Drawn bool         `json:",omitzero"`
	SoughtAnyone                bool         `json:",omitzero"`
	EndedBy                     match.Reason `json:",omitzero"`
	Rating                      RatingChange `json:",omitzero"`
	Tournament                  TournamentID `json:",string,omitzero"`
	Messages                    map[RoomID]MessageID
}

func exportGame(t *Tx, id match.PlayerID, key string) any {
	r, err := t.Match(idOf(key))
	if err != nil {
		return nil
	}
	seat, _ := r.Match.SeatOf(id)
	return gameOf(r, seat)
}

func exportAbort(t *Tx, _ match.PlayerID, key string) any {
	r, err := t.Match(idOf(key))
	if err != nil {
		return nil
	}
	return map[string]any{"ID": fmt.Sprint(r.Match.ID()), "YourName": r.AbortedBy.Name, "Changed": r.Match.Since().UTC()}
}

func gameOf(r *SavedMatch, seat game.Seat) exportedGame {
	m := r.Match
	played, outcome, opponent := m.Game(), m.Outcome(), m.Player(seat.Other())
	g := exportedGame{
		ID: m.ID(), Seat: seat.String(), YourName: cmp.Or(m.Player(seat).Name, m.Player(seat).Handle), Opponent: opponent.Name, Start: played.Start().String(), Moves: played.Moves(),
		Stage: m.Phase(), Changed: m.Since().UTC(), Clock: m.Clock().String(), Rated: m.Rated(), Assisted: r.Assisted,
		Won: outcome.Won && outcome.Winner == seat, Drawn: outcome.Counts() && !outcome.Won, EndedBy: outcome.Reason,
		Rating: r.Ratings[seat], Tournament: r.Tournament, SoughtAnyone: r.Pool != "", Messages: map[RoomID]MessageID{},
	}
	if opponent.IsCPU() {
		g.Opponent = "CPU " + opponent.CPU
	}
	for _, b := range r.Boards {
		if b.Had(seat) {
			g.Messages[b.Place.Room] = b.Message
		}
	}
	return g
}

type exportedTournament struct {
	ID          TournamentID `json:",string"`
	Name, Rules string
	Room        RoomID
	Organiser   bool
	Removed     bool `json:",omitzero"`
	// Rulings counts the pairings that the person settled, the players whom they removed, and their cancelling it.
	Rulings   int                   `json:",omitzero"`
	Standings []tournament.Standing `json:",omitempty"`
}

func exportTournament(t *Tx, id match.PlayerID, key string) any {
	found, err := t.Tournament(TournamentID(idOf(key)))
	if err != nil {
		return nil
	}
	own := slices.DeleteFunc(found.State.Standings(), func(s tournament.Standing) bool { return s.Player.ID != id })
	return exportedTournament{found.ID, found.Name, found.Rules, found.Card.Place.Room, found.Organiser == id, found.State.IsBarred(id), found.State.RulingsBy(id), own}
}

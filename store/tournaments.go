package store

import (
	"cmp"
	"crypto/rand"
	"iter"
	"slices"
	"time"

	"mancala/game/match"
	"mancala/game/tournament"
)

// TournamentID names a tournament. Later ones have higher IDs, and no match has the same number.
type TournamentID uint64

// Tournament is a tournament, its terms of play and its card.
type Tournament struct {
	ID    TournamentID           `cbor:"1,keyasint"`
	State *tournament.Tournament `cbor:"2,keyasint"`
	// Name is the organiser's own text, or empty.
	Name string `cbor:"3,keyasint,omitempty"`
	// Organiser is empty once that person has been erased.
	Organiser match.PlayerID `cbor:"4,keyasint,omitempty"`
	// Rules is in notation.
	Rules string        `cbor:"5,keyasint"`
	Clock time.Duration `cbor:"6,keyasint"`
	Rated bool          `cbor:"7,keyasint,omitempty"`
	// Closes is when sign-up ends, in Unix milliseconds. Unless Scheduled, the tournament is then cancelled.
	Closes    int64 `cbor:"8,keyasint"`
	Scheduled bool  `cbor:"9,keyasint,omitempty"`
	// Ended is when it finished or was cancelled, in Unix milliseconds.
	Ended int64 `cbor:"10,keyasint,omitempty"`
	// Wake is when DueTournaments should offer it, in Unix milliseconds; 0 for never.
	Wake int64 `cbor:"11,keyasint,omitempty"`
	// Edition rises with every change.
	Edition Edition `cbor:"12,keyasint"`
	Card    Card    `cbor:"13,keyasint"`
	// Every is the time to the next tournament, until sign-up for that has opened. Unattended counts the lapsed ones before this.
	Every      time.Duration `cbor:"20,keyasint,omitempty"`
	Unattended int           `cbor:"21,keyasint,omitempty"`
	// Pace is the time between a league's stages, and NextStage when one opens, in Unix milliseconds.
	Pace      time.Duration `cbor:"22,keyasint,omitempty"`
	NextStage int64         `cbor:"23,keyasint,omitempty"`
	// Anchor is the start as first planned, in Unix milliseconds. Every and Pace count from it.
	Anchor int64 `cbor:"24,keyasint,omitempty"`
	// Remind means that the reminder before the start has yet to be sent.
	Remind bool   `cbor:"25,keyasint,omitempty"`
	Erased Erased `cbor:"26,keyasint,omitzero"`
	// Secret seeds the random boards, so that nobody can work one out before its game.
	Secret uint64 `cbor:"27,keyasint,omitempty"`
}

// Erased has salted hashes of the IDs of erased people whom a tournament must know again, until it ends.
type Erased struct {
	Salt      string   `cbor:"1,keyasint,omitempty"`
	Organiser string   `cbor:"2,keyasint,omitempty"`
	Removed   []string `cbor:"3,keyasint,omitempty"`
}

func (e Erased) hash(id match.PlayerID) string { return erasureList{Salt: e.Salt}.hash(id) }

// Erase takes a person out of a tournament. That lifts neither a removal nor the limit on what they organise.
func (t *Tournament) Erase(id match.PlayerID) {
	t.Erased.Salt = cmp.Or(t.Erased.Salt, rand.Text())
	if t.State.IsBarred(id) {
		t.Erased.Removed = append(t.Erased.Removed, t.Erased.hash(id))
	}
	if t.State.Erase(id); t.Organiser == id {
		t.Organiser, t.Erased.Organiser = "", t.Erased.hash(id)
	}
}

// Join is State.Join, which also refuses someone who was removed and then erased.
func (t *Tournament) Join(p match.Player, rating int) error {
	if slices.Contains(t.Erased.Removed, t.Erased.hash(p.ID)) {
		return tournament.Barred
	}
	return t.State.Join(p, rating)
}

// SameOrganiser reports whether one person opened both tournaments, even if they have been erased from either.
func (t *Tournament) SameOrganiser(other *Tournament) bool {
	if t.Organiser == "" {
		return t.Erased.Organiser == other.Erased.Organiser && other.Organiser == ""
	}
	return t.Organiser == other.Organiser || other.Erased.hash(t.Organiser) == other.Erased.Organiser
}

// Card is the message that shows a tournament.
type Card struct {
	Place Place `cbor:"1,keyasint"`
	// Message is empty while the card has yet to be posted. Bot is the account that posted it.
	Message  MessageID      `cbor:"2,keyasint,omitempty"`
	Bot      match.PlayerID `cbor:"3,keyasint,omitempty"`
	Language Language       `cbor:"4,keyasint,omitempty"`
	// Standings and Page are stored by format 2, and no longer used.
	Standings bool `cbor:"5,keyasint,omitempty"`
	Page      int  `cbor:"6,keyasint,omitempty"`
	// Announced means that the final result has been posted.
	Announced bool `cbor:"7,keyasint,omitempty"`
	// ByesTold is the last stage whose byes have been told to their players.
	ByesTold int `cbor:"8,keyasint,omitempty"`
}

// The sections of tournamentIndex.
const byRoom, byPerson, byWake, byEnd, finishedIn, gamesOf = "r", "p", "w", "e", "f", "g"

func (t *Tournament) entries() []entry {
	var entries []entry
	add := func(wanted bool, key string) {
		if wanted {
			entries = append(entries, entry{tournamentIndex, key + number(t.ID)})
		}
	}
	add(t.Ended == 0, byRoom+prefix(t.Card.Place.Room))
	add(t.State.Phase() == tournament.Finished, finishedIn+prefix(t.Card.Place.Room))
	add(t.Wake != 0, byWake+number(t.Wake))
	add(t.Ended != 0, byEnd+number(t.Ended))
	for _, id := range append(t.State.People(), t.Organiser) {
		add(id != "", byPerson+prefix(id))
	}
	return entries
}

// Tournament reads a tournament. It fails with ErrMissing or ErrDamaged.
func (t *Tx) Tournament(id TournamentID) (*Tournament, error) {
	return fetch[*Tournament](t, tournamentBucket, number(id))
}

// Tournaments reads some tournaments, and passes over those that are missing or damaged.
func (t *Tx) Tournaments(ids []TournamentID) (all []*Tournament) {
	for _, id := range ids {
		if found, err := t.Tournament(id); err == nil {
			all = append(all, found)
		}
	}
	return all
}

// PutTournament writes a tournament and its index entries.
func (t *Tx) PutTournament(current *Tournament) error {
	var before []entry
	if old, err := t.Tournament(current.ID); err == nil {
		before = old.entries()
	}
	after := current.entries()
	without := func(all, some []entry) []entry {
		return slices.DeleteFunc(slices.Clone(all), func(e entry) bool { return slices.Contains(some, e) })
	}
	t.reindex(without(before, after), without(after, before))
	return save(t, tournamentBucket, number(current.ID), current)
}

func (t *Tx) tournamentIDs(prefix string) []TournamentID {
	return idsOf[TournamentID](t.keys(tournamentIndex, prefix))
}

// TournamentsIn lists a room's tournaments that have not ended, oldest first.
func (t *Tx) TournamentsIn(room RoomID) []TournamentID {
	return t.tournamentIDs(byRoom + prefix(room))
}

// FinishedIn lists a room's tournaments that were played to the end, oldest first.
func (t *Tx) FinishedIn(room RoomID) []TournamentID {
	return t.tournamentIDs(finishedIn + prefix(room))
}

// GamesOf walks a tournament's ended matches, oldest first.
func (t *Tx) GamesOf(id TournamentID) iter.Seq[*SavedMatch] {
	return t.matches(tournamentIndex, gamesOf+number(id))
}

// IsTournamentCard reports whether a message shows a tournament that has not ended.
func (t *Tx) IsTournamentCard(room RoomID, message MessageID) bool {
	return slices.ContainsFunc(t.Tournaments(t.TournamentsIn(room)), func(found *Tournament) bool { return found.Card.Message == message })
}

// TournamentsOf lists the tournaments that hold anything of a person.
func (t *Tx) TournamentsOf(player match.PlayerID) []TournamentID {
	return t.tournamentIDs(byPerson + prefix(player))
}

// DueTournaments lists the tournaments whose Wake has come.
func (t *Tx) DueTournaments(now time.Time) []TournamentID {
	return idsOf[TournamentID](t.keysUntil(tournamentIndex, byWake, now))
}

// DeleteTournaments deletes the tournaments that had ended by a moment, and counts them.
func (t *Tx) DeleteTournaments(by time.Time) (int, error) {
	ended := t.Tournaments(idsOf[TournamentID](t.keysUntil(tournamentIndex, byEnd, by)))
	for _, old := range ended {
		t.reindex(old.entries(), nil)
		t.delete(tournamentBucket, number(old.ID))
		t.delete(pendingBucket, number(old.ID))
	}
	return len(ended), t.err
}

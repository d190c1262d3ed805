package store

import (
	"errors"
	"slices"
	"strings"

	"mancala/game/match"
)

// personalKind is one kind of record about a person.
type personalKind struct {
	// title names it in an export.
	title  string
	bucket bucket
	// A key is the section and the person's ID, perhaps followed by a zero byte and more.
	section string
	// owner is set for a kind whose keys do not hold the ID.
	owner func(t *Tx, key string) match.PlayerID
	// export gives a record as JSON should show it, or nil if it cannot be read.
	export func(t *Tx, id match.PlayerID, key string) any
	// release, if set, deletes what hangs on a key that is about to be deleted.
	release func(t *Tx, id match.PlayerID, key string) error
}

// personalKinds lists all that is stored about people. A kind that is listed
// here is exported, erased, and erased again after a restore.
var personalKinds = []personalKind{
	{title: "Profile", bucket: peopleBucket, export: exportValue[Profile](peopleBucket), release: releaseProfile},
	{title: "Practices", bucket: practiceBucket, export: exportPractice},
	{title: "RecordsSent", bucket: pasteBucket, export: exportValue[Paste](pasteBucket)},
	{title: "RequestsInHand", bucket: taskBucket, owner: taskOwner, export: exportTask},
	{title: "Tournaments", bucket: tournamentIndex, section: byPerson, export: exportTournament, release: releaseTournament},
	{title: "GamesInPlay", bucket: playerIndex, export: exportGame, release: releaseGame},
	{title: "GamesEnded", bucket: historyIndex, export: exportGame, release: releaseGame},
	{title: "GamesEndedAsAdmin", bucket: abortIndex, export: exportAbort, release: releaseGame},
}

func (k personalKind) ownerOf(t *Tx, key string) match.PlayerID {
	if k.owner != nil {
		return k.owner(t, key)
	}
	id, _, _ := strings.Cut(key[len(k.section):], "\x00")
	return match.PlayerID(id)
}

func (k personalKind) keysOf(t *Tx, id match.PlayerID) (keys []string) {
	start := k.section + string(id)
	if k.owner != nil {
		start = ""
	}
	for key := range t.keys(k.bucket, start) {
		if id != "" && k.ownerOf(t, key) == id {
			keys = append(keys, key)
		} else if k.owner == nil {
			break // longer IDs follow
		}
	}
	return keys
}

// People gives everyone about whom anything is stored. It reads every key of the personal kinds.
func (t *Tx) People() map[match.PlayerID]bool {
	people := map[match.PlayerID]bool{}
	for _, kind := range personalKinds {
		for key := range t.keys(kind.bucket, kind.section) {
			// The indexes of games also list rooms and handles.
			if id := kind.ownerOf(t, key); id != "" && id[0] != '#' && id[0] != '@' {
				people[id] = true
			}
		}
	}
	return people
}

// EndedIDs lists the ended matches that name a person, without reading them.
func (t *Tx) EndedIDs(player match.PlayerID) []match.ID {
	return append(idsOf[match.ID](t.keys(historyIndex, prefix(player))), idsOf[match.ID](t.keys(abortIndex, prefix(player)))...)
}

func (t *Tx) deletePerson(id match.PlayerID) error {
	for _, kind := range personalKinds {
		for _, key := range kind.keysOf(t, id) {
			if kind.release != nil {
				if err := kind.release(t, id, key); err != nil {
					return err
				}
			}
			t.delete(kind.bucket, key)
		}
	}
	return nil
}

func taskOwner(t *Tx, key string) match.PlayerID { return load[Task](t, taskBucket, key).Player }

func releaseProfile(t *Tx, id match.PlayerID, _ string) error {
	t.reindex(t.Profile(id).entries(), nil)
	return nil
}

var errStillHeld = errors.New("a match or a tournament still holds the person")

// releaseGame deletes a match that is too damaged to have had the person taken out of it.
func releaseGame(t *Tx, id match.PlayerID, key string) error {
	held := idOf(key)
	r, err := t.decode(held)
	if err != nil {
		t.removeMatch(held)
		t.delete(pendingBucket, number(held))
	} else if _, seated := r.Match.SeatOf(id); seated || r.AbortedBy.ID == id {
		return errStillHeld
	}
	return nil
}

// releaseTournament is releaseGame for a tournament.
func releaseTournament(t *Tx, id match.PlayerID, key string) error {
	held := TournamentID(idOf(key))
	found, err := t.Tournament(held)
	if err != nil {
		t.delete(tournamentBucket, number(held))
	} else if found.Organiser == id || slices.Contains(found.State.People(), id) {
		return errStillHeld
	}
	return nil
}

package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mancala/game"
	"mancala/game/match"
)

func unfinished(t *testing.T, s *Store) (ids []match.PlayerID) {
	t.Helper()
	erasures, err := s.UnfinishedErasures()
	must(t, err)
	for _, e := range erasures {
		ids = append(ids, e.Player)
	}
	return ids
}

func TestEveryBucketIsPersonalOrKnownNotToBe(t *testing.T) {
	// These hold nobody, or follow from a profile, a match or a tournament.
	others := []bucket{
		metaBucket, pendingBucket, settingsBucket, seenBucket, erasedBucket, presenceBucket, liveBucket, archiveBucket, tournamentBucket,
		ticketIndex, ladderIndex, noPingsIndex, dailyIndex, roomIndex, messageIndex, codeIndex, wakeIndex, endIndex,
	}
	for _, name := range bucketsOf(currentFormat()) {
		if !slices.Contains(others, name) && !slices.ContainsFunc(personalKinds, func(k personalKind) bool { return k.bucket == name }) {
			t.Errorf("if %q holds anything of a person, add it to personalKinds", name)
		}
	}
}

func TestAnErasureIsUnfinishedUntilItCommitsAndNamesNobody(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	longer := ann.ID + "e"
	must(t, s.Update(func(tx *Tx) error {
		return errors.Join(tx.PutPaste(ann.ID, 1, Paste{Text: "x"}, 1), tx.PutProfile(Profile{ID: longer, Name: "Anne"}))
	}))
	e, err := s.BeginErasure(ann.ID)
	must(t, err)
	expect(t, "begun", fmt.Sprint(unfinished(t, s)), "[test:ann]")
	must(t, s.Update(func(tx *Tx) error { return tx.FinishErasure(e) }))
	expect(t, "finished", len(unfinished(t, s)), 0)
	view(t, s, func(tx *Tx) { expect(t, "people", fmt.Sprint(tx.People()), "map[test:anne:true]") })

	list := filepath.Join(dir, erasuresName)
	if bytes.Contains(contents(t, list), []byte(ann.ID)) {
		t.Error("the list names her")
	}
	must(t, os.WriteFile(list, contents(t, list)[:20], 0o600))
	if _, err := s.UnfinishedErasures(); err == nil || !strings.Contains(err.Error(), "erasures.json is damaged") {
		t.Errorf("a list that is cut short gives %v", err)
	}
	must(t, s.Close())
	_, err = Inspect(dir)
	wantError(t, err, "erasures.json is damaged")

	draft := list + tempSuffix + "1"
	must(t, os.WriteFile(draft, nil, 0o600))
	open(t, dir)
	expect(t, "a killed erasure's draft stays", exists(draft), false)
}

func TestAnErasureRefusesAMissedMatchAndDeletesADamagedOne(t *testing.T) {
	s := open(t, t.TempDir())
	r := &SavedMatch{Match: match.New(1, match.Terms{Start: game.Kalah.Rules().Start(game.South), Challenger: ann, Opponent: bob}, noon)}
	must(t, s.Update(func(tx *Tx) error { return tx.PutMatch(r) }))
	finish := func(tx *Tx) error { return tx.FinishErasure(Erasure{ann.ID, "token"}) }
	if err := s.Update(finish); !errors.Is(err, errStillHeld) {
		t.Fatalf("got %v", err)
	}
	must(t, s.Update(func(tx *Tx) error { tx.put(liveBucket, number(match.ID(1)), []byte("damaged Ann")); return nil }))
	must(t, s.Update(finish))
	view(t, s, func(tx *Tx) {
		if _, err := tx.Match(1); !errors.Is(err, ErrMissing) || tx.People()[ann.ID] {
			t.Errorf("the match gives %v, and the people are %v", err, tx.People())
		}
	})
}

func TestAnExportHasEveryKindAndNoOtherID(t *testing.T) {
	s := open(t, sampleFile(t))
	must(t, s.Update(func(tx *Tx) error {
		aborted := &SavedMatch{Match: match.New(99, match.Terms{Start: game.Kalah.Rules().Start(game.South), Challenger: bob}, noon), AbortedBy: ann}
		return errors.Join(aborted.Match.Abort(noon), tx.PutMatch(aborted), tx.PutProfile(Profile{ID: ann.ID, Name: ann.Name}), tx.PutTask(Task{ID: 9, Player: ann.ID, Event: []byte("\x62hi")}))
	}))
	view(t, s, func(tx *Tx) {
		all := tx.Export(ann)
		for _, kind := range personalKinds {
			if len(all[kind.title]) == 0 {
				t.Errorf("no %s", kind.title)
			}
		}
		text, err := json.Marshal(all)
		if must(t, err); bytes.Contains(text, []byte(bob.ID)) {
			t.Errorf("her opponent's ID is in %s", text)
		}
	})
}

package store

import (
	"errors"
	"fmt"
	"testing"
	"time"
)

func TestPracticesAreKeptByPersonAndRoom(t *testing.T) {
	s := open(t, t.TempDir())
	old, recent := Practice{Since: noon.UnixMilli(), Button: "a"}, Practice{Since: noon.Add(time.Hour).UnixMilli()}
	must(t, s.Update(func(tx *Tx) error {
		return errors.Join(
			tx.PutPractice(ann.ID, "hall", old), tx.PutPractice(ann.ID, "den", recent), tx.PutPractice(bob.ID, "hall", recent),
			tx.PutPractice(bob.ID, "den", recent), tx.PutPractice(bob.ID, "den", Practice{}),
		)
	}))
	check := func(want ...Practice) {
		t.Helper()
		view(t, s, func(tx *Tx) {
			got := []Practice{tx.Practice(ann.ID, "hall"), tx.Practice(ann.ID, "den"), tx.Practice(bob.ID, "hall"), tx.Practice(bob.ID, "den")}
			expect(t, "practices", fmt.Sprint(got), fmt.Sprint(want))
		})
	}
	check(old, recent, recent, Practice{})
	must(t, s.Update(func(tx *Tx) error { return tx.DeletePractices(noon.Add(time.Hour)) }))
	check(Practice{}, recent, recent, Practice{})
	must(t, s.Update(func(tx *Tx) error { return tx.deletePerson(ann.ID) }))
	check(Practice{}, Practice{}, recent, Practice{})
}

func TestDeletingNoPracticeIsNoWrite(t *testing.T) {
	must(t, open(t, t.TempDir()).Update(func(tx *Tx) error {
		defer func() { expect(t, "writes", tx.writes, 0) }()
		return tx.PutPractice(ann.ID, "hall", Practice{})
	}))
}

package store

import (
	"errors"
	"fmt"
	"testing"
)

func TestTasksComeInOrderUntilDeleted(t *testing.T) {
	s := open(t, t.TempDir())
	after := func(change func(*Tx) error, want string) {
		t.Helper()
		must(t, s.Update(change))
		view(t, s, func(tx *Tx) { expect(t, "tasks", fmt.Sprint(tx.Tasks()), want) })
	}
	after(func(tx *Tx) error {
		return errors.Join(tx.PutTask(Task{256, ann.ID, []byte{1}}), tx.PutTask(Task{2, bob.ID, []byte{2}}), tx.PutTask(Task{3, ann.ID, nil}))
	}, "[{2 test:bob [2]} {3 test:ann []} {256 test:ann [1]}]")
	after(func(tx *Tx) error { return errors.Join(tx.DeleteTask(3), tx.DeleteTask(4)) }, "[{2 test:bob [2]} {256 test:ann [1]}]")
	after(func(tx *Tx) error { return tx.deletePerson(ann.ID) }, "[{2 test:bob [2]}]")
}

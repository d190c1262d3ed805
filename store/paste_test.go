package store

import (
	"errors"
	"testing"
	"time"
)

func TestPastesAreBoundedInNumberAndAge(t *testing.T) {
	s := open(t, t.TempDir())
	after := func(change func(*Tx) error, want string) {
		t.Helper()
		must(t, s.Update(change))
		view(t, s, func(tx *Tx) {
			expect(t, "pastes", tx.Paste(ann.ID, 1).Text+tx.Paste(ann.ID, 2).Text+tx.Paste(ann.ID, 300).Text+tx.Paste(bob.ID, 300).Text, want)
		})
	}
	after(func(tx *Tx) error {
		return errors.Join(tx.PutPaste(ann.ID, 1, Paste{Text: "a"}, 2), tx.PutPaste(ann.ID, 2, Paste{Text: "b"}, 2), tx.PutPaste(bob.ID, 300, Paste{Text: "x"}, 2))
	}, "abx")
	after(func(tx *Tx) error { return tx.PutPaste(ann.ID, 300, Paste{Text: "c"}, 2) }, "bcx")
	after(func(tx *Tx) error { return tx.DeletePastes(time.UnixMilli(300)) }, "cx")
	after(func(tx *Tx) error { return tx.deletePerson(ann.ID) }, "x")
}

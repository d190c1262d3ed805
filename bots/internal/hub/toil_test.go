package hub

import (
	"testing"
	"testing/synctest"
	"time"

	"mancala/bots/internal/chat"
)

func TestSlowWorkKeepsItsReceiptWhereNoMessageCanFollow(t *testing.T) {
	for can, early := range map[chat.Abilities]int{chat.CanEdit | chat.CanAnswer: 1, chat.CanEdit: 0} {
		synctest.Test(t, func(t *testing.T) {
			a := &answer{}
			r := &request{Origin: chat.Origin{Place: chat.Place{Can: can}, Reply: a}, hub: &Hub{}, pressed: "1"}
			_, err := await(r, func() (int, error) { time.Sleep(2 * quickAnswer); return 0, nil })
			if err != nil || len(a.receipts) != early {
				t.Errorf("with abilities %b, %d receipts went ahead of the result, want %d; error: %v", can, len(a.receipts), early, err)
			}
		})
	}
}

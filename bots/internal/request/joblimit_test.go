package request

import (
	"strconv"
	"testing"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/viewtest"
)

func TestEachKindOfJobHasItsOwnLimit(t *testing.T) {
	var l jobLimiter
	var done func()
	for i := range maxJobs {
		done = viewtest.Must(l.admit(chat.PersonID(strconv.Itoa(i)), "review"))
	}
	if _, err := l.admit("late", "review"); err == nil {
		t.Error("a review over the limit was admitted")
	}
	if _, err := l.admit("0", "hint"); err != nil {
		t.Errorf("a hint was refused: %v", err)
	}
	if _, err := l.admit("0", "hint"); err == nil {
		t.Error("one person has two hints in hand")
	}
	done()
	if _, err := l.admit("late", "review"); err != nil {
		t.Errorf("a review was refused after another had ended: %v", err)
	}
}

package request

import (
	"log/slog"
	"strconv"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/delivery"
	"mancala/bots/internal/jobs"
	"mancala/bots/internal/testkit/viewtest"
	"mancala/store"
)

type receiptCounter struct {
	chat.Reply
	receipts atomic.Int32
}

func (c *receiptCounter) Receipt(chat.Receipt) { c.receipts.Add(1) }

type noResume struct{ chat.Platform }

func (noResume) Resume(chat.Origin) chat.Reply { return nil }

func TestSlowWorkKeepsItsReceiptWhereNoMessageCanFollow(t *testing.T) {
	for can, early := range map[chat.Abilities]int32{chat.CanEdit | chat.CanAnswer: 1, chat.CanEdit: 0} {
		synctest.Test(t, func(t *testing.T) {
			data := viewtest.Must(store.Open(store.Options{Dir: t.TempDir()}))
			defer data.Close()
			s := &Server{Store: data, Delivery: new(delivery.Loop), Platforms: chat.Platforms{"": noResume{}}, Jobs: jobs.New(slog.Default()), Now: time.Now}
			reply := &receiptCounter{}
			r := s.New(chat.Origin{Place: chat.Place{Can: can}, Reply: reply})
			r.Pressed = "1"
			s.Serve(r, func(*Request) (Response, error) {
				return Later("slow", func(*Request) (Response, error) {
					time.Sleep(2 * quickAnswer)
					if got := reply.receipts.Load(); got != early {
						t.Errorf("with abilities %b, %d receipts went ahead of the result, want %d", can, got, early)
					}
					return Response{}, nil
				}), nil
			})
			if viewtest.Succeed(t, s.Jobs.Wait(t.Context())); reply.receipts.Load() != 1 {
				t.Errorf("the press got %d receipts", reply.receipts.Load())
			}
		})
	}
}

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

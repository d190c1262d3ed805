package hub

import (
	"slices"
	"sync"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/store"
)

// holdEdit does something that edits a board, and returns once that edit waits as if for pacing.
func (r *rig) holdEdit(cause func()) (release func()) {
	reached, released := make(chan struct{}), make(chan struct{})
	r.onEdit(func(chat.MessageID) error {
		r.onEdit(nil)
		close(reached)
		<-released
		return nil
	})
	cause()
	<-reached
	release = sync.OnceFunc(func() { close(released) })
	r.Cleanup(release)
	return release
}

func TestAWarningThatFallsDueDuringASlowEditIsSent(t *testing.T) {
	r := newRig(t, Options{})
	r.press("bo", r.say("ann", "play kalah first=me clock=1m"), "Accept")
	board := r.newest()
	release := r.holdEdit(func() { r.send("ann", hall, board, r.data(board, "A·")) })
	r.ahead.Add(int64(41 * time.Second))
	r.hub.Sweep()
	release()
	r.shows(r.newest(), "bo, you have 20 seconds left")
	r.ahead.Add(int64(21 * time.Second))
	r.hub.Sweep()
	r.shows(board, "Cancelled")
}

func TestAnInvitationTakenDuringASlowEditGetsItsBoard(t *testing.T) {
	r := newRig(t, Options{})
	invitation := r.say("ann", "invite kalah first=me")
	release := r.holdEdit(func() { r.hub.Command(r.command("ann", "style text")) })
	join := r.command("bo", "join "+string(r.games("ann")[0].Code))
	join.Place = yard
	r.hub.Command(join)
	release()
	r.shows(invitation, "bo accepted")
	if slices.ContainsFunc(r.games("ann")[0].Boards, func(b store.Board) bool { return b.Message == "" }) {
		t.Errorf("a board was never posted: %+v", r.games("ann")[0].Boards)
	}
}

func TestAskingForTheBoardOverAndOverQueuesOnlyAFew(t *testing.T) {
	r := newRig(t, Options{})
	board := r.duel("ann", "bo")
	before := len(r.messages)
	release := r.holdEdit(func() { r.send("ann", hall, board, r.data(board, "A·")) })
	for range 30 {
		r.hub.Command(r.command("bo", "board"))
	}
	release()
	r.shows(r.newest(), "bo to move")
	if posted := len(r.messages) - before; posted > 4 {
		t.Errorf("the board was posted %d times", posted)
	}
}

func TestAPressRedrawsAGameThatEndedOutOfReach(t *testing.T) {
	r := newRig(t, Options{})
	board := r.duel("ann", "bo")
	question := r.say("ann", "resign")
	r.onEdit(func(chat.MessageID) error { return chat.ErrUnreachable })
	r.press("ann", question, "Yes, resign")
	r.hub.Sweep()
	r.onEdit(nil)
	r.press("bo", board, "A·")
	r.shows(board, "Cancelled")
	edits := r.edits
	if r.press("cy", board, "Rematch"); r.edits != edits {
		t.Error("a board that had caught up was drawn again")
	}
}

func TestAnEndingWaitsForAPlatformThatIsNotRunning(t *testing.T) {
	r := newRig(t, Options{})
	r.duel("ann", "bo")
	id := r.games("ann")[0].Match.ID()
	clear(r.hub.server.Platforms)
	if err := r.matches.Update(id, func(d *matches.Draft) error { return d.Match.Resign(0, d.Now) }); err != nil {
		t.Fatal(err)
	}
	r.settle()
	r.hub.Sweep()
	if pending, _ := read(r, func(tx *store.Tx) (bool, error) { return tx.IsPending(id), nil }); !pending {
		t.Error("the ending counts as shown, so the next start will not draw it")
	}
}

func TestMyMoveShowsBeforeTheCPUsOnlyWhereThereIsRoom(t *testing.T) {
	for delay, want := range map[time.Duration]int{0: 2, time.Second: 1} {
		r := newRig(t, Options{CPUPause: time.Hour})
		board := r.say("ann", "play kalah cpu=easy")
		r.delay.Store(int64(delay))
		if delay == 0 {
			release := r.holdEdit(func() { r.send("ann", hall, board, r.data(board, "A·")) })
			r.played("ann", "A")
			release()
			r.options.CPUPause = 0 // the next start cuts the pause short
			r.stop()
			r.shows(board, "ann: sowed A\n🔵 CPU (level 2) is thinking")
			r.start(r.dir)
		} else {
			r.press("ann", board, "A·")
		}
		if r.shows(board, "ann: sowed A\nCPU: "); r.edits != want {
			t.Errorf("with a delay of %s, a turn took %d edits, want %d", delay, r.edits, want)
		}
	}
}

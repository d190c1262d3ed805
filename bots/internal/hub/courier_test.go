package hub

import (
	"slices"
	"sync"
	"testing"
	"time"

	"mancala/bots/internal/chat"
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
	release := r.holdEdit(func() { r.send("ann", hall, board, r.data(board, "A ·")) })
	r.ahead.Add(int64(41 * time.Second))
	r.hub.Sweep()
	release()
	r.shows(r.newest(), "bo, you have 20 seconds left")
	r.ahead.Add(int64(21 * time.Second))
	r.hub.Sweep()
	r.shows(board, "Time ran out")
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
	release := r.holdEdit(func() { r.send("ann", hall, board, r.data(board, "A ·")) })
	for range 30 {
		r.hub.Command(r.command("cy", "board"))
	}
	release()
	r.shows(r.newest(), "bo to move")
	if posted := len(r.messages) - before; posted > maxReposts {
		t.Errorf("the board was posted %d times", posted)
	}
}

func TestAPressRedrawsAGameThatEndedOutOfReach(t *testing.T) {
	r := newRig(t, Options{})
	board := r.duel("ann", "bo")
	r.press("ann", board, "Resign")
	r.onEdit(func(chat.MessageID) error { return chat.ErrUnreachable })
	r.press("ann", board, "Yes, resign")
	r.hub.Sweep()
	r.onEdit(nil)
	r.press("bo", board, "A ·")
	r.shows(board, "ann resigned")
	edits := r.edits
	if r.press("cy", board, "Rematch"); r.edits != edits {
		t.Error("a board that had caught up was drawn again")
	}
}

func TestAnEndingWaitsForAPlatformThatIsNotRunning(t *testing.T) {
	r := newRig(t, Options{})
	r.duel("ann", "bo")
	id := r.games("ann")[0].Match.ID()
	clear(r.hub.platforms)
	if err := r.hub.change(id, func(d *draft) error { return d.Match.Resign(0, d.now) }); err != nil {
		t.Fatal(err)
	}
	r.settle()
	r.hub.Sweep()
	if pending, _ := read(r.hub, func(tx *store.Tx) (bool, error) { return tx.IsPending(id), nil }); !pending {
		t.Error("the ending counts as shown, so the next start will not draw it")
	}
}

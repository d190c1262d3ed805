package hub

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/testkit/viewtest"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

func TestDoubleTapsActOnce(t *testing.T) {
	r := newRig(t, Options{})
	once := func(id chat.MessageID, label string, people ...string) {
		t.Helper()
		if acted := r.together(id, label, people...); acted != 1 {
			t.Fatalf("%q acted %d times", label, acted)
		}
	}
	card := r.say("ann", "start")
	once(card, "Kalah", "ann", "ann", "ann")
	once(card, "Cancel", "ann", "ann")
	once(r.say("bo", "play kalah first=me"), "Accept", "cy", "cy", "cy")
	board := r.newest()
	once(board, "C·", "bo", "bo", "bo") // which earns another move
	r.played("bo", "C")
	r.press("bo", board, "A·")
	r.press("cy", board, "A·")
	once(r.say("cy", "resign"), "Yes, resign", "cy", "cy")
	once(board, "Rematch", "bo", "bo", "bo")
	if games := r.games("bo"); len(games) != 2 || len(r.games("ann")) != 1 {
		t.Errorf("there are %d and %d matches, want 2 and 1", len(games), len(r.games("ann")))
	}
	standing, _ := read(r, func(tx *store.Tx) (store.Standing, error) { return tx.Profile("test:bo").Standings["kalah"], nil })
	if standing.People != (store.Tally{Won: 1}) {
		t.Errorf("the winner's record is %+v", standing.People)
	}
}

func TestPeopleAcceptingAtOnceSeatOne(t *testing.T) {
	r := newRig(t, Options{})
	people, seated := strings.Fields("bo cy di ed flo gus"), 0
	acted := r.together(r.say("ann", "play kalah"), "Accept", people...)
	for _, who := range people {
		seated += len(r.games(who))
	}
	if acted != 1 || seated != 1 {
		t.Errorf("%d presses acted and %d people have a seat", acted, seated)
	}
}

func TestBothAskingForARematchStartsOne(t *testing.T) {
	r := newRig(t, Options{})
	board := r.duel("ann", "bo")
	r.say("ann", "draw")
	r.press("bo", board, "Accept draw")
	r.together(board, "Rematch", "ann", "bo")
	games := r.games("ann")
	if m := games[0].Match; len(games) != 2 || m.Phase() != match.Playing || m.Player(m.Starter()).Name != "bo" {
		t.Errorf("%d matches; the newest is %s and %s starts", len(games), m.Phase(), m.Player(m.Starter()).Name)
	}
}

func TestARedeliveredCommandActsOnce(t *testing.T) {
	r := newRig(t, Options{})
	play := r.command("cy", "play kalah cpu=easy")
	r.hub.Command(play)
	r.hub.Command(play)
	if r.settle(); len(r.games("cy")) != 1 {
		t.Fatalf("%d games were started", len(r.games("cy")))
	}

	r.duel("ann", "bo")
	early, extra := r.command("bo", "move b"), r.command("ann", "move c")
	for _, c := range []chat.Command{early, extra, extra, r.command("ann", "move a"), early} {
		r.hub.Command(c)
	}
	r.played("ann", "CA")
}

func TestALateCPUMoveIsDropped(t *testing.T) {
	for _, interrupt := range []func(*matches.Draft) error{
		func(d *matches.Draft) error { return d.Match.Undo(game.South, d.Now) },
		func(d *matches.Draft) error { return d.Match.Resign(game.South, d.Now) },
	} {
		r := newRig(t, Options{})
		r.say("ann", "play kalah cpu=easy")
		old := r.games("ann")[0]
		viewtest.Must(old.Match.Move(game.South, 0, time.Now()))
		r.must(r.matches.Update(old.Match.ID(), func(d *matches.Draft) error {
			viewtest.Must(d.Match.Move(game.South, 0, d.Now))
			return interrupt(d)
		}))
		want := r.games("ann")[0].Match.Game().Moves()
		r.hub.cpu.Committed(old, true) // the CPU only now hears of the old position
		r.settle()
		r.played("ann", want)
		if faults := r.hub.Counts().Faults; faults > 0 {
			t.Errorf("%d faults: %s", faults, &r.logs)
		}
	}
}

func TestOldForgedAndForeignButtonsChangeNothing(t *testing.T) {
	r := newRig(t, Options{})
	board := r.duel("ann", "bo")
	old := r.data(board, "A·")
	r.press("ann", board, "C·")
	before, current := r.text(board), r.data(board, "A·")
	posted, _ := button.Decode(current)
	forge := func(verb button.Verb, args ...string) chat.ButtonData {
		return button.Data{Verb: verb, Match: posted.Match, Revision: posted.Revision, Args: args}.Encode()
	}
	for _, c := range []struct {
		who   string
		place chat.Place
		data  chat.ButtonData
		want  string
	}{
		{"ann", hall, old, "older board"},
		{"ann", yard, current, "another chat"},
		{"bo", hall, current, "not your turn"},
		{"cy", hall, current, "watching"},
		{"ann", hall, "nonsense", "does nothing"},
		{"ann", hall, "p:1:1::A", "no longer kept"},
		{"ann", hall, forge(button.Sow, "C"), "is empty"},
		{"ann", hall, forge(button.Sow, "Z"), "no pit Z"},
		{"ann", hall, forge(button.Resign), "Tap Resign first"},
		{"ann", hall, forge(button.Agree), "no longer stands"},
		{"ann", hall, forge(button.Undo), "only for games against the CPU"},
		{"ann", hall, forge(button.Hint), "only for games against the CPU"},
		{"ann", hall, forge(button.Which, "forget"), "does nothing"},
		{"cy", hall, forge(button.Accept), "no longer open"},
		{"cy", hall, forge(button.Abort, button.Yes), "Only an admin"},
		{"cy", hall, forge(button.Start, "kalah"), "started already"},
		{"cy", yard, forge(button.Review), "another chat"},
	} {
		a := r.send(c.who, c.place, board, c.data)
		if r.settle(); !strings.Contains(a.notice(), c.want) {
			t.Errorf("%s by %s is told %q, want %q", c.data, c.who, a.notice(), c.want)
		}
	}
	r.send("cy", hall, board, forge(button.Turn, "rules", "oware"))
	if r.settle(); r.text(board) != before {
		t.Errorf("the board has become:\n%s", r.text(board))
	}
	r.played("ann", "C")
}

func TestASlowChatGetsOnlyTheNewestBoardAndHoldsUpNoOther(t *testing.T) {
	r := newRig(t, Options{})
	slow, quick := r.duel("ann", "bo"), r.duel("cy", "di")
	release, reached := make(chan struct{}), make(chan struct{})
	r.onEdit(func(id chat.MessageID) error {
		if id == slow {
			<-release
		} else {
			close(reached)
		}
		return nil
	})
	edits := r.edits
	for _, typed := range []string{"ann move a", "bo move b", "ann move b"} {
		who, line, _ := strings.Cut(typed, " ")
		r.hub.Command(r.command(who, line))
	}
	r.send("cy", hall, quick, r.data(quick, "A·"))
	<-reached
	close(release)
	r.shows(slow, "ann: B, stored 1")
	if got := r.edits - edits; got != 2 {
		t.Errorf("two boards took %d edits", got)
	}
}

func TestAPanicInOneGameTouchesNoOtherAndItsBoardCatchesUp(t *testing.T) {
	r := newRig(t, Options{})
	broken, sound := r.duel("ann", "bo"), r.duel("cy", "di")
	r.onEdit(func(id chat.MessageID) error {
		if id == broken {
			panic("a fault in one game")
		}
		return nil
	})
	r.press("ann", broken, "A·")
	r.press("cy", sound, "A·")
	r.shows(sound, "di to move")
	r.shows(broken, "ann to move")
	if r.hub.Counts().Faults != 1 || strings.Contains(r.logs.String(), "a fault in one game") {
		t.Errorf("the log has: %s", &r.logs)
	}
	r.onEdit(nil)
	r.hub.Sweep()
	r.shows(broken, "ann to move") // it backs off first
	r.ahead.Add(int64(5 * time.Second))
	r.hub.Sweep()
	r.shows(broken, "bo to move")
}

func TestAPressRedrawsABoardThatWasOutOfReach(t *testing.T) {
	r := newRig(t, Options{})
	board, tries := r.duel("ann", "bo"), 0
	r.onEdit(func(chat.MessageID) error { tries++; return chat.ErrUnreachable })
	r.press("ann", board, "A·")
	r.ahead.Add(int64(time.Minute))
	r.hub.Sweep()
	if r.settle(); tries != 1 {
		t.Errorf("a place out of reach was tried %d times", tries)
	}
	r.onEdit(nil)
	r.press("bo", board, "B·")
	r.shows(board, "bo to move")
	r.played("ann", "A")
}

func TestAFlooderIsRefusedAndSlowsNobody(t *testing.T) {
	r := newRig(t, Options{RequestsPerMinute: 5})
	board, before := r.duel("ann", "bo"), len(r.messages)
	for range 200 {
		r.hub.Command(r.command("cy", "help"))
	}
	if r.shows(r.newest(), "too many requests"); len(r.messages)-before != 6 {
		t.Errorf("a flood got %d answers, want five and a refusal", len(r.messages)-before)
	}
	for i := range 12 { // moves are not counted
		m := r.games("ann")[0].Match
		p := m.Position()
		if notice := r.press(m.Player(p.Turn()).Name, board, fmt.Sprint(p.Legal()[0], "·")); notice != "" {
			t.Fatalf("move %d is told %q", i+1, notice)
		}
	}
	r.ahead.Add(int64(time.Minute))
	r.shows(r.say("cy", "help"), "Mancala commands")
}

// FuzzEvents types and presses anything beside a game between two other people.
func FuzzEvents(f *testing.F) {
	r := newRig(f, Options{RequestsPerMinute: -1})
	for _, c := range slices.Concat(r.hub.routes.groups...) {
		f.Add(c.name, "kalah seeds=3", "su::::kalah:rounds.9")
	}
	for verb := range r.hub.routes.buttons {
		f.Add("prefs", "language = es pings", string(verb)+":MATCH:2::kalah:1:A")
	}
	board := r.duel("ann", "bo")
	posted, _ := button.Decode(r.data(board, "A·"))
	id := strings.Split(string(posted.Encode()), ":")[1]
	f.Fuzz(func(t *testing.T, name, text, data string) {
		r.TB = t
		c := r.command("cy", "")
		c.Name, c.Words = name, text
		r.hub.Command(c)
		a := r.send("cy", hall, "0", chat.ButtonData(strings.ReplaceAll(data, "MATCH", id)))
		r.settle()
		a.notice()
		if m := r.games("ann")[0].Match; m.Revision() != posted.Revision || r.hub.Counts().Faults > 0 {
			t.Fatalf("the game is at revision %d, and the log has: %s", m.Revision(), &r.logs)
		}
	})
}

// After a crash a challenge may be on show with its ID unsaved, and be accepted while it is being posted again.
func TestAChallengeAcceptedWhileItIsPostedAgainIsClosed(t *testing.T) {
	for _, delay := range []time.Duration{0, time.Second} {
		r := newRig(t, Options{})
		r.delay.Store(int64(delay))
		r.beforePost.Store(new(func(draw chat.Draw) {
			unsaved, _ := r.Post(t.Context(), hall, draw)
			r.send("bo", hall, unsaved, r.data(unsaved, "Accept"))
		}))
		r.shows(r.say("al", "play kalah first=me"), "to move")
		if text := r.text("0"); strings.Contains(text, "challenges") {
			t.Errorf("with a delay of %s, the challenge still reads:\n%s", delay, text)
		}
	}
}

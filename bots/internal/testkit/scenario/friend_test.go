package scenario

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"mancala/bots/internal/testkit/standin"
)

func TestAnInvitationIsSharedInOneTapAndSeenBeforeItStarts(t *testing.T) {
	t.Parallel()
	_, a := onlyOn(t, onTelegram)
	invitation := a.in("@ann").say("ann", "/invite").last("invites a friend")
	send, _ := invitation.button("Send to a friend")
	share, err := url.Parse(send.URL)
	if err != nil || share.Path != "/share/url" || share.Query().Get("text") != "Play Ali Guli Mane with me!" {
		t.Fatalf("the invitation is sent by %q", send.URL)
	}
	_, word, _ := strings.Cut(share.Query().Get("url"), "?start=")
	a.say("ann", "/start "+word).refused("your own invitation")

	late := a.in("@cat").say("cat", "/start "+word).last("Ann challenges you")
	card := a.in("@bob").say("bob", "/start "+word).lacks("@ann|to move").last("Ann challenges you")
	card.press("bob", "Rules").has("Ali Guli Mane")
	card.press("bob", "Accept: 2 rounds").has(`^--- edited in @bob\nBob accepted`, `^--- posted in @ann\n.*round 1 of 2`, `^--- posted in @bob\n.*round 1 of 2`)
	card.press("bob", "Accept: full game").refused("started already")
	late.press("cat", "Accept: 2 rounds").refused("has been used")
}

func TestAnInvitationsTermsCarryOverToInlineMode(t *testing.T) {
	t.Parallel()
	_, a := onlyOn(t, onTelegram)
	inline, _ := a.in("@ann").say("ann", "/invite kalah seeds=3 games=2 rated=yes first=them").last("invites a friend").button("Play in their chat")
	a.postInline(inline.Share)
	a.look("bob").has("3 seeds", "series of 2", "Rated", "First move: whoever accepts")
}

func TestACrowdThatAsksAtOnceIsPairedOffAcrossPlatforms(t *testing.T) {
	t.Parallel()
	w := newWorld(t, onDiscord, onTelegram)
	const crowd = 10
	var asked []standin.Action
	for n := range crowd {
		who, a := fmt.Sprint("p", n), w.apps[n%2]
		action, err := a.service.Type(a.person(who), a.in("@"+who).room, "/play kalah against=anyone", "")
		w.must(err)
		asked = append(asked, action)
	}
	for _, action := range asked {
		w.await(action.Answered(), "an answer")
	}
	w.restart(0)
	for n := range crowd {
		who := fmt.Sprint("p", n)
		seen := w.apps[n%2].in("@" + who).look(who).lacks("Looking for")
		if boards := len(toMove.FindAllString(seen.String(), -1)); boards != 1 {
			t.Errorf("%s has %d games:\n%s", who, boards, seen)
		}
	}
}

func TestMyDataTellsOfAWaitForAnOpponent(t *testing.T) {
	t.Parallel()
	_, a := onlyOn(t, onTelegram)
	a.in("@ann").say("ann", "/play kalah anyone")
	if data := a.say("ann", "/mydata").items[0].Files[0].Data; !strings.Contains(string(data), "SoughtAnyone") {
		t.Errorf("the file has %s", data)
	}
}

func TestASeriesPlaysEachDealFromBothSides(t *testing.T) {
	t.Parallel()
	// There are so many deals of this size that two are all but never alike by chance.
	const terms = "kalah pits=6 seeds=8 board=random games=4"
	// deals compares the pits on the starter's buttons in each game, and has the starter resign once both have moved.
	deals := func(w *world, a *app, between func()) {
		var rows, starters []string
		for range 3 {
			var movers []string
			for len(movers) < 2 {
				for _, who := range []string{"ann", "bob"} {
					board, ok := a.liveBoard(who)
					if !ok {
						continue
					}
					if len(movers) == 0 {
						pits := compile(`[A-F]·\d+`).FindAllString(board.String(), -1)
						if slices.Sort(pits); strings.HasPrefix(toMove.FindString(board.Text), "🔵") {
							slices.Reverse(pits) // North sows from F to A
						}
						counts := compile(`[A-F]·`).ReplaceAllString(fmt.Sprint(pits), "")
						rows, starters = append(rows, counts), append(starters, who)
					}
					board.press(who, board.sowable()[0])
					if !slices.Contains(movers, who) {
						movers = append(movers, who)
					}
				}
			}
			if between == nil { // a tournament is played in direct chats
				a.in("@" + movers[0])
			}
			a.say(movers[0], "/resign")
			if a.press(movers[0], "Yes, resign"); between != nil {
				between()
			}
		}
		if rows[0] != rows[1] || rows[1] == rows[2] || starters[0] == starters[1] {
			w.fatalf("the deals are %q, started by %q", rows, starters)
		}
	}
	t.Run("challenge", func(t *testing.T) {
		w, a := onlyOn(t, onTelegram)
		a.say("ann", "/play "+terms+" @bob")
		a.press("bob", "Accept")
		deals(w, a, func() { a.press("ann", "Next game") })
	})
	t.Run("tournament", func(t *testing.T) {
		w, a := onlyOn(t, onTelegram)
		a.signUpFor(terms, "ann", "bob")
		a.press("ann", "Start")
		deals(w, a, nil)
	})
}

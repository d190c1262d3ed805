package scenario

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"mancala/bots/internal/testkit/discordtest"
)

var sixPlayers = []string{"ann", "bob", "cat", "dan", "eve", "fay"}

// signUpFor has Ann open a tournament in the group, and some people join it.
func (a *app) signUpFor(terms string, players ...string) {
	a.in("group").say("ann", "/tournament "+terms).has("Sign-up is open")
	for _, who := range players {
		a.in("@"+who).say(who, "/help")
		a.in("group").press(who, "Join").has(fmt.Sprintf(`\d\. (?i:%s)`, who))
	}
}

// liveBoard finds a board on which somebody is to move.
func (a *app) liveBoard(who string) (item, bool) {
	defer a.in("group")
	rooms := []string{"group", "@" + who}
	if a.platform == onDiscord {
		threads := a.discord().Threads(a.in("group").room)
		for _, id := range slices.Sorted(maps.Keys(threads)) {
			a.enter(string(id), id)
			rooms = append(rooms, string(id))
		}
	}
	for _, room := range rooms {
		for _, i := range a.in(room).look(who).items {
			if toMove.MatchString(i.Text) && strings.Contains(strings.ToLower(toMove.FindString(i.Text)), who) && i.sowable() != nil {
				return i, true
			}
		}
	}
	return item{}, false
}

// playOn has some people move until none of them can, and gives the last news.
func (a *app) playOn(players ...string) (n news) {
	for turn, moved := 0, true; moved; {
		moved = false
		for _, who := range players {
			if board, ok := a.liveBoard(who); ok {
				pits := board.sowable()
				if turn++; turn > maxPresses {
					a.w.fatalf("play does not end:\n%s", n)
				}
				n, moved = board.press(who, pits[turn%len(pits)]), true
			}
		}
	}
	return n
}

func onBoth(t *testing.T, test func(*world, *app)) {
	for _, p := range []platform{onDiscord, onTelegram} {
		t.Run(string(p), func(t *testing.T) {
			t.Parallel()
			test(onlyOn(t, p))
		})
	}
}

func TestATournamentRunsItself(t *testing.T) {
	t.Parallel()
	for format, stages := range map[string]int{"swiss": 3, "knockout": 3, "league": 5} {
		t.Run(format, func(t *testing.T) {
			t.Parallel()
			onBoth(t, func(w *world, a *app) {
				players := sixPlayers[:5]
				a.signUpFor(format+" game=kalah pits=4 seeds=2", players...)
				a.press("ann", "Start").has(fmt.Sprint("Stage 1 of ", stages))
				a.playOn(players[:3]...)
				w.restart(time.Minute)
				champion := a.playOn(players...).has("Final standings").find(`1\. 🏆 (\w+)`)
				a.say(strings.ToLower(champion), "/stats").has("Tournaments won: 1")
				if again := w.restart(time.Hour); len(again.items) > 0 {
					w.fatalf("a finished tournament spoke again:\n%s", again)
				}
			})
		})
	}
}

func TestEachPlayerIsPingedOnceAtTheirBoard(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onDiscord)
	a.signUpFor("kalah", sixPlayers[:4]...)
	a.press("ann", "Start").lacks("posted in group")
	w.pinged(sixPlayers[:4]...)
	names := slices.Sorted(maps.Values(a.discord().Threads(a.room)))
	if want := []string{"Ann – Cat · Kalah", "Bob – Dan · Kalah"}; !slices.Equal(names, want) {
		t.Errorf("threads %q, want %q", names, want)
	}
	a.say("eve", "/games here").has("Ann", "Dan")
	a.press("eve", "1").has("^--- edited in group, private\nKalah", "Refresh").lacks(aPit)
}

func TestWithoutThreadsATournamentPlaysInTheChannel(t *testing.T) {
	t.Parallel()
	_, a := onlyOn(t, onDiscord)
	a.discord().Deny(a.room, discordtest.CreateThreads)
	a.signUpFor("knockout game=kalah pits=4 seeds=2", "ann", "bob")
	a.press("ann", "Start").has("^--- posted in group\nKalah")
	a.playOn("ann", "bob").has("Final standings")
}

func TestThreadsForOrdinaryGames(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onDiscord)
	a.service.SetAdmin(a.person("cat"), a.room, true)
	a.say("cat", "/settings")
	a.press("cat", "Threads")
	a.press("cat", "A thread a game")
	a.say("ann", "/play "+small+" @bob")
	w.pinged("bob")
	a.press("bob", "Accept").lacks("posted in group")
	w.pinged("ann", "bob")
	a.say("cat", "/games here").has("Ann")
	a.playOn("ann", "bob").has("wins|draw")
}

func TestJoinLeadsToTheDirectChat(t *testing.T) {
	t.Parallel()
	_, a := onlyOn(t, onTelegram)
	a.signUpFor("kalah", "ann")
	word := a.press("bob", "Join").lacks("Players: 2").find(`\?start=(\w+)`)
	a.in("@bob").say("bob", "/start "+word).has("Your boards will come here", "Players: 2")
	a.in("group").press("ann", "Start").has("^--- posted in @ann\nKalah", "^--- posted in @bob\nKalah").lacks("posted in group")
}

func TestAbsentPlayersForfeitAndAreWithdrawn(t *testing.T) {
	t.Parallel()
	onBoth(t, func(w *world, a *app) {
		a.signUpFor("swiss game=kalah pits=4 seeds=2 stages=2", sixPlayers[:4]...)
		a.press("ann", "Start")
		var all strings.Builder
		for range 40 {
			all.WriteString(a.playOn("ann").String() + w.pass(time.Minute).String())
		}
		for _, want := range []string{"or you forfeit", "did not turn up. Unrated"} {
			if !strings.Contains(all.String(), want) {
				w.fatalf("no %q in:\n%s", want, &all)
			}
		}
		a.look("ann").has("Final standings", `1\. 🏆 Ann`, "Bob.* · out")
		a.say("ann", "/stats").lacks("rating")
	})
}

func TestAScheduledTournamentStartsOrLapses(t *testing.T) {
	t.Parallel()
	onBoth(t, func(w *world, a *app) {
		a.signUpFor("oware starts=1h", "ann")
		a.signUpFor("kalah starts=30m", "ann", "bob")
		w.pass(29 * time.Minute).lacks("Stage 1")
		w.restart(2*time.Minute).has("Stage 1 of 1", "Ann to move")
		a.signUpFor("toguz starts=30m", "cat")
		w.pass(30 * time.Minute).has("Toguz.*\nCancelled").lacks("Oware") // which was made before the restart
		w.pass(6 * time.Hour).has("Oware · Swiss\nCancelled")
	})
}

func TestForgetAndRetentionCoverTournaments(t *testing.T) {
	t.Parallel()
	onBoth(t, func(w *world, a *app) {
		const handle, name, title, kept = "zuleika_z", "Zuleika_Z", "Harvest-Cup", 10 * 24 * time.Hour
		w.limits.KeepFinished = kept
		w.restart(0)
		a.signUp(handle, name)
		a.say(handle, "/tournament oware")
		a.signUpFor("league game=kalah pits=4 seeds=2 name="+title, "ann", "bob", handle)
		a.press("ann", "Start")
		a.say(handle, "/forget")
		a.press(handle, "Yes, erase everything")
		a.playOn("ann", "bob").has("Final standings", "Anonymous.* · out")
		if found := w.traces(string(a.person(handle)), handle); found != nil {
			w.fatalf("left behind: %v", found)
		}
		if w.traces(title) == nil {
			w.fatalf("the tournament was not kept")
		}
		w.pass(kept + time.Hour)
		if found := w.traces(title); found != nil {
			w.fatalf("left behind: %v", found)
		}
	})
}

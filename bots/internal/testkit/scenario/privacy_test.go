package scenario

import (
	"bytes"
	"encoding/json"
	"errors"
	"path/filepath"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"mancala/bots/internal/hub"
	"mancala/store"
)

// traces stops the bot, and gives each bucket in which a key or a value holds one of some words, in any case.
func (w *world) traces(words ...string) (found []string) {
	w.stop()
	defer w.start()
	files, err := filepath.Glob(filepath.Join(w.dir, "*.db"))
	if err != nil || len(files) != 1 {
		w.fatalf("data files %v, error %v", files, err)
	}
	db, err := bolt.Open(files[0], 0o600, &bolt.Options{ReadOnly: true, Timeout: patience})
	w.must(err)
	defer db.Close()
	var search func(name []byte, b *bolt.Bucket) error
	search = func(name []byte, b *bolt.Bucket) error {
		return b.ForEach(func(key, value []byte) error {
			for _, word := range words {
				if bytes.Contains(bytes.ToLower(bytes.Join([][]byte{key, value}, nil)), bytes.ToLower([]byte(word))) {
					found = append(found, word+" in "+string(name))
				}
			}
			if inner := b.Bucket(key); inner != nil {
				return search(name, inner)
			}
			return nil
		})
	}
	w.must(db.View(func(tx *bolt.Tx) error { return tx.ForEach(search) }))
	return found
}

func TestForgetLeavesNoTrace(t *testing.T) {
	t.Parallel()
	for _, order := range [][]platform{{onDiscord, onTelegram}, {onTelegram, onDiscord}} {
		t.Run(string(order[0]), func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, order...)
			a, other := w.apps[0], w.apps[1]
			const handle, name = "zuleika_z", "Quintessa"
			a.signUp(handle, name)
			me, ann := player{a, handle}, player{a, "ann"}

			// In a group: a rated game, its rematch, and challenges at every stage.
			a.say(handle, "/play "+small+" @ann")
			a.press("ann", "Accept")
			sow(me, ann, smallWin)
			a.press("ann", "Rematch")
			a.press(handle, "Accept")
			a.say("bob", "/play kalah @"+handle)
			w.pass(24 * time.Hour)
			a.say("bob", "/play kalah @"+handle)
			a.press(handle, "Decline")
			a.say("bob", "/play kalah @"+handle)
			a.press("bob", "Cancel")
			a.say("bob", "/play oware @"+handle)
			a.say(handle, "/play toguz @cat")

			// In a direct chat: the CPU, preferences, a streak, and games across platforms from both seats.
			a.in("@"+handle).say(handle, "/prefs pings=off")
			a.say(handle, "/play oware")
			w.pass(30 * 24 * time.Hour)
			a.say(handle, "/play kalah")
			a.say(handle, "/puzzle")
			me.solve()
			a.say(handle, "/invite")
			other.say("bob", "/join "+a.say(handle, "/invite").find(aCode))
			a.say(handle, "/join "+other.say("cat", "/invite").find(aCode))
			// Somebody who joins in the inviter's own room shares that board.
			a.in("group").say(handle, "/join "+a.say("cat", "/invite").find(aCode))
			if a.platform == onTelegram {
				query := a.telegram().Search(a.person(handle), "kalah")
				w.await(query.Answered(), "suggestions")
			}

			words := []string{string(a.person(handle)), handle, name, string(a.in("@" + handle).room)}
			if len(w.traces(words...)) == 0 {
				t.Fatal("the search finds nothing even before forgetting")
			}
			a.say(handle, "/forget")
			a.press(handle, "Yes, erase everything").has("I have forgotten you").on(other).has("Anonymous · 0")
			w.pass(time.Minute)
			if found := w.traces(words...); found != nil {
				t.Errorf("left behind: %v", found)
			}
			a.in("group").say("ann", "/stats").has("Anonymous · 3–13 · lost")
			other.say("bob", "/games").has("no games going")
		})
	}
}

func TestFinishedGamesAreKeptForASetTime(t *testing.T) {
	t.Parallel()
	const kept = 10 * 24 * time.Hour
	w, a := onlyOn(t, onTelegram)
	w.limits.KeepFinished = kept
	w.restart(0)
	a.say("cat", "/play oware cpu=easy")
	a.say("ann", "/play "+small+" @bob")
	a.press("bob", "Accept")
	sow(player{a, "ann"}, player{a, "bob"}, smallWin)

	w.pass(kept - time.Minute)
	a.say("ann", "/stats").has("Recent games")
	w.pass(2 * time.Minute)
	a.say("ann", "/stats").has("people 1-0-0").lacks("Recent games")
	a.press("ann", "Rematch").refused("no longer kept")
	a.press("ann", "Review 1").refused("no longer kept")
	if found := w.traces(smallWin); found != nil {
		t.Errorf("left behind: %v", found)
	}
	a.press("cat", "A").has(aMove)
}

func TestMyDataIsAPrivateFile(t *testing.T) {
	t.Parallel()
	onBoth(t, func(w *world, a *app) {
		w.limits.Contact, w.limits.PrivacyURL, w.limits.KeepFinished = "host_1@example.org", "https://example.org/privacy", 365*day
		w.restart(0)
		a.say("ann", "/play "+small+" @bob")
		a.press("bob", "Accept")
		sow(player{a, "ann"}, player{a, "bob"}, smallWin)
		a.say("ann", "/help")
		card := a.press("ann", "Privacy").has("host_1@example.org", "https://example.org/privacy", "365 days").last("Privacy")
		if link, _ := card.button("My data"); a.platform == onTelegram {
			if !strings.HasSuffix(link.URL, "?start=mydata") {
				t.Errorf("in a group, My data is %+v", link)
			}
			a.in("@ann").say("ann", "/privacy")
		}
		sent := a.press("ann", "My data").last("everything")
		var data struct {
			GamesEnded []struct{ Opponent, Moves string }
		}
		w.must(json.Unmarshal(sent.Files[0].Data, &data))
		if games := data.GamesEnded; len(games) != 1 || games[0].Moves != smallWin || games[0].Opponent != "Bob" || a.platform == onDiscord && !sent.Private {
			t.Errorf("private: %v, file: %s", sent.Private, sent.Files[0].Data)
		}
	})
}

func TestNoTournamentBoardIsRedrawnWithAnErasedName(t *testing.T) {
	t.Parallel()
	onBoth(t, func(_ *world, a *app) {
		a.signUpFor("kalah games=1", "ann", "bob")
		a.press("ann", "Start")
		a.in("@bob").say("bob", "/forget")
		a.press("bob", "Yes, erase everything").has("Anonymous").lacks("Bob")
	})
}

func TestAnErasureWithNoPlatformLeavesTheNextGamesToTheNextStart(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	a.signUpFor("league game=kalah games=1", "ann", "bob", "cat")
	a.press("ann", "Start")
	w.stop()
	data, err := store.Open(store.Options{Dir: w.dir})
	w.must(err)
	stopped, err := hub.New(hub.Options{Store: data, Engine: engine, Now: w.now})
	w.must(err)
	_, err = stopped.Forget(string(a.person("bob")))
	stopped.Close(t.Context())
	w.must(errors.Join(err, data.Close()))
	w.restart(0).lacks("Bob")
	a.in("@ann").say("ann", "/board").has("Cat")
}

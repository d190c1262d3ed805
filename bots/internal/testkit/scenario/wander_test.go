package scenario

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/words"
)

var wanderingLines = []string{
	"/play", "/play kalah pits=4 seeds=2 @fay", "/play aliguli seeds=2 clock=5m @eve", "/play avalanche seeds=8 cpu=easy",
	"/play aliguli seeds=2 cpu=easy first=them", "/board", "/games", "/move B", "/draw", "/resign", "/rules", "/hint", "/undo",
	"/replay", "/review", "/record", "/puzzle", "/tips", "/learn", "/invite", "/stats", "/top", "/style", "/style picture",
	"/prefs", "/settings", "/forget", "/help", "/games here", "/tournament", "/tournament kalah pits=4 seeds=2", "/play games=2 @fay",
}

// Two people with the longest names tap and type at random, in each language.
// The stand-ins hold every message to their platform's limits.
func TestEveryButtonOnOfferIsUnderstood(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("takes over a thousand steps")
	}
	catalogue, err := words.Load()
	if err != nil {
		t.Fatal(err)
	}
	var confused []string
	dear := []string{"10"} // master takes a second a move
	for _, voice := range catalogue.Localizers() {
		opening, _, _ := strings.Cut(voice.Text("refusal.bad-button"), ".")
		confused = append(confused, opening)
	}
	for seed, voice := range catalogue.Localizers() {
		for i, p := range []platform{onDiscord, onTelegram} {
			t.Run(string(p)+"/"+string(voice.Language()), func(t *testing.T) {
				t.Parallel()
				random := rand.New(rand.NewPCG(uint64(seed), uint64(i)))
				_, a := onlyOn(t, p)
				a.signUpWanderers(voice.Language())
				for range 150 {
					n := a.wander(random, dear).String()
					if slices.ContainsFunc(confused, func(text string) bool { return strings.Contains(n, text) }) {
						t.Fatalf("a button that the bot made was not understood:\n%s", n)
					}
				}
			})
		}
	}
}

func (a *app) signUpWanderers(language chat.Language) {
	for _, who := range []string{"eve", "fay"} {
		a.signUp(who, strings.Repeat("_<&", 10)+who[:1])
		a.service.SetLanguage(a.person(who), string(language))
		a.service.SetAdmin(a.person(who), a.room, true)
	}
}

// wander takes one random step, and taps no button with a label to avoid.
func (a *app) wander(random *rand.Rand, avoid []string) news {
	who := []string{"eve", "fay"}[random.IntN(2)]
	var offered []func() news
	seen := a.look(who).items
	for _, i := range seen[max(len(seen)-3, 0):] {
		for _, b := range slices.Concat(i.Buttons...) {
			if b.Data != "" && !slices.Contains(avoid, b.Label) {
				offered = append(offered, func() news { return i.tap(who, b) })
			}
		}
	}
	switch roll := random.IntN(100); {
	case roll == 0:
		return a.w.restart(time.Hour)
	case roll < 4:
		return a.w.pass(time.Minute << random.IntN(17))
	case roll < 6:
		a.in([]string{"group", "group/topic"}[random.IntN(2)])
		fallthrough
	case roll < 20, offered == nil:
		line := wanderingLines[random.IntN(len(wanderingLines))]
		return a.say(who, line)
	}
	return offered[random.IntN(len(offered))]()
}

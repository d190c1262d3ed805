package account

import (
	"slices"
	"strings"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/viewtest"
	"mancala/bots/internal/view"
	"mancala/game"
	"mancala/game/search"
	"mancala/store"
)

func TestRecordsFit(t *testing.T) {
	r := viewtest.NewChecker(t)
	many := store.Tally{Won: 99999, Drawn: 99999, Lost: 99999}
	standing := store.Standing{Rating: store.Rating{Value: 2999, Deviation: 350}, People: many, CPU: map[string]store.Tally{}}
	for _, level := range search.Levels() {
		standing.CPU[level.String()] = many
	}
	veteran := store.Profile{ID: viewtest.South.ID, Name: viewtest.South.Name, Standings: map[string]store.Standing{}, Puzzles: store.Puzzles{Streak: 1001, Best: 1001}}
	for _, v := range game.Variants() {
		veteran.Standings[v.String()] = standing
	}
	now := time.Now()

	for _, listed := range viewtest.Lists(t) {
		r.Under(0, "a list", func(p view.Renderer) []chat.View {
			return []chat.View{
				statsView(p, veteran, now, many, listed), statsView(p, store.Profile{}, now, many, listed),
				topView(p, game.Toguz, slices.Repeat([]store.Profile{veteran}, min(len(listed), leaders)), now),
			}
		})
	}
}

func TestPreferencesFit(t *testing.T) {
	r := viewtest.NewChecker(t)
	for i, style := range append(view.Styles(), "") {
		profile := store.Profile{Language: r.Localizers[i%len(r.Localizers)].Language(), NoPings: i%2 == 0}
		r.Somewhere("prefs", func(p view.Renderer) chat.View { return prefsView(p, profile, r.Localizers) })
		r.Somewhere("style", func(p view.Renderer) chat.View { return styleView(p, store.Style(style), nil) })
	}
	r.Somewhere("forget", forgetView)
	longest := Policy{strings.Repeat("c", 100), "https://example.org/" + strings.Repeat("p", 380), time.Hour}
	for _, policy := range []Policy{{}, longest} {
		r.Everywhere("privacy", func(p view.Renderer) chat.View { return privacyView(p, policy) })
	}
}

func TestPreferenceSwitchesHaveRoomForTheirLabels(t *testing.T) {
	localizers := viewtest.Catalogue(t).Localizers()
	v := prefsView(viewtest.Renderer(localizers[0], view.Emoji, 0), store.Profile{}, localizers)
	if last := v.Buttons[len(v.Buttons)-1]; len(last) != 2 {
		t.Errorf("%d switches share a row:\n%s", len(last), viewtest.Show(v))
	}
}

func TestLanguageButtonsLeaveRoomForMore(t *testing.T) {
	const most = 19
	localizers := slices.Repeat(viewtest.Catalogue(t).Localizers(), most)[:most]
	p := viewtest.Renderer(localizers[0], view.Emoji, 0)
	if v := prefsView(p, store.Profile{}, localizers); len(v.Buttons) > chat.MaxRows || len(v.Buttons[0]) > chat.MaxRowButtons {
		t.Errorf("%d languages do not fit:\n%s", most, viewtest.Show(v))
	}
}

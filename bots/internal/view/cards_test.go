package view_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/game"
	"mancala/game/match"
	"mancala/game/search"
	"mancala/store"
)

// setups gives some rules against a person and the CPU, with the choices that make the longest code.
func setups(rules game.Rules) []setup.Setup {
	people := must(setup.Parse("first=them clock=43199m rated=no", setup.Setup{Rules: rules}, true))
	return []setup.Setup{{Rules: rules}, people, must(setup.Parse("cpu=master first=random", setup.Setup{Rules: rules}, false))}
}

func TestSetupPagesFit(t *testing.T) {
	r, unfinished := proofread(t), stages(t)["playing"]
	english := pen(r.voices[0], view.Emoji, 0)
	for i, rules := range extremes() {
		for j, s := range setups(rules) {
			if testing.Short() && j != i%3 {
				continue
			}
			r.somewhere("greeting "+s.Code(), func(p view.Pen) chat.View { return p.Greeting(s, unfinished) })
			r.somewhere("suggestion "+s.Code(), func(p view.Pen) chat.View {
				p.Owner = "TICKETSLEN"
				return p.Suggestion(south, s, noon).View
			})
			for _, verb := range []button.Verb{button.Setup, button.Defaults} {
				check := func(page string) bool {
					_, exists := english.Setup(verb, s, page)
					if exists {
						r.somewhere(fmt.Sprintf("page %q of %s", page, s.Code()), func(p view.Pen) chat.View {
							v, _ := p.Setup(verb, s, page)
							return v
						})
					}
					return exists
				}
				if !check(view.CustomPage) || verb == button.Setup && (!check(view.QuickPage) || !check("^")) {
					t.Errorf("%s lacks a first page", s.Code())
				}
				for _, f := range s.Fields() {
					sheets := 0
					for check(fmt.Sprintf("%s.%d", f.Name, sheets)) {
						sheets++
					}
					if sheets == 0 && verb == button.Setup {
						t.Errorf("%s has no page for %s", s.Code(), f.Name)
					}
				}
			}
		}
	}
}

func TestSettingsFit(t *testing.T) {
	r := proofread(t)
	rooms := [][]store.RoomID{nil, {"here"}, {"there"}, {"here", "there"}, {"there", "yonder"}}
	styles := append(view.Styles(), "")
	for i, rules := range extremes() {
		style, language := store.Style(styles[i%len(styles)]), store.Language(r.voices[i%len(r.voices)].Language())
		space := view.Space{Rules: rules, Room: "here", Voices: r.voices}
		if i > 0 {
			space.Settings = store.Settings{Style: style, Language: language, NoPings: i%2 == 0, Rooms: rooms[i%len(rooms)]}
		}
		for _, page := range []string{"", view.StyleName, view.LanguageName, view.PingsName, view.ChannelsName} {
			r.somewhere("settings "+page, func(p view.Pen) chat.View { return p.Settings(space, page) })
		}
		profile := store.Profile{Language: space.Settings.Language, NoPings: space.Settings.NoPings}
		r.somewhere("prefs", func(p view.Pen) chat.View { return p.Prefs(profile, r.voices) })
		r.somewhere("style", func(p view.Pen) chat.View { return p.StyleCard(style, nil) })
	}
	r.somewhere("forget", view.Pen.Forget)
}

func TestLanguageButtonsLeaveRoomForMore(t *testing.T) {
	const most = 19
	voices := slices.Repeat(catalogue(t).Voices(), most)[:most]
	p := pen(voices[0], view.Emoji, 0)
	for _, v := range []chat.View{p.Prefs(store.Profile{}, voices), p.Settings(view.Space{Rules: game.Kalah.Rules(), Voices: voices}, view.LanguageName)} {
		if len(v.Buttons) > chat.MaxRows || len(v.Buttons[0]) > chat.MaxRowButtons {
			t.Errorf("%d languages do not fit:\n%s", most, show(v))
		}
	}
}

func TestRulesFit(t *testing.T) {
	r := proofread(t)
	for _, v := range game.Variants() {
		r.somewhere(v.String(), func(p view.Pen) chat.View { return p.HowToPlay(v) })
	}
}

func TestListsFit(t *testing.T) {
	r, all := proofread(t), stages(t)
	var records []*store.Record
	for i, name := range slices.Sorted(maps.Keys(all)) {
		m := all[name]
		one := []*store.Record{table(m).Record}
		r.somewhere(name, func(p view.Pen) chat.View { return p.Games(one, north.ID, store.Place{Room: "test:room"}) })
		listed := match.New(largestID+match.ID(i), match.Terms{Start: m.Position(), Challenger: south, Opponent: north, Lifetime: time.Hour}, noon)
		succeed(t, listed.Accept(north, noon))
		advance(t, listed, rand.New(rand.NewPCG(1, 1)))
		records = append(records, table(listed).Record)
	}

	many := store.Tally{Won: 99999, Drawn: 99999, Lost: 99999}
	standing := store.Standing{Rating: store.Rating{Value: 2999}, People: many, CPU: map[string]store.Tally{}}
	for _, level := range search.Levels() {
		standing.CPU[level.String()] = many
	}
	veteran := store.Profile{ID: south.ID, Name: south.Name, Standings: map[string]store.Standing{}, Puzzles: store.Puzzles{Streak: 1001, Best: 1001}}
	for _, v := range game.Variants() {
		veteran.Standings[v.String()] = standing
	}
	rate := func(rating store.Rating) view.Rated { return view.Rated{Value: rating.Value, Provisional: true} }

	for _, n := range []int{0, 1, view.MaxListed, len(records)} {
		listed, what := records[:n], fmt.Sprint("a list of ", n)
		r.under(0, what, func(p view.Pen) []chat.View {
			return []chat.View{
				p.Games(listed, south.ID, store.Place{Room: "test:room"}), p.Games(listed, south.ID, store.Place{Room: "test:elsewhere"}),
				p.Which(listed, south.ID, "move", "C"), p.Which(listed, south.ID, "record", ""), p.Stuck(listed),
				p.Stats(veteran, rate, listed), p.Stats(store.Profile{}, rate, listed),
				p.Top(game.Toguz, slices.Repeat([]store.Profile{veteran}, min(n, view.MaxListed)), rate),
			}
		})
	}
}

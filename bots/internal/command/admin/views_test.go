package admin

import (
	"testing"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/viewtest"
	"mancala/bots/internal/view"
	"mancala/store"
)

func TestSettingsFit(t *testing.T) {
	r := viewtest.NewChecker(t)
	rooms := [][]chat.RoomID{nil, {"here"}, {"there"}, {"here", "there"}, {"there", "yonder"}}
	styles := append(view.Styles(), "")
	for i, rules := range viewtest.Extremes() {
		style, language := store.Style(styles[i%len(styles)]), r.Localizers[i%len(r.Localizers)].Language()
		space := spaceSettings{Rules: rules, Room: "here", Localizers: r.Localizers}
		if i > 0 {
			space.Settings = store.Settings{Style: style, Language: language, NoPings: i%2 == 0, Rooms: rooms[i%len(rooms)]}
		}
		for _, page := range []string{"", view.StyleName, view.LanguageName, view.PingsName, view.ChannelsName, view.OrganisersName, view.ThreadsName} {
			r.Somewhere("settings "+page, func(p view.Renderer) chat.View { return settingsView(p, space, page) })
		}
	}
}

func TestStuckGamesFit(t *testing.T) {
	r := viewtest.NewChecker(t)
	for _, listed := range viewtest.Lists(t) {
		r.Somewhere("a list", func(p view.Renderer) chat.View { return stuckView(p, listed, 0) })
		if len(listed) == 1 {
			r.Somewhere("the question", func(p view.Renderer) chat.View { return confirmAbortView(p, listed[0].Match) })
		}
	}
}

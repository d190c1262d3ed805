package admin

import (
	"slices"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// spaceSettings is a server's or group's settings, seen from one of its rooms.
type spaceSettings struct {
	Settings   store.Settings
	Rules      game.Rules
	Room       chat.RoomID
	Localizers []*words.Localizer
}

// settingsView shows every setting, with the choices for one of them if it is named.
func settingsView(p view.Renderer, s spaceSettings, name string) chat.View {
	set := s.Settings
	style, language, pings := p.Text("settings.players-own"), p.Text("prefs.auto"), p.Text("prefs.pings-on")
	if set.Style != "" {
		style = p.Text(words.Key("style").With(string(set.Style)))
	}
	for _, v := range s.Localizers {
		if v.Language() == set.Language {
			language = v.Text("language")
		}
	}
	if set.NoPings {
		pings = p.Text("prefs.pings-off")
	}
	listed, channels := slices.Contains(set.Rooms, s.Room), p.Text("settings.everywhere")
	if listed {
		channels = p.Text("settings.listed", words.Count(len(set.Rooms)))
	} else if len(set.Rooms) > 0 {
		channels = p.Text("settings.unlisted", words.Count(len(set.Rooms)))
	}
	text := p.Lines("settings.card", words.Line("game", view.Join(". ", view.Plain(p.Title(s.Rules.Variant())), p.Rules(s.Rules))),
		words.Text("style", style), words.Text("language", language), words.Text("channels", channels), words.Text("pings", pings))

	if set.TimeZone != "" {
		text = append(text, p.Say("settings.timezone", words.Text("zone", set.TimeZone)))
	}
	if set.AdminsOrganise {
		text = append(text, p.Say("settings.organisers.admins"))
	}
	if set.Threads {
		text = append(text, p.Say("settings.threads.on"))
	}

	var choices []chat.Button
	switch name {
	case view.StyleName:
		choices = append(view.StyleButtons(p, button.Setting, set.Style, view.Styles()...),
			view.Ticked(p.Button(p.Text("settings.players-own"), button.Setting, view.StyleName, view.Auto), set.Style == ""))
	case view.LanguageName:
		choices = view.LanguageButtons(p, button.Setting, s.Localizers, set.Language)
	case view.PingsName:
		choices = view.SwitchButtons(p, button.Setting, view.PingsName, set.NoPings)
	case view.OrganisersName:
		choices = switchButtons(p, name, set.AdminsOrganise, admins, setup.Anyone)
	case view.ThreadsName:
		choices = switchButtons(p, name, set.Threads, "on", "off")
	case view.ChannelsName:
		toggle := p.Button(p.Text("settings.allow-here"), button.Setting, view.ChannelsName, view.Here)
		if listed {
			toggle = p.Button(p.Text("settings.forbid-here"), button.Setting, view.ChannelsName, view.Elsewhere)
		}
		choices = []chat.Button{toggle, view.Ticked(p.Button(p.Text("settings.everywhere"), button.Setting, view.ChannelsName, view.Everywhere), len(set.Rooms) == 0)}
		text = view.Paragraphs(text, view.Lines(p.Say("settings.channels-help")))
	default:
		menu := []chat.Button{p.Button(p.Text("settings.menu.rules"), button.Defaults, setup.Setup{Rules: s.Rules}.Code(), view.CustomPage)}
		pages := []string{view.StyleName, view.LanguageName, view.ChannelsName, view.PingsName, view.OrganisersName, view.StuckName}
		if p.Can.Has(chat.CanThread) || set.Threads {
			pages = slices.Insert(pages, len(pages)-1, view.ThreadsName)
		}
		for _, page := range pages {
			menu = append(menu, p.Button(p.Text(words.Key("settings.menu").With(page)), button.Setting, page))
		}
		return chat.View{Lines: text, Buttons: view.Rows(2, menu...)}
	}
	return chat.View{Lines: text, Buttons: append(view.ChoiceRows(choices), backToSettings(p))}
}

func backToSettings(p view.Renderer) []chat.Button {
	return []chat.Button{p.Button(p.Text("button.back"), button.Setting)}
}

// stuckView offers a room's games to be ended.
func stuckView(p view.Renderer, matches []*store.SavedMatch, page int) chat.View {
	heading := p.Say("settings.stuck")
	if len(matches) == 0 {
		heading = p.Say("settings.none-stuck")
	}
	matches, paging := view.PageOf(matches, view.MaxListed, page)
	turn := view.Rows(1, paging.Next(p, button.Setting, view.StuckName)...)
	v := view.MatchList(p, view.Lines(heading), matches, "", func(r *store.SavedMatch, number string) (*chat.Button, chat.Line) {
		return new(p.MatchButton(r.Match, number, button.Abort)), nil
	})
	v.Buttons = append(append(v.Buttons, turn...), backToSettings(p))
	return v
}

// confirmAbortView asks before an admin ends a game.
func confirmAbortView(p view.Renderer, m *match.Match) chat.View {
	return chat.View{
		Lines:   view.Lines(p.Say("settings.abort"), view.Summary(p, m, "")),
		Buttons: view.Rows(2, append([]chat.Button{view.Toned(p.MatchButton(m, p.Text("button.abort"), button.Abort, button.Yes), chat.Danger)}, backToSettings(p)...)...),
	}
}

// switchButtons offers a setting's two values.
func switchButtons(p view.Renderer, name string, on bool, whenOn, whenOff string) []chat.Button {
	choose := func(value string, chosen bool) chat.Button {
		return view.Ticked(p.Button(p.Text(words.Key("settings").With(name).With(value)), button.Setting, name, value), chosen)
	}
	return []chat.Button{choose(whenOff, !on), choose(whenOn, on)}
}

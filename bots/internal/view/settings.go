package view

import (
	"slices"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// Space is a server's or group's settings, seen from one of its rooms.
type Space struct {
	Settings store.Settings
	Rules    game.Rules
	Room     store.RoomID
	Voices   []*words.Voice
}

// Settings shows every setting, with the choices for one of them if it is named.
func (p Pen) Settings(s Space, name string) chat.View {
	set := s.Settings
	style, language, pings := p.Text("settings.players-own"), p.Text("prefs.auto"), p.Text("prefs.pings-on")
	if set.Style != "" {
		style = p.Text(words.Key("style").With(string(set.Style)))
	}
	for _, v := range s.Voices {
		if store.Language(v.Language()) == set.Language {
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
	text := p.Lines("settings.card", words.Line("game", join(". ", plain(p.Title(s.Rules.Variant())), p.Rules(s.Rules))),
		words.Text("style", style), words.Text("language", language), words.Text("channels", channels), words.Text("pings", pings))

	var choices []chat.Button
	switch name {
	case StyleName:
		choices = append(p.styleButtons(button.Setting, set.Style),
			ticked(p.card(p.Text("settings.players-own"), button.Setting, StyleName, Auto), set.Style == ""))
	case LanguageName:
		choices = p.languageButtons(button.Setting, s.Voices, set.Language)
	case PingsName:
		choices = p.pingButtons(button.Setting, set.NoPings)
	case ChannelsName:
		toggle := p.card(p.Text("settings.allow-here"), button.Setting, ChannelsName, Here)
		if listed {
			toggle = p.card(p.Text("settings.forbid-here"), button.Setting, ChannelsName, Elsewhere)
		}
		choices = []chat.Button{toggle, ticked(p.card(p.Text("settings.everywhere"), button.Setting, ChannelsName, Everywhere), len(set.Rooms) == 0)}
		text = paragraphs(text, lines(p.Say("settings.channels-help")))
	default:
		menu := []chat.Button{p.card(p.Text("settings.menu.rules"), button.Defaults, setup.Setup{Rules: s.Rules}.Code(), CustomPage)}
		for _, page := range []string{StyleName, LanguageName, ChannelsName, PingsName, StuckName} {
			menu = append(menu, p.card(p.Text(words.Key("settings.menu").With(page)), button.Setting, page))
		}
		return chat.View{Lines: text, Buttons: rows(2, menu...)}
	}
	return chat.View{Lines: text, Buttons: append(choiceRows(choices), p.backToSettings())}
}

func (p Pen) backToSettings() []chat.Button {
	return []chat.Button{p.card(p.Text("button.back"), button.Setting)}
}

// Stuck offers a room's games to be ended.
func (p Pen) Stuck(matches []*store.Record) chat.View {
	heading := p.Say("settings.stuck")
	if len(matches) == 0 {
		heading = p.Say("settings.none-stuck")
	}
	v := p.choice(lines(heading), matches, "", func(r *store.Record, number string) (*chat.Button, chat.Line) {
		return new(p.about(r.Match, number, button.Abort)), nil
	})
	v.Buttons = append(v.Buttons, p.backToSettings())
	return v
}

// ConfirmAbort asks before an admin ends a game.
func (p Pen) ConfirmAbort(m *match.Match) chat.View {
	return chat.View{
		Lines:   lines(p.Say("settings.abort"), p.summary(m, "")),
		Buttons: rows(2, append([]chat.Button{toned(p.about(m, p.Text("button.abort"), button.Abort, button.Yes), chat.Danger)}, p.backToSettings()...)...),
	}
}

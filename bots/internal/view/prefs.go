package view

import (
	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/words"
	"mancala/game/match"
	"mancala/store"
)

// Names of preferences and settings, and the value that leaves one unset. They are typed, and ride in buttons.
const (
	StyleName    = "style"
	LanguageName = "language"
	PingsName    = "pings"
	ChannelsName = "channels"
	RulesName    = "rules"
	StuckName    = "end"
	Auto         = "auto"
	// Here and Everywhere are the values of ChannelsName; Elsewhere takes this room off the list.
	Here       = "here"
	Elsewhere  = "not-here"
	Everywhere = "all"
)

func (p Pen) styleButtons(verb button.Verb, current store.Style) []chat.Button {
	var buttons []chat.Button
	for _, style := range Styles() {
		b := p.card(p.Text(words.Key("style").With(style)), verb, StyleName, style)
		buttons = append(buttons, ticked(b, current == store.Style(style)))
	}
	return buttons
}

func (p Pen) languageButtons(verb button.Verb, voices []*words.Voice, current store.Language) []chat.Button {
	buttons := []chat.Button{ticked(p.card(p.Text("prefs.auto"), verb, LanguageName, Auto), current == "")}
	for _, v := range voices {
		b := p.card(v.Text("language"), verb, LanguageName, string(v.Language()))
		buttons = append(buttons, ticked(b, current == store.Language(v.Language())))
	}
	return buttons
}

// choiceRows lays choices out three to a row, or more if that is needed to leave a last row free.
func choiceRows(buttons []chat.Button) [][]chat.Button {
	const free = chat.MaxRows - 1
	return rows(max(3, (len(buttons)+free-1)/free), buttons...)
}

func (p Pen) pingButtons(verb button.Verb, off bool) []chat.Button {
	return []chat.Button{
		ticked(p.card(p.Text("prefs.pings-on"), verb, PingsName, "on"), !off),
		ticked(p.card(p.Text("prefs.pings-off"), verb, PingsName, "off"), off),
	}
}

// StyleCard offers the styles, under a note of what the last choice did.
func (p Pen) StyleCard(current store.Style, note chat.Line) chat.View {
	return chat.View{Lines: lines(note, p.Say("style.card")), Buttons: rows(3, p.styleButtons(button.Pref, current)...)}
}

// Prefs shows a person's language and pings.
func (p Pen) Prefs(profile store.Profile, voices []*words.Voice) chat.View {
	pings := words.Key("prefs.pings-on")
	if profile.NoPings {
		pings = "prefs.pings-off"
	}
	return chat.View{
		Lines:   p.Lines("prefs.card", words.Text("language", p.Text("language")), words.Text("pings", p.Text(pings))),
		Buttons: append(choiceRows(p.languageButtons(button.Pref, voices, profile.Language)), p.pingButtons(button.Pref, profile.NoPings)),
	}
}

// Forget asks before erasing.
func (p Pen) Forget() chat.View {
	return chat.View{
		Lines: p.Lines("forget.ask"),
		Buttons: rows(2, toned(p.card(p.Text("button.forget-yes"), button.Forget, button.Yes), chat.Danger),
			p.card(p.Text("button.cancel"), button.Forget, button.No)),
	}
}

// ConfirmResign asks before a typed resignation.
func (p Pen) ConfirmResign(m *match.Match, reader match.PlayerID) chat.View {
	return chat.View{
		Lines: lines(p.Say("resign.card"), p.summary(m, reader)),
		Buttons: rows(2, toned(p.about(m, p.Text("button.resign-yes"), button.Resign, button.Card), chat.Danger),
			p.about(m, p.Text("button.resign-no"), button.Stay, button.Card)),
	}
}

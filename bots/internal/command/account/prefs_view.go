package account

import (
	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/store"
)

// styleView offers the styles, under a note of what the last choice did.
func styleView(p view.Renderer, current store.Style, note chat.Line) chat.View {
	return chat.View{Lines: view.Lines(note, p.Say("style.card")), Buttons: view.Rows(3, view.StyleButtons(p, button.Pref, current)...)}
}

// prefsView shows a person's language and pings.
func prefsView(p view.Renderer, profile store.Profile, localizers []*words.Localizer) chat.View {
	pings := words.Key("prefs.pings-on")
	if profile.NoPings {
		pings = "prefs.pings-off"
	}
	return chat.View{
		Lines:   p.Lines("prefs.card", words.Text("language", p.Text("language")), words.Text("pings", p.Text(pings))),
		Buttons: append(view.ChoiceRows(view.LanguageButtons(p, button.Pref, localizers, profile.Language)), view.PingButtons(p, button.Pref, profile.NoPings)),
	}
}

// forgetView asks before erasing.
func forgetView(p view.Renderer) chat.View {
	return chat.View{
		Lines: p.Lines("forget.ask"),
		Buttons: view.Rows(2, view.Toned(p.Button(p.Text("button.forget-yes"), button.Forget, button.Yes), chat.Danger),
			p.Button(p.Text("button.cancel"), button.Forget, button.No)),
	}
}

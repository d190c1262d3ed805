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
	return chat.View{Lines: view.Lines(note, p.Say("style.card")), Buttons: view.Rows(3, view.StyleButtons(p, button.Pref, current, view.Styles()...)...)}
}

// prefsView shows a person's preferences.
func prefsView(p view.Renderer, profile store.Profile, localizers []*words.Localizer) chat.View {
	text, dailyOff := p.Lines("prefs.card", words.Text("language", p.Text("language"))), profile.Daily == store.Daily{}
	if !dailyOff {
		text = append(text, p.Say("prefs.daily-comes"))
	}
	choices := view.LanguageButtons(p, button.Pref, localizers, profile.Language)
	languages := view.Rows(max(4, (len(choices)+3)/4), choices...)
	switches := append(view.SwitchButtons(p, button.Pref, view.PingsName, profile.NoPings), view.SwitchButtons(p, button.Pref, view.DailyName, dailyOff)...)
	// The switches' labels need two rows, which up to 11 languages leave them.
	return chat.View{Lines: text, Buttons: append(languages, view.Rows(max(2, len(languages)), switches...)...)}
}

// dailyElsewhereView sends someone to their direct chat, which not every platform lets the bot open.
func dailyElsewhereView(p view.Renderer) chat.View {
	return chat.View{Lines: p.Lines("prefs.daily-elsewhere"), Buttons: p.InPrivate(p.Text("button.private"), "prefs")}
}

// forgetView asks before erasing.
func forgetView(p view.Renderer) chat.View {
	return chat.View{
		Lines: p.Lines("forget.ask"),
		Buttons: view.Rows(2, view.Toned(p.Button(p.Text("button.forget-yes"), button.Forget, button.Yes), chat.Danger),
			p.Button(p.Text("button.cancel"), button.Forget, button.No)),
	}
}

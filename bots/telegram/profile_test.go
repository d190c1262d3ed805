package telegram

import (
	"slices"
	"strings"
	"testing"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/telegramtest"
)

func TestMenuIsRegisteredInEachLanguage(t *testing.T) {
	r := newRig(t)
	r.Inject(telegramtest.Fault{Method: "setMyCommands", Times: 2, Status: 502})
	r.run()
	eventually(t, "three languages are set", func() bool { return r.Menu("kn") != nil })
	for language, want := range map[string]string{"": "Start a game", "es": "Empezar", "kn": "ಆಟ"} {
		equal(t, "play", r.Menu(language)[0], telegramtest.Command{Name: "play", Description: want})
		equal(t, "help", r.Menu(language)[1].Description, "List the commands")
	}
}

func TestGroupsGetAShorterMenu(t *testing.T) {
	r := newRig(t)
	r.bot.register(t.Context(), chat.Menu{Commands: testMenu.Commands[1:]})
	equal(t, "commands, with none marked", len(r.Menu("")), 1)
	equal(t, "calls", r.Calls("setMyCommands"), 1)
	r.bot.register(t.Context(), testMenu)
	for language, want := range map[string]string{"": "Start a game", "es": "Empezar"} {
		if got := r.GroupMenu(language); !slices.Equal(got, []telegramtest.Command{{Name: "play", Description: want}}) {
			t.Errorf("the group menu in %q is %v", language, got)
		}
	}
}

func TestDescriptionsGiveWayToTheOwners(t *testing.T) {
	r := newRig(t)
	expect := func(want string) {
		t.Helper()
		r.bot.register(t.Context(), testMenu)
		long, short := r.Descriptions("")
		longSpanish, shortSpanish := r.Descriptions("es")
		equal(t, "descriptions", strings.Join([]string{long, longSpanish, short, shortSpanish}, "|"), want)
	}
	r.SetDescriptions("", "Mine", "")
	expect("Mine||Plays mancala|Juega al mancala")
	r.SetDescriptions("", "", "Short")
	expect("Sow seeds|Siembra|Short|")
	r.SetDescriptions("es", "Mío", "Corto")
	sets := r.Calls("setMyDescription") + r.Calls("setMyShortDescription")
	expect("Sow seeds|Mío|Short|Corto")
	equal(t, "sets", r.Calls("setMyDescription")+r.Calls("setMyShortDescription"), sets)
}

func TestBot(t *testing.T) {
	for _, inline := range []bool{true, false} {
		r := newRig(t)
		want := chat.Bot{ID: "telegram:7000000001"}
		equal(t, "before connecting", r.bot.Bot(), want)
		r.SetInline(inline)
		r.run()
		r.helpIn(r.dm)
		want.StartURL, want.GroupURL, want.Inline = "https://t.me/Mancala_Bot?start=", "https://t.me/Mancala_Bot?startgroup", inline
		want.ShareURL = "https://t.me/share/url?"
		equal(t, "Bot", r.bot.Bot(), want)
		equal(t, "the log says it is on", strings.Contains(r.logged(), "inline_mode=true"), inline)
	}
}

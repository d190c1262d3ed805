package discord

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/discordtest"
	"mancala/bots/internal/testkit/standin"
)

func TestMenuIsRegistered(t *testing.T) {
	r := running(t)
	for locale, want := range map[string]string{"en-GB": "Start a game", "es-ES": "Empezar", "es-419": "Empezar", "ru": "Начать", "fr": "Jouer", "id": "Main", "tr": "Oyna", "kn": "Start a game"} {
		equal(t, r.Description("mancala play", locale), want)
	}
	for _, line := range []string{"/play seeds=13", "/play seeds=0", "/play game=chess", "/join"} {
		if _, err := r.Type(r.ann, r.group, line, ""); err == nil {
			t.Errorf("the client took %q", line)
		}
	}
	r.logged("scope=bot+applications.commands&permissions=309237681152")
}

func TestRegistrationFallsBackToServersAndRidesOutFaults(t *testing.T) {
	r := newRig(t, discordtest.Options{NoUserInstall: true})
	r.Inject(discordtest.Fault{Call: discordtest.Register, Status: http.StatusServiceUnavailable, Times: 2})
	r.launch()
	r.logged("tick User Install")
	r.ready()
	equal(t, r.command(r.Direct(r.ann), "/help").Name, "help")
	if _, err := r.Type(r.ann, r.GroupWithoutBot(), "/help", ""); err == nil {
		t.Error("the command is offered where the bot is not")
	}
}

func TestChoicesAreTranslated(t *testing.T) {
	r := running(t)
	equal(t, fmt.Sprint(r.Choices("mancala play game", "ru"), r.Choices("mancala play game", "fr")), "[Калах] [Kalah]")
}

func TestAMenuTooLargeForDiscordIsClippedToFit(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	long := chat.Text{"en": "Short", "ru": strings.Repeat("я", maxDescription)}
	r.menu.Commands = nil
	for i := range 25 {
		r.menu.Commands = append(r.menu.Commands, chat.CommandSpec{Name: fmt.Sprint("c", i), Description: long, Options: []chat.OptionSpec{
			{Name: "o", Description: long, Choices: []chat.Choice{{Label: long, Value: "a"}, {Label: long, Value: "b"}}},
		}})
	}
	r.launch()
	r.ready()
	equal(t, r.Description("mancala c0", "en-US"), "Short")
	equal(t, r.Description("mancala c0", "ru"), strings.Repeat("я", 77)+"…")
}

func TestRegistrationKeepsAnActivitysEntryPoint(t *testing.T) {
	for _, serversOnly := range []bool{false, true} {
		t.Run(fmt.Sprint("serversOnly=", serversOnly), func(t *testing.T) {
			r := newRig(t, discordtest.Options{Activities: true, NoUserInstall: serversOnly})
			r.Inject(discordtest.Fault{Call: discordtest.LookUp, Status: http.StatusBadGateway})
			r.launch()
			r.ready()
			equal(t, r.Description("launch", "fr"), "Lancer un jeu")
			_, err := r.Type(r.ann, r.GroupDM(), "/help", "")
			equal(t, err != nil, serversOnly)
		})
	}
}

func TestAPersonsMenuChallengesThem(t *testing.T) {
	r := running(t)
	r.SetLanguage(r.ann, "es")
	for _, room := range []standin.Room{r.group, r.GroupDM()} {
		_, err := r.UseUserCommand(r.ann, room, "Retar", r.bob)
		check(t, err)
		got := receive(t, r.hub.commands)
		equal(t, fmt.Sprintf("%s %q %v", got.Name, got.Words, got.Awaited), `play "" true`)
		equal(t, *got.Named, chat.Person{ID: personID(r.bob), Name: "Bob", Handle: "bob"})
	}
}

func TestAPersonsMenuIsLeftAloneWithNoLabel(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	r.menu.Challenge = nil
	r.launch()
	r.ready()
	_, err := r.UseUserCommand(r.ann, r.group, "", r.bob)
	mentionsText(t, err, "no command")
}

func TestACommandIsClickableOnceItIsRegistered(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	place, id := r.posted(r.group)
	raw := func() string {
		check(t, r.bot.Edit(t.Context(), place, id, chat.Fixed(chat.View{Lines: []chat.Line{{{Text: "help", Markup: chat.Usage}}}})))
		r.sees(r.bob, r.group, "/mancala help")
		return r.Messages(r.bob, r.group)[0].Raw
	}
	equal(t, raw(), "`/mancala help`")
	r.launch()
	r.until("the command is a mention", func() bool { return strings.HasPrefix(raw(), "</mancala help:") })
}

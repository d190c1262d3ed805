//go:build unix

package endtoend

import (
	"testing"

	"mancala/bots/internal/testkit/discordtest"
)

func TestAKillWhileAThreadIsBeingMadeAsksForNoSecond(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, discord, forLoad)
	h := newHost(t, p)
	bot := h.serve()
	asked := func() int { return p.discord.Stats().Calls[discordtest.StartThread] }
	p.discord.Inject(discordtest.Fault{Call: discordtest.StartThread, Hang: true})
	e := startTournament(t, p, shortGames+"games=1", 2)
	await(t, "the request for a thread", func() bool { return asked() > 0 })
	bot.kill()

	bot = h.serve()
	e.playOut()
	bot.terminate()
	bot.expectNoErrors()
	if asked() != 1 {
		t.Errorf("a thread was asked for %d times", asked())
	}
}

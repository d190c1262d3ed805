//go:build unix

package endtoend

import (
	"strings"
	"testing"

	"mancala/bots/internal/testkit/discordtest"
	"mancala/render"
)

func TestTilesGoUpOnceAcrossAKillAndDrawTheBoard(t *testing.T) {
	t.Parallel()
	const missing = 4
	server := discordtest.New(t, discordtest.Options{Emoji: true})
	for _, tile := range render.Tiles()[missing:] {
		server.AddEmoji(discordtest.Emoji{Name: string(tile)})
	}
	p := &platform{App: server, name: discord, url: server.URL(), token: server.Token(), discord: server}
	h := newHost(t, p)
	bot := h.serve()
	await(t, "a first upload", func() bool { return len(server.Emoji()) > len(render.Tiles())-missing })
	bot.kill()
	defer h.serve().terminate()
	await(t, "every tile", func() bool { return len(server.Emoji()) == len(render.Tiles()) })
	if uploads := server.Stats().Calls[discordtest.UploadEmoji]; uploads != missing {
		t.Errorf("%d uploads for %d tiles", uploads, missing)
	}
	if output, err := h.run("check"); err != nil || !strings.Contains(output, "of the board's tiles are uploaded") {
		t.Errorf("check: %v\n%s", err, output)
	}

	asha := p.Person("asha", "Asha")
	_, err := p.Type(asha, p.Direct(asha), "/play kalah cpu=easy", "")
	must(t, err)
	await(t, "a tiled board", func() bool {
		seen := p.Messages(asha, p.Direct(asha))
		return len(seen) > 0 && strings.Contains(seen[0].Text, "[a"+render.TileSuffix+"][b"+render.TileSuffix+"]")
	})
	t.Log(p.Messages(asha, p.Direct(asha))[0].Text)
}

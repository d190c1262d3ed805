package discord

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/discordtest"
	"mancala/render"
)

// lacking makes a rig whose app has every tile but the first few.
func lacking(t *testing.T, missing int, tunes ...func(*timing)) *rig {
	t.Helper()
	r := newRig(t, discordtest.Options{Emoji: true}, append([]func(*timing){func(waits *timing) {
		waits.tiles.Initial, waits.betweenTiles = time.Millisecond, 0
	}}, tunes...)...)
	for _, tile := range render.Tiles()[missing:] {
		r.AddEmoji(discordtest.Emoji{Name: string(tile)})
	}
	return r
}

func (r *rig) awaitTile(tile render.Tile, held bool) {
	r.t.Helper()
	r.until(fmt.Sprint("holding ", tile, " is ", held), func() bool { _, ok := r.bot.tiles.Load(tile); return ok == held })
}

func (r *rig) emojiNames() (names []render.Tile) {
	for _, e := range r.Emoji() {
		names = append(names, render.Tile(e.Name))
	}
	return names
}

func tiled(tiles ...render.Tile) chat.Draw {
	view := viewOf("ordinary")
	view.Tiled = func() []chat.Line {
		var row chat.Line
		for _, tile := range tiles {
			row = append(row, chat.Span{Markup: chat.Tile, Text: string(tile)})
		}
		return []chat.Line{row}
	}
	return chat.Fixed(view)
}

func TestEveryTileHasTheFormThatMarksItAsOurs(t *testing.T) {
	for _, tile := range render.Tiles() {
		equal(t, tileName.FindString(string(tile)), string(tile))
	}
}

func TestMissingTilesGoUpInOrderAndOnce(t *testing.T) {
	for name, c := range map[string]struct {
		fault    discordtest.Fault
		requests int
	}{
		"a lost answer":  {discordtest.Fault{Applied: true}, 4},
		"a server error": {discordtest.Fault{Status: http.StatusBadGateway}, 5},
		"a rate limit":   {discordtest.Fault{Status: http.StatusTooManyRequests, RetryAfter: 20 * time.Millisecond, Times: 4}, 8},
	} {
		t.Run(name, func(t *testing.T) {
			r, tiles := lacking(t, 4), render.Tiles()
			c.fault.Call = discordtest.UploadEmoji
			r.Inject(c.fault)
			r.launch()
			r.awaitTile(tiles[3], true)
			equal(t, fmt.Sprint(r.emojiNames()), fmt.Sprint(slices.Concat(tiles[4:], tiles[:4])))
			equal(t, r.calls(discordtest.UploadEmoji), c.requests)
		})
	}
}

func TestOnlyOurOwnStaleTilesAreDeleted(t *testing.T) {
	r := lacking(t, 1)
	for _, e := range []discordtest.Emoji{{Name: "sp4_0"}, {Name: "a_99"}, {Name: "sp5_0", ByHost: true}, {Name: "party_2"}, {Name: "logo", ByHost: true}} {
		r.AddEmoji(e)
	}
	r.launch()
	first := render.Tiles()[0]
	r.awaitTile(first, true)
	equal(t, fmt.Sprint(r.emojiNames()[len(render.Tiles())-1:]), fmt.Sprint([]render.Tile{"sp5_0", "party_2", "logo", first}))
}

func TestABoardIsTiledOnlyWithAllItsTiles(t *testing.T) {
	r, tiles := lacking(t, 2), render.Tiles()
	r.AddEmoji(discordtest.Emoji{Name: string(tiles[0]), ByHost: true})
	r.launch()
	r.ready()
	r.awaitTile(tiles[1], true)
	r.logged("cannot upload the board's tiles")
	place, id := r.board(r.group)
	check(t, r.bot.Edit(t.Context(), place, id, tiled(tiles[1], tiles[2])))
	r.sees(r.ann, r.group, fmt.Sprintf("[%s][%s]", tiles[1], tiles[2]))
	check(t, r.bot.Edit(t.Context(), place, id, tiled(tiles[1], tiles[0])))
	r.sees(r.ann, r.group, "ordinary")
}

func TestADeletedTileIsLeftOutUntilItIsUploadedAgain(t *testing.T) {
	r, tile := lacking(t, 0, func(waits *timing) { waits.tiles.Max = 300 * time.Millisecond }), render.Tiles()[0]
	r.launch()
	r.ready()
	r.awaitTile(tile, true)
	r.Inject(discordtest.Fault{Call: discordtest.UploadEmoji, Status: http.StatusForbidden, Times: -1})
	r.DeleteEmoji(string(tile))
	r.awaitTile(tile, false)
	place, id := r.board(r.group)
	check(t, r.bot.Edit(t.Context(), place, id, tiled(tile)))
	r.sees(r.ann, r.group, "ordinary")
	r.Heal()
	r.awaitTile(tile, true)
	check(t, r.bot.Edit(t.Context(), place, id, tiled(tile)))
	r.sees(r.ann, r.group, "["+string(tile)+"]")
}

func TestAFullAppIsNotAskedForEveryTile(t *testing.T) {
	r := newRig(t, discordtest.Options{Emoji: true}, func(waits *timing) { waits.tiles.Initial, waits.betweenTiles = time.Hour, 0 })
	for i := range 2000 {
		r.AddEmoji(discordtest.Emoji{Name: fmt.Sprint("own", i), ByHost: true})
	}
	r.launch()
	r.logged("Maximum number of emojis")
	equal(t, r.calls(discordtest.UploadEmoji), maxRefusals)
}

func TestALongLimitOnUploadsHoldsUpNothingElse(t *testing.T) {
	r := lacking(t, 1, func(waits *timing) { waits.tiles.Max = 300 * time.Millisecond })
	r.Inject(discordtest.Fault{Call: discordtest.UploadEmoji, Status: http.StatusTooManyRequests, RetryAfter: time.Hour})
	r.launch()
	r.ready()
	r.until("the list is read again", func() bool { return r.calls(discordtest.UploadEmoji) > 0 && r.calls(discordtest.ListEmoji) > 2 })
	_, err := r.bot.Post(t.Context(), r.command(r.group, "/play").Place, say("board"))
	check(t, err)
	equal(t, r.calls(discordtest.UploadEmoji), 1)
}

func TestARefusedTiledMessageGoesWithOrdinaryEmoji(t *testing.T) {
	r, tile := lacking(t, 0), render.Tiles()[0]
	r.launch()
	r.ready()
	r.awaitTile(tile, true)
	refusing := func(call discordtest.Call) chat.Draw {
		r.Inject(discordtest.Fault{Call: call, Status: http.StatusBadRequest, Code: 50035})
		return tiled(tile)
	}
	command := r.command(r.group, "/play")
	id, err := command.Reply.Post(t.Context(), refusing(discordtest.Callback))
	check(t, err)
	_, err = command.Reply.Post(t.Context(), refusing(discordtest.FollowUp))
	check(t, err)
	_, err = r.bot.Post(t.Context(), command.Place, refusing(discordtest.ChannelPost))
	check(t, err)
	check(t, r.bot.Edit(t.Context(), command.Place, id, say("between")))
	check(t, r.bot.Edit(t.Context(), command.Place, id, refusing(discordtest.WebhookEdit)))
	r.sees(r.ann, r.group, "ordinary", "ordinary", "ordinary")
}

func TestCheckCountsTheTiles(t *testing.T) {
	r, all := lacking(t, 1), len(render.Tiles())
	for _, want := range []string{fmt.Sprintf("%d of the board's %d tiles", all-1, all), fmt.Sprint("all ", all)} {
		_, notes, err := checkAccount(t, chat.Account{Token: r.Token(), APIURL: r.URL()})
		check(t, err)
		equal(t, strings.HasPrefix(notes, want), true)
		r.AddEmoji(discordtest.Emoji{Name: string(render.Tiles()[0])})
	}
}

package discord

import (
	"cmp"
	"context"
	"encoding/base64"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"mancala/bots/discord/internal/gateway"
	"mancala/bots/discord/internal/rest"
	"mancala/bots/internal/chat"
	"mancala/render"
)

const (
	// spareRequests of the bot's allowance must be unused before the tiles take one.
	spareRequests = 5
	// maxRefusals in a row mean that Discord takes no uploads for now.
	maxRefusals = 3
)

// tileName matches a tile's name in any release.
var tileName = regexp.MustCompile(`^(m?[a-z]|[sn][a-z]\d+)_\d+$`)

// emoji is one of the application's own.
type emoji struct {
	ID, Name string
	// User uploaded it, if Discord says.
	User struct{ ID string }
}

func emojiPath(app string) string { return "/applications/" + url.PathEscape(app) + "/emojis" }

// listTiles gives the ID of each tile that Discord holds, and those of the bot's own tiles with an earlier art.
func (a *adapter) listTiles(ctx context.Context, bot gateway.Identity) (current map[render.Tile]string, stale []string, err error) {
	list, err := rest.Decode[struct{ Items []emoji }](a.client.Do(ctx, rest.Get(emojiPath(bot.App)), nil))
	if err == nil && list.Items == nil {
		err = rest.ErrBadAnswer
	}
	current = map[render.Tile]string{}
	for _, e := range list.Items {
		switch {
		case !tileName.MatchString(e.Name) || !isID(e.ID) || e.User.ID != "" && e.User.ID != bot.User:
		case strings.HasSuffix(e.Name, render.TileSuffix):
			current[render.Tile(e.Name)] = e.ID
		case e.User.ID == bot.User:
			stale = append(stale, e.ID)
		}
	}
	return current, stale, err
}

// keepTiles syncs the tiles again and again, since Discord sends no word when a host deletes one.
func (a *adapter) keepTiles(ctx context.Context, bot gateway.Identity) {
	pauses, failing := a.timing.tiles.BackOff(), false
	for ctx.Err() == nil {
		period, cancel := context.WithTimeout(ctx, a.timing.tiles.Max)
		if err := a.syncTiles(ctx, period, bot); err != nil && period.Err() == nil {
			if !failing {
				a.log.Warn("cannot upload the board's tiles to Discord, so some boards use ordinary emoji", "error", err)
			}
			failing = true
			_ = chat.Sleep(period, pauses.NextBackOff()) // The loop checks ctx.
		} else {
			pauses.Reset()
			failing = false
			<-period.Done()
		}
		cancel()
	}
}

// syncTiles deletes stale tiles and uploads missing ones, starting no request after the period. It stops
// at an upload whose answer is lost: only the next list can say whether that one arrived.
func (a *adapter) syncTiles(ctx, period context.Context, bot gateway.Identity) error {
	current, stale, err := a.listTiles(ctx, bot)
	if err != nil {
		return err
	}
	for _, tile := range render.Tiles() {
		if id, ok := current[tile]; ok {
			a.tiles.Store(tile, string(tile)+":"+id)
		} else {
			a.tiles.Delete(tile)
		}
	}
	for _, id := range stale {
		if _, err := a.whenSpare(ctx, period, rest.Path(http.MethodDelete, emojiPath(bot.App)).Item(id), nil); err != nil && !rest.IsPermanent(err) {
			return err
		}
	}
	var refusal error
	refusals := 0
	for _, tile := range slices.DeleteFunc(render.Tiles(), func(tile render.Tile) bool { return current[tile] != "" }) {
		if err := a.uploadTile(ctx, period, bot.App, tile); err == nil {
			refusals = 0
		} else if refusal, refusals = err, refusals+1; !rest.IsPermanent(err) || refusals == maxRefusals {
			break
		}
	}
	return refusal
}

func (a *adapter) uploadTile(ctx, period context.Context, app string, tile render.Tile) error {
	png, err := tile.PNG()
	if err != nil {
		return err
	}
	made, err := rest.Decode[emoji](a.whenSpare(ctx, period, rest.Path(http.MethodPost, emojiPath(app)), map[string]string{
		"name": string(tile), "image": "data:image/png;base64," + base64.StdEncoding.EncodeToString(png),
	}))
	if !isID(made.ID) {
		return cmp.Or(err, rest.ErrBadAnswer)
	}
	a.tiles.Store(tile, string(tile)+":"+made.ID)
	return nil
}

// whenSpare makes a request once the boards can spare it, and waits out any rate limit within the period.
func (a *adapter) whenSpare(ctx, period context.Context, route rest.Route, payload any) ([]byte, error) {
	for {
		if err := chat.Sleep(period, a.timing.betweenTiles+a.client.Delay(route, spareRequests)); err != nil {
			return nil, err
		}
		if a.client.Delay(route, spareRequests) > 0 {
			continue
		}
		if answer, err := a.client.Do(ctx, route, payload); rest.Status(err) != http.StatusTooManyRequests {
			return answer, err
		}
	}
}

// withTileIDs draws a text in tiles, adding to each one's name its ID. It gives nil if there is none, or Discord lacks any.
func (a *adapter) withTileIDs(draw func() []chat.Line) []chat.Line {
	if draw == nil {
		return nil
	}
	lines := draw()
	for i := range lines {
		for j, span := range lines[i] {
			if span.Markup == chat.Tile {
				emoji, ok := a.tiles.Load(render.Tile(span.Text))
				if !ok {
					return nil
				}
				lines[i][j].Text = emoji.(string)
			}
		}
	}
	return lines
}

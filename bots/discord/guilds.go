package discord

import (
	"slices"
	"strings"

	"mancala/bots/discord/internal/gateway"
	"mancala/bots/internal/chat"
)

// noteGuilds tells the hub which servers the bot is in, in order and without holding the gateway up.
func (a *adapter) noteGuilds(hub chat.Hub, change gateway.Guilds) {
	var spaces []chat.SpaceID
	for _, id := range slices.DeleteFunc(change.IDs, func(id string) bool { return !isID(id) }) {
		spaces = append(spaces, chat.SpaceID(prefix+id))
	}
	a.people.Go("", func() {
		if change.Covers != nil {
			// These removed the bot while it was away.
			hub.SetPresent(false, slices.DeleteFunc(hub.Spaces(), func(space chat.SpaceID) bool {
				id, ours := strings.CutPrefix(string(space), prefix)
				return !ours || !change.Covers(id) || slices.Contains(spaces, space)
			})...)
		}
		hub.SetPresent(!change.Removed, spaces...)
	})
}

package discord

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"mancala/bots/discord/internal/gateway"
	"mancala/bots/discord/internal/rest"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/jobs"
)

// receive starts an interaction's clock and queues it behind its sender's earlier ones.
func (a *adapter) receive(hub chat.Hub, event []byte, replayed bool) {
	defer jobs.RecoverAndLog(a.log)
	in, err := decodeInteraction(event)
	if err != nil {
		a.log.Warn("skipped a Discord interaction", "error", err)
		return
	}
	bot := cmp.Or(a.identity.Load(), &gateway.Identity{})
	origin := in.origin(bot.User)
	r := &reply{
		adapter:        a,
		id:             in.ID,
		webhook:        rest.Webhook{App: cmp.Or(in.App, bot.App), Token: in.Token},
		place:          origin.Place,
		admin:          in.byAdmin(),
		pressedPrivate: in.Message.Flags&discordgo.MessageFlagsEphemeral != 0,
	}
	if in.isPress() {
		r.pressed = chat.MessageID(in.Message.ID)
	}
	origin.Reply = r
	if replayed {
		r.start(a.timing.replayedAnswer)
	} else {
		r.start(a.timing.answer)
	}
	done := a.unhandled.add()
	a.people.Go(origin.From.ID, func() {
		defer done()
		defer jobs.RecoverAndLog(a.log)
		if in.isPress() {
			hub.Press(chat.Press{Origin: origin, Message: r.pressed, Data: chat.ButtonData(in.Data.CustomID)})
		} else {
			hub.Command(in.command(origin, bot.User, a.client))
		}
	})
}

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

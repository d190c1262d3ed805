package discord

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"mancala/bots/discord/internal/rest"
	"mancala/bots/internal/chat"
)

const (
	threadPermissions = discordgo.PermissionCreatePublicThreads | discordgo.PermissionSendMessagesInThreads
	maxThreadName     = 100
	// threadWait is how long a board waits for its thread.
	threadWait = 4 * time.Second
	// threadArchiveMinutes is the longest that Discord keeps a quiet thread open.
	threadArchiveMinutes = 7 * 24 * 60
)

var _ chat.Threads = (*adapter)(nil)

func (a *adapter) OpenThread(ctx context.Context, place chat.Place, title string) (chat.Place, error) {
	ctx, cancel := context.WithTimeout(ctx, threadWait)
	defer cancel()
	for {
		thread, err := rest.Decode[struct{ ID string }](a.client.Do(ctx, rest.Path(http.MethodPost, "/channels/"+channelOf(place)+"/threads"), discordgo.ThreadStart{
			Name: chat.Clip(chat.Inert(title), maxThreadName), Type: discordgo.ChannelTypeGuildPublicThread, AutoArchiveDuration: threadArchiveMinutes,
		}))
		if isID(thread.ID) {
			place.Parent, place.Room, place.Can = place.Room, chat.RoomID(prefix+thread.ID), place.Can&^chat.CanThread
			return place, nil
		}
		// Only a rate limit is retried. Discord takes no nonce here, so after any other fault the thread may exist.
		if rest.Status(err) != http.StatusTooManyRequests {
			return place, cmp.Or(err, rest.ErrBadAnswer)
		}
	}
}

func (a *adapter) CloseThread(ctx context.Context, thread chat.Place) error {
	return a.timing.delivery.Retry(ctx, func() error {
		_, err := a.client.Do(ctx, rest.Path(http.MethodPatch, "/channels/"+channelOf(thread)), discordgo.ChannelEdit{Archived: new(true)})
		return postError(err, chat.View{})
	})
}

// Direct gives none, since threads and interactions leave a channel room for every game.
func (*adapter) Direct(chat.PersonID) (chat.Place, bool) { return chat.Place{}, false }

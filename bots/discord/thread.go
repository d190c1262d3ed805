package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"mancala/bots/discord/internal/rest"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/quote"
)

const (
	threadPermissions = discordgo.PermissionCreatePublicThreads | discordgo.PermissionSendMessagesInThreads
	maxThreadName     = 100
	// threadArchiveMinutes is the longest that Discord keeps a quiet thread open.
	threadArchiveMinutes = 7 * 24 * 60
)

var _ chat.Threads = (*adapter)(nil)

func (a *adapter) OpenThread(ctx context.Context, place chat.Place, title string) (chat.Place, error) {
	body, err := rest.JSON(discordgo.ThreadStart{
		Name: quote.Clip(quote.Inert(title), maxThreadName), Type: discordgo.ChannelTypeGuildPublicThread, AutoArchiveDuration: threadArchiveMinutes,
	})
	if err != nil {
		return place, err
	}
	ctx, cancel := context.WithTimeout(ctx, a.timing.thread)
	defer cancel()
	answer, err := a.client.Do(ctx, rest.StartThread(channelOf(place)), body)
	// Only a rate limit is retried. Discord takes no nonce here, so after any other fault the thread may exist.
	for rest.HasStatus(err, http.StatusTooManyRequests) {
		answer, err = a.client.Do(ctx, rest.StartThread(channelOf(place)), body)
	}
	if err != nil {
		return place, err
	}
	var thread struct{ ID string }
	if json.Unmarshal(answer, &thread) != nil || !isID(thread.ID) {
		return place, errors.New("discord: the answer names no thread")
	}
	place.Parent, place.Room, place.Can = place.Room, chat.RoomID(prefix+thread.ID), place.Can&^chat.CanThread
	return place, nil
}

func (a *adapter) CloseThread(ctx context.Context, thread chat.Place) error {
	body, err := rest.JSON(discordgo.ChannelEdit{Archived: new(true)})
	if err != nil {
		return err
	}
	return a.timing.delivery.Retry(ctx, func() error {
		_, err := a.client.Do(ctx, rest.EditThread(channelOf(thread)), body)
		return postError(err, chat.View{})
	})
}

// Direct gives none, since threads and interactions leave a channel room for every game.
func (*adapter) Direct(chat.PersonID) (chat.Place, bool) { return chat.Place{}, false }

package discord

import (
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"mancala/bots/internal/chat"
)

// integrationType is a way of installing the app.
type integrationType int

const (
	guildInstall integrationType = iota
	userInstall
)

// interactionContext is the kind of conversation that an interaction is in.
type interactionContext int

const (
	inGuild interactionContext = iota
	inBotDM
	inOtherDM
)

const permissionUseExternalApps = 1 << 50

// permissions is a set of bits in decimal. It is empty where Discord gave none.
type permissions string

// has reports whether the set holds every wanted bit.
func (p permissions) has(want uint64) bool {
	bits, err := strconv.ParseUint(string(p), 10, 64)
	return err == nil && (bits&want == want || bits&discordgo.PermissionAdministrator != 0)
}

// mayHave is has, but true where Discord gave no permissions.
func (p permissions) mayHave(want uint64) bool { return p == "" || p.has(want) }

func (in *interaction) place() chat.Place {
	place := chat.Place{Platform: platformID, Room: chat.RoomID(prefix + in.ChannelID), Direct: in.context() == inBotDM}
	if in.Guild != "" {
		place.Space = chat.SpaceID(prefix + in.Guild)
	}
	// The parent of any other channel is only its category.
	if in.inThread() && isID(in.Channel.Parent) {
		place.Parent = chat.RoomID(prefix + in.Channel.Parent)
	}
	place.Can = in.abilities()
	return place
}

func (in *interaction) context() interactionContext {
	switch {
	case in.Guild != "":
		return inGuild
	case in.Context != nil && *in.Context == inOtherDM, in.Channel.Type == discordgo.ChannelTypeGroupDM:
		return inOtherDM
	}
	return inBotDM
}

func (in *interaction) inThread() bool {
	return (&discordgo.Channel{Type: in.Channel.Type}).IsThread()
}

func (in *interaction) abilities() chat.Abilities {
	where := in.context()
	// With only a user install, the bot is no member and cannot use the channel's routes.
	// Its own DM may be an exception, so there it tries, and a refusal decides.
	userInstallOnly := where == inOtherDM || where == inGuild && in.Owners.Guild == "" && in.Owners.User != ""
	may := func(want uint64) bool { return where == inBotDM || in.AppPermissions.mayHave(want) }
	var send uint64 = discordgo.PermissionSendMessages
	if in.inThread() {
		send = discordgo.PermissionSendMessagesInThreads
	}

	can := chat.CanAnswer | chat.CanWhisper
	if may(discordgo.PermissionAttachFiles) {
		can |= chat.CanAttach
	}
	if !userInstallOnly && may(discordgo.PermissionViewChannel) {
		can |= chat.CanEdit
		if may(send) {
			can |= chat.CanPost
		}
		if where == inGuild && in.Channel.Type == discordgo.ChannelTypeGuildText && in.AppPermissions.has(threadPermissions) {
			can |= chat.CanThread
		}
	}
	if where == inOtherDM || where == inGuild && (!userInstallOnly || in.Member.Permissions.mayHave(permissionUseExternalApps)) {
		can |= chat.CanShare
	}
	return can
}

// byAdmin reports whether the sender may manage the server. Discord works this out anew for each interaction.
func (in *interaction) byAdmin() bool {
	return in.context() == inBotDM || in.Member.Permissions.has(discordgo.PermissionManageServer)
}

// prefix goes before a snowflake in every stored ID but a message's.
const prefix = string(platformID) + ":"

func userOf(person chat.PersonID) (string, bool) {
	id, ours := strings.CutPrefix(string(person), prefix)
	return id, ours && isID(id)
}

func channelOf(place chat.Place) string { return strings.TrimPrefix(string(place.Room), prefix) }

// isID reports whether text is safe to store, mention and put in a path.
func isID(text string) bool {
	return text != "" && len(text) <= 64 && !strings.ContainsFunc(text, func(r rune) bool {
		return (r < '0' || r > '9') && (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && r != '-' && r != '_'
	})
}

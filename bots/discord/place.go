package discord

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"mancala/bots/internal/chat"
)

// install is a way of adding the app: Discord's integration type.
type install int

const (
	guildInstall install = iota
	userInstall
)

// setting is the kind of conversation that an interaction is in: Discord's context.
type setting int

const (
	inGuild setting = iota
	inBotDM
	inOtherDM
)

const permissionUseExternalApps = 1 << 50

// permissions is a set of bits in decimal. It is empty where Discord gave none.
type permissions string

// grant reports whether the set holds every wanted bit.
func (p permissions) grant(want uint64) bool {
	bits, err := strconv.ParseUint(string(p), 10, 64)
	return err == nil && (bits&want == want || bits&discordgo.PermissionAdministrator != 0)
}

// allow is grant, but hopeful where nothing is known.
func (p permissions) allow(want uint64) bool { return p == "" || p.grant(want) }

func (in *interaction) place() chat.Place {
	place := chat.Place{Platform: platformID, Room: chat.RoomID(prefix + in.ChannelID), Direct: in.setting() == inBotDM}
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

func (in *interaction) setting() setting {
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
	where := in.setting()
	// A visitor is here only because a person brought it, and has no channel routes.
	visitor := where == inOtherDM || in.Owners.Guild == "" && in.Owners.User != ""
	may := func(want uint64) bool { return where == inBotDM || in.AppPermissions.allow(want) }
	var send uint64 = discordgo.PermissionSendMessages
	if in.inThread() {
		send = discordgo.PermissionSendMessagesInThreads
	}

	can := chat.CanAnswer | chat.CanWhisper
	if may(discordgo.PermissionAttachFiles) {
		can |= chat.CanAttach
	}
	if !visitor && may(discordgo.PermissionViewChannel) {
		can |= chat.CanEdit
		if may(send) {
			can |= chat.CanPost
		}
	}
	if where == inOtherDM || where == inGuild && (!visitor || in.Member.Permissions.allow(permissionUseExternalApps)) {
		can |= chat.CanShare
	}
	return can
}

// byAdmin reports whether the sender may manage the server. Discord works this out anew for each interaction.
func (in *interaction) byAdmin() bool {
	return in.setting() == inBotDM || in.Member.Permissions.grant(discordgo.PermissionManageServer)
}

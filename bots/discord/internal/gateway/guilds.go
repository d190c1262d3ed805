package gateway

import (
	"encoding/json"
	"strconv"

	"github.com/bwmarrin/discordgo"
)

// Guilds is news of which servers the bot is in.
type Guilds struct {
	IDs     []string
	Removed bool
	// Covers, if set, says which servers would be among IDs if the bot were in them.
	Covers func(id string) bool
}

// reportGuilds takes READY, GUILD_CREATE or GUILD_DELETE.
func (s *shard) reportGuilds(event *discordgo.Event) {
	var data struct {
		ID string
		// Unavailable marks an outage, which is no removal.
		Unavailable bool
		Guilds      []struct{ ID string }
	}
	switch {
	case json.Unmarshal(event.RawData, &data) != nil, data.Unavailable:
	case event.Type != "READY":
		s.listener.Guilds(Guilds{IDs: []string{data.ID}, Removed: event.Type == "GUILD_DELETE"})
	case data.Guilds != nil:
		all := Guilds{Covers: s.covers}
		for _, guild := range data.Guilds {
			all.IDs = append(all.IDs, guild.ID)
		}
		s.listener.Guilds(all)
	}
}

// covers is Discord's formula for which shard has a server.
func (s *shard) covers(guild string) bool {
	id, err := strconv.ParseUint(guild, 10, 64)
	return s.count == 1 || err == nil && (id>>22)%uint64(s.count) == uint64(s.id)
}

package discordtest

import (
	"strconv"

	"mancala/bots/internal/testkit/standin"
)

const guildsIntent = 1 << 0

// Kick removes the bot from a room's server.
func (s *Server) Kick(id standin.Room) { s.change(id, func(r *room) { s.setAbsent(r.guild, true) }) }

// Invite adds the bot to a room's server again.
func (s *Server) Invite(id standin.Room) { s.change(id, func(r *room) { s.setAbsent(r.guild, false) }) }

func (s *Server) setAbsent(g *guild, absent bool) {
	for _, r := range s.rooms {
		if r.guild == g {
			r.botAbsent = absent
		}
	}
	event := "GUILD_CREATE"
	if absent {
		event = "GUILD_DELETE"
	}
	if shards := s.gateway.sessions; len(shards) > 0 {
		if session := shards[g.shard(len(shards))]; session != nil && session.intents&guildsIntent != 0 {
			session.dispatch(event, object{"id": g.id})
		}
	}
}

func (g *guild) shard(shards int) int {
	id, _ := strconv.ParseUint(g.id, 10, 64)
	return int(id >> 22 % uint64(shards))
}

// guildsOf lists a shard's servers as READY does.
func (s *Server) guildsOf(shard, shards int) []object {
	listed, seen := []object{}, map[*guild]bool{nil: true}
	for _, r := range s.rooms {
		if !seen[r.guild] && !r.botAbsent && r.guild.shard(shards) == shard {
			listed, seen[r.guild] = append(listed, object{"id": r.guild.id, "unavailable": true}), true
		}
	}
	return listed
}

package discordtest

import (
	"maps"
	"strconv"
	"strings"
	"time"

	"mancala/bots/internal/testkit/standin"
)

// tokenPrefix starts every interaction token.
const tokenPrefix = "aW50ZXJhY3Rpb246"

// tokenTail brings a token to about its real length.
var tokenTail = strings.Repeat("x", 160)

// HoldsToken reports whether text gives away the bot's token or an interaction's.
func HoldsToken(text string) bool {
	return strings.Contains(text, botToken) || strings.Contains(text, tokenPrefix)
}

type interaction struct {
	id      string
	serial  int
	from    standin.Person
	room    *room
	created time.Time
	press   bool
	// pressed is nil if the message is unknown.
	pressed *message

	acknowledged bool
	answered     chan struct{}
	original     *message
	followUps    []*message
}

func (in *interaction) Answered() <-chan struct{} { return in.answered }

// Notice is empty, since Discord has no toasts: a notice is a private message.
func (*interaction) Notice() string { return "" }

type wireUser struct {
	ID         standin.Person `json:"id"`
	Username   string         `json:"username"`
	GlobalName string         `json:"global_name,omitempty"`
	Bot        bool           `json:"bot,omitempty"`
}

func (p *person) wire() *wireUser {
	return &wireUser{ID: p.id, Username: p.handle, GlobalName: p.name, Bot: p.bot}
}

type wireMember struct {
	User        *wireUser  `json:"user,omitempty"`
	Nick        *string    `json:"nick"`
	Permissions Permission `json:"permissions,string"`
}

type wireChannel struct {
	ID     standin.Room `json:"id"`
	Type   int          `json:"type"`
	Parent standin.Room `json:"parent_id,omitempty"`
}

type wireOwners struct {
	Guild string         `json:"0,omitempty"`
	User  standin.Person `json:"1,omitempty"`
}

type wireInteraction struct {
	ID             string       `json:"id"`
	App            string       `json:"application_id"`
	Type           int          `json:"type"`
	Token          string       `json:"token"`
	Version        int          `json:"version"`
	Guild          string       `json:"guild_id,omitempty"`
	GuildLocale    string       `json:"guild_locale,omitempty"`
	ChannelID      standin.Room `json:"channel_id"`
	Channel        wireChannel  `json:"channel"`
	Context        int          `json:"context"`
	Owners         wireOwners   `json:"authorizing_integration_owners"`
	AppPermissions Permission   `json:"app_permissions,string"`
	Member         *wireMember  `json:"member,omitempty"`
	User           *wireUser    `json:"user,omitempty"`
	Locale         string       `json:"locale"`
	Message        *wireMessage `json:"message,omitempty"`
	Data           object       `json:"data"`
}

// Contexts.
const (
	contextGuild = iota
	contextBotDM
	contextOtherDM
)

func (r *room) context() int {
	switch {
	case r.guild != nil:
		return contextGuild
	case r.kind == directChannel:
		return contextBotDM
	}
	return contextOtherDM
}

// Press sends button data from a message, whether or not such a button is on it.
func (s *Server) Press(who standin.Person, where standin.Room, id standin.MessageID, data string) standin.Action {
	s.mu.Lock()
	defer s.mu.Unlock()
	in, wire := s.newInteraction(s.person(who), s.room(where))
	in.press = true
	wire.Type, wire.Data = 3, object{"component_type": 2, "custom_id": data}
	wire.Message = (&message{id: id, room: in.room}).wire()
	if m := s.messages[id]; m != nil && m.room == in.room {
		in.pressed, wire.Message = m, m.wire()
	}
	s.deliver(in.room, wire)
	return in
}

// newInteraction makes an interaction, and the part of its event that commands and presses share.
func (s *Server) newInteraction(p *person, r *room) (*interaction, *wireInteraction) {
	in := &interaction{id: s.newID(), from: p.id, room: r, created: s.now(), answered: make(chan struct{})}
	in.serial = s.interactionCount
	s.interactionCount++
	wire := &wireInteraction{
		ID: in.id, App: appID, Token: tokenPrefix + in.id + tokenTail, Version: 1, Locale: p.locale,
		ChannelID: r.id, Channel: wireChannel{ID: r.id, Type: r.kind}, Context: r.context(),
		Owners: wireOwners{Guild: "0"}, AppPermissions: r.permissions(), User: p.wire(),
	}
	if g := r.guild; g != nil {
		wire.Guild, wire.GuildLocale, wire.Owners.Guild = g.id, g.locale, g.id
		wire.Member, wire.User = &wireMember{User: wire.User, Permissions: r.memberPermissions(p)}, nil
		// A channel's parent is its category.
		wire.Channel.Parent = standin.Room(g.id)
	}
	if r.parent != nil {
		wire.Channel.Parent = r.parent.id
	}
	if r.botAbsent || r.userInstall {
		wire.Owners = wireOwners{User: p.id}
	}
	if s.options.Load && len(s.interactions) > loadMemory {
		maps.DeleteFunc(s.interactions, func(_ string, old *interaction) bool { return in.serial-old.serial > loadMemory/2 })
	}
	s.interactions[wire.Token] = in
	return in, wire
}

func (r *room) memberPermissions(p *person) Permission {
	permissions := defaultPermissions&^UseExternalApps | r.permissions()&UseExternalApps
	if r.guild.admins[p.id] {
		permissions |= manageGuild
	}
	return permissions
}

// resolve describes the people whom a command names.
func (r *room) resolve(people ...*person) object {
	users, members := object{}, object{}
	for _, p := range people {
		users[string(p.id)] = p.wire()
		if r.guild != nil {
			members[string(p.id)] = wireMember{Permissions: r.memberPermissions(p)}
		}
	}
	return object{"users": users, "members": members}
}

// deliver sends an interaction to the shard that its server belongs to.
func (s *Server) deliver(r *room, wire *wireInteraction) {
	var id uint64
	if r.guild != nil {
		id, _ = strconv.ParseUint(r.guild.id, 10, 64)
	}
	if shards := s.gateway.sessions; len(shards) > 0 {
		if session := shards[(id>>22)%uint64(len(shards))]; session != nil {
			session.dispatch("INTERACTION_CREATE", wire)
		}
	}
}

package discordtest

import (
	"cmp"
	"fmt"
	"strings"

	"mancala/bots/internal/testkit/standin"
)

// Permission is one of Discord's permission bits.
type Permission uint64

// The permissions that matter here. UseExternalApps is the members'; the rest are the bot's.
const (
	ViewChannel     Permission = 1 << 10
	SendMessages    Permission = 1 << 11
	AttachFiles     Permission = 1 << 15
	CreateThreads   Permission = 1 << 35
	SendInThreads   Permission = 1 << 38
	UseExternalApps Permission = 1 << 50

	manageGuild        Permission = 1 << 5
	defaultPermissions            = ViewChannel | SendMessages | AttachFiles | CreateThreads | SendInThreads | UseExternalApps
)

// Channel types.
const (
	textChannel   = 0
	directChannel = 1
	groupChannel  = 3
	threadChannel = 11
)

type person struct {
	id                   standin.Person
	handle, name, locale string
	bot                  bool
	direct               *room
}

type guild struct {
	id, locale     string
	admins         map[standin.Person]bool
	uploadsLimited bool
}

type room struct {
	id     standin.Room
	kind   int
	guild  *guild
	parent *room
	// name is set on a thread that the bot opened.
	name string
	// botAbsent means that the bot is not here, and works only by user install.
	botAbsent                 bool
	denied                    Permission
	archived, locked, deleted bool
	// userInstall marks the DM of someone who shares no server with the bot. With noPosts, the bot can only answer there.
	userInstall, noPosts bool
	messages             []*message
	nonces               map[string]*message
}

func (r *room) permissions() Permission {
	if r.parent != nil {
		return r.parent.permissions() &^ r.denied
	}
	return defaultPermissions &^ r.denied
}

// Person signs somebody up. The name is their display name.
func (s *Server) Person(handle, name string) standin.Person { return s.signUp(handle, name, false) }

// OtherBot adds somebody else's bot.
func (s *Server) OtherBot(handle string) standin.Person { return s.signUp(handle, handle, true) }

func (s *Server) signUp(handle, name string, bot bool) standin.Person {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := &person{id: standin.Person(s.newID()), handle: handle, name: name, locale: "en-US", bot: bot}
	s.people[p.id], s.handles[strings.ToLower(handle)] = p, p
	return p.id
}

// SetLanguage sets a client's locale. A bare "en" or "es" gets Discord's usual region.
func (s *Server) SetLanguage(who standin.Person, tag string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.person(who).locale = localeOf(tag)
}

// SetGroupLanguage sets the locale of the server that a room is in.
func (s *Server) SetGroupLanguage(id standin.Room, tag string) {
	s.change(id, func(r *room) { r.guild.locale = localeOf(tag) })
}

func localeOf(tag string) string {
	return cmp.Or(map[string]string{"en": "en-US", "es": "es-ES"}[tag], tag)
}

// SetAdmin grants or takes Manage Server.
func (s *Server) SetAdmin(who standin.Person, id standin.Room, admin bool) {
	s.change(id, func(r *room) {
		if r.guild != nil {
			r.guild.admins[who] = admin
		}
	})
}

// Direct is a person's DM with the bot.
func (s *Server) Direct(who standin.Person) standin.Room {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.person(who)
	if p.direct == nil {
		p.direct = s.addRoom(&room{kind: directChannel})
	}
	return p.direct.id
}

// UserInstallDirect is Direct for someone who has the app on their own account and
// shares no server with the bot. Discord does not document whether the bot may
// post there unprompted, so the test chooses.
func (s *Server) UserInstallDirect(who standin.Person, mayPost bool) standin.Room {
	id := s.Direct(who)
	s.change(id, func(r *room) { r.userInstall, r.noPosts = true, !mayPost })
	return id
}

// Group makes a server with one channel.
func (s *Server) Group() standin.Room { return s.newGroup(false) }

// GroupWithoutBot makes a server that the bot is not in, where everybody has installed the app.
func (s *Server) GroupWithoutBot() standin.Room { return s.newGroup(true) }

func (s *Server) newGroup(botAbsent bool) standin.Room {
	s.mu.Lock()
	defer s.mu.Unlock()
	// Shards are dealt by an ID's upper bits, so those must differ.
	s.lastID += 1 << 22
	g := &guild{id: s.newID(), locale: "en-US", admins: map[standin.Person]bool{}}
	return s.addRoom(&room{kind: textChannel, guild: g, botAbsent: botAbsent}).id
}

// GroupDM makes a group DM of people who have installed the app.
func (s *Server) GroupDM() standin.Room {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.addRoom(&room{kind: groupChannel, botAbsent: true}).id
}

// Channel makes another channel in a room's server.
func (s *Server) Channel(beside standin.Room) (id standin.Room) {
	s.change(beside, func(r *room) { id = s.addRoom(&room{kind: textChannel, guild: r.guild, botAbsent: r.botAbsent}).id })
	return id
}

// Thread makes a thread in a channel.
func (s *Server) Thread(group standin.Room) (id standin.Room) {
	s.change(group, func(r *room) {
		id = s.addRoom(&room{kind: threadChannel, guild: r.guild, parent: r, botAbsent: r.botAbsent}).id
	})
	return id
}

// Deny takes permissions away in a room and its threads, and gives back all others.
func (s *Server) Deny(id standin.Room, denied Permission) {
	s.change(id, func(r *room) { r.denied = denied })
}

// LimitUploads makes the server that a room is in refuse files, whatever its permissions say.
func (s *Server) LimitUploads(id standin.Room) {
	s.change(id, func(r *room) { r.guild.uploadsLimited = true })
}

// Archive archives a thread. A new message reopens it unless it is locked.
func (s *Server) Archive(thread standin.Room, locked bool) {
	s.change(thread, func(r *room) { r.archived, r.locked = true, locked })
}

// DeleteRoom deletes a channel or thread.
func (s *Server) DeleteRoom(id standin.Room) { s.change(id, func(r *room) { r.deleted = true }) }

func (s *Server) addRoom(r *room) *room {
	r.id = standin.Room(s.newID())
	s.rooms[r.id] = r
	return r
}

func (s *Server) change(id standin.Room, f func(*room)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f(s.room(id))
}

// room and person panic on an ID that the test made up.
func (s *Server) room(id standin.Room) *room {
	if s.rooms[id] == nil {
		panic(fmt.Sprintf("discordtest: no room %q", id))
	}
	return s.rooms[id]
}

func (s *Server) person(id standin.Person) *person {
	if s.people[id] == nil {
		panic(fmt.Sprintf("discordtest: no person %q", id))
	}
	return s.people[id]
}

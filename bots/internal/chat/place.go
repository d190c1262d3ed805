// Package chat is the contract between the hub and the adapters: events go in,
// views come out. It also has what adapters share. It knows no platform.
package chat

import (
	"mancala/game/match"
	"mancala/store"
)

// Places and IDs are stored just as an adapter gives them, so the store defines them.
type (
	// PlatformID names an adapter.
	PlatformID = store.PlatformID
	// SpaceID names a server or group.
	SpaceID = store.SpaceID
	// RoomID names a channel, thread, topic, DM or inline message.
	RoomID = store.RoomID
	// MessageID names a message within its room.
	MessageID = store.MessageID
	// PersonID names a person in every room of their platform.
	PersonID = match.PlayerID
	// EventID names one delivery, and is the same when it is delivered again.
	EventID = store.EventID
	// Language is a BCP 47 tag as a client reports it, such as "es-419".
	Language = store.Language
	// Place is where an event happened and where a board is shown.
	Place = store.Place
	// Abilities says what a place can do.
	Abilities = store.Abilities
)

// The abilities. Their values are stored.
const (
	// CanPost means that Platform.Post works here, pings included.
	CanPost Abilities = 1 << iota
	// CanEdit means that Platform.Edit works here however long ago the last event was.
	CanEdit
	// CanAttach means that a view may carry a file.
	CanAttach
	// CanWhisper means that nobody else sees what Reply.Whisper sends.
	CanWhisper
	// CanAnswer means that Reply.Post and Reply.Whisper work. An inline message lacks it.
	CanAnswer
	// CanShare means that a second person can see a board here and press its buttons.
	CanShare
	// FixedWidth means that all text is in a fixed-width font, where text boards read better than emoji.
	FixedWidth
	// CanThread means that Threads.OpenThread works here.
	CanThread
)

// Person is someone who acts or is named.
type Person struct {
	// ID is empty for someone known only by a handle typed in a command.
	ID PersonID
	// Name is the person's own text, exactly as the platform gave it.
	Name string
	// Handle is the unique public name without its "@", where one can be typed.
	Handle string
	Kind   PersonKind
}

// PersonKind separates those who can take a seat from those who cannot.
type PersonKind uint8

const (
	// Human is one identifiable person.
	Human PersonKind = iota
	// Masked is an identity that many share, such as an anonymous admin.
	Masked
	// OtherBot is somebody else's bot.
	OtherBot
	// ThisBot is the bot itself.
	ThisBot
)

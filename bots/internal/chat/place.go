// Package chat is the contract between the hub and the adapters: events go in,
// views come out. It knows neither the games nor any platform.
package chat

// IDs are opaque to the hub and are stored, so an adapter keeps their form for
// good. All but MessageID start with the platform's name and a colon, which
// makes them unique across platforms. None holds a control character.
type (
	// PlatformID names an adapter.
	PlatformID string
	// SpaceID names a server or group: the scope of settings and leaderboards.
	SpaceID string
	// RoomID names where games are kept: a channel, thread, topic, DM or inline message.
	RoomID string
	// MessageID names a message within its room.
	MessageID string
	// PersonID names a person in every room of their platform.
	PersonID string
	// EventID names one delivery, and is the same when it is delivered again.
	EventID string
)

// Language is a BCP 47 tag as a client reports it, such as "es-419".
type Language string

// Abilities says what a place can do. The values are stored.
type Abilities uint8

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

// Has reports whether every ability in want is present.
func (a Abilities) Has(want Abilities) bool { return a&want == want }

// Place is where an event happened and where a board is shown.
type Place struct {
	Platform PlatformID
	// Space is empty outside servers and groups.
	Space SpaceID
	Room  RoomID
	// Parent is the channel that a thread hangs from, if the platform nests them.
	Parent RoomID
	// Direct marks a conversation between one person and the bot.
	Direct bool
	Can    Abilities
}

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

package store

// IDs are opaque to all but their adapter, which keeps their form for good. All but MessageID start with
// the platform's name and a colon, which makes them unique across platforms. None holds a control character.
type (
	// PlatformID names an adapter.
	PlatformID string
	// SpaceID names a server or group: the scope of settings and leaderboards.
	SpaceID string
	// RoomID names where games are kept: a channel, thread, topic, DM or inline message.
	RoomID string
	// MessageID names a message within its room.
	MessageID string
)

// Place is a room and what can be done in it.
type Place struct {
	Platform PlatformID `cbor:"1,keyasint"`
	// Space is empty outside servers and groups.
	Space SpaceID `cbor:"2,keyasint,omitempty"`
	Room  RoomID  `cbor:"3,keyasint"`
	// Parent is the channel that a thread hangs from, if the platform nests them.
	Parent RoomID `cbor:"4,keyasint,omitempty"`
	// Direct marks a conversation between one person and the bot.
	Direct bool      `cbor:"5,keyasint,omitempty"`
	Can    Abilities `cbor:"6,keyasint"`
}

// Abilities is a set of bits, which the adapters' contract names.
type Abilities uint8

// Has reports whether every ability in want is present.
func (a Abilities) Has(want Abilities) bool { return a&want == want }

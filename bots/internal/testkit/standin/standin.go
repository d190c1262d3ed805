// Package standin describes a chat service as its users see it, so that one
// test can drive the local stand-in of any platform.
package standin

// App is a chat service with our bot on it. Its methods are safe for concurrent
// use, and those that act return without waiting for the bot.
type App interface {
	// Person signs somebody up. The handle is unique; the name is any text.
	Person(handle, name string) Person
	// SetLanguage changes the language of a person's client.
	SetLanguage(who Person, tag string)
	// SetAdmin grants or takes the right to manage the group that a room is in.
	SetAdmin(who Person, room Room, admin bool)

	// Direct is a person's conversation with the bot.
	Direct(who Person) Room
	// Group makes a server or group with the bot and everybody in it.
	Group() Room
	// Thread makes a thread or topic in a group.
	Thread(group Room) Room

	// Type sends a command written as "/play kalah cpu=easy @bob", in whatever
	// form this platform's client would give it. replyTo may be empty. It fails
	// where the client itself would refuse, as with a value outside fixed choices.
	Type(who Person, room Room, line string, replyTo MessageID) (Action, error)
	// Press sends button data from a message, whether or not such a button is on it.
	Press(who Person, room Room, message MessageID, data string) Action
	// Delete removes a message, as a moderator would.
	Delete(room Room, message MessageID)

	// Messages lists the bot's messages in a room that a person can see, oldest first.
	Messages(who Person, room Room) []Message
	// Watch calls f, under no lock, after each post or edit by the bot.
	Watch(f func(Room, Message))
}

type (
	// Person is the platform's own ID for a user.
	Person string
	// Room is its ID for a chat, channel, thread or topic.
	Room string
	// MessageID is its ID for a message.
	MessageID string
)

// Action is a command or press on its way to the bot.
type Action interface {
	// Answered is closed once the bot has answered a press or an interaction,
	// or has confirmed a typed message that needs no answer.
	Answered() <-chan struct{}
	// Notice is the toast or link that answered a press, if the platform has toasts.
	Notice() string
}

// Message is one of the bot's messages as a client would show it.
type Message struct {
	ID MessageID
	// Text has markup applied and removed, and mentions shown as names.
	Text string
	// Raw is the text as sent.
	Raw     string
	Buttons [][]Button
	Files   []File
	// Pinged lists the people whom posting it notified.
	Pinged []Person
	// Private marks a message that only one person can see.
	Private bool
	// Changed rises across the whole App with every post and edit.
	Changed int
}

// Button is a button on a message.
type Button struct {
	Label string
	// Data is what a press sends to the bot.
	Data string
	// Disabled marks a button that is shown but cannot be pressed.
	Disabled bool
	// URL is the address that it opens, Copy the text that it copies, and Share
	// the inline query that it starts in a chat of the person's choice.
	URL, Copy, Share string
}

// File is an attachment.
type File struct {
	Name, Description string
	Data              []byte
}

package chat

import "context"

// Hub receives what people do. Its methods are safe for concurrent use, never
// panic and never wait on the network: each returns once its effect is on
// disk, so an adapter may then confirm the delivery. Answers follow from other
// goroutines. An adapter keeps one person's events in order.
type Hub interface {
	Command(Command)
	Press(Press)
	Query(Query)
	Admit(Admission)
	// SetPresent says that the bot is in some spaces, or has been removed from them. Admit implies the first.
	SetPresent(present bool, spaces ...SpaceID)
	// Spaces lists the spaces, on every platform, that the bot was last said to be in.
	Spaces() []SpaceID
	// MoveRoom re-keys a room and its space that the platform has renumbered. It may be repeated.
	MoveRoom(from, to Place) error
}

// Origin is what every event carries.
type Origin struct {
	ID    EventID
	Place Place
	From  Person
	// Language is that of the person's client; empty if unknown.
	Language Language
	// SpaceLanguage is the server's own language, where the platform has one.
	SpaceLanguage Language
	Reply         Reply
}

// Command is a typed command. The hub answers each with Post or Whisper, unless
// it is a repeated delivery, or its sender is flooding and it is not Awaited.
type Command struct {
	Origin
	// Awaited means that the sender is shown a wait until there is an answer, which costs the chat nothing.
	Awaited bool
	// Typed names the message that holds the command, and is the same when that
	// is edited. It is empty where a command cannot be edited.
	Typed EventID
	// Name is in lower case, with no slash or bot name. It may be one that the hub does not know.
	Name string
	// Words is the rest of the message, with its line breaks. Typed options arrive as name=value words.
	// The mention that gave Named is left out, with any "opponent=" before it.
	Words string
	// Named is the person picked or mentioned in the command.
	Named *Person
	// RepliesTo is the bot's message that the command replies to.
	RepliesTo MessageID
	// RepliedPerson wrote the message that the command replies to, if not the bot.
	RepliedPerson *Person
	// File came with the command, or with the message that it replies to. A file sent by itself is a command with no Name.
	File *Attachment
}

// Press is a tap on a button. The hub calls Reply.Receipt exactly once for it,
// before any other answer.
type Press struct {
	Origin
	Message MessageID
	// Data is untrusted: it need not match any button.
	Data ButtonData
}

// Admission says that the bot has been added to a space, unblocked, or allowed to write again.
type Admission struct {
	Origin
	// Joined asks for a greeting, since the space is new to the bot.
	Joined bool
}

// Query is a search typed after the bot's name in any chat.
type Query struct {
	From     Person
	Language Language
	Words    string
	// Suggest offers the results, which are personal. It is called once.
	Suggest func(context.Context, []Suggestion) error
}

// Suggestion is a message that a person may post in answer to their Query.
type Suggestion struct {
	Title, Description string
	View               View
}

// Reply answers one event. It stays usable after the hub's method has returned,
// and the adapter meets its platform's deadline however slow the hub is.
type Reply interface {
	// Receipt settles a press. It does not block.
	Receipt(Receipt)
	// Post answers with a new message that the whole room sees, which Platform.Edit can then change.
	Post(context.Context, Draw) (MessageID, error)
	// Whisper is Post for the sender's eyes alone, where the place has CanWhisper.
	Whisper(context.Context, Draw) (MessageID, error)
	// IsAdmin asks, afresh each time, whether the sender may manage the space.
	IsAdmin(context.Context) (bool, error)
}

// Receipt is the immediate answer to a press. The zero value is a silent one.
type Receipt struct {
	// Notice is told to the presser alone: a refusal or a hint, in at most MaxNotice characters.
	Notice Line
	// URL, one that starts with Bot.StartURL, is opened for the presser.
	URL string
	// Summary, if set, words what the press did. It is called, before Receipt returns, only when pacing holds the edit back.
	Summary func() Line
	// Edits promises that Platform.Edit of the pressed message follows shortly.
	Edits bool
}

package chat

import (
	"bytes"
	"compress/gzip"
	"strings"
	"time"
)

// Limits that the hub keeps to, so that every view fits every platform. Text is
// counted in UTF-16 units before markup, and leaves room for it.
const (
	MaxText       = 1750
	MaxCaption    = 950 // the text of a view that has a file
	MaxNotice     = 200
	MaxLabel      = 38
	MaxRows       = 5
	MaxRowButtons = 5
	MaxWideRow    = 8 // a row of pits, which counts as two where an adapter must halve it
	MaxCopy       = 256
	MaxData       = 64 // bytes
)

// View is one whole message.
type View struct {
	Lines []Line
	// Tiled, if set, gives the same text with its board in Tile spans. An adapter
	// that has every one of those tiles may send it in place of Lines.
	Tiled   func() []Line
	Buttons [][]Button
	// File replaces whatever the message carried before; nil removes it.
	File *File
	// Ping lists the only people whom a new message may notify. Each has a Mention span.
	Ping []Person
	// Awaits is the person whose press the message waits for, if there is just one,
	// or the zero Person for anyone new. An adapter with one keyboard for everybody acts as them.
	Awaits *Person
	// Practice marks a board that is no match, such as a lesson. A pit typed under it is not for a match above.
	Practice bool
	// Final marks a public message that is not expected to change unless it is pressed.
	Final bool
}

// Draw makes a view at the last moment. An adapter calls it once pacing lets a
// request go, and again before each retry, so that only the newest state is
// sent. An error ends the delivery and is returned as it is.
type Draw func() (View, error)

// Fixed draws the same view every time.
func Fixed(v View) Draw { return func() (View, error) { return v, nil } }

// Line is a run of spans with no line break. An empty one is a blank line.
type Line []Span

// String gives the line's text with no styling.
func (l Line) String() string {
	if len(l) == 1 {
		return l[0].Text
	}
	var text strings.Builder
	for _, span := range l {
		text.WriteString(span.Text)
	}
	return text.String()
}

// Span is text in one style. The text is never markup: adapters escape it.
type Span struct {
	Text   string
	Markup Markup
	// Person is whom a Mention names.
	Person PersonID
	// Handle names a mentioned person who has no known ID.
	Handle string
	// At is the moment that a Deadline names.
	At time.Time
}

// Markup is how a span is shown.
type Markup uint8

const (
	// Plain is the bot's own words, or a row of emoji.
	Plain Markup = iota
	// Bold is the bot's own words, stressed.
	Bold
	// Code is a short piece of the bot's own text to copy or type.
	Code
	// Block is the bot's own ASCII in a code block. It may hold line breaks, and stands alone in its line.
	Block
	// Quoted is a player's text, such as a name. It must never format, link or notify.
	Quoted
	// Mention is a person's name, shown so that View.Ping can notify them.
	Mention
	// Usage is a command's name, perhaps followed by words, which the adapter
	// writes as it must be typed in that place.
	Usage
	// Link is a URL, shown as it is and with no preview.
	Link
	// Deadline is a moment, which the reader's client shows in their own time. Text serves where it cannot.
	Deadline
	// Tile is the name of a render.Tile. It stands only in View.Tiled.
	Tile
)

// ButtonData comes back in a Press. It is printable ASCII, and unique in its message.
type ButtonData string

// Button is something to tap.
type Button struct {
	Label string
	Kind  ButtonKind
	// Data is set on an Action and on a Disabled button, and Target on the other kinds.
	Data   ButtonData
	Target string
	Tone   Tone
	// For is the one person who may press it, if that is not whom the view Awaits.
	For *Person
}

// ButtonKind says what a tap does. An adapter leaves out a button that its platform has no form for.
type ButtonKind uint8

const (
	// Action sends a Press.
	Action ButtonKind = iota
	// Disabled keeps its place and does nothing. Where no button can be disabled, it is an Action.
	Disabled
	// OpenURL opens its Target.
	OpenURL
	// CopyText puts its Target, of at most MaxCopy characters, on the clipboard.
	CopyText
	// ShareQuery asks for a chat, and starts a Query there with its Target as the words.
	ShareQuery
)

// Tone is a button's colour, where the platform has colours.
type Tone uint8

// The tones.
const (
	Neutral Tone = iota
	Primary
	Success
	Danger
)

// File is a picture, an animation or a document.
type File struct {
	Kind FileKind
	// Name is plain ASCII with the right extension.
	Name string
	// Description is the text for people who cannot see the file.
	Description string
	Data        []byte
	// Still, if set, is the picture on which an animation ends, after Length. Adapters ignore both.
	Still  *File
	Length time.Duration
}

// largestDocument is under what every platform takes.
const largestDocument = 8 << 20

// NewDocument makes a file of some text, which is compressed if it is too large to send.
func NewDocument(name string, text []byte) *File {
	if len(text) <= largestDocument {
		return &File{Kind: Document, Name: name, Data: text}
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(text) // a buffer never fails
	_ = w.Close()
	return &File{Kind: Document, Name: name + ".gz", Data: packed.Bytes()}
}

// FileKind says how a file is shown.
type FileKind uint8

// The kinds of file.
const (
	Picture   FileKind = iota // PNG
	Animation                 // GIF
	Document                  // UTF-8 text
)

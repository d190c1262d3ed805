package chat

import (
	"context"
	"errors"
)

// MaxFile is the most bytes that are read of an Attachment.
const MaxFile = 256 << 10

// Errors of Attachment.Read that sending the file again would not mend.
var (
	// ErrFileTooLarge means that it holds more than MaxFile bytes.
	ErrFileTooLarge = errors.New("the file is too large")
	// ErrNoDownloads means that the bot is set up with a server that hands over no files.
	ErrNoDownloads = errors.New("the server hands over no files")
)

// Attachment is a file that came with a command. Nothing is downloaded until Read is called.
type Attachment struct {
	// Name is the sender's text.
	Name string
	// Size is the bytes that the platform claims, or zero if it does not say.
	Size int
	// Read downloads the file from the platform's own host, within a time limit.
	// Whatever Size is, it fails with ErrFileTooLarge past MaxFile bytes. Its errors hold no token.
	Read func(context.Context) ([]byte, error)
}

package chat

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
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

// Download reads an Attachment for an adapter, which vouches for the address. A 404 is fs.ErrNotExist.
// Unlike http.Client, it follows no redirect and adds no address to its errors.
func Download(ctx context.Context, transport http.RoundTripper, address string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, errors.New("the file's address is not valid")
	}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	switch response.StatusCode {
	case http.StatusOK:
		return ReadFile(response.Body)
	case http.StatusNotFound:
		return nil, fs.ErrNotExist
	}
	return nil, fmt.Errorf("the file host answered HTTP %d", response.StatusCode)
}

// ReadFile reads an Attachment's bytes, or fails with ErrFileTooLarge.
func ReadFile(from io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(from, MaxFile+1))
	switch {
	case len(data) > MaxFile:
		return nil, ErrFileTooLarge
	case err != nil:
		return nil, err
	}
	return data, nil
}

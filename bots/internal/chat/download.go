package chat

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
)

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

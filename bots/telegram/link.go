package telegram

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"path"
	"strings"

	"mancala/bots/internal/uplink"
)

// maxConnections bounds the requests in flight over HTTP/1. All are kept alive.
const maxConnections = 256

// link is the library's HTTP client. Going straight to the transport follows no
// redirect, and keeps the URL, which holds the token, out of errors.
type link struct{ *http.Transport }

func newLink() link {
	transport := uplink.Transport(maxConnections)
	transport.MaxConnsPerHost, transport.DisableCompression = maxConnections, true
	return link{transport}
}

// Do types the 5xx answers, which the library leaves as text.
func (l link) Do(request *http.Request) (*http.Response, error) {
	response, err := l.RoundTrip(request)
	if err == nil && response.StatusCode >= http.StatusInternalServerError {
		response.Body.Close()
		return nil, serverError(response.StatusCode)
	}
	if err == nil && response.StatusCode == http.StatusOK && strings.HasPrefix(path.Base(request.URL.Path), "editMessage") {
		return withoutEcho(response)
	}
	return response, err
}

// withoutEcho swaps the copy of an edited message, which the library would decode
// for nobody, for the bare "true" that answers an edit of an inline message.
func withoutEcho(response *http.Response) (*http.Response, error) {
	const success = `{"ok":true,`
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, err
	}
	if bytes.HasPrefix(body, []byte(success)) {
		body = append(body[:len(success)], `"result":true}`...)
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	return response, nil
}

// serverError is an HTTP status of 500 or more.
type serverError int

func (e serverError) Error() string {
	return fmt.Sprintf("the server answered %d %s", int(e), http.StatusText(int(e)))
}

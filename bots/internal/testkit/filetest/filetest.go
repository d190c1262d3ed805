// Package filetest holds every adapter to the contract of chat.Attachment.
package filetest

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/standin"
)

// Check sends good and bad files. send gives what reached the hub, and no error may hold the secret.
func Check(t *testing.T, host standin.FileHost, secret string, send func(standin.Upload) *chat.Attachment) {
	t.Helper()
	foreign := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a foreign host got a request") }))
	defer foreign.Close()
	errAny := errors.New("any other error")
	for name, c := range map[string]struct {
		standin.Upload
		want error
	}{
		"a record":         {standin.Upload{Data: []byte("\ufeff1. A # first\r\n2. b\n")}, nil},
		"an empty file":    {standin.Upload{}, nil},
		"the largest file": {standin.Upload{Data: make([]byte, chat.MaxFile)}, nil},
		"a false size":     {standin.Upload{Data: make([]byte, chat.MaxFile+1), Size: 10}, chat.ErrFileTooLarge},
		"a huge size":      {standin.Upload{Serve: endless, Size: 30 << 20}, chat.ErrFileTooLarge},
		"an endless file":  {standin.Upload{Serve: endless, Size: 10}, chat.ErrFileTooLarge},
		"a foreign host":   {standin.Upload{Address: foreign.URL + "/game.txt"}, errAny},
		"a redirect":       {standin.Upload{Serve: http.RedirectHandler(foreign.URL, http.StatusFound).ServeHTTP}, errAny},
		"a missing file":   {standin.Upload{Serve: http.NotFound}, errAny},
		"half a file":      {standin.Upload{Serve: cutShort}, errAny},
		"an echo":          {standin.Upload{Serve: echoAddress}, errAny},
	} {
		c.Name = name + ".txt"
		before := host.Downloads()
		file := send(c.Upload)
		if file == nil || file.Name != c.Name || file.Size != c.ClaimedSize() || host.Downloads() != before {
			t.Fatalf("%s arrived as %+v, after %d downloads", name, file, host.Downloads()-before)
		}
		data, err := file.Read(context.Background())
		got := err
		if err != nil && !errors.Is(err, chat.ErrFileTooLarge) {
			got = errAny
		}
		switch {
		case !errors.Is(got, c.want), strings.Contains(fmt.Sprint(err), secret):
			t.Errorf("%s: got error %v, want %v with no token", name, err, c.want)
		case err != nil && data != nil, err == nil && (!bytes.Equal(data, c.Data) || host.Downloads() != before+1):
			t.Errorf("%s: got %d bytes in %d downloads", name, len(data), host.Downloads()-before)
		}
	}
}

// Hang starts a download, and never finishes it.
func Hang(w http.ResponseWriter, r *http.Request) {
	_ = http.NewResponseController(w).Flush()
	<-r.Context().Done()
}

func endless(w http.ResponseWriter, _ *http.Request) {
	for block := make([]byte, 4096); ; {
		if _, err := w.Write(block); err != nil {
			return
		}
	}
}

func cutShort(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Length", "100")
	_, _ = w.Write([]byte("1. A"))
}

// echoAddress answers with what is not HTTP, which the client quotes in its error.
func echoAddress(w http.ResponseWriter, r *http.Request) {
	if conn, _, err := http.NewResponseController(w).Hijack(); err == nil {
		_, _ = fmt.Fprintf(conn, "%s\r\n\r\n", r.RequestURI)
		conn.Close()
	}
}

package scenario

import (
	"net/http"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/standin"
)

func TestFilesThatCannotBeReviewedAreRefused(t *testing.T) {
	t.Parallel()
	for _, p := range []platform{onDiscord, onTelegram} {
		_, a := onlyOn(t, p)
		send := func(file standin.Upload) news { file.Name = "game.txt"; return a.upload("ann", "/review", file) }
		large := []byte(strings.Repeat("A", chat.MaxFile+1))
		send(standin.Upload{Data: large}).refused("over 256 KB")
		if n := a.service.(standin.FileHost).Downloads(); n != 0 {
			t.Errorf("%s: %d downloads of a file that is too large", p, n)
		}
		send(standin.Upload{Data: large, Size: 10}).refused("over 256 KB")
		send(standin.Upload{Data: []byte("x"), Serve: func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) }}).refused("could not fetch")
		send(standin.Upload{Data: []byte("\x89PNG\x01\xff")}).refused("cannot read that file as text")
		send(standin.Upload{Data: []byte("\n")}).refused("no game there")

		notepad, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("rules: kalah pits=4 seeds=2\r\nmoves:\r\nDaCDBcC\r\n")
		a.w.must(err)
		send(standin.Upload{Data: []byte(notepad)}).has("seeds a move")
	}
}

package control

import (
	"errors"
	"io"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func start(t *testing.T, dir string, copyStore func(io.Writer) error) *http.Server {
	t.Helper()
	socket, err := Listen(dir)
	if err != nil {
		t.Fatal(err)
	}
	unwell := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "poorly", http.StatusServiceUnavailable) })
	server := &http.Server{Handler: Handler(unwell, copyStore, nil, slog.New(slog.DiscardHandler))}
	go func() { _ = server.Serve(socket) }()
	t.Cleanup(func() { server.Close() })
	return server
}

func sendGames(w io.Writer) error {
	_, err := io.WriteString(w, "games")
	return err
}

func TestTheSocketIsPrivateHoweverDeepItLies(t *testing.T) {
	for _, dir := range []string{t.TempDir(), filepath.Join(t.TempDir(), strings.Repeat("deep/", 40))} {
		server := start(t, dir, sendGames)
		var answers strings.Builder
		well, err := Health(t.Context(), dir, &answers)
		if err := errors.Join(err, Copy(t.Context(), dir, &answers)); err != nil || well || answers.String() != "poorly\ngames" {
			t.Fatalf("got %q, %v, %v", &answers, well, err)
		}
		socket := filepath.Join(dir, socketDir, socketName)
		for _, path := range []string{socket, filepath.Dir(socket)} {
			if info, err := os.Stat(path); runtime.GOOS != "windows" && (err != nil || info.Mode().Perm()&0o077 != 0) {
				t.Errorf("%s is open to others: %v, %v", path, info, err)
			}
		}
		server.Close()
		if _, err := os.Lstat(socket); err == nil {
			t.Error("the socket outlives the bot")
		}
	}
}

func TestASocketLeftByACrash(t *testing.T) {
	dir := t.TempDir()
	if err := Copy(t.Context(), dir, io.Discard); !errors.Is(err, ErrNotRunning) {
		t.Errorf("with no socket: %v", err)
	}
	crashed, err := Listen(dir)
	if err != nil {
		t.Fatal(err)
	}
	crashed.(listener).Listener.Close()
	if err := Copy(t.Context(), dir, io.Discard); !errors.Is(err, ErrNotRunning) {
		t.Errorf("with a dead socket: %v", err)
	}
	start(t, dir, sendGames)
	if err := Copy(t.Context(), dir, io.Discard); err != nil {
		t.Errorf("after a restart: %v", err)
	}
}

func TestAPartOfACopyIsAnError(t *testing.T) {
	dir := t.TempDir()
	start(t, dir, func(w io.Writer) error {
		_, err := w.Write(make([]byte, 1<<16))
		return errors.Join(err, io.ErrUnexpectedEOF)
	})
	if err := Copy(t.Context(), dir, io.Discard); err == nil || errors.Is(err, ErrNotRunning) {
		t.Errorf("got %v", err)
	}
}

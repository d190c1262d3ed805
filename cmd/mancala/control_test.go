package main

import (
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func serveSocket(t *testing.T, dir string, copyStore func(io.Writer) error) *http.Server {
	t.Helper()
	socket, err := listenOnSocket(dir)
	if err != nil {
		t.Fatal(err)
	}
	unwell := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "poorly", http.StatusServiceUnavailable) })
	server := &http.Server{Handler: controlHandler(unwell, copyStore, nil)}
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
		server := serveSocket(t, dir, sendGames)
		var answers strings.Builder
		health := askBot(t.Context(), dir, http.MethodGet, healthPath, &answers)
		if err := askBot(t.Context(), dir, http.MethodGet, backupPath, &answers); err != nil || !errors.Is(health, errUnhealthy) || answers.String() != "poorly\ngames" {
			t.Fatalf("got %q, %v, %v", &answers, health, err)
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
	if err := askBot(t.Context(), dir, http.MethodGet, backupPath, io.Discard); !errors.Is(err, errNotRunning) {
		t.Errorf("with no socket: %v", err)
	}
	crashed, err := listenOnSocket(dir)
	if err != nil {
		t.Fatal(err)
	}
	crashed.(socketListener).Listener.Close()
	if err := askBot(t.Context(), dir, http.MethodGet, backupPath, io.Discard); !errors.Is(err, errNotRunning) {
		t.Errorf("with a dead socket: %v", err)
	}
	serveSocket(t, dir, sendGames)
	if err := askBot(t.Context(), dir, http.MethodGet, backupPath, io.Discard); err != nil {
		t.Errorf("after a restart: %v", err)
	}
}

func TestAPartOfACopyIsAnError(t *testing.T) {
	dir := t.TempDir()
	serveSocket(t, dir, func(w io.Writer) error {
		_, err := w.Write(make([]byte, 1<<16))
		return errors.Join(err, io.ErrUnexpectedEOF)
	})
	if err := askBot(t.Context(), dir, http.MethodGet, backupPath, io.Discard); err == nil || errors.Is(err, errNotRunning) {
		t.Errorf("got %v", err)
	}
}

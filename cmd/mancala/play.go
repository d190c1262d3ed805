package main

import (
	"cmp"
	"log/slog"
	"os"
	"path/filepath"

	"mancala/bots"
	"mancala/cmd/mancala/internal/config"
	"mancala/cmd/mancala/internal/redact"
)

type playCommand struct{}

func (playCommand) Run(in *invocation) error {
	s, err := in.settings()
	if err != nil {
		return err
	}
	return play(in, s)
}

func play(in *invocation, s config.Settings) error {
	in.warn(s.Warnings...)
	s.KeepFinished = 0 // the folder may be a bot's, which is run with other settings
	logFile := &lateFile{path: filepath.Join(s.DataDir, "play.log")}
	log := newLogger(redact.NewWriter(logFile), s)
	slog.SetDefault(log)
	terminal := bots.Terminal{
		In: in.stdin, Out: in.stdout,
		Name:     cmp.Or(os.Getenv("USER"), os.Getenv("USERNAME")),
		Language: cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")),
	}
	return host(in.ctx, s, log, func(options bots.Options) error { return bots.Play(in.ctx, options, terminal) })
}

// lateFile starts its file afresh at the first write. A session with nothing
// to log therefore leaves the last log alone, and none grows from one to the next.
type lateFile struct {
	path  string
	begun bool
}

func (f *lateFile) Write(p []byte) (int, error) {
	mode := os.O_TRUNC
	if f.begun {
		mode = os.O_APPEND
	}
	file, err := os.OpenFile(f.path, os.O_WRONLY|os.O_CREATE|mode, 0o600)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	f.begun = true
	return file.Write(p)
}

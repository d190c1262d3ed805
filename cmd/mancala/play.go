package main

import (
	"cmp"
	"log/slog"
	"os"
	"path/filepath"

	"mancala/bots"
	"mancala/cmd/mancala/internal/config"
)

type playCommand struct{}

func (playCommand) Run(in *invocation, s config.Settings) error {
	if info, err := in.stdin.Stat(); err != nil || info.Mode()&os.ModeCharDevice == 0 { // not a terminal
		s.CPUPause = 0
	}
	logFile := &lazyFile{path: filepath.Join(s.DataDir, "play.log")}
	log := newLogger(config.NewRedactor(logFile), s)
	slog.SetDefault(log)
	terminal := bots.Terminal{
		In: in.stdin, Out: in.stdout,
		Name:     cmp.Or(os.Getenv("USER"), os.Getenv("USERNAME")),
		Language: cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")),
	}
	return withResources(in.ctx, s, log, func(options bots.Options) error { return bots.Play(in.ctx, options, terminal) })
}

// lazyFile truncates its file at the first write. A session with nothing
// to log therefore leaves the last log alone, and none grows from one to the next.
type lazyFile struct {
	path  string
	begun bool
}

func (f *lazyFile) Write(p []byte) (int, error) {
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

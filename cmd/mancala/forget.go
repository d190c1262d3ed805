package main

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"strings"

	"mancala/bots"
	"mancala/cmd/mancala/internal/config"
	"mancala/cmd/mancala/internal/control"
	"mancala/game/record"
	"mancala/store"
)

type forgetCommand struct {
	ID string `arg:"" help:"The person's number on Discord or Telegram, alone or as in discord:123 or telegram:123."`
}

func (c forgetCommand) Run(in *invocation) error {
	s, err := in.settings()
	if err != nil {
		return err
	}
	in.warn(s.Warnings...)
	// Discord copies a person as <@123>.
	id := strings.TrimSuffix(strings.TrimPrefix(record.Clean(c.ID), "<@"), ">")
	erased, err := control.Forget(in.ctx, s.DataDir, id)
	if errors.Is(err, control.ErrNotRunning) {
		if _, err = store.Inspect(s.DataDir); errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("%s has no games: give the bot's folder with --data-dir", s.DataDir)
		}
		err = withStoppedBot(in, s, func(options bots.Options) (err error) {
			erased, err = bots.Forget(in.ctx, options, id)
			return err
		})
	}
	if errors.Is(err, store.ErrLocked) {
		return fmt.Errorf("%s is held by a game in a terminal, or by a bot that is starting or stopping: try again when that is over", s.DataDir)
	} else if err != nil {
		return err
	}
	_, err = fmt.Fprintf(in.stdout, "Erased %s.\n", erased)
	return err
}

// withStoppedBot opens the data folder for a command, which logs only trouble.
func withStoppedBot(in *invocation, s config.Settings, use func(bots.Options) error) error {
	s.LogLevel = max(s.LogLevel, slog.LevelWarn)
	return openAndUse(s, newLogger(in.stderr, s), use)
}

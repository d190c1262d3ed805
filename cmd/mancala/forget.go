package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"net/http"
	"net/url"
	"strings"

	"mancala/bots"
	"mancala/cmd/mancala/internal/config"
	"mancala/game/match"
	"mancala/game/record"
	"mancala/store"
)

type forgetCommand struct {
	ID string `arg:"" help:"The person's number on Discord or Telegram, alone or as in discord:123 or telegram:123."`
}

func (c forgetCommand) Run(in *invocation, s config.Settings) error {
	// Discord copies a person as <@123>.
	id := strings.TrimSuffix(strings.TrimPrefix(record.Clean(c.ID), "<@"), ">")
	if err := askBot(in.ctx, s.DataDir, http.MethodPost, forgetPath+"?id="+url.QueryEscape(id), in.stdout); !errors.Is(err, errNotRunning) {
		return err
	}
	if !store.Exists(s.DataDir) {
		return stoppedBotError(s.DataDir, fs.ErrNotExist)
	}
	return stoppedBotError(s.DataDir, withStoppedBot(in, s, func(options bots.Options) error {
		return forgetAndTell(in.stdout, func(id string) (match.PlayerID, error) { return bots.Forget(in.ctx, options, id) }, id)
	}))
}

func forgetAndTell(w io.Writer, forget func(id string) (match.PlayerID, error), id string) error {
	erased, err := forget(id)
	if err == nil {
		_, err = fmt.Fprintf(w, "Erased %s.\n", erased)
	}
	return err
}

// withStoppedBot opens the data folder for a command, which logs only trouble.
func withStoppedBot(in *invocation, s config.Settings, use func(bots.Options) error) error {
	s.LogLevel = max(s.LogLevel, slog.LevelWarn)
	return openAndUse(s, newLogger(in.stderr, s), use)
}

// stoppedBotError explains why a data folder in which no bot answers could not be opened.
func stoppedBotError(dir string, err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%s has no games: give the bot's folder with --data-dir", dir)
	case errors.Is(err, store.ErrLocked):
		return fmt.Errorf("%s is held by a game in a terminal, or by a bot that is starting or stopping: try again when that is over", dir)
	}
	return err
}

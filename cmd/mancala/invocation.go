package main

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"os"

	"mancala/bots"
	"mancala/cmd/mancala/internal/config"
)

// invocation is what every command is given.
type invocation struct {
	// ctx ends on SIGINT or SIGTERM.
	ctx     context.Context
	stdin   *os.File
	stdout  io.Writer
	stderr  *config.Redactor
	sources config.Sources
}

// settings leaves the warnings to the caller. Without needsFolder, DataDir may be empty.
func (in *invocation) settings(needsFolder bool) (config.Settings, error) {
	s, err := config.Load(in.sources)
	if err == nil && needsFolder && s.DataDir == "" {
		err = errors.New("this user has no home folder to keep games in: set --data-dir or MANCALA_DATA_DIR")
	}
	return s, err
}

// accounts reads the tokens, and hides them from then on. One that cannot be read is left empty.
func (in *invocation) accounts(s config.Settings) (bots.Accounts, error) {
	discord, discordErr := s.Discord.Token.Read()
	telegram, telegramErr := s.Telegram.Token.Read()
	in.stderr.Hide(discord)
	in.stderr.Hide(telegram)
	return bots.Accounts{
		Discord:  bots.Account{Token: discord, APIURL: s.Discord.APIURL},
		Telegram: bots.Account{Token: telegram, APIURL: s.Telegram.APIURL, Unpaced: !s.TelegramPacing},
	}, errors.Join(discordErr, telegramErr)
}

func hasToken(s config.Settings) bool { return s.Discord.Token.IsSet() || s.Telegram.Token.IsSet() }

func newLogger(w io.Writer, s config.Settings) *slog.Logger {
	options := &slog.HandlerOptions{Level: s.LogLevel}
	if s.LogJSON {
		return slog.New(slog.NewJSONHandler(w, options))
	}
	return slog.New(slog.NewTextHandler(w, options))
}

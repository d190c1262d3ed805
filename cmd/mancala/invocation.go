package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"regexp"
	"strings"
	"unicode/utf8"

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

// maxLine is the most characters of a reported line, which may quote any length of input.
const maxLine = 400

// report starts each line of a message with a label. A long line loses its
// middle, since the place comes first and the advice last.
func (in *invocation) report(w io.Writer, label, message string) {
	// Tokens are hidden first, as half of one would not be recognized.
	for line := range strings.SplitSeq(in.stderr.Scrub(message), "\n") {
		if runes := []rune(line); len(runes) > maxLine {
			line = string(runes[:maxLine/2]) + "…" + string(runes[len(runes)-maxLine/2:])
		}
		fmt.Fprintln(w, label+line)
	}
}

// firstLinesOnly cuts each argument that a message quotes down to its first line.
func firstLinesOnly(message string, args []string) string {
	const gap = `(?:\s|\\[nrt]|\\x0[9ad])+` // white space, however a library has quoted it
	for _, arg := range args {
		first, rest, found := strings.Cut(strings.TrimSpace(arg), "\n")
		if !found {
			continue
		}
		// Starting from the end of the first line keeps the message's own words from matching.
		last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(first))
		pattern := "(" + regexp.QuoteMeta(string(last)) + ")"
		for word := range strings.FieldsSeq(rest) {
			pattern += gap + regexp.QuoteMeta(word)
		}
		if echo, err := regexp.Compile(strings.ReplaceAll(pattern, `"`, `\\?"`)); err == nil {
			message = echo.ReplaceAllString(message, "$1…")
		}
	}
	return message
}

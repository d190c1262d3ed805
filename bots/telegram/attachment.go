package telegram

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"mancala/bots/internal/chat"
)

// documentOf is the file in a message, which may be nil. Telegram also calls an animation a document.
func documentOf(m *models.Message) *models.Document {
	if m == nil || m.Animation != nil {
		return nil
	}
	return m.Document
}

// captionAsText lets a document's message be read as a typed one. A forwarded
// document counts as the sender's own, without the caption that somebody else wrote.
func captionAsText(m *models.Message) *models.Message {
	if documentOf(m) == nil {
		return m
	}
	typed := *m
	if typed.ForwardOrigin = nil; m.ForwardOrigin == nil {
		typed.Text, typed.Entities = m.Caption, m.CaptionEntities
	}
	return &typed
}

// attachment is a message's own document or, for a named command, the one that it replies to.
func (a *adapter) attachment(m *models.Message, command string) *chat.Attachment {
	document := documentOf(m)
	if document == nil && command != "" {
		document = documentOf(m.ReplyToMessage)
	}
	if document == nil {
		return nil
	}
	return &chat.Attachment{
		Name: document.FileName,
		Size: int(min(document.FileSize, math.MaxInt32)),
		Read: func(ctx context.Context) ([]byte, error) { return a.readFile(ctx, document.FileID) },
	}
}

func (a *adapter) readFile(ctx context.Context, id string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, a.timing.call)
	defer cancel()
	data, err := a.fetchFile(ctx, id)
	switch {
	case err == nil:
		return data, nil
	case errors.Is(err, chat.ErrFileTooLarge), strings.Contains(err.Error(), "file is too big"):
		return nil, chat.ErrFileTooLarge
	case errors.Is(err, chat.ErrNoDownloads):
		a.log.Warn("cannot read an attached file: run the Bot API server with --local, and let the bot read its folder at the same path", "error", a.redact(err))
		return nil, chat.ErrNoDownloads
	case ctx.Err() != nil:
		err = ctx.Err()
	default:
		err = a.redact(err)
	}
	return nil, fmt.Errorf("downloading a file from Telegram: %w", err)
}

// fetchFile fails with errors that may hold the token.
func (a *adapter) fetchFile(ctx context.Context, id string) ([]byte, error) {
	file, err := call(ctx, a, request{}, a.api.GetFile, bot.GetFileParams{FileID: id})
	switch {
	case err != nil:
		return nil, err
	case file.FileSize > chat.MaxFile:
		return nil, chat.ErrFileTooLarge
	case a.apiURL != publicAPI && (filepath.IsAbs(file.FilePath) || strings.HasPrefix(file.FilePath, "/")):
		return a.readLocal(file.FilePath)
	case !fs.ValidPath(file.FilePath):
		return nil, errors.New("its path is not under the API's address")
	}
	file.FilePath = (&url.URL{Path: file.FilePath}).EscapedPath()
	data, err := chat.Download(ctx, a.client, a.api.FileDownloadLink(file))
	if a.apiURL != publicAPI && errors.Is(err, fs.ErrNotExist) {
		return nil, chat.ErrNoDownloads
	}
	return data, err
}

// readLocal reads a file that a Bot API server run with --local has saved. That server names
// each bot's folder after its token, and nothing outside the folder is read, whatever it says.
func (a *adapter) readLocal(path string) ([]byte, error) {
	_, secret, _ := strings.Cut(a.token, ":")
	before, name, found := strings.Cut(filepath.Clean(path), secret+string(filepath.Separator))
	if !found {
		return nil, fmt.Errorf("%w: its path is outside the bot's folder", chat.ErrNoDownloads)
	}
	file, err := os.OpenInRoot(before+secret, name)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", chat.ErrNoDownloads, err)
	}
	defer file.Close()
	return chat.ReadFile(file)
}

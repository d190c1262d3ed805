package bots

import (
	"context"
	"io"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/hub"
	"mancala/bots/terminal"
)

// Terminal is a keyboard and a screen.
type Terminal struct {
	In  io.Reader
	Out io.Writer
	// Name is what to call the person at the keyboard.
	Name string
	// Language is theirs, as a tag or a locale such as "es_MX.UTF-8". Empty is English.
	Language string
}

// Play holds the conversation in a terminal until its input or ctx ends. Input
// may be piped, so there is no limit on requests. No game is deleted.
func Play(ctx context.Context, options Options, t Terminal) error {
	var h *hub.Hub
	screen := terminal.New(terminal.Options{
		In: t.In, Out: t.Out, Name: t.Name, Language: t.Language,
		Settle: func(ctx context.Context) error { return h.Settle(ctx) },
	})
	options.RequestsPerMinute, options.KeepFinished = -1, 0
	h, err := options.newHub(screen)
	if err != nil {
		return err
	}
	failure := make(chan error, 1)
	run(ctx, h, []chat.Platform{screen}, options.logger(), func(_ chat.Platform, err error) { failure <- err })
	select {
	case err := <-failure:
		return err
	default:
		return nil
	}
}

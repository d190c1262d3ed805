package bots

import (
	"context"
	"io"
	"strings"
	"testing"
)

func TestPipedInputHasNoRequestLimit(t *testing.T) {
	options := realParts(t)
	options.RequestsPerMinute = 1
	var screen strings.Builder
	script := "/play kalah cpu=easy\n" + strings.Repeat("/record\n", 30)
	if err := Play(t.Context(), options, Terminal{In: strings.NewReader(script), Out: &screen, Name: "Ann"}); err != nil {
		t.Fatal(err)
	}
	if n := strings.Count(screen.String(), "rules: kalah"); n != 30 {
		t.Errorf("%d records of 30 were shown:\n%s", n, &screen)
	}
}

func TestPlayEndsWithItsContextWhileWaitingForAKey(t *testing.T) {
	keyboard, typist := io.Pipe()
	defer typist.Close()
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		defer cancel()
		_, _ = io.WriteString(typist, "/help\n")
	}()
	if err := Play(ctx, realParts(t), Terminal{In: keyboard, Out: io.Discard}); err != nil {
		t.Error(err)
	}
}

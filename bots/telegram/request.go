package telegram

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptrace"
	"sync/atomic"
	"time"

	"github.com/cenkalti/backoff/v5"

	"mancala/bots/internal/chat"
)

const (
	// maxTries spans about a minute of back-off.
	maxTries = 10
	// answerWindow is how long an answer to a press or a query is worth trying.
	answerWindow = 10 * time.Second
	// slowestUpload is the lowest speed, in bytes a second, at which an upload is left to finish.
	slowestUpload = 10_000
)

// fileInChat is a kind of file in one chat. A group allows each kind separately.
type fileInChat struct {
	chat int64
	kind chat.FileKind
}

// request is one call to the Bot API, with what is needed to pace and retry it.
type request struct {
	// to is the room that a 429 pauses. It is zero for a call that no chat's pause may hold.
	to room
	// sender is whom the request answers, if anybody.
	sender chat.PersonID
	// draw is set for the calls that spend a chat's allowance: sends and edits.
	draw chat.Draw
	// posts marks a call that would show twice if it were repeated.
	posts bool
	call  func(context.Context, chat.View) error
}

// call delivers a request that is one of the library's methods with fixed parameters.
func call[P, R any](ctx context.Context, a *adapter, r request, method func(context.Context, *P) (R, error), params P) (result R, err error) {
	r.call = func(ctx context.Context, _ chat.View) (err error) {
		result, err = method(ctx, &params)
		return err
	}
	err = a.deliver(ctx, r)
	return result, err
}

// ask makes a call that somebody is waiting on, and that no chat's pacing holds back.
func ask[P, R any](ctx context.Context, a *adapter, method func(context.Context, *P) (R, error), params P) (R, error) {
	ctx, cancel := context.WithTimeout(ctx, answerWindow)
	defer cancel()
	return call(ctx, a, request{}, method, params)
}

// deliver paces a request and retries its temporary failures.
func (a *adapter) deliver(ctx context.Context, r request) error {
	delays := a.backOff()
	for try := 1; ; try++ {
		view, err := a.waitAndDraw(ctx, r)
		if err != nil {
			return err
		}
		maybeSent, err := a.attempt(ctx, r, view)
		if err == nil {
			return nil
		}
		if final := a.permanent(err); final != nil {
			if view.File != nil && errors.Is(final, chat.ErrNoFiles) {
				a.refusedFiles.Put(fileInChat{r.to.chat, view.File.Kind}, final)
			}
			return final
		}
		delay := retryAfter(err)
		if delay == 0 {
			delay = delays.NextBackOff()
		} else if r.to.valid() {
			a.log.Warn("Telegram asked for a pause in one chat", "pause", delay)
			a.pacer.pause(r.to, delay)
			delay = 0
		}
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case maybeSent:
			return fmt.Errorf("a message may or may not have reached Telegram, and was not sent again: %w", a.redact(err))
		case try == maxTries:
			return fmt.Errorf("gave up on Telegram after %d tries: %w", try, a.redact(err))
		}
		if err := chat.Sleep(ctx, delay); err != nil {
			return err
		}
	}
}

// waitAndDraw waits for the request's turn, and then draws its view. It refuses a file that the room is known not to take.
func (a *adapter) waitAndDraw(ctx context.Context, r request) (view chat.View, err error) {
	if r.draw == nil {
		return view, a.pacer.waitUnpaused(ctx, r.to)
	}
	err = a.pacer.wait(ctx, r.to, r.sender, func() (err error) {
		if view, err = r.draw(); err != nil || view.File == nil {
			return err
		}
		if r.to.inline != "" {
			return fmt.Errorf("%w: an inline message takes no upload", chat.ErrNoFiles)
		}
		refusal, _ := a.refusedFiles.Get(fileInChat{r.to.chat, view.File.Kind})
		return refusal
	})
	return view, err
}

// attempt makes the call once. maybeSent marks a failed post that may have gone
// out: the Bot API has no way to ask, and no key that makes a repeat safe.
func (a *adapter) attempt(ctx context.Context, r request, view chat.View) (maybeSent bool, err error) {
	// Markup needs the bot's name, which Run may not have learnt yet.
	if r.draw != nil && a.me.Load() == nil {
		if err := a.identify(ctx); err != nil {
			return false, err
		}
	}
	ctx, cancel := context.WithTimeout(ctx, a.timeoutFor(view.File))
	defer cancel()
	if !r.posts {
		return false, r.call(ctx, view)
	}
	var sent atomic.Bool
	err = r.call(httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{WroteHeaders: func() { sent.Store(true) }}), view)
	if status, ok := errors.AsType[serverError](err); ok {
		return status == http.StatusGatewayTimeout, err
	}
	return err != nil && sent.Load() && retryAfter(err) == 0, err
}

func (a *adapter) timeoutFor(file *chat.File) time.Duration {
	if file == nil {
		return a.timing.call
	}
	return a.timing.upload + time.Duration(len(file.Data)/slowestUpload)*time.Second
}

func (a *adapter) backOff() backoff.ExponentialBackOff {
	return chat.Pauses(a.timing.retry, 10*time.Second)
}

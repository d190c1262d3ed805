package telegram

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/go-telegram/bot"

	"mancala/bots/internal/chat"
)

// What an operator must mend.
var (
	errToken = errors.New("the Telegram token was refused: send /token to @BotFather, " +
		"and put the answer in telegram.token or MANCALA_TELEGRAM_TOKEN")
	errRival = errors.New("another program is polling Telegram with this token: " +
		"stop the other copy, or give this one its own bot from @BotFather")
	errWebhook = errors.New("a webhook is set for this Telegram bot, so it cannot poll: " +
		"open https://api.telegram.org/bot<token>/deleteWebhook to remove it, or give this copy its own bot from @BotFather")
	errOutage = errors.New("cannot reach Telegram: if this lasts, check the network, any proxy and telegram.api_url")
)

var (
	errUnchanged = errors.New("the message already shows this")
	errStranger  = errors.New("the person is not in the chat")
)

// badRequests gives the meaning of a 400 by a part of its description. The first match wins.
var badRequests = []struct {
	meaning error
	parts   []string
}{
	{errUnchanged, []string{"message is not modified"}},
	{errStranger, []string{"user not found", "member not found", "PARTICIPANT_ID_INVALID"}},
	{chat.ErrGone, []string{
		"message to edit not found", "message to delete not found", "message can't be edited",
		"there is no text in the message", "there is no caption in the message", "MESSAGE_ID_INVALID",
	}},
	{chat.ErrNoFiles, []string{
		"rights to send photos", "rights to send animations", "rights to send documents",
		"CHAT_SEND_MEDIA_FORBIDDEN", "CHAT_SEND_PHOTOS_FORBIDDEN", "CHAT_SEND_GIFS_FORBIDDEN", "CHAT_SEND_DOCS_FORBIDDEN",
	}},
	{chat.ErrUnreachable, []string{
		"not enough rights", "have no rights", "chat not found", "message thread not found",
		"TOPIC_CLOSED", "TOPIC_DELETED", "CHAT_WRITE_FORBIDDEN", "CHAT_RESTRICTED",
	}},
}

// refusal translates an answer that trying again would not change. It is nil
// for a passing fault.
func (a *adapter) refusal(err error) error {
	if moved, ok := errors.AsType[*bot.MigrateError](err); ok {
		return &chat.MovedError{To: room{chat: int64(moved.MigrateToChatID)}.place()}
	}
	says := func(part string) bool { return strings.Contains(err.Error(), part) }
	switch {
	case errors.Is(err, bot.ErrorForbidden):
		return fmt.Errorf("%w: %w", chat.ErrUnreachable, a.scrub(err))
	case errors.Is(err, bot.ErrorUnauthorized):
		return errToken
	case errors.Is(err, bot.ErrorNotFound):
		return a.scrub(err)
	case !errors.Is(err, bot.ErrorBadRequest), says("canceled by new edit"):
		return nil
	}
	for _, known := range badRequests {
		if slices.ContainsFunc(known.parts, says) {
			return fmt.Errorf("%w: %w", known.meaning, a.scrub(err))
		}
	}
	return a.scrub(err)
}

// retryAfter is the pause that a 429 asks for, and zero for any other error.
func retryAfter(err error) time.Duration {
	if flood, ok := errors.AsType[*bot.TooManyRequestsError](err); ok {
		return time.Duration(max(flood.RetryAfter, 1)) * time.Second
	}
	return 0
}

// diagnose words a failure to connect or to poll for the operator.
func (a *adapter) diagnose(err error) error {
	switch {
	case errors.Is(err, bot.ErrorUnauthorized), errors.Is(err, bot.ErrorNotFound):
		return errToken
	case errors.Is(err, bot.ErrorConflict) && strings.Contains(strings.ToLower(err.Error()), "webhook"):
		return errWebhook
	case errors.Is(err, bot.ErrorConflict):
		return errRival
	}
	return fmt.Errorf("%w (%w)", errOutage, a.scrub(err))
}

// scrub makes an error of the library's fit for a log. The library quotes a body
// that it cannot decode, which may hold players' text or the request's URL.
func (a *adapter) scrub(err error) error {
	if strings.HasPrefix(err.Error(), "error decode response") {
		return errNotTheAPI
	}
	_, secret, _ := strings.Cut(a.token, ":")
	return errors.New(strings.ReplaceAll(err.Error(), secret, "***"))
}

var errNotTheAPI = errors.New("the answer was not the Bot API's")

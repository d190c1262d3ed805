package telegram

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-telegram/bot"

	"mancala/bots/internal/chat"
)

// Errors that the operator has to fix.
var (
	errToken = errors.New("the Telegram token was refused: send /token to @BotFather, " +
		"and put the answer in telegram.token or MANCALA_TELEGRAM_TOKEN")
	errOtherPoller = errors.New("another program is polling Telegram with this token: " +
		"stop the other copy, or give this one its own bot from @BotFather")
	errWebhook = errors.New("a webhook is set for this Telegram bot, so it cannot poll: " +
		"open https://api.telegram.org/bot<token>/deleteWebhook to remove it, or give this copy its own bot from @BotFather")
	errOutage = errors.New("cannot reach Telegram: if this lasts, check the network, any proxy and telegram.api_url")
	errSilent = fmt.Errorf("%w (a poll was not answered in time)", errOutage)
)

var (
	errUnchanged    = errors.New("the message already shows this")
	errMemberHidden = fmt.Errorf("%w: the bot cannot see that member", chat.ErrUnreachable)
	errNotTheAPI    = errors.New("the answer was not the Bot API's")
)

// badRequests gives the meaning of a 400 by a part of its description. The first match wins.
var badRequests = []struct {
	meaning error
	parts   []string
}{
	{errUnchanged, []string{"message is not modified"}},
	{errMemberHidden, []string{"user not found", "member not found", "PARTICIPANT_ID_INVALID", "CHAT_ADMIN_REQUIRED"}},
	{chat.ErrGone, []string{
		"message to edit not found", "message to delete not found", "message can't be edited",
		"there is no text in the message", "there is no caption in the message", "MESSAGE_ID_INVALID",
		"message media can't be edited", "message not found",
	}},
	{chat.ErrNoFiles, []string{
		"rights to send photos", "rights to send animations", "rights to send documents",
		"CHAT_SEND_MEDIA_FORBIDDEN", "CHAT_SEND_PHOTOS_FORBIDDEN", "CHAT_SEND_GIFS_FORBIDDEN", "CHAT_SEND_DOCS_FORBIDDEN",
	}},
	{chat.ErrUnreachable, []string{
		"not enough rights", "have no rights", "chat not found", "message thread not found",
		"TOPIC_CLOSED", "TOPIC_DELETED", "CHAT_WRITE_FORBIDDEN", "CHAT_RESTRICTED",
		"have no write access", "CHAT_SEND_PLAIN_FORBIDDEN", "upgraded to a supergroup", "CHANNEL_PRIVATE", "PEER_ID_INVALID",
	}},
}

// permanent translates an error that a retry would not change. It is nil for a
// temporary one.
func (a *adapter) permanent(err error) error {
	if to := migratedTo(err); to != 0 {
		return &chat.MovedError{To: room{chat: to}.place()}
	}
	says := func(part string) bool { return strings.Contains(err.Error(), part) }
	switch {
	case errors.Is(err, bot.ErrorForbidden):
		return fmt.Errorf("%w: %w", chat.ErrUnreachable, a.redact(err))
	case errors.Is(err, bot.ErrorUnauthorized):
		return errToken
	case errors.Is(err, bot.ErrorNotFound):
		return a.redact(err)
	case !errors.Is(err, bot.ErrorBadRequest), says("canceled by new edit"):
		return nil
	}
	for _, known := range badRequests {
		if slices.ContainsFunc(known.parts, says) {
			return fmt.Errorf("%w: %w", known.meaning, a.redact(err))
		}
	}
	return a.redact(err)
}

// migratedTo is the supergroup that an error says a group has become, or else 0.
func migratedTo(err error) int64 {
	if moved, ok := errors.AsType[*bot.MigrateError](err); ok {
		return int64(moved.MigrateToChatID)
	}
	// The library decodes the ID into an int, which fails where that has 32 bits.
	if overflow, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && overflow.Field == "parameters.migrate_to_chat_id" {
		id, _ := strconv.ParseInt(strings.TrimPrefix(overflow.Value, "number "), 10, 64)
		return id
	}
	return 0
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
		return errOtherPoller
	}
	return fmt.Errorf("%w (%w)", errOutage, a.redact(err))
}

// redact makes an error of the library's fit for a log. The library quotes a body
// that it cannot decode, which may hold players' text or the request's URL.
func (a *adapter) redact(err error) error {
	if strings.HasPrefix(err.Error(), "error decode response") {
		return errNotTheAPI
	}
	_, secret, _ := strings.Cut(a.token, ":")
	return errors.New(strings.ReplaceAll(err.Error(), secret, "***"))
}

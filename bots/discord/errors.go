package discord

import (
	"fmt"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"mancala/bots/discord/internal/rest"
	"mancala/bots/internal/chat"
)

// Discord's JSON error codes that the library lacks.
const (
	codeTooManyFollowUps = 40094
	codeNoMutualGuild    = 50278
	codeAutoModerated    = 200000
	codeUploadsLimited   = 400001
)

func tokenDead(err error) bool {
	return rest.HasCode(err, discordgo.ErrCodeUnknownInteraction, discordgo.ErrCodeUnknownWebhook, discordgo.ErrCodeInvalidWebhookTokenProvided)
}

// textRefused reports whether the same message with another text might be taken.
func textRefused(err error) bool {
	return rest.HasCode(err, discordgo.ErrCodeInvalidFormBody, discordgo.ErrCodeUnknownEmoji, codeAutoModerated)
}

// postError maps a refusal to the hub's errors.
func postError(err error, view chat.View) error {
	switch {
	case view.File != nil && (rest.Status(err) == http.StatusRequestEntityTooLarge ||
		rest.HasCode(err, discordgo.ErrCodeMissingPermissions, discordgo.ErrCodeRequestEntityTooLarge, codeUploadsLimited)):
		return fmt.Errorf("%w: %w", chat.ErrNoFiles, err)
	case rest.HasCode(err, discordgo.ErrCodeUnknownChannel, discordgo.ErrCodeUnknownGuild, discordgo.ErrCodeMissingAccess,
		discordgo.ErrCodeMissingPermissions, discordgo.ErrCodeCannotSendMessagesToThisUser,
		codeNoMutualGuild, discordgo.ErrCodePerformedOperationOnArchivedThread, discordgo.ErrCodeThreadIsLocked):
		return fmt.Errorf("%w: %w", chat.ErrUnreachable, err)
	}
	return err
}

// editError also maps to ErrGone the refusals that a new message avoids. Posting reopens an archived thread.
func editError(err error, view chat.View) error {
	if rest.HasCode(err, discordgo.ErrCodeUnknownMessage, discordgo.ErrCodeCannotEditFromAnotherUser,
		discordgo.ErrCodePerformedOperationOnArchivedThread, discordgo.ErrCodeMaximumNumberOfEditsToMessagesOlderThanOneHourReached) {
		return fmt.Errorf("%w: %w", chat.ErrGone, err)
	}
	return postError(err, view)
}

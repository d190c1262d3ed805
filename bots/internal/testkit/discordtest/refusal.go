package discordtest

import (
	"fmt"
	"net/http"
)

// refusal is one of Discord's error answers.
type refusal struct {
	status  int
	Code    int    `json:"code"`
	Message string `json:"message"`
	// bug marks a request that a correct bot never sends, so that it fails the test.
	bug bool
}

var (
	errUnauthorized       = &refusal{status: http.StatusUnauthorized, Message: "401: Unauthorized"}
	errNotFound           = &refusal{status: http.StatusNotFound, Message: "404: Not Found"}
	errUnknownChannel     = &refusal{status: http.StatusNotFound, Code: 10003, Message: "Unknown Channel"}
	errUnknownMessage     = &refusal{status: http.StatusNotFound, Code: 10008, Message: "Unknown Message"}
	errUnknownWebhook     = &refusal{status: http.StatusNotFound, Code: 10015, Message: "Unknown Webhook"}
	errUnknownInteraction = &refusal{status: http.StatusNotFound, Code: 10062, Message: "Unknown interaction"}
	errTooLarge           = &refusal{status: http.StatusRequestEntityTooLarge, Code: 40005, Message: "Request entity too large"}
	errAcknowledged       = &refusal{status: http.StatusBadRequest, Code: 40060, Message: "Interaction has already been acknowledged."}
	errFollowUpCap        = &refusal{status: http.StatusBadRequest, Code: 40094, Message: "This interaction has hit the maximum number of follow up messages"}
	errMissingAccess      = &refusal{status: http.StatusForbidden, Code: 50001, Message: "Missing Access"}
	errNotTheAuthor       = &refusal{status: http.StatusForbidden, Code: 50005, Message: "Cannot edit a message authored by another user"}
	errMissingPermissions = &refusal{status: http.StatusForbidden, Code: 50013, Message: "Missing Permissions"}
	errTokenExpired       = &refusal{status: http.StatusUnauthorized, Code: 50027, Message: "Invalid Webhook Token"}
	errNoUserInstall      = &refusal{status: http.StatusBadRequest, Code: 50035, Message: "Invalid Form Body: integration_types"}
	errThreadArchived     = &refusal{status: http.StatusForbidden, Code: 50083, Message: "Thread is archived"}
	errEntryPoint         = &refusal{status: http.StatusBadRequest, Code: 50240, Message: "You cannot remove this app's Entry Point command in a bulk update operation"}
	errNoMutualGuild      = &refusal{status: http.StatusForbidden, Code: 50278, Message: "Cannot send messages to this user due to having no mutual guilds"}
	errThreadLocked       = &refusal{status: http.StatusForbidden, Code: 160005, Message: "Thread is locked"}
	errUploadsLimited     = &refusal{status: http.StatusForbidden, Code: 400001, Message: "Access to file uploads has been limited for this guild"}

	errEmptyMessage   = &refusal{status: http.StatusBadRequest, Code: 50006, Message: "Cannot send an empty message", bug: true}
	errBeforeCallback = &refusal{status: http.StatusNotFound, Code: 10015, Message: "Unknown Webhook: no callback came first", bug: true}
)

func invalid(format string, values ...any) *refusal {
	return &refusal{status: http.StatusBadRequest, Code: 50035, Message: "Invalid Form Body: " + fmt.Sprintf(format, values...), bug: true}
}

package rest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// Code is one of Discord's JSON error codes.
type Code int

// The codes that the adapter acts on.
const (
	UnknownChannel      Code = 10003
	UnknownGuild        Code = 10004
	UnknownMessage      Code = 10008
	UnknownWebhook      Code = 10015
	UnknownInteraction  Code = 10062
	TooManyOldEdits     Code = 30046
	TooLarge            Code = 40005
	AlreadyAcknowledged Code = 40060
	TooManyFollowUps    Code = 40094
	MissingAccess       Code = 50001
	NotTheAuthor        Code = 50005
	CannotMessageUser   Code = 50007
	MissingPermission   Code = 50013
	TokenExpired        Code = 50027
	ThreadArchived      Code = 50083
	NoMutualGuild       Code = 50278
	ThreadLocked        Code = 160005
	UploadsLimited      Code = 400001
)

const maxDetail = 400

// Error is a failed request. Its text holds no token.
type Error struct {
	// Status is zero if no answer came.
	Status int
	Code   Code
	text   string
}

func (e *Error) Error() string { return e.text }

// Uncertain reports whether the request may have taken effect all the same.
func (e *Error) Uncertain() bool {
	return e.Status < http.StatusMultipleChoices || e.Status >= http.StatusInternalServerError
}

// Temporary reports whether the same request may work later.
func (e *Error) Temporary() bool {
	return e.Uncertain() || e.Status == http.StatusTooManyRequests || e.Status == http.StatusRequestTimeout
}

// AsError finds the failed request in an error, or nil.
func AsError(err error) *Error {
	failure, _ := errors.AsType[*Error](err)
	return failure
}

// IsPermanent reports whether an error is a refusal that the same request would meet again.
func IsPermanent(err error) bool {
	failure := AsError(err)
	return failure != nil && !failure.Temporary()
}

// HasStatus reports whether an error is an answer with this HTTP status.
func HasStatus(err error, status int) bool {
	failure := AsError(err)
	return failure != nil && failure.Status == status
}

// HasCode reports whether an error is a refusal with one of these codes.
func HasCode(err error, codes ...Code) bool {
	failure := AsError(err)
	return failure != nil && slices.Contains(codes, failure.Code)
}

// newError keeps only the text of the cause, which holds the whole request and so a token.
func (c *Client) newError(route Route, status int, answer []byte, cause error) *Error {
	failure := &Error{Status: status}
	var refusal struct {
		Code    Code            `json:"code"`
		Message string          `json:"message"`
		Errors  json.RawMessage `json:"errors"`
	}
	var detail string
	switch {
	case status < http.StatusMultipleChoices:
		if failed, ok := errors.AsType[*url.Error](cause); ok {
			cause = failed.Err
		}
		detail = cause.Error()
	case json.Unmarshal(answer, &refusal) == nil:
		failure.Code = refusal.Code
		detail = strings.TrimSpace(fmt.Sprintf("HTTP %d, code %d: %s %s", status, refusal.Code, refusal.Message, refusal.Errors))
	default:
		detail = fmt.Sprintf("HTTP %d", status)
	}
	detail = strings.ReplaceAll(detail, c.Token(), "[token]")
	if route.token != "" {
		detail = strings.NewReplacer(route.token, "[token]", url.PathEscape(route.token), "[token]").Replace(detail)
	}
	failure.text = fmt.Sprintf("discord: %s: %.*s", route.name, maxDetail, detail)
	return failure
}

package rest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

const maxDetail = 400

// Error is a failed request. Its text holds no token.
type Error struct {
	// Status is zero if no answer came.
	Status int
	// Code is one of Discord's JSON error codes.
	Code int
	text string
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
func HasCode(err error, codes ...int) bool {
	failure := AsError(err)
	return failure != nil && slices.Contains(codes, failure.Code)
}

// newError keeps only the text of the cause, which holds the whole request and so a token.
func (c *Client) newError(route Route, status int, answer []byte, cause error) *Error {
	failure := &Error{Status: status}
	var refusal struct {
		discordgo.APIErrorMessage
		Errors json.RawMessage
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
	detail = route.redact(strings.ReplaceAll(detail, c.Token(), "[token]"))
	failure.text = fmt.Sprintf("discord: %s: %.*s", route, maxDetail, detail)
	return failure
}

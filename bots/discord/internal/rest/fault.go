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
	CannotMessageUser   Code = 50007
	MissingPermission   Code = 50013
	TokenExpired        Code = 50027
	ThreadArchived      Code = 50083
	ThreadLocked        Code = 160005
)

const maxDetail = 400

// Fault is a failed request. Its text holds no token.
type Fault struct {
	// Status is zero if no answer came.
	Status int
	Code   Code
	text   string
}

func (f *Fault) Error() string { return f.text }

// Uncertain reports whether the request may have taken effect all the same.
func (f *Fault) Uncertain() bool {
	return f.Status < http.StatusMultipleChoices || f.Status >= http.StatusInternalServerError
}

// Passing reports whether the same request may work later.
func (f *Fault) Passing() bool {
	return f.Uncertain() || f.Status == http.StatusTooManyRequests || f.Status == http.StatusRequestTimeout
}

// AsFault gives the fault in an error, or nil.
func AsFault(err error) *Fault {
	fault, _ := errors.AsType[*Fault](err)
	return fault
}

// Refused reports whether an error is a fault with one of these codes.
func Refused(err error, codes ...Code) bool {
	fault := AsFault(err)
	return fault != nil && slices.Contains(codes, fault.Code)
}

// newFault keeps nothing of the cause but words, since it holds the whole request.
func (c *Client) newFault(route Route, status int, answer []byte, cause error) *Fault {
	fault := &Fault{Status: status}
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
		fault.Code = refusal.Code
		detail = strings.TrimSpace(fmt.Sprintf("HTTP %d, code %d: %s %s", status, refusal.Code, refusal.Message, refusal.Errors))
	default:
		detail = fmt.Sprintf("HTTP %d", status)
	}
	detail = strings.ReplaceAll(detail, strings.TrimPrefix(c.session.Token, "Bot "), "[token]")
	if route.token != "" {
		detail = strings.NewReplacer(route.token, "[token]", url.PathEscape(route.token), "[token]").Replace(detail)
	}
	fault.text = fmt.Sprintf("discord: %s: %.*s", route.name, maxDetail, detail)
	return fault
}

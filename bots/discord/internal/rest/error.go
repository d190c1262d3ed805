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

// failure is a failed request. Its text holds no token.
type failure struct {
	status, code int
	text         string
}

func (f failure) Error() string { return f.text }

// Status is the HTTP status of a failed request, or zero if no answer came.
func Status(err error) int {
	failed, _ := errors.AsType[failure](err)
	return failed.status
}

// HasCode reports whether an error is a refusal with one of these JSON error codes.
func HasCode(err error, codes ...int) bool {
	failed, _ := errors.AsType[failure](err)
	return slices.Contains(codes, failed.code)
}

// IsRefusal reports whether a request is known to have had no effect.
func IsRefusal(err error) bool {
	return Status(err) >= http.StatusMultipleChoices && Status(err) < http.StatusInternalServerError
}

// IsPermanent reports whether an error is a refusal that the same request would meet again.
func IsPermanent(err error) bool {
	return IsRefusal(err) && Status(err) != http.StatusTooManyRequests && Status(err) != http.StatusRequestTimeout
}

// IsTemporary reports whether a request failed, and may work later.
func IsTemporary(err error) bool { return errors.As(err, new(failure)) && !IsPermanent(err) }

// newError keeps only the text of the cause, which holds the whole request and so a token.
func (c *Client) newError(route Route, status int, answer []byte, cause error) error {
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
		detail = strings.TrimSpace(fmt.Sprintf("HTTP %d, code %d: %s %s", status, refusal.Code, refusal.Message, refusal.Errors))
	default:
		detail = fmt.Sprintf("HTTP %d", status)
	}
	detail = route.redact(strings.ReplaceAll(detail, c.Token(), "[token]"))
	return failure{status, refusal.Code, fmt.Sprintf("discord: %s: %.*s", route, maxDetail, detail)}
}

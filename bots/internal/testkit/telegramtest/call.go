package telegramtest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"mancala/bots/internal/testkit/standin"
)

// call is one request from the bot.
type call struct {
	ctx context.Context
	// method is in lower case.
	token, method string
	fields        map[string]string
	files         map[string]standin.File
	// shown is set by a method that posted or edited a message.
	shown *change
}

type change struct {
	room    standin.Room
	message standin.Message
}

// readCall takes parameters from the query and from a form of either kind. The
// call is nil if the request was cut short.
func readCall(r *http.Request) (*call, *refusal) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return nil, nil
	}
	c := &call{ctx: r.Context(), fields: map[string]string{}}
	c.token, c.method, _ = strings.Cut(strings.TrimPrefix(r.URL.Path, "/bot"), "/")
	c.method = strings.ToLower(c.method)
	err = c.readQuery(r.URL.RawQuery)
	kind, parameters, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	switch {
	case err != nil:
	case kind == "multipart/form-data":
		err = c.readParts(multipart.NewReader(bytes.NewReader(body), parameters["boundary"]))
	case kind == "application/x-www-form-urlencoded":
		err = c.readQuery(string(body))
	case len(body) > 0:
		err = fmt.Errorf("the stand-in does not read %q", kind)
	}
	if err != nil {
		return c, botBug("%v", err)
	}
	return c, nil
}

func (c *call) readQuery(query string) error {
	values, err := url.ParseQuery(query)
	for name := range values {
		c.fields[name] = values.Get(name)
	}
	return err
}

func (c *call) readParts(parts *multipart.Reader) error {
	for {
		part, err := parts.NextRawPart()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return err
		}
		if part.FileName() == "" {
			c.fields[part.FormName()] = string(data)
			continue
		}
		if c.files == nil {
			c.files = map[string]standin.File{}
		}
		c.files[part.FormName()] = standin.File{Name: part.FileName(), Data: data}
	}
}

// number is 0 for a field that is absent or no number.
func (c *call) number(name string) int64 {
	n, _ := strconv.ParseInt(c.fields[name], 10, 64)
	return n
}

// decodeField reads a field that holds JSON. An absent one gives the zero value.
func decodeField[T any](c *call, name string) (value T, refused *refusal) {
	if text, ok := c.fields[name]; ok && json.Unmarshal([]byte(text), &value) != nil {
		return value, botBug("can't parse %s JSON object", name)
	}
	return value, nil
}

// refusal is an error answer.
type refusal struct {
	code        int
	description string
	parameters  *responseParameters
	// bug marks a request that a correct bot never makes.
	bug bool
}

// botBug is a 400 that fails the test.
func botBug(format string, args ...any) *refusal {
	r := badRequest(fmt.Sprintf(format, args...))
	r.bug = true
	return r
}

// badRequest is a 400 that the bot could not have foreseen.
func badRequest(description string) *refusal {
	return &refusal{code: http.StatusBadRequest, description: "Bad Request: " + description}
}

func forbidden(description string) *refusal {
	return &refusal{code: http.StatusForbidden, description: "Forbidden: " + description}
}

func conflict(description string) *refusal {
	return &refusal{code: http.StatusConflict, description: "Conflict: " + description}
}

func tooManyRequests(seconds int) *refusal {
	return &refusal{
		code:        http.StatusTooManyRequests,
		description: fmt.Sprintf("Too Many Requests: retry after %d", seconds),
		parameters:  &responseParameters{RetryAfter: seconds},
	}
}

func (r *refusal) write(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "application/json")
	if r.code == http.StatusTooManyRequests && r.parameters != nil {
		w.Header().Set("Retry-After", strconv.Itoa(r.parameters.RetryAfter))
	}
	w.WriteHeader(r.code)
	// The bot may be gone.
	_ = json.NewEncoder(w).Encode(envelope{ErrorCode: r.code, Description: r.description, Parameters: r.parameters})
}

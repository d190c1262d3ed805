package telegram

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/go-telegram/bot"

	"mancala/bots/internal/chat"
)

// maxConnections bounds the requests in flight over HTTP/1. All are kept alive.
const maxConnections = 256

// httpClient follows no redirect and, unlike http.Client, keeps the URL, which
// holds the token, out of its errors.
type httpClient struct{ *http.Transport }

func newHTTPClient() httpClient {
	transport := chat.Transport(maxConnections)
	transport.MaxConnsPerHost, transport.DisableCompression = maxConnections, true
	return httpClient{transport}
}

// Do gives a type to 5xx answers, which the library reports only as text.
func (c httpClient) Do(request *http.Request) (*http.Response, error) {
	response, err := c.RoundTrip(request)
	if err == nil && response.StatusCode >= http.StatusInternalServerError {
		response.Body.Close()
		return nil, serverError(response.StatusCode)
	}
	return response, err
}

// serverError is an HTTP status of 500 or more.
type serverError int

func (e serverError) Error() string {
	return fmt.Sprintf("the server answered %d %s", int(e), http.StatusText(int(e)))
}

var statusErrors = map[int]error{
	http.StatusUnauthorized: bot.ErrorUnauthorized, http.StatusNotFound: bot.ErrorNotFound, http.StatusConflict: bot.ErrorConflict,
}

// callDirectly makes a call that the library cannot, and fails with the library's errors.
func callDirectly[T any](ctx context.Context, a *adapter, client httpClient, method string, form url.Values) (result T, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, a.apiURL+"/bot"+a.token+"/"+method, strings.NewReader(form.Encode()))
	if err != nil {
		return result, err
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := client.Do(request)
	if err != nil {
		return result, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return result, err
	}
	var answer struct {
		OK          bool   `json:"ok"`
		Result      T      `json:"result"`
		Code        int    `json:"error_code"`
		Description string `json:"description"`
		Parameters  struct {
			RetryAfter int `json:"retry_after"`
		} `json:"parameters"`
	}
	switch err := json.Unmarshal(body, &answer); {
	case err != nil:
		return result, errNotTheAPI
	case answer.OK:
		return answer.Result, nil
	case answer.Code == http.StatusTooManyRequests:
		return result, &bot.TooManyRequestsError{Message: answer.Description, RetryAfter: answer.Parameters.RetryAfter}
	case statusErrors[answer.Code] != nil:
		return result, fmt.Errorf("%w, %s", statusErrors[answer.Code], answer.Description)
	}
	return result, fmt.Errorf("%s: %d %s", method, answer.Code, answer.Description)
}

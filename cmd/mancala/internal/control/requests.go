package control

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"time"
)

// ErrNotRunning means that no bot answers on the data folder's socket.
var ErrNotRunning = errors.New("no bot is running")

const (
	healthPath = "/healthz"
	backupPath = "/backup"
	forgetPath = "/forget"
	// writeTimeout is how long a backup waits for its reader to take more.
	writeTimeout = 5 * time.Second
	// answerTimeout is how long a command waits for the bot to start answering.
	answerTimeout = 10 * time.Second
)

// Handler answers Health with the handler given, Copy with what copyStore writes, and Forget with what forget gives.
func Handler(health http.Handler, copyStore func(io.Writer) error, forget func(id string) (string, error), log *slog.Logger) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET "+healthPath, health)
	mux.HandleFunc("GET "+backupPath, func(w http.ResponseWriter, _ *http.Request) {
		beginSlowAnswer(w)
		if err := copyStore(deadlineWriter{w}); err != nil {
			log.Warn("a backup was broken off", "error", err)
			panic(http.ErrAbortHandler) // so that the reader cannot take a part for the whole
		}
	})
	mux.HandleFunc("POST "+forgetPath, func(w http.ResponseWriter, r *http.Request) {
		beginSlowAnswer(w)
		var answer forgetAnswer
		var err error
		if answer.Erased, err = forget(r.URL.Query().Get("id")); err != nil {
			answer.Failure = err.Error()
		}
		_ = json.NewEncoder(w).Encode(answer) // the command reports an answer that is cut short
	})
	return mux
}

type forgetAnswer struct{ Erased, Failure string }

// beginSlowAnswer sends the header at once, and lifts the time limit. A broken connection fails the body too.
func beginSlowAnswer(w http.ResponseWriter) {
	response := http.NewResponseController(w)
	_ = errors.Join(response.Flush(), response.SetWriteDeadline(time.Time{}))
}

type deadlineWriter struct{ to http.ResponseWriter }

func (w deadlineWriter) Write(p []byte) (int, error) {
	if err := http.NewResponseController(w.to).SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return 0, err
	}
	return w.to.Write(p)
}

// Health asks the bot that runs in a data folder how it is.
func Health(ctx context.Context, dataDir string, report io.Writer) (healthy bool, err error) {
	status, err := ask(ctx, dataDir, http.MethodGet, healthPath, report)
	return status == http.StatusOK, err
}

// Copy has the bot that runs in a data folder send its whole data file.
func Copy(ctx context.Context, dataDir string, w io.Writer) error {
	status, err := ask(ctx, dataDir, http.MethodGet, backupPath, w)
	if err == nil && status != http.StatusOK {
		return fmt.Errorf("the running bot refused the backup, with status %d", status)
	}
	return err
}

// Forget has the bot that runs in a data folder erase a person, and gives their full ID.
func Forget(ctx context.Context, dataDir, id string) (string, error) {
	var body bytes.Buffer
	var answer forgetAnswer
	switch _, err := ask(ctx, dataDir, http.MethodPost, forgetPath+"?id="+url.QueryEscape(id), &body); {
	case err != nil:
		return "", err
	case json.Unmarshal(body.Bytes(), &answer) != nil:
		return "", errors.New("the running bot is of an earlier release: restart it, and try again")
	case answer.Failure != "":
		return "", errors.New(answer.Failure)
	}
	return answer.Erased, nil
}

func ask(ctx context.Context, dataDir, method, path string, body io.Writer) (status int, err error) {
	conn, err := dial(ctx, dataDir)
	switch {
	case errors.Is(err, fs.ErrPermission):
		return 0, fmt.Errorf("only the owner of %s may talk to the bot there: run this as that user", dataDir)
	case err != nil && ctx.Err() == nil:
		return 0, fmt.Errorf("%w in %s", ErrNotRunning, dataDir)
	case err != nil:
		return 0, err
	}
	defer conn.Close()
	request, err := http.NewRequestWithContext(ctx, method, "http://mancala"+path, nil)
	if err != nil {
		return 0, err
	}
	response, err := (&http.Transport{
		DialContext:           func(context.Context, string, string) (net.Conn, error) { return conn, nil },
		DisableKeepAlives:     true,
		ResponseHeaderTimeout: answerTimeout,
	}).RoundTrip(request)
	if err != nil {
		return 0, fmt.Errorf("the bot in %s does not answer: %w", dataDir, err)
	}
	defer response.Body.Close()
	if _, err := io.Copy(body, response.Body); err != nil {
		return 0, fmt.Errorf("the bot's answer could not be taken whole: %w", err)
	}
	return response.StatusCode, nil
}

package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"time"

	"mancala/cmd/mancala/internal/config"
	"mancala/game/match"
)

// Commands reach a running bot by HTTP, on the socket in its data folder.
const (
	healthPath = "/healthz"
	backupPath = "/backup"
	forgetPath = "/forget"
	// failureTrailer follows an answer that failed after it had begun, and says why.
	failureTrailer = "Failure"
	// writeTimeout is how long an answer waits for its reader to take more.
	writeTimeout = 5 * time.Second
	// answerTimeout is how long a command waits for the bot to start answering.
	answerTimeout = 10 * time.Second
)

var (
	errNotRunning = errors.New("no bot is running")
	errUnhealthy  = errors.New("the bot is running, but nobody can play")
)

func controlHandler(health http.Handler, copyStore func(io.Writer) error, forget func(id string) (match.PlayerID, error)) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET "+healthPath, health)
	mux.HandleFunc("GET "+backupPath, func(w http.ResponseWriter, _ *http.Request) { answerSlowly(w, copyStore) })
	mux.HandleFunc("POST "+forgetPath, func(w http.ResponseWriter, r *http.Request) {
		answerSlowly(w, func(w io.Writer) error { return forgetAndTell(w, forget, r.FormValue("id")) })
	})
	return mux
}

// answerSlowly sends the header at once, and then limits only the time of each write.
func answerSlowly(w http.ResponseWriter, answer func(io.Writer) error) {
	response := http.NewResponseController(w)
	_ = errors.Join(response.Flush(), response.SetWriteDeadline(time.Time{})) // a broken connection fails the body too
	if err := answer(guardedWriter{w, func() error { return response.SetWriteDeadline(time.Now().Add(writeTimeout)) }}); err != nil {
		w.Header().Set(http.TrailerPrefix+failureTrailer, err.Error())
	}
}

// guardedWriter calls guard before each write, and fails if that does.
type guardedWriter struct {
	to    io.Writer
	guard func() error
}

func (w guardedWriter) Write(p []byte) (int, error) {
	if err := w.guard(); err != nil {
		return 0, err
	}
	return w.to.Write(p)
}

// askBot copies the answer of the bot that runs in a data folder to a writer.
func askBot(ctx context.Context, dataDir, method, path string, answer io.Writer) error {
	conn, err := dialSocket(ctx, dataDir)
	switch {
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("only the owner of %s may talk to the bot there: run this as that user", dataDir)
	case err != nil && ctx.Err() == nil:
		return fmt.Errorf("%w in %s", errNotRunning, dataDir)
	case err != nil:
		return err
	}
	defer conn.Close()
	request, err := http.NewRequestWithContext(ctx, method, "http://mancala"+path, nil)
	if err != nil {
		return err
	}
	response, err := (&http.Transport{
		DialContext:           func(context.Context, string, string) (net.Conn, error) { return conn, nil },
		DisableKeepAlives:     true,
		ResponseHeaderTimeout: answerTimeout,
	}).RoundTrip(request)
	if err != nil {
		return fmt.Errorf("the bot in %s does not answer: %w", dataDir, err)
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusNotFound {
		return errors.New("the running bot is of an earlier release: restart it, and try again")
	}
	switch _, err := io.Copy(answer, response.Body); {
	case err != nil:
		return fmt.Errorf("the bot's answer could not be taken whole: %w", err)
	case response.Trailer.Get(failureTrailer) != "":
		return errors.New(response.Trailer.Get(failureTrailer))
	case response.StatusCode != http.StatusOK:
		return errUnhealthy
	}
	return nil
}

type healthCommand struct{}

func (healthCommand) Run(in *invocation, s config.Settings) error {
	return askBot(in.ctx, s.DataDir, http.MethodGet, healthPath, in.stdout)
}

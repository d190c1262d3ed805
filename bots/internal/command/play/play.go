// Package play is the commands and buttons that start, play and look back on a match.
package play

import (
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/jobs"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/request"
	"mancala/store"
)

const (
	// maxGuesses wrong codes are allowed in each guessWindow.
	maxGuesses  = 5
	guessWindow = 10 * time.Minute
)

// Commands has a request.Handler for each command and button.
type Commands struct {
	matches *matches.Service
	jobs    *jobs.Runner
	// guesses limits each person's wrong codes.
	guesses *request.Limiter
	// claims orders the presses that would turn one message into a match.
	claims jobs.Locks[chat.EventID]
	// pools orders those who ask for the same game, so that two at once make one match.
	pools    jobs.Locks[store.Pool]
	animator *animator
}

// New makes the commands.
func New(m *matches.Service, runner *jobs.Runner) *Commands {
	return &Commands{
		guesses: request.NewLimiter(maxGuesses, guessWindow),
		matches: m, jobs: runner, animator: newAnimator(maxAnimationBytes),
	}
}

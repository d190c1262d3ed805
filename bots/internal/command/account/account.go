// Package account is the commands and buttons for a person's own data: preferences, records and erasure.
package account

import (
	"sync/atomic"

	"mancala/bots/internal/delivery"
	"mancala/bots/internal/jobs"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/request"
	"mancala/bots/internal/tournaments"
	"mancala/bots/internal/words"
)

// Commands has a request.Handler for each command and button.
type Commands struct {
	Matches     *matches.Service
	Tournaments *tournaments.Service
	Words       *words.Catalogue
	Sender      *delivery.Sender
	Jobs        *jobs.Runner
	Server      *request.Server
	Policy      Policy

	// retrying means that a failed erasure is waiting to be tried again.
	retrying atomic.Bool
}

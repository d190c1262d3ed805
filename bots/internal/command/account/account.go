// Package account is the commands and buttons for a person's own data: preferences, records and erasure.
package account

import (
	"sync/atomic"

	"mancala/bots/internal/request"
	"mancala/bots/internal/tournaments"
)

// Commands has a request.Handler for each command and button.
type Commands struct {
	Tournaments *tournaments.Service
	Server      *request.Server
	Policy      Policy

	// retrying means that a failed erasure is waiting to be tried again.
	retrying atomic.Bool
}

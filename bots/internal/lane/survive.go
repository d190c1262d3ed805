package lane

import (
	"fmt"
	"log/slog"
	"runtime"
	"runtime/debug"
)

// Survive is deferred, to log a panic in place of ending the process.
func Survive(log *slog.Logger) {
	if cause := recover(); cause != nil {
		log.Error("recovered from a panic", "cause", Describe(cause), "stack", string(debug.Stack()))
	}
}

// Describe words a panic's value for a log. Only the runtime's own words are
// quoted, since any other value may hold a token or a player's text.
func Describe(cause any) string {
	if fault, ok := cause.(runtime.Error); ok {
		return fault.Error()
	}
	return fmt.Sprintf("%T", cause)
}

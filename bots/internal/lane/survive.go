package lane

import (
	"fmt"
	"log/slog"
	"runtime"
	"runtime/debug"
)

// Survive is deferred, to log a panic in place of ending the process. Only the
// runtime's own words are quoted, since any other value may hold a token or a player's text.
func Survive(log *slog.Logger) {
	cause := recover()
	if cause == nil {
		return
	}
	what := fmt.Sprintf("%T", cause)
	if fault, ok := cause.(runtime.Error); ok {
		what = fault.Error()
	}
	log.Error("recovered from a panic", "cause", what, "stack", string(debug.Stack()))
}

package jobs

import (
	"fmt"
	"log/slog"
	"runtime"
	"runtime/debug"
)

// RecoverAndLog is deferred, to log a panic and carry on.
func RecoverAndLog(log *slog.Logger) {
	if cause := recover(); cause != nil {
		log.Error("recovered from a panic", "cause", describe(cause), "stack", string(debug.Stack()))
	}
}

// Catch runs a function and returns its panic, if any, as an error.
func Catch(run func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %s\n%s", describe(cause), debug.Stack())
		}
	}()
	return run()
}

// describe quotes only the runtime's own errors, since any other value may hold a token or a player's text.
func describe(cause any) string {
	if fault, ok := cause.(runtime.Error); ok {
		return fault.Error()
	}
	return fmt.Sprintf("%T", cause)
}

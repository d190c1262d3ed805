package telegram

import (
	"errors"
	"log/slog"
	"sync"
	"time"
)

var errNotPolling = errors.New("not polling Telegram")

// spell is how long a trouble must stay away before its return is news. Two
// pollers cut each other off in turn, which is one trouble and not many.
const spell = 5 * time.Minute

// health is why updates cannot arrive, if they cannot.
type health struct {
	log *slog.Logger

	mu      sync.Mutex
	trouble error
	// seen is when each kind of trouble last happened.
	seen map[error]time.Time
	// announced means that the log has a trouble with no recovery after it.
	announced bool
}

func (h *health) get() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.trouble
}

func (h *health) set(trouble error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.trouble = trouble
}

// fail records a trouble, and logs it once for each spell.
func (h *health) fail(trouble error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.trouble = trouble
	kind := trouble
	if errors.Is(trouble, errOutage) {
		kind = errOutage
	}
	if time.Since(h.seen[kind]) > spell {
		h.announced = true
		h.log.Error("Telegram updates have stopped; still trying", "error", trouble)
	}
	if h.seen == nil {
		h.seen = make(map[error]time.Time)
	}
	h.seen[kind] = time.Now()
}

func (h *health) mend() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.announced {
		h.log.Info("Telegram updates are arriving again")
	}
	h.trouble, h.announced = nil, false
}

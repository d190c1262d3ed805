package config

import (
	"io"
	"net/url"
	"regexp"
	"strings"
	"sync"
)

const hiddenToken = "[token]"

// tokenShape matches a Telegram token, also inside a URL, and a Discord one.
var tokenShape = regexp.MustCompile(`\d{5,}(:|%3[Aa])[\w-]{20,}|[\w-]{20,}\.[\w-]{5,8}\.[\w-]{25,}`)

// shortestToken keeps a mistyped token, such as "x", from hiding every word that holds it.
const shortestToken = 8

// Redactor is a writer that hides the tokens that it was told of, and anything
// shaped like one. A token must arrive within one write, as it does from slog
// and fmt. It is safe for concurrent use if its writer is.
type Redactor struct {
	mu     sync.Mutex
	out    io.Writer
	tokens []string
}

// NewRedactor writes to out.
func NewRedactor(out io.Writer) *Redactor { return &Redactor{out: out} }

// Hide adds a token.
func (w *Redactor) Hide(token string) {
	if len(token) < shortestToken {
		return
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.tokens = append(w.tokens, token, url.QueryEscape(token))
}

func (w *Redactor) Write(p []byte) (int, error) {
	if _, err := io.WriteString(w.out, w.Scrub(string(p))); err != nil {
		return 0, err
	}
	return len(p), nil
}

// Scrub gives a text as Write would pass it on.
func (w *Redactor) Scrub(text string) string {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, token := range w.tokens {
		text = strings.ReplaceAll(text, token, hiddenToken)
	}
	return tokenShape.ReplaceAllLiteralString(text, hiddenToken)
}

package config

import (
	"fmt"
	"regexp"
	"strings"
)

const tokenLimitKB = 4

// Token is a token or the file that holds one. The file is left unread until
// the token is needed, so that a user who may not read it can still play or analyze.
type Token struct {
	text, file string
	layer      layer
	where      string
}

// String keeps the token out of anything printed.
func (t Token) String() string { return t.where }

// IsSet reports whether a token or a file was given.
func (t Token) IsSet() bool { return t.where != "" }

func (t *Token) setText(v value) error { return t.replace(Token{text: cleanToken(v.text)}, v) }

func (t *Token) setFile(v value) error {
	var next Token
	if err := v.path(&next.file); err != nil {
		return err
	}
	return t.replace(next, v)
}

func (t *Token) replace(next Token, v value) error {
	if t.IsSet() && t.layer == v.layer {
		return fmt.Errorf("the token is also given by %s: keep one of the two", t.where)
	}
	next.layer, next.where = v.layer, v.where
	*t = next
	return nil
}

// Read gives the token, or "" if none is set.
func (t Token) Read() (string, error) {
	if t.file == "" {
		return t.text, nil
	}
	text, err := readText(t.file, tokenLimitKB)
	if err != nil {
		return "", fmt.Errorf("%s: the token cannot be read: %w", t.where, err)
	}
	token := cleanToken(commentLine.ReplaceAllString(text, ""))
	if token == "" || strings.ContainsAny(token, "= \n\ufffd") {
		return "", fmt.Errorf("%s: %s should hold the token alone, on one line", t.where, t.file)
	}
	return token, nil
}

var commentLine = regexp.MustCompile(`(?m)^ *#.*`)

// tokenPrefix matches what comes before a token in Discord's header and in Telegram's URLs.
var tokenPrefix = regexp.MustCompile(`(?i)^bot(?:\s+|(\d+:))`)

func cleanToken(text string) string {
	return unquote(tokenPrefix.ReplaceAllString(unquote(text), "$1"))
}

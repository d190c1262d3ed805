package config

import (
	"errors"
	"log/slog"
	"net/url"
	"strings"
	"testing"
)

func TestNoTokenReachesALog(t *testing.T) {
	secret := strings.Repeat("s3cr-t_", 5)
	told, telegram, discord := "1:odd-but-ours", "123456789:"+secret, strings.Repeat("M", 24)+".GhIjKl."+secret
	var out strings.Builder
	w := NewRedactor(&out)
	w.Hide(told)
	for _, log := range []*slog.Logger{slog.New(slog.NewTextHandler(w, nil)), slog.New(slog.NewJSONHandler(w, nil))} {
		for _, token := range []string{told, telegram, discord} {
			log.With("a", token).Info("sent "+token, "error", errors.New("Post /bot"+token+"/getMe"), "query", url.QueryEscape(token))
		}
	}
	if got := out.String(); strings.Contains(got, "s3cr") || strings.Contains(got, "odd-but") || strings.Count(got, hiddenToken) != 2*3*4 {
		t.Errorf("the log is\n%s", got)
	}
}

func TestOrdinaryTextIsLeftAlone(t *testing.T) {
	const line = "time=2026-03-01T12:00:00.000Z room=telegram:-1001234567890:17 file=/data/mancala.db.replaced-20260301-120000 x " +
		"invite=https://discord.com/oauth2/authorize?client_id=123456789012345678&scope=bot+applications.commands"
	w := NewRedactor(nil)
	w.Hide("x")
	w.Hide("")
	if got := w.Scrub(line); got != line {
		t.Errorf("got %s", got)
	}
}

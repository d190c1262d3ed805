package main

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"mancala/bots"
)

func ask(reading botState, path string) (int, string) {
	answer := httptest.NewRecorder()
	scrub := strings.NewReplacer("secret", "[token]").Replace
	monitorHandler(func() botState { return reading }, scrub, "v1").ServeHTTP(answer, httptest.NewRequest(http.MethodGet, path, nil))
	return answer.Code, answer.Body.String()
}

func reading(store, discord, telegram error) botState {
	platforms := []bots.PlatformStatus{{Platform: "discord", Trouble: discord}, {Platform: "telegram", Trouble: telegram}}
	return botState{Store: store, Status: bots.Status{Platforms: platforms}}
}

func TestHealthyMeansThatSomebodyCanPlay(t *testing.T) {
	down := errors.New("down with secret")
	for _, c := range []struct {
		reading botState
		status  int
		body    string
	}{
		{reading(nil, nil, nil), http.StatusOK, "store: ok\ndiscord: ok\ntelegram: ok\n"},
		{reading(nil, down, nil), http.StatusOK, "discord: down with [token]\n"},
		{reading(nil, down, down), http.StatusServiceUnavailable, "telegram: down"},
		{reading(down, nil, nil), http.StatusServiceUnavailable, "store: down"},
	} {
		if status, body := ask(c.reading, "/healthz"); status != c.status || !strings.Contains(body, c.body) {
			t.Errorf("got %d %q, want %d %q", status, body, c.status, c.body)
		}
	}
}

func TestMetricsAreAsTheManualListsThem(t *testing.T) {
	r := reading(errors.New("full"), nil, nil)
	r.Commands, r.Presses, r.Moves, r.Refusals, r.Faults, r.FailedDeliveries = 1, 2, 3, 4, 5, 6
	r.Searches, r.LastBackup = 7, time.Unix(8, 0)
	_, body := ask(r, "/metrics")
	for _, want := range []string{
		"commands_total 1", "presses_total 2", "moves_total 3", "refusals_total 4", "faults_total 5", "failed_deliveries_total 6",
		"searches_waiting 7", "last_backup_timestamp_seconds 8", "store_up 0", `platform_up{platform="discord"} 1`, `build_info{version="v1"} 1`,
	} {
		if !strings.Contains(body, "\nmancala_"+want+"\n") {
			t.Errorf("mancala_%s is missing", want)
		}
	}
	manual, err := os.ReadFile(filepath.Join("..", "..", "docs", "hosting.md"))
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range regexp.MustCompile(`(?m)^mancala_\w+`).FindAllString(body, -1) {
		if !strings.Contains(string(manual), "`"+name) {
			t.Errorf("docs/hosting.md lacks %s", name)
		}
	}
}

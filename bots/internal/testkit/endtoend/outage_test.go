//go:build unix

package endtoend

import (
	"net/http"
	"strings"
	"testing"
)

// withEachFailing runs a test twice, with each platform as the one in trouble.
func withEachFailing(t *testing.T, test func(t *testing.T, failing, healthy *platform)) {
	t.Parallel()
	for i, name := range platformNames {
		t.Run(string(name), func(t *testing.T) {
			t.Parallel()
			test(t, newPlatform(t, name, forLoad), newPlatform(t, platformNames[1-i], forLoad))
		})
	}
}

func TestAnOutageLeavesTheOtherPlatformPlaying(t *testing.T) {
	withEachFailing(t, func(t *testing.T, failing, healthy *platform) {
		failing.startOutage(http.StatusBadGateway)
		bot := newHost(t, failing, healthy).launch(mancalaBinary, "serve")
		healthy.awaitBot(t)
		newCrowd(t).seat(healthy, len(everyKind), everyKind...).sow(3)
		expectHealth(t, bot, failing, healthy)

		failing.endOutage()
		failing.awaitBot(t)
		newCrowd(t).seat(failing, len(everyKind), everyKind...).sow(3)
		bot.terminate()
	})
}

func TestABadTokenLeavesTheOtherPlatformPlaying(t *testing.T) {
	withEachFailing(t, func(t *testing.T, failing, healthy *platform) {
		failing.token += "-mistyped"
		h := newHost(t, failing, healthy)
		if out, err := h.run("check"); err == nil || !strings.Contains(out, "token") {
			t.Errorf("check gave %v:\n%s", err, out)
		}
		bot := h.launch(mancalaBinary, "serve")
		bot.awaitOutput("MANCALA_" + strings.ToUpper(string(failing.name)) + "_TOKEN")
		healthy.awaitBot(t)
		newCrowd(t).seat(healthy, len(everyKind), everyKind...).sow(3)
		expectHealth(t, bot, failing, healthy)
		bot.terminate()
	})
}

func expectHealth(t *testing.T, bot *process, failing, healthy *platform) {
	t.Helper()
	status, lines := bot.get("/healthz")
	report := strings.Join(lines, "\n")
	if status != http.StatusOK || !strings.Contains(report, string(healthy.name)+": ok") || strings.Contains(report, string(failing.name)+": ok") {
		t.Errorf("/healthz gave %d:\n%s", status, report)
	}
}

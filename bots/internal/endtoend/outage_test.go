//go:build unix

package endtoend

import (
	"net/http"
	"strings"
	"testing"
)

// withEachAiling runs a test twice, with each platform as the one in trouble.
func withEachAiling(t *testing.T, test func(t *testing.T, ailing, well *platform)) {
	t.Parallel()
	for i, name := range platformNames {
		t.Run(string(name), func(t *testing.T) {
			t.Parallel()
			test(t, newPlatform(t, name, forLoad), newPlatform(t, platformNames[1-i], forLoad))
		})
	}
}

func TestAnOutageLeavesTheOtherPlatformPlaying(t *testing.T) {
	withEachAiling(t, func(t *testing.T, ailing, well *platform) {
		ailing.breakDown(http.StatusBadGateway)
		bot := newHost(t, ailing, well).launch(mancalaBinary, "serve")
		well.awaitBot(t)
		newCrowd(t).seat(well, len(everyKind), everyKind...).sow(3)
		expectHealth(t, bot, ailing, well)

		ailing.mend()
		ailing.awaitBot(t)
		newCrowd(t).seat(ailing, len(everyKind), everyKind...).sow(3)
		bot.terminate()
	})
}

func TestABadTokenLeavesTheOtherPlatformPlaying(t *testing.T) {
	withEachAiling(t, func(t *testing.T, ailing, well *platform) {
		ailing.token += "-mistyped"
		h := newHost(t, ailing, well)
		if out, err := h.run("check"); err == nil || !strings.Contains(out, "token") {
			t.Errorf("check gave %v:\n%s", err, out)
		}
		bot := h.launch(mancalaBinary, "serve")
		bot.awaitOutput("MANCALA_" + strings.ToUpper(string(ailing.name)) + "_TOKEN")
		well.awaitBot(t)
		newCrowd(t).seat(well, len(everyKind), everyKind...).sow(3)
		expectHealth(t, bot, ailing, well)
		bot.terminate()
	})
}

func expectHealth(t *testing.T, bot *process, ailing, well *platform) {
	t.Helper()
	status, lines := bot.get("/healthz")
	report := strings.Join(lines, "\n")
	if status != http.StatusOK || !strings.Contains(report, string(well.name)+": ok") || strings.Contains(report, string(ailing.name)+": ok") {
		t.Errorf("/healthz gave %d:\n%s", status, report)
	}
}

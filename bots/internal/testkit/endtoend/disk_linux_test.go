package endtoend

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"mancala/bots/internal/testkit/standin"
)

// limitFiles makes the bot's writes fail beyond a size, as they would on a full disk.
func (p *process) limitFiles(size uint64) {
	p.t.Helper()
	var limit unix.Rlimit
	must(p.t, unix.Prlimit(p.cmd.Process.Pid, unix.RLIMIT_FSIZE, nil, &limit))
	limit.Cur = min(size, limit.Max)
	must(p.t, unix.Prlimit(p.cmd.Process.Pid, unix.RLIMIT_FSIZE, &limit, nil))
}

// told reports whether the session's last press was answered with some words.
func (t *session) told(words string) bool {
	return strings.Contains(t.action.Notice(), words) ||
		slices.ContainsFunc(t.platform.Messages(t.next.who, t.room), func(m standin.Message) bool { return m.Private && strings.Contains(m.Text, words) })
}

func TestAFullDiskRefusesTheMoveAndRecovers(t *testing.T) {
	t.Parallel()
	onEachPlatform(t, forLoad, func(t *testing.T, p *platform) {
		h, people := newHost(t, p), newCrowd(t).seat(p, len(everyKind), everyKind...).audited()
		bot := h.serve()
		people.sow(2)

		bot.limitFiles(0)
		stop := people.play(pace{})
		people.await("a refusal", func(at *session) bool { return at.waiting() && at.told("could not save") })
		stop()
		if status, report := bot.get("/healthz"); status != http.StatusServiceUnavailable {
			t.Errorf("/healthz gave %d: %q", status, report)
		}
		people.each(func(at *session) {
			if at.sowings != 2 {
				t.Errorf("a move was shown that could not be saved: %v", at)
			}
			at.begun = time.Time{} // the same button will be pressed again
		})

		bot.limitFiles(unix.RLIM_INFINITY)
		people.sow(2)
		if status, report := bot.get("/healthz"); status != http.StatusOK {
			t.Errorf("/healthz gave %d: %q", status, report)
		}
		bot.terminate()
		people.audit(h)
	})
}

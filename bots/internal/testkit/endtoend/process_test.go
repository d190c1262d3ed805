//go:build unix

package endtoend

import (
	"bufio"
	"net/http"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// host is a data folder and the settings that reach some stand-ins. It outlives its processes.
type host struct {
	t         testing.TB
	dir       string
	platforms []*platform
	// env holds settings that override the usual ones.
	env []string
}

func newHost(t testing.TB, platforms ...*platform) *host {
	return &host{t: t, dir: t.TempDir(), platforms: platforms}
}

// command inherits no variable and no config file, so it can reach nothing but the stand-ins.
func (h *host) command(binary func() (string, error), args ...string) *exec.Cmd {
	h.t.Helper()
	path, err := binary()
	must(h.t, err)
	command := exec.Command(path, args...)
	command.Dir = h.dir
	command.Env = []string{
		"MANCALA_CPU_PAUSE=0s", "MANCALA_DATA_DIR=" + h.dir, "MANCALA_TELEGRAM_PACING=false", "MANCALA_HTTP_LISTEN=127.0.0.1:0",
		"MANCALA_LOG_LEVEL=debug", "MANCALA_BACKUP_EVERY=off",
	}
	for _, p := range h.platforms {
		command.Env = append(command.Env, p.settings()...)
	}
	command.Env = append(command.Env, h.env...)
	return command
}

// run gives all that a command of the binary prints.
func (h *host) run(args ...string) (string, error) {
	h.t.Helper()
	out, err := h.command(mancalaBinary, args...).CombinedOutput()
	h.checkForTokens(string(out))
	return string(out), err
}

func (h *host) checkForTokens(output string) {
	for line := range strings.Lines(output) {
		for _, p := range h.platforms {
			if p.leakedIn(line) {
				h.t.Errorf("a token was printed: %s", line)
			}
		}
	}
}

// serve starts the bot, and returns once every platform can be played on.
func (h *host) serve() *process {
	h.t.Helper()
	return h.launch(mancalaBinary, "serve").connected()
}

// process is a running bot. Whatever it prints is checked for tokens when it ends.
type process struct {
	*host
	cmd     *exec.Cmd
	output  transcript
	started time.Time
	ended   chan struct{}
}

func (h *host) launch(binary func() (string, error), args ...string) *process {
	h.t.Helper()
	p := &process{host: h, cmd: h.command(binary, args...), started: time.Now(), ended: make(chan struct{})}
	p.cmd.Stdout, p.cmd.Stderr = &p.output, &p.output
	must(h.t, p.cmd.Start())
	go func() {
		defer close(p.ended)
		_ = p.cmd.Wait() // ProcessState has the outcome
	}()
	h.t.Cleanup(func() {
		running := p.running()
		p.signal(syscall.SIGKILL)
		output := p.output.String()
		h.checkForTokens(output)
		if strings.Contains(output, "panic") {
			h.t.Errorf("the bot panicked:\n%s", output)
		} else if h.t.Failed() && running {
			h.t.Logf("the end of the bot's log:\n%s", output[max(len(output)-4000, 0):])
		}
	})
	return p
}

func (p *process) connected() *process {
	p.t.Helper()
	for _, each := range p.platforms {
		each.awaitBot(p.t)
	}
	return p
}

func (p *process) running() bool {
	select {
	case <-p.ended:
		return false
	default:
		return true
	}
}

func (p *process) signal(s syscall.Signal) {
	_ = p.cmd.Process.Signal(s) // it may have ended already
	await(p.t, "the bot to end", func() bool { return !p.running() })
}

func (p *process) kill() {
	p.t.Helper()
	if !p.running() {
		p.t.Fatalf("the bot ended by itself, with %v:\n%s", p.cmd.ProcessState, &p.output)
	}
	p.signal(syscall.SIGKILL)
	p.disconnected()
}

// terminate asks the bot to stop, expects that it does so cleanly, and says how long it took.
func (p *process) terminate() time.Duration {
	p.t.Helper()
	p.awaitOutput("/metrics") // by then it heeds signals
	asked := time.Now()
	p.signal(syscall.SIGTERM)
	took := time.Since(asked)
	if !p.cmd.ProcessState.Success() {
		p.t.Fatalf("the bot ended with %v:\n%s", p.cmd.ProcessState, &p.output)
	}
	p.disconnected()
	return took
}

func (p *process) disconnected() {
	for _, each := range p.platforms {
		each.awaitNoBot(p.t)
	}
}

func (p *process) awaitOutput(text string) {
	p.t.Helper()
	await(p.t, "the bot to print "+strconv.Quote(text), func() bool { return strings.Contains(p.output.String(), text) })
}

// expectNoErrors fails the test for each error that the bot has logged.
func (p *process) expectNoErrors() {
	p.t.Helper()
	for line := range strings.Lines(p.output.String()) {
		if strings.Contains(line, "ERROR") {
			p.t.Errorf("the bot logged: %s", line)
		}
	}
}

var listening = regexp.MustCompile(`/metrics.* address=(127\.0\.0\.1:\d+)\n`)

// get asks the bot's own listener for a page.
func (p *process) get(page string) (status int, lines []string) {
	p.t.Helper()
	var found []string
	await(p.t, "the bot to listen", func() bool {
		found = listening.FindStringSubmatch(p.output.String())
		return found != nil
	})
	response, err := http.Get("http://" + found[1] + page)
	must(p.t, err)
	defer response.Body.Close()
	for scanner := bufio.NewScanner(response.Body); scanner.Scan(); {
		lines = append(lines, scanner.Text())
	}
	p.checkForTokens(strings.Join(lines, "\n"))
	return response.StatusCode, lines
}

// metric names a figure on /metrics.
type metric string

const (
	cpuSeconds      metric = "process_cpu_seconds_total"
	heapInUse       metric = "go_memstats_heap_inuse_bytes"
	heapObjects     metric = "go_memstats_heap_alloc_bytes"
	goroutines      metric = "go_goroutines"
	waitingSearches metric = "mancala_searches_waiting"
	savedMoves      metric = "mancala_moves_total"
)

func (p *process) read(name metric) float64 {
	p.t.Helper()
	_, lines := p.get("/metrics")
	for _, line := range lines {
		if text, found := strings.CutPrefix(line, string(name)+" "); found {
			value, err := strconv.ParseFloat(text, 64)
			must(p.t, err)
			return value
		}
	}
	p.t.Fatalf("/metrics has no %s", name)
	return 0
}

// transcript is output that can be read while it is being written.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (t *transcript) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(data)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

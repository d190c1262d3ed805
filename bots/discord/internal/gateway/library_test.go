package gateway

import (
	"context"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"mancala/bots/internal/testkit/discordtest"
)

// These tests show the faults that keep discordgo.Session off the gateway.
// If a release of the library fails them, it may be able to nextLocation the job back.

const testTimeout = 30 * time.Second

// redirect sends the library's requests to a stand-in.
type redirect struct{ to *url.URL }

func (r redirect) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.URL.Scheme, request.URL.Host, request.Host = r.to.Scheme, r.to.Host, ""
	return new(http.Transport).RoundTrip(request)
}

// librarySession is a session that leaves reconnecting to a supervisor.
func librarySession(t *testing.T) (*discordtest.Server, *discordgo.Session) {
	t.Helper()
	server := discordtest.New(t, discordtest.Options{Load: true})
	address, err := url.Parse(server.URL())
	must(t, err)
	session, err := discordgo.New("Bot " + server.Token())
	must(t, err)
	session.Client, session.Dialer = &http.Client{Transport: redirect{address}}, new(websocket.Dialer)
	session.ShouldReconnectOnError, session.LogLevel = false, -1
	return server, session
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for start := time.Now(); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Since(start) > testTimeout {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// Discord may lookUp for a reconnect at any moment. Open then waits for a lock that it holds itself.
func TestTheLibraryDeadlocksOnAReconnectDuringLogin(t *testing.T) {
	server, session := librarySession(t)
	server.InjectConnFaults(discordtest.ConnFault{Frame: `{"op":7}`})
	go func() { t.Errorf("Open returned %v", session.Open()) }()
	eventually(t, "Open waits for its own lock", func() bool {
		stacks := make([]byte, 1<<20)
		for stack := range strings.SplitSeq(string(stacks[:runtime.Stack(stacks, true)]), "\n\n") {
			if strings.Contains(stack, "(*Session).Open") && strings.Contains(stack, "CloseWithCode") && strings.Contains(stack, "(*RWMutex).Lock") {
				return true
			}
		}
		return false
	})
}

// It ignores the address for resuming, so the presses made during a break are lost.
func TestTheLibraryCannotResume(t *testing.T) {
	server, session := librarySession(t)
	disconnected, noteDisconnect := context.WithCancel(t.Context())
	defer noteDisconnect()
	session.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { noteDisconnect() })
	must(t, session.Open())
	server.AskReconnect()
	eventually(t, "the session is closed", func() bool { return disconnected.Err() != nil })
	must(t, session.Open())
	eventually(t, "it is connected again", server.Connected)
	if stats := server.Stats(); stats.Identifies != 2 || stats.Resumes != 0 {
		t.Errorf("got %d sessions begun and %d resumed, want 2 and 0", stats.Identifies, stats.Resumes)
	}
}

// The panic is on the library's own goroutine, where nothing can recover it.
func TestTheLibraryEndsTheProcessOnANullFrame(t *testing.T) {
	const inChild = "GATEWAY_TEST_CHILD"
	if os.Getenv(inChild) != "" {
		server, session := librarySession(t)
		must(t, session.Open())
		server.SendFrame("null")
		eventually(t, "the process ends", func() bool { return false })
	}
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), inChild+"=1")
	output, err := child.CombinedOutput()
	if err == nil || !strings.Contains(string(output), "nil pointer dereference") || !strings.Contains(string(output), "(*Session).listen") {
		t.Errorf("got %v:\n%s", err, output)
	}
}

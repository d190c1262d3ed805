//go:build unix

package endtoend

import (
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync/atomic"
	"testing"
	"time"
)

// proxyOptions says what a proxy does to the calls that it passes on.
type proxyOptions struct {
	// latency adds 100 to 300 ms to each call, half on the way there and half on the way back.
	latency bool
	// maxConnections, if set, makes each answer close its connection while more are open.
	maxConnections int32
}

// addProxy puts a loopback proxy between the stand-in's HTTP API and the bots that start from now on.
func (p *platform) addProxy(t testing.TB, o proxyOptions) {
	target, err := url.Parse(p.url)
	must(t, err)
	delay := func() {
		if o.latency {
			time.Sleep(50*time.Millisecond + rand.N(100*time.Millisecond))
		}
	}
	var open atomic.Int32
	transport := &http.Transport{MaxIdleConnsPerHost: 1024}
	server := httptest.NewUnstartedServer(&httputil.ReverseProxy{
		Transport: transport,
		Rewrite: func(r *httputil.ProxyRequest) {
			delay()
			r.SetURL(target)
		},
		ModifyResponse: func(r *http.Response) error {
			delay()
			if o.maxConnections > 0 && open.Load() > o.maxConnections {
				r.Header.Set("Connection", "close")
			}
			return nil
		},
		ErrorHandler: func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) },
	})
	server.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		switch state {
		case http.StateNew:
			open.Add(1)
		case http.StateClosed:
			open.Add(-1)
		default:
		}
	}
	server.Start()
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
		transport.CloseIdleConnections()
	})
	p.url = server.URL
}

// servePaced starts the bot as it is deployed: with pacing, the CPU's usual pause, and latency.
func (h *host) servePaced(env ...string) *process {
	for _, p := range h.platforms {
		p.addProxy(h.t, proxyOptions{latency: true})
	}
	h.env = append([]string{"MANCALA_TELEGRAM_PACING=true", "MANCALA_CPU_PAUSE="}, env...)
	return h.serve()
}

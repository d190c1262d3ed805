package main

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"mancala/bots"
)

// botState is the state of the bot at one moment.
type botState struct {
	bots.Status
	// Store is why moves cannot be saved, or nil.
	Store error
	// Searches counts those that wait for a worker.
	Searches int
	// LastBackup is the time of the newest scheduled backup, or zero.
	LastBackup time.Time
}

// healthHandler answers 200 while moves can be saved and any platform is up, and
// otherwise 503. One platform's outage is no reason to restart the other.
func healthHandler(read func() botState, scrub func(string) string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		state, reachable := read(), false
		var report strings.Builder
		line := func(part string, err error) {
			if err == nil {
				fmt.Fprintf(&report, "%s: ok\n", part)
			} else {
				fmt.Fprintf(&report, "%s: %v\n", part, err)
			}
		}
		line("store", state.Store)
		for _, p := range state.Platforms {
			line(p.Platform, p.Trouble)
			reachable = reachable || p.Trouble == nil
		}
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		if state.Store != nil || !reachable {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		_, _ = io.WriteString(w, scrub(report.String())) // a client that has gone needs no answer
	})
}

// monitorHandler serves /healthz and /metrics, and nothing that holds a player's data.
func monitorHandler(read func() botState, scrub func(string) string, version string) http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(
		collectors.NewGoCollector(),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
		prometheus.CollectorFunc(func(out chan<- prometheus.Metric) { collectMetrics(out, read(), version) }),
	)
	mux := http.NewServeMux()
	mux.Handle("GET "+healthPath, healthHandler(read, scrub))
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	return mux
}

func collectMetrics(out chan<- prometheus.Metric, r botState, version string) {
	emit := func(kind prometheus.ValueType, name, help string, value float64, labels prometheus.Labels) {
		out <- prometheus.MustNewConstMetric(prometheus.NewDesc("mancala_"+name, help, nil, labels), kind, value)
	}
	counter := func(name, help string, n uint64) { emit(prometheus.CounterValue, name+"_total", help, float64(n), nil) }
	counter("commands", "Commands received.", r.Commands)
	counter("presses", "Button presses received.", r.Presses)
	counter("moves", "Moves saved.", r.Moves)
	counter("refusals", "Requests that were refused with a reason.", r.Refusals)
	counter("faults", "Errors of the bot's own.", r.Faults)
	counter("failed_deliveries", "Messages that could not be delivered.", r.FailedDeliveries)

	const gauge = prometheus.GaugeValue
	emit(gauge, "build_info", "The running release.", 1, prometheus.Labels{"version": version})
	emit(gauge, "store_up", "1 unless the disk refused the latest commit, or one is stuck.", upValue(r.Store), nil)
	for _, p := range r.Platforms {
		emit(gauge, "platform_up", "1 while events can arrive.", upValue(p.Trouble), prometheus.Labels{"platform": p.Platform})
	}
	emit(gauge, "searches_waiting", "Searches that wait for a worker.", float64(r.Searches), nil)
	emit(gauge, "last_backup_timestamp_seconds", "When the newest scheduled backup was made, or 0.", float64(max(r.LastBackup.Unix(), 0)), nil)
}

func upValue(err error) float64 {
	if err != nil {
		return 0
	}
	return 1
}

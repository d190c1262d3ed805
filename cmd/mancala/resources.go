package main

import (
	"context"
	"errors"
	"log/slog"
	"path/filepath"
	"sync"
	"time"

	"mancala/bots"
	"mancala/cmd/mancala/internal/config"
	"mancala/game"
	"mancala/game/search"
	"mancala/store"
)

// stopLimit is how long a process that was told to stop may take. Every move
// that was shown is on disk by then, so nothing is lost.
const stopLimit = 4600 * time.Millisecond

// withResources opens the store and the engine, calls use, and closes them. Once
// ctx has ended, it waits no longer than stopLimit.
func withResources(ctx context.Context, s config.Settings, log *slog.Logger, use func(bots.Options) error) error {
	done := make(chan error, 1)
	go func() { done <- openAndUse(s, log, use) }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
	}
	select {
	case err := <-done:
		return err
	case <-time.After(stopLimit):
		log.Warn("stopping with work unfinished; the next start takes it up")
		return nil
	}
}

func openAndUse(s config.Settings, log *slog.Logger, use func(bots.Options) error) error {
	if err := checkNotLost(s.DataDir, s.BackupDir); err != nil {
		return err
	}
	games, err := store.Open(store.Options{Dir: s.DataDir, Logger: log})
	if err != nil {
		return err
	}
	engine := newEngine(s, func(rules game.Rules, percent int) {
		log.Info("building endgame tables", "rules", rules.String(), "percent", percent)
	})
	err = use(bots.Options{
		Store: games, Engine: engine, Logger: log,
		GamesPerPerson: s.GamesPerPerson, RequestsPerMinute: s.RequestsPerMinute, KeepFinished: s.KeepFinished,
		CPUPause: s.CPUPause, Contact: s.Contact, PrivacyURL: s.PrivacyURL,
	})
	return errors.Join(err, engine.Close(), games.Close())
}

// newEngine also sets the process's memory limit. It reports each tenth of an
// endgame table that is built. With no data folder, none is.
func newEngine(s config.Settings, progress func(rules game.Rules, percent int)) *search.Engine {
	var mu sync.Mutex
	reported := map[game.Rules]int{}
	options := search.Options{
		Memory: limitMemory(s.MemoryMB), Workers: s.Workers, Queue: s.Queue,
		Progress: func(rules game.Rules, done, total int) {
			mu.Lock()
			defer mu.Unlock()
			percent := int(100 * int64(done) / int64(max(total, 1)))
			if last, begun := reported[rules]; !begun || last/10 != percent/10 {
				reported[rules] = percent
				progress(rules, percent)
			}
		},
	}
	if s.DataDir != "" {
		options.Dir = filepath.Join(s.DataDir, "tables")
	}
	return search.New(options)
}

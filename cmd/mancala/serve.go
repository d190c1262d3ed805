package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"mancala/bots"
	"mancala/cmd/mancala/internal/config"
)

const howToSetToken = "set MANCALA_DISCORD_TOKEN or MANCALA_TELEGRAM_TOKEN, or put a token in config.yaml"

// startCommand is what runs when no command is named.
type startCommand struct{}

func (startCommand) Run(in *invocation, s config.Settings) error {
	if hasToken(s) {
		return serveCommand{}.Run(in, s)
	}
	fmt.Fprintf(in.stderr, "No token is set, so this game is in the terminal.\nTo run a bot, %s.\n\n", howToSetToken)
	return playCommand{}.Run(in, s)
}

type serveCommand struct{}

func (serveCommand) Run(in *invocation, s config.Settings) error {
	if !hasToken(s) {
		return errors.New("no token is set: " + howToSetToken)
	}
	log := newLogger(in.stderr, s)
	slog.SetDefault(log) // libraries that use package log are redacted too
	for _, warning := range s.Warnings {
		log.Warn(warning)
	}
	accounts, err := in.accounts(s)
	if err != nil {
		return err
	}
	log.Info("starting", "version", release(), "data_dir", s.DataDir)
	err = withResources(in.ctx, s, log, func(options bots.Options) error { return runService(in, s, options, accounts) })
	if err == nil {
		log.Info("stopped")
	}
	return err
}

// runService runs the bot with its listeners and its backups beside it.
func runService(in *invocation, s config.Settings, options bots.Options, accounts bots.Accounts) error {
	log := options.Logger
	schedule := &backupSchedule{Settings: s, store: options.Store, log: log}
	if options.BackedUp = schedule.Latest; s.BackupEvery == 0 {
		options.BackedUp = time.Now
	}
	service, err := bots.NewService(options, accounts)
	if err != nil {
		return err
	}
	read := func() botState {
		return botState{Status: service.Status(), Store: options.Store.Health(), Searches: options.Engine.Waiting(), LastBackup: schedule.Latest()}
	}

	var background sync.WaitGroup
	defer background.Wait()
	ctx, stop := context.WithCancel(in.ctx)
	defer stop()
	if s.Listen != "" {
		listener, err := listen(s.Listen)
		if err != nil {
			return err
		}
		log.Info("serving /healthz and /metrics", "address", listener.Addr().String())
		background.Go(func() { serveHTTP(ctx, listener, monitorHandler(read, in.stderr.Scrub, release()), log) })
	}
	if socket, err := listenOnSocket(s.DataDir); err != nil {
		log.Warn("there is no socket, so the backup, forget and health commands cannot reach this bot", "error", err)
	} else {
		handler := controlHandler(healthHandler(read, in.stderr.Scrub), options.Store.Copy, service.Forget)
		background.Go(func() { serveHTTP(ctx, socket, handler, log) })
	}
	background.Go(func() { schedule.Run(ctx) })
	background.Go(func() { tuneCollector(ctx, s.MemoryMB) })
	return service.Run(ctx)
}

func listen(address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("http.listen cannot be used (%w): choose another address, or off", err)
	}
	return listener, nil
}

// serveHTTP serves until ctx ends, and then cuts off whatever is still being sent.
func serveHTTP(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) {
	const timeout = 30 * time.Second
	server := &http.Server{
		Handler:     handler,
		ReadTimeout: timeout, WriteTimeout: timeout, IdleTimeout: 4 * timeout,
		ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		log.Error("a listener has stopped", "address", listener.Addr().String(), "error", err)
	}
}

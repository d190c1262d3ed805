package bots

import (
	"context"
	"errors"
	"log/slog"
	"reflect"
	"strings"
	"testing"
	"time"

	"mancala/bots/internal/testkit/discordtest"
	"mancala/bots/internal/testkit/standin"
	"mancala/bots/internal/testkit/telegramtest"
	"mancala/game/search"
	"mancala/store"
)

func realParts(t *testing.T) Options {
	games, err := store.Open(store.Options{Dir: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	engine := search.New(search.Options{Memory: 16})
	t.Cleanup(func() {
		if err := errors.Join(engine.Close(), games.Close()); err != nil {
			t.Error(err)
		}
	})
	return Options{Store: games, Engine: engine, Logger: slog.New(slog.DiscardHandler)}
}

type platforms struct {
	discord  *discordtest.Server
	telegram *telegramtest.Server
	accounts Accounts
}

func standIns(t *testing.T) platforms {
	d, tg := discordtest.New(t, discordtest.Options{}), telegramtest.New(t, telegramtest.Options{})
	return platforms{d, tg, Accounts{
		Discord:  Account{Token: d.Token(), APIURL: d.URL()},
		Telegram: Account{Token: tg.Token(), APIURL: tg.URL(), Unpaced: true},
	}}
}

// running starts a service. stop tells it to end, and gives what Run returned.
func running(t *testing.T, accounts Accounts) (s *Service, stop func() error) {
	s, err := NewService(realParts(t), accounts)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan struct{})
	go func() {
		defer close(done)
		err = s.Run(ctx)
	}()
	t.Cleanup(func() { <-done })
	return s, func() error {
		cancel()
		<-done
		return err
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// startGame has somebody start a game, and waits for its board.
func startGame(t *testing.T, app standin.App) {
	t.Helper()
	ann := app.Person("ann", "Ann")
	eventually(t, "the command is registered", func() bool {
		_, err := app.Type(ann, app.Direct(ann), "/play kalah cpu=easy", "")
		return err == nil
	})
	eventually(t, "the board is posted", func() bool {
		messages := app.Messages(ann, app.Direct(ann))
		return len(messages) > 0 && len(messages[0].Buttons) > 0
	})
}

func troubleSays(s *Service, platform int, words string) bool {
	trouble := s.Status().Platforms[platform].Trouble
	return trouble != nil && strings.Contains(trouble.Error(), words)
}

func TestOneServiceRunsBothPlatforms(t *testing.T) {
	p := standIns(t)
	s, stop := running(t, p.accounts)
	startGame(t, p.discord)
	startGame(t, p.telegram)
	status := s.Status()
	if len(status.Platforms) != 2 || status.Platforms[0].Trouble != nil || status.Platforms[1].Trouble != nil || status.Commands != 2 {
		t.Errorf("the status is %+v", status)
	}
	if err := stop(); err != nil {
		t.Error(err)
	}
}

func TestABadTokenNeverStopsTheOtherPlatform(t *testing.T) {
	t.Run("refused by Discord", func(t *testing.T) {
		p := standIns(t)
		p.discord.RevokeToken()
		s, stop := running(t, p.accounts)
		eventually(t, "Discord is given up", func() bool { return troubleSays(s, 0, "token") })
		startGame(t, p.telegram)
		if err := stop(); err != nil {
			t.Error(err)
		}
	})
	t.Run("no Telegram token at all", func(t *testing.T) {
		p := standIns(t)
		p.accounts.Telegram.Token = "paste it here"
		s, stop := running(t, p.accounts)
		startGame(t, p.discord)
		if err := stop(); err != nil || !troubleSays(s, 1, "BotFather") {
			t.Errorf("got %v, and the status %+v", err, s.Status())
		}
	})
}

func TestWithNoPlatformLeftRunGivesTheWordsOfEach(t *testing.T) {
	p := standIns(t)
	p.discord.RevokeToken()
	p.telegram.Revoke()
	s, err := NewService(realParts(t), p.accounts)
	if err != nil {
		t.Fatal(err)
	}
	if err := s.Run(t.Context()); err == nil || !strings.Contains(err.Error(), "MANCALA_DISCORD_TOKEN") || !strings.Contains(err.Error(), "BotFather") {
		t.Errorf("got %v", err)
	}
	for _, accounts := range []Accounts{{}, {Telegram: Account{Token: "paste it here", APIURL: p.telegram.URL()}}} {
		if _, err := NewService(Options{Logger: slog.New(slog.DiscardHandler)}, accounts); err == nil {
			t.Errorf("%+v made a service", accounts)
		}
	}
}

func TestStoppingFinishesTheBoardInFlight(t *testing.T) {
	p := standIns(t)
	p.telegram.Inject(telegramtest.Fault{Method: "sendMessage", Times: 1, RetryAfter: 1})
	_, stop := running(t, Accounts{Telegram: p.accounts.Telegram})
	ann := p.telegram.Person("ann", "Ann")
	if _, err := p.telegram.Type(ann, p.telegram.Direct(ann), "/play kalah cpu=easy", ""); err != nil {
		t.Fatal(err)
	}
	eventually(t, "the board is held back", func() bool { return p.telegram.Calls("sendMessage") > 0 })
	if err := stop(); err != nil || len(p.telegram.Messages(ann, p.telegram.Direct(ann))) != 1 {
		t.Errorf("got %v, and no board", err)
	}
}

func TestCheckTriesEachToken(t *testing.T) {
	p := standIns(t)
	p.discord.RevokeToken()
	checks := Check(t.Context(), p.accounts)
	if len(checks) != 2 || checks[0].Platform != "discord" || checks[0].Err == nil || !reflect.DeepEqual(checks[1], &TokenCheck{Platform: "telegram", Bot: telegramtest.BotName}) {
		t.Errorf("got %+v", checks)
	}
	if polls := p.telegram.Calls("getUpdates"); polls > 0 {
		t.Errorf("a check polled %d times, which would cut a running bot off", polls)
	}
}

func TestCheckPassesOnDiscordsWarning(t *testing.T) {
	d := discordtest.New(t, discordtest.Options{CommandsOnlyInstall: true})
	verdict := Check(t.Context(), Accounts{Discord: Account{Token: d.Token(), APIURL: d.URL()}})[0]
	if verdict.Err != nil || !strings.Contains(strings.Join(verdict.Notes, "\n"), "Default Install Settings") {
		t.Errorf("got %+v", verdict)
	}
}

// Package bots joins the conversation to Discord, Telegram or a terminal, and runs it.
package bots

import (
	"cmp"
	"log/slog"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/hub"
	"mancala/game/search"
	"mancala/store"
)

// Options is what the conversation needs on any platform.
type Options struct {
	// Store and Engine are the caller's to close, once Run or Play has returned.
	Store  *store.Store
	Engine *search.Engine
	// Logger may be nil, for no logs.
	Logger *slog.Logger
	// GamesPerPerson and RequestsPerMinute take 0 for the default, and a negative number for no limit.
	GamesPerPerson, RequestsPerMinute int
	// KeepFinished is how long an ended game is stored. 0 is for ever.
	KeepFinished time.Duration
	// BackedUp gives when the newest backup was begun, or the present if backups are off.
	// Nothing that ended later is deleted, and nothing at all if it is nil.
	BackedUp func() time.Time
	// Contact and PrivacyURL are shown to players under Privacy. They may be empty.
	Contact, PrivacyURL string
	// CPUPause is how long the result of a person's move stays before the CPU's shows. 0 is none.
	CPUPause time.Duration
}

func (o Options) logger() *slog.Logger { return cmp.Or(o.Logger, slog.New(slog.DiscardHandler)) }

func (o Options) newHub(platforms ...chat.Platform) (*hub.Hub, error) {
	return hub.New(hub.Options{
		Store:             o.Store,
		Engine:            o.Engine,
		Platforms:         platforms,
		Logger:            o.logger(),
		Now:               time.Now,
		GamesPerPerson:    o.GamesPerPerson,
		RequestsPerMinute: o.RequestsPerMinute,
		CPUPause:          o.CPUPause,
		KeepFinished:      o.KeepFinished,
		BackedUp:          o.BackedUp,
		Contact:           o.Contact,
		PrivacyURL:        o.PrivacyURL,
	})
}

package chat

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"
)

// Platform is an adapter. Post, Edit and Retire block while pacing holds them,
// retry passing faults with back-off for a bounded time, and stop when their
// context ends. They may be called before Run has connected and after it has
// returned. The hub keeps at most one edit in flight for a message.
type Platform interface {
	ID() PlatformID
	// Run registers the menu and feeds the hub until ctx ends, then returns nil
	// once the events in hand are through. It rides out outages, and fails only
	// on what an operator must mend, in words that say how.
	Run(ctx context.Context, hub Hub, menu Menu) error
	// Health is nil while events can arrive, and otherwise says why not.
	Health() error
	// Flush waits for the receipts that are still on their way.
	Flush(ctx context.Context)
	Post(ctx context.Context, place Place, draw Draw) (MessageID, error)
	Edit(ctx context.Context, place Place, message MessageID, draw Draw) error
	// Retire deletes a message or, failing that, takes its buttons away.
	Retire(ctx context.Context, place Place, message MessageID) error
	// Direct gives a person's direct chat, on a platform whose groups are too slow for many games at once.
	Direct(PersonID) (Place, bool)
	// Bot describes the bot's account, as far as it is known yet.
	Bot() Bot
	// Sync returns nil once the platform has been heard from, and the hub has
	// handled every event that the platform held when Sync was called.
	Sync(ctx context.Context) error
	// Delay estimates how long the last of so many posts or edits, asked for now, would wait for pacing.
	Delay(place Place, requests int) time.Duration
	// Resume gives a Reply for an event of an earlier run, or nil if it can no longer be answered.
	Resume(Origin) Reply
}

// Account is how to reach one platform.
type Account struct {
	Token string
	// APIURL is a scheme and host. Empty means the real service.
	APIURL string
	// Unpaced makes the bot slow down only when told to. On Discord it always goes by what it is told.
	Unpaced bool
}

// Remote is a Platform that is reached with an Account.
type Remote interface {
	Platform
	// Check tries the account, without disturbing a bot that is running. It gives the bot's
	// name, and notes on what is unfinished or worth changing. Its error says how to mend what is wrong.
	Check(context.Context) (bot string, notes []string, err error)
}

// Threads is implemented by a Platform that gives places CanThread.
type Threads interface {
	// OpenThread makes at most one room under a place, and gives up after a few seconds. The title is players' text.
	OpenThread(ctx context.Context, place Place, title string) (Place, error)
	// CloseThread archives a room that OpenThread made. A new message reopens it.
	CloseThread(ctx context.Context, thread Place) error
}

// Members is implemented by a Platform whose tournaments are played in direct chats, which a ban does not close.
type Members interface {
	// Membership asks afresh where a person stands in a place's space.
	Membership(context.Context, Place, PersonID) Membership
}

// Membership is where a person stands in a space.
type Membership uint8

// The memberships. Unknown covers those who are outside, since a platform may say that of a member whom it hides.
const (
	Unknown Membership = iota
	Member
	Banned
)

// Platforms holds the adapters that are running.
type Platforms map[PlatformID]Platform

// StartLinks lists the URLs that send the bot "start" with a word.
func (all Platforms) StartLinks(word string) []string {
	var links []string
	for _, id := range slices.Sorted(maps.Keys(all)) {
		if start := all[id].Bot().StartURL; start != "" {
			links = append(links, start+word)
		}
	}
	return links
}

// Bot is the bot's account on a platform. What the platform lacks is left empty.
type Bot struct {
	// ID is set, from the start, where each bot numbers its messages and events apart.
	ID PersonID
	// StartURL, followed by a word of letters and digits, opens a direct chat and sends "start" with that word.
	StartURL string
	// ShareURL, followed by the query parameters url and text, asks for a chat and drafts a message there.
	ShareURL string
	// GroupURL adds the bot to a group.
	GroupURL string
	// Inline means that the bot answers a Query.
	Inline bool
}

// Delivery errors that the hub acts on. Any other is a passing fault.
var (
	// ErrGone means that the message is deleted or cannot become this view: post a new one.
	ErrGone = errors.New("the message cannot be edited")
	// ErrUnreachable means that the bot is blocked, removed or short of a
	// permission: stop trying until somebody there acts.
	ErrUnreachable = errors.New("the place is out of reach")
	// ErrNoFiles means that the view would go through without its file.
	ErrNoFiles = errors.New("files are not allowed here")
)

// MovedError means that the room has a new identity, in which old messages do not exist.
type MovedError struct{ To Place }

func (*MovedError) Error() string { return "the room has moved" }

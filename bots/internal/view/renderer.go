// Package view is what every message is made from: a reader's language and style, lines, buttons and lists.
// Views decide nothing and do no I/O.
package view

import (
	"strings"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/game/search"
	"mancala/game/tournament"
	"mancala/store"
)

// Seats lists both seats.
var Seats = [2]game.Seat{game.South, game.North}

// Renderer writes for one reader or one chat.
type Renderer struct {
	*words.Localizer
	Style store.Style
	// Can is what the place allows: no view offers what would fail there.
	Can chat.Abilities
	// Animate means that the chat can spare the two edits that an animated board takes.
	Animate bool
	// Near is the seat whose row is at the foot of a board.
	Near game.Seat
	// Owner goes on a card's buttons. It is empty if anyone may press them.
	Owner button.Tag
	// Reader is the profile of the person who asked, if one did.
	Reader store.Profile
	// Paint runs a function that draws a picture, when there is a core for it.
	Paint func(draw func() ([]byte, error)) ([]byte, error)
	// Bot is the bot's account on the reader's platform.
	Bot chat.Bot
}

// Page makes a message. It may be called again with a Renderer that can do less.
type Page func(Renderer) chat.View

// Shown gives the style in force: the renderer's own if the place can show it.
func (p Renderer) Shown() store.Style {
	switch {
	case p.Style == "" && p.Can.Has(chat.FixedWidth):
		return Text
	case p.Style == "", (p.Style == Picture || p.Style == Animated) && !p.Can.Has(chat.CanAttach):
		return Emoji
	case p.Style == Animated && !p.Animate:
		return Picture
	}
	return p.Style
}

// SeesPictures reports whether a picture can be sent here, to a reader who has a use for it.
func (p Renderer) SeesPictures() bool { return p.Can.Has(chat.CanAttach) && p.Shown() != Words }

// Either lists choices as "a, b or c".
func (p Renderer) Either(choices []string) string { return p.list("list.or", choices) }

// All lists members as "a, b and c".
func (p Renderer) All(members []string) string { return p.list("list.and", members) }

func (p Renderer) list(key words.Key, members []string) string {
	if len(members) < 2 {
		return strings.Join(members, "")
	}
	last := len(members) - 1
	return p.Text(key, words.Text("some", strings.Join(members[:last], ", ")), words.Text("last", members[last]))
}

// Title names a game.
func (p Renderer) Title(v game.Variant) string { return p.Text(words.Key("game").With(v.String())) }

// Name names whoever has a seat.
func (p Renderer) Name(player match.Player) chat.Line {
	switch {
	case player.IsCPU():
		level, _ := search.ParseLevel(player.CPU) // a match is made only with one that is
		return p.CPU(level)
	case !chat.Blank(player.Name):
		return Quote(player.Name)
	case player.Handle != "":
		return Quote("@" + player.Handle)
	default:
		return p.Say("player.nameless")
	}
}

// CPU names the CPU at a level.
func (p Renderer) CPU(level search.Level) chat.Line {
	switch level {
	case setup.Suited:
		return p.Say("player.cpu-suited")
	case search.Master:
		return p.Say("value.opponent.master")
	}
	return p.Say("player.cpu-level", words.Int("level", int(level)))
}

// maxRulerName is the most of a name that PairingReason shows, in UTF-16 units.
const maxRulerName = 16

// PairingReason says how a tournament's pairing was decided, if not by play, and who ruled on it.
func (p Renderer) PairingReason(pairing tournament.Pairing) chat.Line {
	var reason, by chat.Line
	if pairing.SettledBy.ID != "" {
		by = p.Say("tournament.reason.ruled-by", words.Line("name", Quote(chat.Clip(p.Name(pairing.SettledBy).String(), maxRulerName))))
	}
	switch {
	case pairing.Reason == tournament.Forfeited:
		reason = p.Say("tournament.reason.forfeit")
	case pairing.Reason == tournament.HigherSeeded:
		reason = p.Say("tournament.reason.higher-seeded")
	case pairing.Reason == tournament.Settled && by == nil:
		reason = p.Say("tournament.reason.ruled")
	}
	return Join(" · ", reason, by)
}

// SeatName is Name for a seat of a match, where the second person at a shared phone has no name of their own.
func SeatName(p Renderer, m *match.Match, seat game.Seat) chat.Line {
	if m.Shared() && seat == game.North {
		return p.Say("player.guest")
	}
	return p.Name(m.Player(seat))
}

// Duration words a length of time, to the minute.
func (p Renderer) Duration(d time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case d < time.Minute:
		return p.Text("time.seconds", words.Count(int(d/time.Second)))
	case d%day == 0:
		return p.Text("time.days", words.Count(int(d/day)))
	case d > 2*day:
		return p.Duration(d.Truncate(day)) + " " + p.Duration(d%day)
	case d%time.Hour == 0:
		return p.Text("time.hours", words.Count(int(d/time.Hour)))
	case d > 2*time.Hour:
		return p.Duration(d.Truncate(time.Hour)) + " " + p.Duration(d%time.Hour)
	default:
		return p.Text("time.minutes", words.Count(int(d/time.Minute)))
	}
}

// Fixed is the page that is always the same message.
func Fixed(v chat.View) Page { return func(Renderer) chat.View { return v } }

package telegram

import (
	"time"

	"mancala/bots/internal/chat"
)

// echoWindow is how long after the bot joins a group, or a group is upgraded, Telegram may tell of it in a second way.
const echoWindow = 30 * time.Second

// arrival is how the bot came to be in a group.
type arrival int

const (
	added arrival = iota + 1
	upgraded
)

// greetings lets the hub greet a new group once. "Add to a group" is told as a join and then
// a bare /start, and an upgrade to a supergroup as a join with a notice before or after it.
type greetings struct {
	// held has the joins that an upgrade's notice may yet explain.
	held   map[int64]*heldJoin
	recent *chat.Cache[int64, arrival]
}

type heldJoin struct {
	chat.Admission
	until time.Time
}

func (g greetings) join(group int64, admission chat.Admission, hold time.Duration) {
	if how, _ := g.recent.Get(group); how != upgraded {
		admission.Joined = true
		g.held[group] = &heldJoin{admission, time.Now().Add(hold)}
		g.recent.Put(group, added)
	}
}

func (g greetings) upgrade(supergroup int64) {
	delete(g.held, supergroup)
	g.recent.Put(supergroup, upgraded)
}

// absorbStart reports whether a bare /start only repeats a join, which then need be held no longer.
func (g greetings) absorbStart(group int64) bool {
	if join := g.held[group]; join != nil {
		join.until = time.Time{}
	}
	how, _ := g.recent.Get(group)
	g.recent.Remove(group)
	return how == added
}

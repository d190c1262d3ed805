package telegram

import (
	"time"

	"mancala/bots/internal/chat"
)

// echoWindow is how long after the bot joins a group, or a group is upgraded, Telegram may tell of it in a second way.
const echoWindow = 30 * time.Second

// greetings lets the hub greet a new group once. "Add to a group" is told as a join and then
// a bare /start, and an upgrade to a supergroup as a join with a notice before or after it.
type greetings struct {
	// held has the joins that an upgrade's notice may yet explain.
	held             map[int64]heldJoin
	joined, upgraded *cache[int64, bool]
}

type heldJoin struct {
	chat.Admission
	until time.Time
}

func newGreetings() greetings {
	return greetings{map[int64]heldJoin{}, newCache[int64, bool](echoWindow), newCache[int64, bool](echoWindow)}
}

func (g greetings) join(group int64, admission chat.Admission, hold time.Duration) {
	if upgraded, _ := g.upgraded.get(group); !upgraded {
		admission.Joined = true
		g.held[group] = heldJoin{admission, time.Now().Add(hold)}
		g.joined.put(group, true)
	}
}

func (g greetings) upgrade(supergroup int64) {
	delete(g.held, supergroup)
	g.joined.remove(supergroup)
	g.upgraded.put(supergroup, true)
}

// absorbStart reports whether a bare /start only repeats a join, which then need be held no longer.
func (g greetings) absorbStart(group int64) bool {
	if join, ok := g.held[group]; ok {
		g.held[group] = heldJoin{Admission: join.Admission}
	}
	joined, _ := g.joined.get(group)
	g.joined.remove(group)
	return joined
}

// due takes the joins that have been held long enough.
func (g greetings) due() (joins []chat.Admission) {
	for group, join := range g.held {
		if !time.Now().Before(join.until) {
			joins = append(joins, join.Admission)
			delete(g.held, group)
		}
	}
	return joins
}

package match

import (
	"time"

	"mancala/game"
)

const (
	// nudgeAfter is how long a turn waits before its player is told of it.
	nudgeAfter = 5 * time.Minute
	// longestGrace caps the time between the warning and the forfeit.
	longestGrace = 12 * time.Hour
	// claimAfter is how long a turn of a rated game with no clock may take before the other player can claim it.
	claimAfter = 3 * 24 * time.Hour
	// shelveAfter is how long a game with no clock may be left alone.
	shelveAfter = 30 * 24 * time.Hour
)

// Alarm is something that happens because time has passed. The values are stored.
type Alarm uint8

// The alarms, in the order in which they fire during one wait.
const (
	// Nudge tells a player that it is their turn.
	Nudge Alarm = iota + 1
	// Warning tells a player that their time is nearly up.
	Warning
	// Lapse ends the wait: it expires a challenge, starts the next round, forfeits or shelves.
	Lapse
)

// Clock gives the time for each move, or 0 for none.
func (m *Match) Clock() time.Duration { return m.state.Clock }

// PauseClock holds the clock, or lets it go on, while a warning cannot be sent. The next move lets it go on too.
func (m *Match) PauseClock(paused bool) { m.state.ClockPaused = paused }

// ClockPaused reports whether PauseClock holds the clock.
func (m *Match) ClockPaused() bool { return m.state.ClockPaused }

// TakeBack notes that later moves may have been lost, as by a restore. The clock then waits for the next one.
func (m *Match) TakeBack() { m.state.TakenBack = m.Live() }

// TakenBack reports whether nobody has moved since TakeBack.
func (m *Match) TakenBack() bool { return m.state.TakenBack }

// Claimable reports whether the game, which has no clock, can be claimed if this turn takes too long.
func (m *Match) Claimable() bool {
	return m.Rated() && m.Clock() == 0 && m.Phase() == Playing && !m.TakenBack() && m.BothMoved()
}

// allowance gives the time for the present wait, or 0 for any.
func (m *Match) allowance() time.Duration {
	if m.Claimable() {
		return claimAfter
	}
	return m.Clock()
}

// Deadline gives when the player to move forfeits, or can be claimed against.
func (m *Match) Deadline() time.Time { return m.Since().Add(m.allowance()) }

// WarningFired reports whether this wait has come as far as its warning.
func (m *Match) WarningFired() bool { return m.state.LastAlarm == Warning }

// Claim wins a Claimable game for the seat that waits, after the warning and the deadline.
func (m *Match) Claim(seat game.Seat, now time.Time) error {
	switch {
	case seat == m.Position().Turn():
		return YourTurn
	case !m.Claimable() || !m.WarningFired() || now.Before(m.Deadline()):
		return TooSoon
	}
	m.end(Outcome{Reason: TimedOut, Won: true, Winner: seat}, now)
	return nil
}

// timed reports whether the present wait has a deadline.
func (m *Match) timed() bool {
	return m.allowance() > 0 && !m.ClockPaused() && !m.TakenBack() && !m.CPUToMove()
}

// Since gives when the present wait began, or when the match ended.
func (m *Match) Since() time.Time { return time.UnixMilli(m.state.Since) }

// Grace gives the time between the warning and the forfeit.
func (m *Match) Grace() time.Duration { return min(m.allowance()/3, longestGrace) }

// CreditDowntime gives back time in which nobody could move, though never more than has passed.
func (m *Match) CreditDowntime(lost time.Duration, now time.Time) {
	if m.Phase() != Ended && lost > 0 {
		m.state.Since = max(m.state.Since, min(m.state.Since+lost.Milliseconds(), now.UnixMilli()))
	}
}

// RestartWait has a wait that is dated in the future begin now.
func (m *Match) RestartWait(now time.Time) { m.state.Since = min(m.state.Since, now.UnixMilli()) }

// RestartClock gives the player to move their whole time from now, and their alarms again.
func (m *Match) RestartClock(now time.Time) {
	m.state.Since, m.state.LastAlarm, m.state.ClockPaused = now.UnixMilli(), 0, false
}

// Warned starts the grace afresh, so that a late warning costs its player nothing.
func (m *Match) Warned(now time.Time) {
	if m.WarningFired() && m.timed() {
		m.CreditDowntime(now.Sub(m.Since())-(m.allowance()-m.Grace()), now)
	}
}

// NextAlarm gives the next alarm and when it is due. It is 0 once the match has ended.
func (m *Match) NextAlarm() (Alarm, time.Time) {
	alarm, after := m.next()
	return alarm, m.Since().Add(after)
}

func (m *Match) next() (Alarm, time.Duration) {
	timed := m.timed()
	warnAfter := m.allowance() - m.Grace()
	switch {
	case m.Phase() == Ended:
		return 0, 0
	case m.Phase() == Challenged:
		return Lapse, m.state.Lifetime
	case m.Phase() == Playing && m.state.LastAlarm < Nudge && !m.solo() && (!timed || warnAfter > nudgeAfter):
		return Nudge, nudgeAfter
	case m.Phase() == Playing && m.state.LastAlarm < Warning && timed:
		return Warning, warnAfter
	case timed && m.Clock() > 0:
		return Lapse, m.Clock()
	default:
		return Lapse, shelveAfter
	}
}

// FireAlarm acts on the next alarm if it is due, and gives it, or 0.
func (m *Match) FireAlarm(now time.Time) Alarm {
	alarm, due := m.NextAlarm()
	if alarm == 0 || now.Before(due) {
		return 0
	}
	m.state.LastAlarm = alarm
	m.Warned(now)
	if alarm == Lapse {
		m.lapse(now)
	}
	return alarm
}

// BothMoved reports whether each player has sown. Until then, running out of time cancels the match.
func (m *Match) BothMoved() bool { return m.HasMoved(game.South) && m.HasMoved(game.North) }

// HasMoved reports whether a seat has sown.
func (m *Match) HasMoved(seat game.Seat) bool {
	for ply := range m.Plies() {
		if m.game.Mover(ply) == seat {
			return true
		}
	}
	return false
}

func (m *Match) lapse(now time.Time) {
	switch {
	case m.Phase() == Challenged:
		m.end(Outcome{Reason: Expired}, now)
	case !m.timed() || m.Clock() == 0:
		m.end(Outcome{Reason: Shelved}, now)
	case m.Phase() == Paused:
		m.startRound(now)
	case !m.BothMoved():
		m.end(Outcome{Reason: Unstarted}, now)
	default:
		m.end(Outcome{Reason: TimedOut, Won: true, Winner: m.Position().Turn().Other()}, now)
	}
}

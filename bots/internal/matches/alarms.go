package matches

import (
	"time"

	"mancala/bots/internal/chat"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// FireAlarm acts on a match's alarm, if one is due. A nudge or warning is left on the boards, to be sent.
func FireAlarm(d *Draft) {
	m := d.Match
	awaitWarning(d)
	alarm := m.FireAlarm(d.Now)
	d.Hidden = alarm == 0
	for i := range d.Boards {
		if b := &d.Boards[i]; (alarm == match.Nudge || alarm == match.Warning) && b.Serves[m.Position().Turn()] {
			b.Alarm = alarm
		}
	}
}

// awaitWarning keeps a player from losing on time before their warning has arrived.
func awaitWarning(d *Draft) {
	for _, b := range d.Boards {
		if b.Alarm == match.Warning {
			d.Match.Warned(d.Now)
		}
	}
}

// Claim gives a game with no clock to the seat that has been kept waiting.
func Claim(d *Draft, seat game.Seat) error {
	awaitWarning(d)
	return d.Match.Claim(seat, d.Now)
}

// Overdue reports whether a player's time has run out, and if so when, and on which platform they play.
func Overdue(d *Draft) (platform chat.PlatformID, deadline time.Time, overdue bool) {
	m := d.Match
	alarm, deadline := m.NextAlarm()
	if alarm != match.Lapse || d.Now.Before(deadline) || m.Phase() != match.Playing || m.Clock() == 0 || m.ClockPaused() {
		return "", deadline, false
	}
	for _, b := range d.Boards {
		if b.Serves[m.Position().Turn()] {
			return b.Place.Platform, deadline, b.Alarm != match.Warning
		}
	}
	return "", deadline, false
}

// StartClock notes that a board shows its game at last. If the player to move uses it, their time starts now.
// They cannot have forfeited yet: that takes a warning, which is sent only after the board has been tried.
func StartClock(d *Draft, b *store.Board) {
	m := d.Match
	if b.Unseen = false; !m.Live() || !b.Serves[m.Position().Turn()] {
		return
	}
	// The board was drawn with the old deadline. A small difference is not worth an edit.
	d.Hidden = !m.ClockPaused() && d.Now.Sub(m.Since()) < min(m.Clock()/20, time.Minute)
	b.Alarm = 0
	m.RestartClock(d.Now)
}

// AlarmReport says how a board's nudge or warning went.
type AlarmReport struct {
	Board    int
	Alarm    match.Alarm
	Revision match.Revision
	// Reached is false if the board's place is out of reach.
	Reached bool
}

// AlarmSent clears a board's alarm. Someone whose own side's chat has shut the bot out counts as
// warned. Where a chat of both players has, the clock waits and the warning stays, to be tried again.
func (s *Service) AlarmSent(id match.ID, report AlarmReport) error {
	return s.Update(id, func(d *Draft) error {
		m, b := d.Match, &d.Boards[report.Board]
		// A chat that has lost its board in mid-game is one that has yet to let a new bot in.
		blocked := (b.Place.Direct || !d.BelongsTo(b.Place.Space)) && (b.Message != "" || b.Unseen || d.Tournament != 0)
		pause := report.Alarm == match.Warning && !report.Reached && !blocked && m.Clock() > 0
		if b.Alarm != report.Alarm || m.Revision() != report.Revision || pause && m.ClockPaused() {
			return ErrUnchanged
		}
		d.Hidden = pause == m.ClockPaused()
		if m.PauseClock(pause); !pause {
			b.Alarm = 0
			m.Warned(d.Now)
		}
		return nil
	})
}

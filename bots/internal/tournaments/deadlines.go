package tournaments

import (
	"errors"
	"time"

	"mancala/bots/internal/matches"
	"mancala/game/match"
	"mancala/game/tournament"
	"mancala/store"
)

// onTime is how late a tournament may start after a restart, without waiting for the clock to prove right.
const onTime = time.Hour

// Sweep closes the sign-ups whose time has come, and does what a crash or a stopped platform left undone.
func (s *Service) Sweep() error {
	var due []store.TournamentID
	err := s.Store.View(func(tx *store.Tx) error { due = tx.DueTournaments(s.Now()); return nil })
	for _, id := range due {
		// A tournament that is damaged has nothing to do.
		t, unread := s.Matches.Tournament(id)
		if unread != nil || !s.canStartGames(t) || t.Wake == t.Closes && !s.mayClose(t) {
			continue
		}
		err = errors.Join(err, s.Update(s.Store.Update, id, func(_ *store.Tx, t *store.Tournament) error {
			if t.State.Phase() != tournament.SignUp || !s.mayClose(t) || t.Scheduled && t.State.Start() == nil {
				return nil
			}
			return t.State.Cancel(match.Player{})
		}))
	}
	return err
}

// canStartGames reports whether a tournament's platform is running. Only it can say where a game's boards go.
func (s *Service) canStartGames(t *store.Tournament) bool {
	return s.Platforms[t.Card.Place.Platform] != nil
}

// nextWake gives when Sweep should look at a tournament.
func nextWake(t *store.Tournament, now time.Time) int64 {
	switch {
	case len(t.State.Abandoned()) > 0, len(t.State.Due()) > 0:
		return now.UnixMilli()
	case t.State.Phase() == tournament.SignUp:
		return t.Closes
	}
	return 0
}

// mayClose reports whether sign-up is over. If the bot has started or the clock has jumped since the tournament was
// made, that may only seem so. Until the clock can be trusted, it then starts only about on time, and is never cancelled.
func (s *Service) mayClose(t *store.Tournament) bool {
	late := s.Now().Sub(time.UnixMilli(t.Closes))
	steadySince, trusted := s.Matches.Steady()
	sameClock := !matches.Made(match.ID(t.ID)).Before(steadySince.Truncate(time.Millisecond))
	return late >= 0 && (trusted || sameClock || t.Scheduled && len(t.State.Entrants()) > 1 && late < onTime)
}

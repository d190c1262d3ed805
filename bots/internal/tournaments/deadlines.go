package tournaments

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"time"

	"mancala/bots/internal/matches"
	"mancala/bots/internal/setup"
	"mancala/game/match"
	"mancala/game/tournament"
	"mancala/store"
)

const (
	// onTime is how late a tournament or a stage may start after a restart, without waiting for the clock to prove right.
	onTime = time.Hour
	// notice is how long before the start its players are reminded.
	notice = 15 * time.Minute
	// maxUnattended is how many lapsed sign-ups in a row stop a tournament from repeating.
	maxUnattended = 2
)

// Sweep sends the reminders, starts and stages whose time has come, and does what a crash or a stopped platform left undone.
func (s *Service) Sweep() error {
	due, err := store.Read(s.Store, func(tx *store.Tx) []store.TournamentID { return tx.DueTournaments(s.Now()) })
	for _, id := range due {
		// A tournament that is damaged has nothing to do.
		t, unread := s.Matches.Tournament(id)
		if unread != nil || !s.canStartGames(t) || t.Wake == deadline(t) && !s.isDue(t) {
			continue
		}
		var remind bool
		failed := s.Update(s.Store.Update, id, func(tx *store.Tx, stored *store.Tournament) (err error) {
			if t, remind = stored, false; s.isDue(t) {
				remind, err = s.meetDeadline(tx, t)
			}
			return err
		})
		if err = errors.Join(err, failed); failed == nil && remind {
			s.Jobs.Go(func() { s.Jobs.Report(errors.Join(s.RetireBanned(id), s.Remind(id)), "reminding players") })
		}
	}
	return err
}

// meetDeadline does what is due, and reports whether that includes a reminder.
func (s *Service) meetDeadline(tx *store.Tx, t *store.Tournament) (remind bool, err error) {
	switch late := s.Now().Sub(time.UnixMilli(t.Closes)); {
	case t.State.Phase() == tournament.Running:
		s.openStage(tx, t)
	case late < 0:
		t.Remind = false
		return true, nil
	case lapses(t):
		return false, t.State.Cancel(match.Player{})
	case late >= onTime:
		// Nobody is still waiting, so they get notice before their clocks run.
		t.Closes, t.Remind = s.Now().Add(notice).UnixMilli(), false
		return true, nil
	default:
		if err = s.Start(tx, t); errors.Is(err, errTooMany) {
			Schedule(t, s.next(tx, t, t.Every), s.Now())
			return false, nil
		}
	}
	return false, err
}

// lapses reports whether a tournament is cancelled when its sign-up closes.
func lapses(t *store.Tournament) bool { return !t.Scheduled || len(t.State.Entrants()) < 2 }

// Schedule sets when a tournament starts, with a reminder if that is far enough off.
func Schedule(t *store.Tournament, start, now time.Time) {
	t.Closes, t.Scheduled, t.Remind = start.UnixMilli(), true, start.Sub(now) > notice
	t.Anchor = cmp.Or(t.Anchor, t.Closes)
}

// errTooMany keeps the tournaments that one repeats from piling up.
const errTooMany tournament.Refusal = "too-many"

// Start begins play.
func (s *Service) Start(tx *store.Tx, t *store.Tournament) error {
	if t.Every > 0 && Organised(tx, t) >= MaxOpen-1 {
		return errTooMany
	}
	t.Anchor, t.Secret = cmp.Or(t.Anchor, s.Now().UnixMilli()), rand.Uint64()
	if t.Pace > 0 && t.State.Phase() == tournament.SignUp {
		s.openStage(tx, t)
	}
	return t.State.Start()
}

// openStage lets a paced league play one more stage, however many periods the bot has missed.
func (s *Service) openStage(tx *store.Tx, t *store.Tournament) {
	t.State.OpenThrough(t.State.OpenStages() + 1)
	if t.NextStage = 0; t.State.OpenStages() < t.State.Stages() {
		t.NextStage = s.next(tx, t, t.Pace).UnixMilli()
	}
}

// next gives the end of the period that a tournament is in. One that was started early is in that of its planned start.
func (s *Service) next(tx *store.Tx, t *store.Tournament, period time.Duration) time.Time {
	zone, _ := setup.ParseZone(tx.Settings(t.Card.Place.Space).TimeZone)
	after := s.Now()
	if t.Scheduled {
		after = time.UnixMilli(max(after.UnixMilli(), t.Closes))
	}
	return setup.Repeat(time.UnixMilli(t.Anchor).In(zone), period, after)
}

// repeat opens sign-up for the next, if a tournament that repeats has just started or lapsed.
func (s *Service) repeat(b *matches.Batch, t *store.Tournament) error {
	if t.Every == 0 || t.State.Phase() == tournament.SignUp {
		return nil
	}
	state, err := tournament.New(t.State.Terms())
	next := &store.Tournament{
		ID: store.TournamentID(s.Matches.NewID()), State: state, Name: t.Name, Organiser: t.Organiser, Rules: t.Rules, Clock: t.Clock, Rated: t.Rated,
		Every: t.Every, Pace: t.Pace, Erased: store.Erased{Salt: t.Erased.Salt, Organiser: t.Erased.Organiser},
		Card: store.Card{Place: t.Card.Place, Bot: t.Card.Bot, Language: t.Card.Language},
	}
	if t.Every = 0; t.State.Stage() == 0 {
		next.Unattended = t.Unattended + 1
	}
	if err != nil || t.State.CancelledBy().ID != "" || next.Unattended >= maxUnattended || t.Anchor == 0 {
		return err
	}
	Schedule(next, s.next(b.Tx, t, next.Every), s.Now())
	return s.Save(b, next, nil)
}

// canStartGames reports whether a tournament's platform is running. Only it can say where a game's boards go.
func (s *Service) canStartGames(t *store.Tournament) bool {
	return s.Platforms[t.Card.Place.Platform] != nil
}

// nextWake gives when Sweep should look at a tournament.
func nextWake(t *store.Tournament, now time.Time) int64 {
	if len(t.State.Abandoned()) > 0 || len(t.State.Due()) > 0 {
		return now.UnixMilli()
	}
	return deadline(t)
}

// deadline gives when a tournament's reminder, start or next stage is due, or 0.
func deadline(t *store.Tournament) int64 {
	switch phase := t.State.Phase(); {
	case phase == tournament.Running:
		return t.NextStage
	case phase != tournament.SignUp:
		return 0
	case t.Remind:
		return t.Closes - notice.Milliseconds()
	}
	return t.Closes
}

// isDue reports whether the deadline has come. If the bot has started or the clock has jumped since the tournament was
// made, that may only seem so. Until the clock can be trusted, it then acts only about on time, and cancels nothing.
func (s *Service) isDue(t *store.Tournament) bool {
	due := deadline(t)
	if t.State.Phase() == tournament.SignUp && s.Now().UnixMilli() >= t.Closes {
		due = t.Closes // too late to remind
	}
	late := s.Now().Sub(time.UnixMilli(due))
	steadySince, trusted := s.Matches.Steady()
	sameClock := !matches.Made(match.ID(t.ID)).Before(steadySince.Truncate(time.Millisecond))
	cancels := due == t.Closes && lapses(t)
	return due != 0 && late >= 0 && (trusted || sameClock || !cancels && late < onTime)
}

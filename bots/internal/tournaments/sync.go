package tournaments

import (
	"errors"
	"fmt"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/delivery"
	"mancala/bots/internal/jobs"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/view"
	"mancala/game/match"
	"mancala/game/tournament"
	"mancala/store"
)

// How long a card waits to be tried again, after a passing fault and in a place that is out of reach.
const (
	retryAfter            = 30 * time.Second
	retryUnreachableAfter = time.Hour
)

// resultLasts is how long after its end a tournament's result is still worth posting.
const resultLasts = 7 * 24 * time.Hour

// onTime is how late a tournament may start after a restart, without waiting for the clock to prove right.
const onTime = time.Hour

// Sweep starts the tournaments whose time has come, and takes up the cards that a crash or a failure left behind.
func (s *Service) Sweep() error {
	var due []store.TournamentID
	err := s.Store.View(func(tx *store.Tx) error { due = tx.DueTournaments(s.Now()); return nil })
	for _, id := range due {
		if _, busy := s.syncing.LoadOrStore(id, true); !busy {
			s.Jobs.Enqueue(cardQueue(id), func() {
				defer s.syncing.Delete(id)
				// A job ahead in the queue may have shown it since.
				if t, err := s.Get(id); err == nil && t.Wake != 0 && t.Wake <= s.Now().UnixMilli() && (t.Wake != t.Closes || s.mayClose(t)) {
					s.sync(t, nil)
				}
			})
		}
	}
	return err
}

func cardQueue(id store.TournamentID) jobs.Queue {
	return jobs.Queue{Name: fmt.Sprint("tournament ", id)}
}

// Show brings a tournament's games and card up to date, without waiting. A reply is answered with the card as a new message.
func (s *Service) Show(id store.TournamentID, reply chat.Reply) {
	// Boards must not wait behind a slow card.
	s.Jobs.Go(func() {
		if t, err := s.Get(id); err == nil {
			s.Jobs.Report(s.tendGames(t), "tending a tournament's games")
		}
	})
	if reply != nil || s.Jobs.Waiting(cardQueue(id)) == 0 {
		s.Jobs.Enqueue(cardQueue(id), func() {
			// A tournament that is gone or damaged has nothing to show.
			if t, err := s.Get(id); err == nil {
				s.sync(t, reply)
			}
		})
	}
}

func (s *Service) sync(t *store.Tournament, reply chat.Reply) {
	if s.Platforms[chat.PlatformID(t.Card.Place.Platform)] == nil {
		return
	}
	var err error
	if t.State.Phase() == tournament.SignUp && s.mayClose(t) || len(t.State.Due()) > 0 {
		if err = s.Update(s.Store.Update, t.ID, closeSignUp); err == nil {
			t, err = s.Get(t.ID)
		}
	}
	if err == nil {
		err = errors.Join(s.tendGames(t), s.showCard(t, reply))
	}
	if !errors.Is(err, store.ErrNotSaved) {
		s.Jobs.Report(err, "showing a tournament")
	}
}

// mayClose reports whether sign-up is over. If the bot has started or the clock has jumped since the tournament was
// made, that may only seem so. Until the clock can be trusted, it then starts only about on time, and is never cancelled.
func (s *Service) mayClose(t *store.Tournament) bool {
	late := s.Now().Sub(time.UnixMilli(t.Closes))
	steadySince, trusted := s.Matches.Steady()
	sameClock := !matches.Made(match.ID(t.ID)).Before(steadySince.Truncate(time.Millisecond))
	return late >= 0 && (trusted || sameClock || t.Scheduled && len(t.State.Entrants()) > 1 && late < onTime)
}

func closeSignUp(_ *store.Tx, t *store.Tournament) error {
	if t.State.Phase() != tournament.SignUp || t.Scheduled && t.State.Start() == nil {
		return nil
	}
	return t.State.Cancel()
}

// showCard delivers the card and, at the end, the result. It then notes when the tournament next needs a look.
func (s *Service) showCard(t *store.Tournament, reply chat.Reply) error {
	place, card := delivery.ChatPlace(t.Card.Place), t.Card
	var settings store.Settings
	if err := s.Store.View(func(tx *store.Tx) error { settings = tx.Settings(card.Place.Space); return nil }); err != nil {
		return err
	}
	p := s.Views.Renderer(place.Platform, chat.Language(settings.Language), chat.Language(card.Language))
	if p.Can = place.Can; card.Bot != match.PlayerID(p.Bot.ID) {
		card.Message, card.Bot = "", match.PlayerID(p.Bot.ID)
	}
	page := func(p view.Renderer) chat.View {
		// As with a board, only the newest state is worth sending.
		if newest, err := s.Get(t.ID); err == nil {
			t = newest
		}
		return cardView(p, t)
	}
	posted, failure := s.Sender.Show(place, chat.MessageID(card.Message), reply, p, page)
	card.Message = store.MessageID(posted)
	if failure == nil && t.State.Phase() == tournament.Finished && !card.Announced {
		_, failure = s.Sender.Show(place, "", nil, p, func(p view.Renderer) chat.View { return resultView(p, t) })
		card.Announced = failure == nil
	}
	if moved, ok := errors.AsType[*chat.MovedError](failure); ok {
		to := delivery.StoredPlace(moved.To)
		return errors.Join(s.Matches.MoveRoom(card.Place, to), s.MoveRoom(card.Place, to, t.ID))
	}
	s.Sender.LogFailure(failure)
	return s.Store.Update(func(tx *store.Tx) error {
		stored, err := tx.Tournament(t.ID)
		if err != nil || stored.Card.Place.Room != card.Place.Room {
			return nil
		}
		stored.Card.Message, stored.Card.Bot, stored.Card.Announced = card.Message, card.Bot, card.Announced
		if stored.Edition == t.Edition {
			stored.Wake = s.nextWake(stored, failure)
		}
		return tx.PutTournament(stored)
	})
}

func (s *Service) nextWake(t *store.Tournament, failure error) int64 {
	var wake int64
	switch {
	case t.Ended != 0 && s.Now().Sub(time.UnixMilli(t.Ended)) > resultLasts:
	case errors.Is(failure, chat.ErrUnreachable):
		wake = s.Now().Add(retryUnreachableAfter).UnixMilli()
	case failure != nil:
		wake = s.Now().Add(retryAfter).UnixMilli()
	}
	if t.State.Phase() == tournament.SignUp && (wake == 0 || t.Closes < wake) {
		return t.Closes
	}
	return wake
}

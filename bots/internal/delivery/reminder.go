package delivery

import (
	"slices"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/tournamentview"
	"mancala/game/match"
	"mancala/store"
)

// mentionsPerMessage keeps a reminder to one screen.
const mentionsPerMessage = 16

// Remind tells a chat that its tournament is about to start, and each player where their boards will come.
// It is tried once: a late reminder is worse than none.
func (l *Loop) Remind(id store.TournamentID) error {
	return l.store.View(func(tx *store.Tx) error {
		t, err := tx.Tournament(id)
		if err != nil {
			return err
		}
		home, settings := t.Card.Place, tx.Settings(t.Card.Place.Space)
		post := func(place chat.Place, language chat.Language, mentioned []match.Player) {
			l.jobs.Go(func() {
				p := l.views.Renderer(home.Platform, language, t.Card.Language)
				_, err := l.Show(place, "", nil, p, view.Fixed(tournamentview.Reminder(p, t, place.Direct, mentioned)))
				l.LogFailure(err)
			})
		}
		var mentioned []match.Player
		for _, e := range t.State.Entrants() {
			switch direct, private := l.platforms[home.Platform].Direct(e.Player.ID); {
			case tx.RefusesPings(e.Player):
			case private:
				post(direct, tx.Profile(e.Player.ID).Language, nil)
			case !settings.NoPings:
				mentioned = append(mentioned, e.Player)
			}
		}
		if mentioned == nil {
			post(home, settings.Language, nil)
		}
		for some := range slices.Chunk(mentioned, mentionsPerMessage) {
			post(home, settings.Language, some)
		}
		return nil
	})
}

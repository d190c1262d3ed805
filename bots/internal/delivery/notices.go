package delivery

import (
	"slices"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/tournamentview"
	"mancala/game/tournament"
	"mancala/store"
)

// maxTold is how many players one message names.
const maxTold = 16

// announce tells a new stage's byes or the final result, and notes on the card that it has.
func (l *Loop) announce(p view.Renderer, t *store.Tournament, shown *store.Card) error {
	var players []tournament.Entrant
	switch phase, stage := t.State.Phase(), t.State.Stage(); {
	case phase == tournament.Running && shown.ByesTold < stage:
		for _, pairing := range t.State.Pairings(stage) {
			if pairing.Reason == tournament.Bye && pairing.Winner() != 0 {
				players = append(players, t.State.Entrants()[pairing.Winner()-1])
			}
		}
		l.tell(t, players, tournamentview.Byes)
		shown.ByesTold = stage
	case phase == tournament.Finished && !shown.Announced:
		if _, err := l.Show(shown.Place, "", nil, p, func(p view.Renderer) chat.View { return tournamentview.Result(p, t) }); err != nil {
			return err
		}
		for _, row := range t.State.Champions() {
			if row.WonByPlay {
				players = append(players, row.Entrant)
			}
		}
		l.tell(t, players, tournamentview.Titles)
		shown.Announced = true
	}
	return nil
}

// Remind tells a chat, and those of its players who take pings, that a tournament is about to start.
func (l *Loop) Remind(id store.TournamentID) error {
	t, err := l.matches.Tournament(id)
	if err != nil {
		return err
	}
	players := slices.DeleteFunc(t.State.Entrants(), func(e tournament.Entrant) bool { return l.profileOf(e.Player).NoPings })
	if inChat := l.tell(t, players, tournamentview.Reminder); !inChat {
		l.Notify(t, func(p view.Renderer) chat.View { return tournamentview.Reminder(p, t, nil, false) })
	}
	return nil
}

// Notify puts a message under a tournament's card. It tries once.
func (l *Loop) Notify(t *store.Tournament, page view.Page) {
	_, err := l.Show(t.Card.Place, "", nil, l.cardRenderer(t.Card), page)
	l.LogFailure(err)
}

// tell gives players a notice where their boards go: in each one's direct chat, or else under the card, which it reports.
// It tries once, since the card shows the same and a retry would tell the others twice.
func (l *Loop) tell(t *store.Tournament, players []tournament.Entrant, notice tournamentview.Notice) (inChat bool) {
	var here []tournament.Entrant
	for _, e := range slices.DeleteFunc(players, func(e tournament.Entrant) bool { return e.Player.ID == "" }) {
		if direct, ok := l.platforms[t.Card.Place.Platform].Direct(e.Player.ID); ok {
			p := l.views.Renderer(direct.Platform, l.profileOf(e.Player).Language, t.Card.Language)
			_, err := l.Show(direct, "", nil, p, view.Fixed(notice(p, t, []tournament.Entrant{e}, true)))
			l.LogFailure(err)
		} else {
			here = append(here, e)
		}
	}
	settings := l.settingsOf(t.Card.Place)
	for some := range slices.Chunk(here, maxTold) {
		l.Notify(t, func(p view.Renderer) chat.View {
			v := notice(p, t, some, false)
			for _, e := range some {
				if !settings.NoPings && !l.profileOf(e.Player).NoPings {
					v.Ping = append(v.Ping, chat.Person{ID: e.Player.ID, Name: e.Player.Name})
				}
			}
			return v
		})
	}
	return here != nil
}

package delivery

import (
	"cmp"
	"errors"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/tournamentview"
	"mancala/game/match"
	"mancala/store"
)

// resultLasts is how long after its end a tournament's result is still worth posting.
const resultLasts = 7 * 24 * time.Hour

// card is a tournament as the Loop's subject.
type card struct{ *store.Tournament }

// TournamentCommitted takes a tournament's newest state, and starts to show it.
func (l *Loop) TournamentCommitted(t *store.Tournament) { l.take(match.ID(t.ID), card{t}, true) }

func (c card) edition() store.Edition { return c.Edition }

func (card) messages() int { return 1 }

func (c card) answer(asker Asker) answer {
	repost := asker.Repost == match.ID(c.ID)
	return answer{repost: repost, edits: !repost && asker.Pressed != "" && c.Card.Message == asker.Pressed}
}

// outcome keeps trying a chat that is out of reach, since nothing says when the bot may post there again.
func (c card) outcome(worst result, now time.Time) result {
	switch {
	case c.Ended != 0 && now.Sub(time.UnixMilli(c.Ended)) > resultLasts:
		return delivered
	case worst == unreachable:
		return failed
	}
	return worst
}

func (c card) attempt(l *Loop, _ *subjectSync, _ int, reply chat.Reply) func() result {
	return func() result {
		if l.platforms[c.Card.Place.Platform] == nil {
			return suspended
		}
		return l.resultOf(l.showCard(c.ID, reply))
	}
}

// cardRenderer writes in the language that the chat has set, else in the card's own.
func (l *Loop) cardRenderer(c store.Card) view.Renderer {
	return l.views.Renderer(c.Place.Platform, l.settingsOf(c.Place).Language, c.Language)
}

// showCard delivers a tournament's card and its announcements.
func (l *Loop) showCard(id store.TournamentID, reply chat.Reply) error {
	// Which message shows it changes with no new edition, so that is read afresh.
	t, err := l.matches.Tournament(id)
	if err != nil {
		return errObsolete
	}
	shown, place := t.Card, t.Card.Place
	p := l.cardRenderer(shown)
	if p.Can = place.Can; shown.Bot != p.Bot.ID {
		shown.Message, shown.Bot = "", p.Bot.ID
	}
	posted, failure := l.Show(place, shown.Message, reply, p, func(p view.Renderer) chat.View {
		newest, _ := l.matches.Tournament(id) // the edit may have waited for its turn
		return tournamentview.Card(p, cmp.Or(newest, t))
	})
	if shown.Message = posted; failure == nil {
		failure = l.announce(p, t, &shown)
	}
	if moved, ok := errors.AsType[*chat.MovedError](failure); ok {
		return l.matches.MoveRoom(shown.Place, moved.To, match.ID(id))
	}
	if shown == t.Card {
		return failure
	}
	return errors.Join(failure, l.store.Update(func(tx *store.Tx) error {
		stored, err := tx.Tournament(id)
		if err != nil || stored.Card.Place.Room != shown.Place.Room {
			return nil
		}
		stored.Card.Message, stored.Card.Bot, stored.Card.ByesTold = shown.Message, shown.Bot, shown.ByesTold
		// A result that was corrected meanwhile has yet to be announced.
		stored.Card.Announced = shown.Announced && stored.Ended == t.Ended
		return tx.PutTournament(stored)
	}))
}

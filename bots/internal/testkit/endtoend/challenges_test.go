//go:build unix

package endtoend

import (
	"maps"
	"slices"

	"mancala/bots/internal/button"
	"mancala/bots/internal/testkit/standin"
	"mancala/game/match"
	"mancala/store"
)

// trackChallenges notes a challenge or invitation that is posted, and one that is closed. A kill between posting
// a card and saving its ID leaves one that the bot cannot know of, so closing any one of a match's cards is enough.
func (t *session) trackChallenges(room standin.Room, m standin.Message) {
	if t.challenges == nil {
		return
	}
	b, ok := boardIn(room, m)
	if ok && b.match > t.board.match {
		t.forgetDeletedChallenge()
	}
	if !ok || !hasButton(m, button.Cancel) {
		maps.DeleteFunc(t.challenges, func(_ match.ID, cards []board) bool {
			return slices.ContainsFunc(cards, func(card board) bool { return card.is(room, m.ID) })
		})
	} else if b.compare(t.board.version) >= 0 {
		t.challenges[b.match] = append(t.challenges[b.match], b)
	}
}

// forgetDeletedChallenge counts a deleted card as closed. It looks only at the present match, since a stand-in under load drops old messages.
func (t *session) forgetDeletedChallenge() {
	for _, card := range t.challenges[t.board.match] {
		if !slices.ContainsFunc(t.platform.Messages(t.challenger, card.room), func(m standin.Message) bool { return m.ID == card.ID }) {
			delete(t.challenges, card.match)
		}
	}
}

// forgetUnsavedInvitations runs after a kill. Unlike a press, /join does not tell the bot which message the invitation was.
func (c *crowd) forgetUnsavedInvitations(tx *store.Tx) {
	c.each(func(t *session) {
		t.forgetDeletedChallenge()
		maps.DeleteFunc(t.challenges, func(id match.ID, _ []board) bool {
			rec, err := tx.Match(id)
			return err == nil && t.invited && rec.Boards[0].Message == "" && rec.Boards[0].Challenge == ""
		})
	})
}

// awaitClosedChallenges returns once no challenge or invitation that has been taken is still on offer.
func (c *crowd) awaitClosedChallenges() {
	c.t.Helper()
	defer c.each(func(t *session) {
		if c.t.Failed() && len(t.challenges) > 0 {
			c.t.Logf("on offer: %+v", t.challenges)
		}
	})
	c.await("used challenges to close", func(t *session) bool {
		t.forgetDeletedChallenge()
		for _, cards := range t.challenges {
			if cards[0].version != t.board.version {
				return false
			}
		}
		return true
	})
}

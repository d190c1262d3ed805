package tournaments

import (
	"cmp"
	"errors"
	"math/rand/v2"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/game"
	"mancala/game/match"
	"mancala/game/tournament"
	"mancala/store"
)

// startGame makes the match of a game that is due.
func (s *Service) startGame(b *matches.Batch, t *store.Tournament, g tournament.Game, ended *store.SavedMatch) error {
	rules, err := game.ParseRules(t.Rules)
	if err != nil {
		return err
	}
	// The same seed deals each two games of a pairing alike, so that a random board is played from both sides.
	deal := rand.New(rand.NewPCG(uint64(t.ID), uint64(g.Pairing)<<32|uint64(g.Ordinal-1)/2))
	d := s.Matches.Create(match.Terms{
		Start: rules.Deal(g.Starter, deal), Challenger: g.Players[game.South], Opponent: g.Players[game.North], Clock: t.Clock, Rated: t.Rated,
	}, s.boardsFor(b.Tx, t, g, ended)...)
	d.Tournament, d.Home = t.ID, t.Card.Place
	if d.Boards[0].Place.Direct && isFinal(t, g) {
		d.Copy = store.Board{Place: d.Home, Language: t.Card.Language}
	}
	p := pairing(t, g.Stage, g.Pairing)
	d.Series = store.Series{Games: t.State.Terms().Games, Played: g.Ordinal - 1, Wins: p.Wins, Pairing: p, Name: t.Name}
	if err := errors.Join(d.Match.Accept(g.Players[game.North], d.Now), t.State.Attach(g, d.Match.ID())); err != nil {
		return err
	}
	b.Start(d)
	return nil
}

// isFinal reports whether a game is of a knockout's last pairing, or of the leaders' in the last of a Swiss's stages.
func isFinal(t *store.Tournament, g tournament.Game) bool {
	format := t.State.Terms().Format
	return (format == tournament.Knockout || format == tournament.Swiss && g.Stage > 1) &&
		g.Stage == t.State.Stages() && g.Pairing == t.State.Pairings(g.Stage)[0].ID
}

func pairing(t *store.Tournament, stage int, id tournament.PairingID) tournament.Pairing {
	for _, p := range t.State.Pairings(stage) {
		if p.ID == id {
			p.SettledBy = match.Player{} // a match keeps this copy, where erasure would not find it
			return p
		}
	}
	return tournament.Pairing{}
}

// boardsFor puts a game in its players' direct chats where the platform has the bot open those, else in a thread if it may, else under the card.
func (s *Service) boardsFor(tx *store.Tx, t *store.Tournament, g tournament.Game, ended *store.SavedMatch) []store.Board {
	both, home := [2]bool{true, true}, t.Card.Place
	var boards []store.Board
	for seat, player := range g.Players {
		profile := tx.Profile(player.ID)
		if place, ok := s.direct(home.Platform, player.ID); ok {
			b := store.Board{Place: place, Style: profile.Style, Language: cmp.Or(profile.Language, t.Card.Language)}
			b.Serves[seat] = true
			boards = append(boards, b)
		}
	}
	if boards != nil {
		return boards
	}
	b := store.Board{
		Place: home, Serves: both, Ping: both, Style: tx.Profile(g.Players[game.South].ID).Style, Language: t.Card.Language,
		Thread: home.Can.Has(chat.CanThread),
	}
	if ended != nil && g.Ordinal > 1 && ended.Match.Player(game.South).ID == g.Players[game.South].ID {
		b.Place, b.Thread = ended.Boards[0].Place, ended.Boards[0].Thread
	}
	return []store.Board{b}
}

func (s *Service) direct(platform chat.PlatformID, player chat.PersonID) (chat.Place, bool) {
	if p := s.Platforms[platform]; p != nil {
		return p.Direct(player)
	}
	return chat.Place{}, false
}

// endAbandoned ends the matches that no longer count.
func (s *Service) endAbandoned(t *store.Tournament) error {
	// Someone who has been erased is no longer among the entrants.
	stayed := map[chat.PersonID]bool{}
	for _, e := range t.State.Entrants() {
		stayed[e.Player.ID] = e.Status != tournament.Left
	}
	return s.Matches.UpdateAll(t.State.Abandoned(), func(d *matches.Draft) error {
		if !d.Match.Live() {
			return matches.ErrUnchanged
		}
		// Neither leaving nor conceding is a way out of a rated loss.
		settler := t.State.SettledBy(d.Series.Pairing.ID).ID
		for _, seat := range []game.Seat{game.South, game.North} {
			if id := d.Match.Player(seat).ID; !stayed[id] || id == settler {
				return d.Match.Resign(seat, d.Now)
			}
		}
		return d.Match.Abort(d.Now)
	})
}

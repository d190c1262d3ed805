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
	deal := rand.New(rand.NewPCG(uint64(t.ID)^t.Secret, uint64(g.Pairing)<<32|uint64(g.Ordinal-1)/2))
	d := s.Matches.Create(match.Terms{
		Start: rules.Deal(g.Starter, deal), Challenger: g.Players[game.South], Opponent: g.Players[game.North], Clock: t.Clock, Rated: t.Rated,
	}, s.boardsFor(b.Tx, t, g, ended)...)
	d.Tournament, d.Home = t.ID, t.Card.Place
	if d.Boards[0].Place.Direct && isFinal(t, g) {
		d.Copy = store.Board{Place: d.Home, Language: t.Card.Language}
	}
	p := pairingCopy(t, g.Pairing)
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

// pairingCopy gives a pairing for a match to keep. It names nobody, since erasure would not look there.
func pairingCopy(t *store.Tournament, id tournament.PairingID) tournament.Pairing {
	p := t.State.Pairing(id)
	p.SettledBy = match.Player{}
	return p
}

// boardsFor puts a game in its players' direct chats where the platform has the bot open those, else in a thread if it may, else under the card.
func (s *Service) boardsFor(tx *store.Tx, t *store.Tournament, g tournament.Game, ended *store.SavedMatch) []store.Board {
	both, home := [2]bool{true, true}, t.Card.Place
	var boards []store.Board
	for seat, player := range g.Players {
		profile := tx.Profile(player.ID)
		if place, ok := s.Platforms[home.Platform].Direct(player.ID); ok {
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

// endAbandoned ends the matches that no longer count.
func (s *Service) endAbandoned(t *store.Tournament) error {
	return s.Matches.UpdateAll(t.State.Abandoned(), func(d *matches.Draft) error {
		if !d.Match.Live() {
			return matches.ErrUnchanged
		}
		// Conceding is no way out of a rated loss, and nor is leaving, being erased or missing other games.
		settler := t.State.SettledBy(d.Series.Pairing.ID).ID
		for _, seat := range []game.Seat{game.South, game.North} {
			e := t.State.EntrantOf(d.Match.Player(seat).ID)
			if e.Number == 0 || e.Status == tournament.Left || e.Status == tournament.Absent || e.Player.ID == settler {
				return d.Match.Resign(seat, d.Now)
			}
		}
		return d.Match.Abort(d.Now)
	})
}

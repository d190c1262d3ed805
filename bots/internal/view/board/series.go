package board

import (
	"fmt"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/game/tournament"
	"mancala/render"
	"mancala/store"
)

// seriesLine says which game of a run this is, and how the earlier ones went.
func seriesLine(p view.Renderer, series store.Series) chat.Line {
	var line chat.Line
	if game := words.Int("game", series.Played+1); series.Games > max(1, series.Played) {
		line = p.Say("series.game-of", game, words.Int("games", series.Games))
	} else if series.Played > 0 {
		line = p.Say("series.game", game)
	}
	if series.Played > 0 {
		line = view.Join(" · ", line, view.Plain(bothSides(series.Wins)))
	}
	return line
}

// tournamentLine names a match's tournament and stage.
func tournamentLine(p view.Renderer, rec *store.SavedMatch) chat.Line {
	stage := words.Int("stage", rec.Series.Pairing.Stage)
	switch {
	case rec.Tournament == 0:
		return nil
	case rec.Series.Name == "":
		return p.Say("tournament.board", stage)
	}
	return p.Say("tournament.board-named", stage, words.Line("name", view.Quote(chat.Clip(rec.Series.Name, maxName))))
}

// bothSides gives a score with the colours that say whose is whose.
func bothSides(score [2]int) string {
	return fmt.Sprintf("%s %d–%d %s", render.Colour(game.South), score[game.South], score[game.North], render.Colour(game.North))
}

// seriesResult gives the running score after a game or, after the last, who takes the series and why.
func seriesResult(p view.Renderer, s State) chat.Line {
	pairing := s.Record.Series.Pairing
	pairing.SettledBy = s.SettledBy
	return view.Join(" · ", seriesVerdict(p, s.Record), p.PairingReason(pairing))
}

func seriesVerdict(p view.Renderer, rec *store.SavedMatch) chat.Line {
	series := rec.Series.After(rec.Match)
	wins, seeds, verdict := series.Wins, series.Seeds, tournament.Undecided
	switch pairing := series.Pairing; {
	case rec.Match.Phase() != match.Ended:
		return nil
	case rec.Tournament != 0 && (series.Games > 1 || pairing.Games > 1 || pairing.Reason != tournament.PlayedOut):
		wins, seeds, verdict = pairing.Wins, pairing.Seeds, pairing.Verdict
	case series.Games <= 1 && series.Played <= 1:
		return nil
	case series.Games > 0 && series.Played > 0 && !series.Unfinished():
		verdict = tournament.Lead(wins, seeds)
	}
	winner := game.South
	switch verdict {
	case tournament.Undecided:
		return p.Say("series.score", words.Text("score", bothSides(wins)))
	case tournament.Drawn:
		return p.Say("series.level")
	case tournament.BothLose:
		return p.Say("tournament.verdict.both-lose")
	case tournament.NorthWins:
		winner = game.North
	}
	key, score := words.Key("series.won"), wins
	if reason := series.Pairing.Reason; reason == tournament.Settled || reason == tournament.Forfeited {
		key = "series.awarded"
	} else if wins[game.South] == wins[game.North] && seeds[winner] > seeds[winner.Other()] {
		key, score = "series.won-on-seeds", seeds
	}
	return p.Say(key, words.Line("name", ShortNames(p, rec.Match)[winner]), words.Text("score", fmt.Sprintf("%d–%d", score[winner], score[winner.Other()])))
}

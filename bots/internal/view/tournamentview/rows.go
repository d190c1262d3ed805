package tournamentview

import (
	"fmt"
	"slices"
	"strings"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/game/tournament"
	"mancala/store"
)

// maxName is the most of a player's name that a row shows, in UTF-16 units.
const maxName = 16

// row is a line of a list, and whom it is about.
type row struct {
	line    chat.Line
	players [2]tournament.Number
}

// Name names a person briefly.
func Name(p view.Renderer, player match.Player) chat.Line {
	name := p.Name(player)
	name[0].Text = chat.Clip(name[0].Text, maxName)
	return name
}

// Names names the players, by Number. Those whose names read alike have their Number added.
func Names(p view.Renderer, t *store.Tournament) []chat.Line {
	names, count := []chat.Line{nil}, map[string]int{}
	for _, e := range t.State.Entrants() {
		names = append(names, Name(p, e.Player))
		count[strings.ToLower(names[e.Number].String())]++
	}
	for n, name := range names {
		if count[strings.ToLower(name.String())] > 1 {
			names[n] = view.Join(" ", name, view.Plain(fmt.Sprint("№", n)))
		}
	}
	return names
}

func pairingRows(p view.Renderer, t *store.Tournament, pairings []tournament.Pairing) (rows []row) {
	names := Names(p, t)
	for _, pairing := range pairings {
		rows = append(rows, row{PairingRow(p, names, pairing), pairing.Players})
	}
	return rows
}

// PairingRow gives a pairing's players, from their Names, and how it stands.
func PairingRow(p view.Renderer, names []chat.Line, pairing tournament.Pairing) chat.Line {
	south, north := names[pairing.Players[game.South]], names[pairing.Players[game.North]]
	score := fmt.Sprintf("%d–%d", pairing.Wins[game.South], pairing.Wins[game.North])
	if pairing.Wins[game.South] == pairing.Wins[game.North] && pairing.Seeds[game.South] != pairing.Seeds[game.North] {
		score += fmt.Sprintf(" (%d–%d)", pairing.Seeds[game.South], pairing.Seeds[game.North])
	}
	var verdict chat.Line
	switch pairing.Reason {
	case tournament.Bye:
		if pairing.Verdict == tournament.BothLose {
			return view.Plain("–")
		}
		return p.Say("tournament.bye", words.Line("name", slices.Concat(south, north)))
	case tournament.Forfeited, tournament.Settled:
		score = "–"
	}
	switch pairing.Verdict {
	case tournament.Undecided:
		south = view.Join(" ", view.Plain("⏳"), south)
	case tournament.SouthWins:
		south = view.Join(" ", view.Plain("✓"), south)
	case tournament.NorthWins:
		north = view.Join(" ", north, view.Plain("✓"))
	case tournament.Drawn:
		verdict = p.Say("tournament.verdict.drawn")
	case tournament.BothLose:
		verdict = p.Say("tournament.verdict.both-lose")
	}
	return view.Join(" · ", view.Join(" ", south, view.Plain(score), north), verdict, p.PairingReason(pairing))
}

// standingRows gives the table, with a legend for the tie-breaks that it shows. Before the start it lists who has joined.
func standingRows(p view.Renderer, t *store.Tournament) (rows []row, legend []chat.Line) {
	names, table, format := Names(p, t), t.State.Standings(), t.State.Terms().Format
	var tied, bySeeds chat.Line
	for i, s := range table {
		if t.State.Stage() == 0 {
			rows = append(rows, row{view.Numbered(i, names[s.Number]), [2]tournament.Number{s.Number}})
			continue
		}
		var tieBreaks chat.Line
		level := func(other tournament.Standing) bool { return other.Points == s.Points && other.TieBreak == s.TieBreak }
		if slices.ContainsFunc(table, func(other tournament.Standing) bool { return level(other) && other.SeedShare != s.SeedShare }) {
			tieBreaks, bySeeds = view.Plain(fmt.Sprintf("(%s, %d%%)", s.TieBreak, s.SeedShare)), p.Say("tournament.seed-share")
		} else if slices.ContainsFunc(table, func(other tournament.Standing) bool { return other.Points == s.Points && !level(other) }) {
			tieBreaks = view.Plain(fmt.Sprintf("(%s)", s.TieBreak))
		}
		if tieBreaks != nil {
			tied = p.Say(words.Key("tournament.tie-break").With(string(format)))
		}
		rows = append(rows, row{standingLine(p, names[s.Number], s, tieBreaks), [2]tournament.Number{s.Number}})
	}
	return rows, view.Lines(view.Join(" ", tied, bySeeds))
}

func standingLine(p view.Renderer, name chat.Line, s tournament.Standing, tieBreaks chat.Line) chat.Line {
	if s.Champion {
		name = view.Join(" ", view.Plain("🏆"), name)
	}
	var status chat.Line
	switch {
	case s.RemovedBy.ID != "":
		status = p.Say("tournament.removed-by", words.Line("name", Name(p, s.RemovedBy)))
	case s.Status == tournament.Removed:
		status = p.Say("tournament.removed")
	case s.Status != tournament.Active:
		status = p.Say("tournament.withdrawn")
	}
	return view.Join(" · ", view.Numbered(s.Place-1, name), view.Join(" ", view.Bold(s.Points.String()), tieBreaks), status)
}

// crosstableRows gives each player's results in stage order. Opponents go by their row, since places can be shared.
func crosstableRows(p view.Renderer, t *store.Tournament) (rows []row) {
	names, table := Names(p, t), t.State.Standings()
	rowOf, results := make([]string, len(names)), make([]string, len(names))
	for i, s := range table {
		rowOf[s.Number] = fmt.Sprint(i + 1)
	}
	for pairing, seat := range t.State.Results() {
		n := pairing.Players[seat]
		results[n] += " " + []string{"−", "=", "+"}[pairing.Verdict.Points(seat)] + rowOf[pairing.Players[seat.Other()]]
		if pairing.Reason != tournament.PlayedOut {
			results[n] += "°"
		}
	}
	for i, s := range table {
		line := view.Join(" · ", view.Numbered(i, names[s.Number]), view.Bold(s.Points.String()))
		rows = append(rows, row{slices.Concat(line, view.Plain(results[s.Number])), [2]tournament.Number{s.Number}})
	}
	return rows
}

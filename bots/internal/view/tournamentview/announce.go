package tournamentview

import (
	"slices"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game/tournament"
	"mancala/store"
)

// podium is how many places the final announcement names, as far as they fit. The card leads to the rest.
const podium = 3

// mentions lists some people, so that a view may ping them.
func mentions(p view.Renderer, t *store.Tournament, players []tournament.Entrant) words.Arg {
	names := Names(p, t)
	var list []chat.Line
	for _, e := range players {
		name := names[e.Number]
		name[0].Markup, name[0].Person = chat.Mention, e.Player.ID
		list = append(list, name)
	}
	return words.Line("name", view.Join(", ", list...))
}

// Byes tells some players that they have no opponent in the present stage.
func Byes(p view.Renderer, t *store.Tournament, players []tournament.Entrant) chat.View {
	return chat.View{Final: true, Lines: view.Lines(heading(p, t), p.Say("tournament.told.bye", mentions(p, t, players), words.Int("stage", t.State.Stage())))}
}

// Titles tells some champions of their title.
func Titles(p view.Renderer, t *store.Tournament, players []tournament.Entrant) chat.View {
	return chat.View{Final: true, Lines: view.Lines(p.Say("tournament.told.title", mentions(p, t, players), words.Line("tournament", Title(p, t))))}
}

// Result announces the end, and how the last pairing of a knockout went.
func Result(p view.Renderer, t *store.Tournament) chat.View {
	table := t.State.Standings()
	above := append(view.Lines(heading(p, t)), statusLines(p, t)...)
	rows, below := standingRows(p, t)
	if i := slices.IndexFunc(table, func(s tournament.Standing) bool { return s.Place > podium }); i >= 0 {
		rows = rows[:i]
	}
	if t.State.Terms().Format == tournament.Knockout {
		below = linesOf(stageRows(p, t, t.State.Stage()))
	}
	if slices.ContainsFunc(table, func(s tournament.Standing) bool { return s.Champion && !s.WonByPlay }) {
		below = append(below, p.Say("tournament.no-title"))
	}
	lines := slices.Concat(above, linesOf(paginate(rows, above, below)[0]), below)
	return chat.View{Lines: lines, Final: true}
}

package tournamentview

import (
	"slices"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game/tournament"
	"mancala/store"
)

// podium is how many places the final announcement names, as far as they fit. The card leads to the rest.
const podium = 3

// mentions lists some people, so that a view may ping them.
func mentions(p view.Renderer, t *store.Tournament, players []tournament.Entrant) chat.Line {
	names := Names(p, t)
	var list []chat.Line
	for _, e := range players {
		name := names[e.Number]
		name[0].Markup, name[0].Person = chat.Mention, e.Player.ID
		list = append(list, name)
	}
	return view.Join(", ", list...)
}

// Notice tells something to some players, in a direct chat or under the card.
type Notice func(p view.Renderer, t *store.Tournament, players []tournament.Entrant, direct bool) chat.View

// Reminder says that a tournament is about to start. It offers Join, or in a direct chat Leave.
func Reminder(p view.Renderer, t *store.Tournament, players []tournament.Entrant, direct bool) chat.View {
	soon := p.Say("tournament.reminder", words.Line("name", Title(p, t)), view.Deadline(time.UnixMilli(t.Closes)))
	if direct {
		return chat.View{Lines: view.Lines(soon), Buttons: LeaveRow(p, t.ID)}
	}
	return chat.View{Lines: view.Lines(soon, mentions(p, t, players)), Buttons: view.Rows(1, view.Toned(Button(p, t, p.Text("button.join"), JoinAction), chat.Success))}
}

// Byes tells some players that they have no opponent in the present stage.
func Byes(p view.Renderer, t *store.Tournament, players []tournament.Entrant, _ bool) chat.View {
	return chat.View{Final: true, Lines: view.Lines(heading(p, t), p.Say("tournament.told.bye", words.Line("name", mentions(p, t, players)), words.Int("stage", t.State.Stage())))}
}

// Titles tells some champions of their title.
func Titles(p view.Renderer, t *store.Tournament, players []tournament.Entrant, _ bool) chat.View {
	return chat.View{Final: true, Lines: view.Lines(p.Say("tournament.told.title", words.Line("name", mentions(p, t, players)), words.Line("tournament", Title(p, t))))}
}

// Result announces the end, and how the last pairing of a knockout went.
func Result(p view.Renderer, t *store.Tournament) chat.View {
	above := append(view.Lines(heading(p, t)), statusLines(p, t)...)
	rows, below := standingRows(p, t)
	if i := slices.IndexFunc(t.State.Standings(), func(s tournament.Standing) bool { return s.Place > podium }); i >= 0 {
		rows = rows[:i]
	}
	if t.State.Terms().Format == tournament.Knockout {
		below = linesOf(stageRows(p, t, t.State.Stage()))
	}
	if slices.ContainsFunc(t.State.Champions(), func(s tournament.Standing) bool { return !s.WonByPlay }) {
		below = append(below, p.Say("tournament.no-title"))
	}
	lines := slices.Concat(above, linesOf(paginate(rows, above, below)[0]), below)
	return chat.View{Lines: lines, Final: true}
}

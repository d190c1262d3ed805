package organise

import (
	"fmt"
	"slices"
	"strconv"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/tournamentview"
	"mancala/bots/internal/words"
	"mancala/game/tournament"
	"mancala/store"
)

// listView lists a room's tournaments, and offers a new one.
func listView(p view.Renderer, here []*store.Tournament, fresh setup.Setup) chat.View {
	v := view.Note(p.Say("tournament.list"))
	newOne := view.Toned(p.Button(p.Text("button.new-tournament"), button.Setup, fresh.Code(), view.CustomPage), chat.Primary)
	p.Owner = ""
	var buttons []chat.Button
	for i, t := range here {
		v.Lines = append(v.Lines, view.Numbered(i, tournamentview.Title(p, t)))
		buttons = append(buttons, tournamentview.Button(p, t, strconv.Itoa(i+1), showAction))
	}
	v.Buttons = [][]chat.Button{buttons, {newOne}}
	return v
}

func menuView(p view.Renderer, t *store.Tournament) chat.View {
	buttons := []chat.Button{tournamentview.Button(p, t, p.Text("button.remove-player"), playersAction)}
	if t.State.Phase() == tournament.Running {
		buttons = append(buttons, tournamentview.Button(p, t, p.Text("button.settle"), pairingsAction))
	}
	buttons = append(buttons, tournamentview.Button(p, t, p.Text("button.cancel-tournament"), cancelAction), p.Button(p.Text("button.close"), button.Close))
	return chat.View{Lines: view.Lines(tournamentview.Title(p, t)), Buttons: view.Rows(2, buttons...)}
}

func confirmView(p view.Renderer, t *store.Tournament, question chat.Line, yes words.Key, action string) chat.View {
	return chat.View{
		Lines:   view.Lines(tournamentview.Title(p, t), question),
		Buttons: view.Rows(2, view.Toned(tournamentview.Button(p, t, p.Text(yes), action, button.Yes), chat.Danger), p.Button(p.Text("button.close"), button.Close)),
	}
}

// choice is a row to pick, and what its button carries.
type choice struct {
	row  chat.Line
	args []string
}

// pickView numbers one page of choices.
func pickView(p view.Renderer, t *store.Tournament, heading words.Key, choices []choice, action string, page int) chat.View {
	pages := max(1, (len(choices)+tournamentview.RowsPerPage-1)/tournamentview.RowsPerPage)
	page = min(max(page, 0), pages-1)
	v := view.Note(p.Say(heading))
	var buttons []chat.Button
	for i := page * tournamentview.RowsPerPage; i < min(len(choices), (page+1)*tournamentview.RowsPerPage); i++ {
		v.Lines = append(v.Lines, view.Numbered(i, choices[i].row))
		buttons = append(buttons, tournamentview.Button(p, t, strconv.Itoa(i+1), choices[i].args...))
	}
	last := []chat.Button{tournamentview.Button(p, t, p.Text("button.back"), menuAction)}
	if pages > 1 {
		last = append(last, tournamentview.Button(p, t, fmt.Sprintf("%d/%d ▶", page+1, pages), action, strconv.Itoa((page+1)%pages)))
	}
	v.Buttons = append(view.Rows(4, buttons...), last)
	return v
}

func playersView(p view.Renderer, t *store.Tournament, page int) chat.View {
	var choices []choice
	for _, e := range t.State.Entrants() {
		if e.Status == tournament.Active && e.Player.ID != "" {
			choices = append(choices, choice{p.Name(e.Player), []string{removeAction, string(button.TagOf(e.Player.ID))}})
		}
	}
	return pickView(p, t, "tournament.remove", choices, playersAction, page)
}

func pairingsView(p view.Renderer, t *store.Tournament, page int) chat.View {
	var choices []choice
	for _, pairing := range tournamentview.OpenPairings(t) {
		if pairing.Verdict == tournament.Undecided {
			choices = append(choices, choice{tournamentview.PairingRow(p, t, pairing), []string{settleAction, strconv.Itoa(int(pairing.ID))}})
		}
	}
	return pickView(p, t, "tournament.settle", choices, pairingsAction, page)
}

// settleView offers the verdicts on a pairing or, if it has been decided meanwhile, the other pairings.
func settleView(p view.Renderer, t *store.Tournament, id tournament.PairingID) chat.View {
	open := tournamentview.OpenPairings(t)
	i := slices.IndexFunc(open, func(each tournament.Pairing) bool { return each.ID == id && each.Verdict == tournament.Undecided })
	if i < 0 {
		return pairingsView(p, t, 0)
	}
	verdict := func(row chat.Line, v tournament.Verdict) choice {
		return choice{row, []string{settleAction, strconv.Itoa(int(id)), strconv.Itoa(int(v))}}
	}
	var choices []choice
	for seat, v := range []tournament.Verdict{tournament.SouthWins, tournament.NorthWins} {
		name := p.Name(t.State.Entrants()[open[i].Players[seat]-1].Player)
		choices = append(choices, verdict(p.Say("tournament.verdict.wins", words.Line("name", name)), v))
	}
	if t.State.Terms().Format != tournament.Knockout {
		choices = append(choices, verdict(p.Say("tournament.verdict.drawn"), tournament.Drawn))
	}
	return pickView(p, t, "tournament.verdict", append(choices, verdict(p.Say("tournament.verdict.both-lose"), tournament.BothLose)), settleAction, 0)
}

package organise

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/tournamentview"
	"mancala/bots/internal/words"
	"mancala/game/tournament"
	"mancala/store"
)

// These keep the list of tournaments, and one of choices, to a phone's screen.
const listedPerPage, choicesPerPage = 5, 8

// listView lists a page of a room's tournaments, the finished ones with their winners, and offers a new one.
func listView(p view.Renderer, shown []*store.Tournament, paging view.Paging, fresh setup.Setup, zone *time.Location) chat.View {
	v := view.Note(p.Say("tournament.list"))
	last := []chat.Button{view.Toned(p.Button(p.Text("button.new-tournament"), button.Setup, fresh.Code(), view.CustomPage), chat.Primary)}
	p.Owner = ""
	var buttons []chat.Button
	for i, t := range shown {
		v.Lines = append(v.Lines, view.Numbered(i, view.Join(" · ", tournamentview.Title(p, t), outcome(p, t, zone))))
		buttons = append(buttons, tournamentview.Button(p, t, strconv.Itoa(i+1), showAction))
	}
	last = append(last, paging.Next(p, button.Tournament, tournamentview.Word(shown[0].ID), listAction)...)
	v.Buttons = append(view.Rows(listedPerPage, buttons...), last)
	return v
}

// outcome says how far a tournament has come or, once it is finished, gives its date and winners.
func outcome(p view.Renderer, t *store.Tournament, zone *time.Location) chat.Line {
	const mostNamed = 2
	if t.Ended == 0 {
		return tournamentview.Status(p, t)
	}
	var winners []chat.Line
	for _, row := range t.State.Champions() {
		winners = append(winners, view.Join(" ", view.Plain("🏆"), tournamentview.Names(p, t)[row.Number]))
	}
	if len(winners) > mostNamed {
		winners = append(winners[:mostNamed], view.Plain(fmt.Sprint("+", len(winners)-mostNamed)))
	}
	return view.Join(" · ", view.Plain(time.UnixMilli(t.Ended).In(zone).Format(time.DateOnly)), view.Join(" ", winners...))
}

func menuView(p view.Renderer, t *store.Tournament) chat.View {
	var buttons []chat.Button
	offer := func(wanted bool, label words.Key, action string) {
		if wanted {
			buttons = append(buttons, tournamentview.Button(p, t, p.Text(label), action))
		}
	}
	offer(t.Ended == 0, "button.remove-player", playersAction)
	offer(t.State.Stage() > 0, "button.settle", pairingsAction)
	offer(t.Ended == 0, "button.cancel-tournament", cancelAction)
	return chat.View{Lines: view.Lines(tournamentview.Title(p, t)), Buttons: view.Rows(2, append(buttons, p.Button(p.Text("button.close"), button.Close))...)}
}

// confirmView asks a question, whose answer carries some arguments and then Yes.
func confirmView(p view.Renderer, t *store.Tournament, question chat.Line, yes words.Key, args ...string) chat.View {
	confirm := view.Toned(tournamentview.Button(p, t, p.Text(yes), append(slices.Clip(args), button.Yes)...), chat.Danger)
	return chat.View{Lines: view.Lines(tournamentview.Title(p, t), question), Buttons: view.Rows(2, confirm, p.Button(p.Text("button.close"), button.Close))}
}

// choice is a row to pick, and what its button carries.
type choice struct {
	row  chat.Line
	args []string
}

// pickView numbers one page of choices.
func pickView(p view.Renderer, t *store.Tournament, heading words.Key, choices []choice, action string, page int) chat.View {
	choices, paging := view.PageOf(choices, choicesPerPage, page)
	v := view.Note(p.Say(heading))
	var buttons []chat.Button
	for i, each := range choices {
		number := paging.Page*choicesPerPage + i
		v.Lines = append(v.Lines, view.Numbered(number, each.row))
		buttons = append(buttons, tournamentview.Button(p, t, strconv.Itoa(number+1), each.args...))
	}
	last := []chat.Button{tournamentview.Button(p, t, p.Text("button.back"), menuAction)}
	last = append(last, paging.Next(p, button.Tournament, tournamentview.Word(t.ID), action)...)
	v.Buttons = append(view.Rows(4, buttons...), last)
	return v
}

func playersView(p view.Renderer, t *store.Tournament, page int) chat.View {
	names := tournamentview.Names(p, t)
	var choices []choice
	for _, e := range t.State.Entrants() {
		if e.Status != tournament.Removed && e.Player.ID != "" {
			choices = append(choices, choice{names[e.Number], []string{removeAction, string(button.TagOf(e.Player.ID))}})
		}
	}
	return pickView(p, t, "tournament.remove", choices, playersAction, page)
}

// pairingsView lists the pairings in play, and then the results that can still be corrected, the latest first.
func pairingsView(p view.Renderer, t *store.Tournament, page int) chat.View {
	var open, decided []choice
	names := tournamentview.Names(p, t)
	for _, pairing := range t.State.PairingsWhere(t.State.CanSettle) {
		each := choice{tournamentview.PairingRow(p, names, pairing), []string{settleAction, strconv.Itoa(int(pairing.ID))}}
		if pairing.Match != 0 {
			open = append(open, each)
		} else if pairing.Verdict != tournament.Undecided {
			decided = append(decided, each)
		}
	}
	slices.Reverse(decided)
	return pickView(p, t, "tournament.settle", append(open, decided...), pairingsAction, page)
}

// settleView offers the verdicts that a reader may give on a pairing or, if it is too late for that, the other pairings.
func settleView(p view.Renderer, t *store.Tournament, pairing tournament.Pairing, reader tournament.Number) chat.View {
	if !t.State.CanSettle(pairing) {
		return pairingsView(p, t, 0)
	}
	var choices []choice
	for v := tournament.SouthWins; v <= tournament.BothLose; v++ {
		if mayGive(pairing, v, reader) && (v != tournament.Drawn || t.State.Terms().Format != tournament.Knockout) {
			choices = append(choices, choice{verdictLine(p, t, pairing, v), []string{settleAction, strconv.Itoa(int(pairing.ID)), strconv.Itoa(int(v))}})
		}
	}
	heading := words.Key("tournament.verdict")
	if pairing.Has(reader) {
		heading = "tournament.concede"
	}
	return pickView(p, t, heading, choices, settleAction, 0)
}

func verdictLine(p view.Renderer, t *store.Tournament, pairing tournament.Pairing, v tournament.Verdict) chat.Line {
	if pairing.Verdict = v; pairing.Winner() != 0 {
		return p.Say("tournament.verdict.wins", words.Line("name", tournamentview.Names(p, t)[pairing.Winner()]))
	}
	if v == tournament.Drawn {
		return p.Say("tournament.verdict.drawn")
	}
	return p.Say("tournament.verdict.both-lose")
}

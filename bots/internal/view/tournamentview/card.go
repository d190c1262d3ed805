// Package tournamentview draws a tournament: its card, its rows and its result.
package tournamentview

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/game/tournament"
	"mancala/render"
	"mancala/store"
)

// RowsPerPage keeps a card to one phone screen.
const RowsPerPage = 8

// podium is how many places the final announcement names. Its picture and the card have the rest.
const podium = 3

// maxName is the most of a player's name that a row shows, in UTF-16 units.
const maxName = 13

// What a button on the card does. They ride in buttons.
const (
	JoinAction      = "j"
	LeaveAction     = "l"
	StartAction     = "s"
	ManageAction    = "m"
	ExportAction    = "ex"
	PairingsAction  = "p" // the page
	StandingsAction = "t" // the page
)

// Button makes a button about a tournament.
func Button(p view.Renderer, t *store.Tournament, label string, args ...string) chat.Button {
	return p.Button(label, button.Tournament, append([]string{strconv.FormatUint(uint64(t.ID), 36)}, args...)...)
}

// Title gives a tournament's name, which is its game's unless the organiser chose one.
func Title(p view.Renderer, t *store.Tournament) chat.Line {
	if t.Name != "" {
		return chat.Line{{Text: t.Name, Markup: chat.Quoted}}
	}
	return view.Bold(p.Title(rulesOf(t).Variant()))
}

func rulesOf(t *store.Tournament) game.Rules {
	rules, _ := game.ParseRules(t.Rules) // they were written by Rules.String
	return rules
}

// Name names a player briefly.
func Name(p view.Renderer, player match.Player) chat.Line {
	name := p.Name(player)
	name[0].Text = chat.Clip(name[0].Text, maxName)
	return name
}

// PairingRow gives a pairing's players and how it stands.
func PairingRow(p view.Renderer, t *store.Tournament, pairing tournament.Pairing) chat.Line {
	entrants := t.State.Entrants()
	var names [2]chat.Line
	for _, seat := range view.Seats {
		if n := pairing.Players[seat]; n != 0 {
			names[seat] = Name(p, entrants[n-1].Player)
		}
	}
	if pairing.Reason == tournament.Bye {
		return p.Say("tournament.bye", words.Line("name", slices.Concat(names[game.South], names[game.North])))
	}
	score := view.Plain(fmt.Sprintf("%d–%d", pairing.Wins[game.South], pairing.Wins[game.North]))
	if pairing.Wins[game.South] == pairing.Wins[game.North] && pairing.Seeds[game.South] != pairing.Seeds[game.North] {
		score = view.Join(" ", score, view.Plain(fmt.Sprintf("(%d–%d)", pairing.Seeds[game.South], pairing.Seeds[game.North])))
	}
	switch pairing.Verdict {
	case tournament.Undecided:
		return view.Join(" ", view.Plain("⏳"), names[game.South], score, names[game.North])
	case tournament.SouthWins:
		return view.Join(" ", view.Plain("✓"), names[game.South], score, names[game.North])
	case tournament.NorthWins:
		return view.Join(" ", names[game.South], score, names[game.North], view.Plain("✓"))
	}
	return view.Join(" ", names[game.South], score, names[game.North])
}

func standingRow(p view.Renderer, t *store.Tournament, row tournament.Standing) chat.Line {
	name := Name(p, row.Player)
	if row.Champion {
		name = view.Join(" ", view.Plain("🏆"), name)
	}
	line := view.Join(" · ", view.Numbered(row.Place-1, name), view.Bold(row.Points.String()))
	if t.State.Terms().Format == tournament.Swiss {
		line = view.Join(" ", line, view.Plain("("+row.TieBreak.String()+")"))
	}
	if row.Status != tournament.Active {
		line = view.Join(" · ", line, p.Say("tournament.withdrawn"))
	}
	return line
}

// rows gives what the card lists: who has joined, the standings, or the pairings of the stages in play.
func rows(p view.Renderer, t *store.Tournament) (all []chat.Line) {
	switch {
	case t.State.Stage() == 0:
		for i, e := range t.State.Entrants() {
			all = append(all, view.Numbered(i, Name(p, e.Player)))
		}
	case t.Card.Standings:
		for _, row := range t.State.Standings() {
			all = append(all, standingRow(p, t, row))
		}
	default:
		for _, pairing := range OpenPairings(t) {
			all = append(all, PairingRow(p, t, pairing))
		}
	}
	return all
}

// OpenPairings lists the present stage's pairings, and any of a league's later ones that are being played.
func OpenPairings(t *store.Tournament) (open []tournament.Pairing) {
	for stage := t.State.Stage(); stage <= t.State.Stages(); stage++ {
		for _, pairing := range t.State.Pairings(stage) {
			if pairing.Players != [2]tournament.Number{} && (stage == t.State.Stage() || pairing.Match != 0) {
				open = append(open, pairing)
			}
		}
	}
	return open
}

// Card is the message that follows a tournament from sign-up to its end.
func Card(p view.Renderer, t *store.Tournament) chat.View {
	terms, phase, rules := t.State.Terms(), t.State.Phase(), rulesOf(t)
	about := view.Lines(view.Join(" · ", Title(p, t), p.Say(words.Key("value.format").With(string(terms.Format)))))
	count := words.Count(len(t.State.Entrants()))
	status := p.Say(words.Key("tournament.phase").With(string(phase)), count, words.Int("stage", t.State.Stage()), words.Int("stages", t.State.Stages()))
	if phase == tournament.SignUp {
		about = append(about, termsLines(p, t, rules)...)
		about = append(about, view.Periods(p, t.Every, t.Pace)...)
	} else if t.NextStage != 0 && t.Ended == 0 {
		about = append(about, p.Say("tournament.next-stage", view.Deadline(time.UnixMilli(t.NextStage))))
	}

	all := rows(p, t)
	pages := max(1, (len(all)+RowsPerPage-1)/RowsPerPage)
	page := min(t.Card.Page, pages-1)
	v := chat.View{Lines: slices.Concat(about, view.Lines(status), all[page*RowsPerPage:min(len(all), (page+1)*RowsPerPage)]), Final: t.Ended != 0}

	shown, other, otherLabel := PairingsAction, StandingsAction, words.Key("button.standings")
	if t.Card.Standings {
		shown, other, otherLabel = other, shown, "button.pairings"
	}
	var turning, acting []chat.Button
	if pages > 1 {
		next := (page + 1) % pages
		turning = append(turning, Button(p, t, fmt.Sprintf("%d/%d ▶", page+1, pages), shown, strconv.Itoa(next)))
	}
	if pages > 2 {
		turning = slices.Insert(turning, 0, Button(p, t, "◀", shown, strconv.Itoa((page+pages-1)%pages)))
	}
	if t.State.Stage() > 0 {
		turning = append(turning, Button(p, t, p.Text(otherLabel), other, "0"))
	}
	if phase == tournament.Running {
		turning = append(turning, p.Button(p.Text("button.watch"), button.Open, "games", "here"))
	}
	if t.State.Stage() > 0 {
		turning = append(turning, Button(p, t, p.Text("button.export"), ExportAction))
	}
	act := func(wanted bool, label words.Key, action string, tone chat.Tone) {
		if wanted && (t.Ended == 0 || action == ManageAction && phase == tournament.Finished) {
			acting = append(acting, view.Toned(Button(p, t, p.Text(label), action), tone))
		}
	}
	act(phase == tournament.SignUp || terms.Format == tournament.Swiss && t.State.Stage() < t.State.Stages(), "button.join", JoinAction, chat.Success)
	act(true, "button.leave", LeaveAction, chat.Neutral)
	act(phase == tournament.SignUp, "button.start", StartAction, chat.Primary)
	act(true, "button.manage", ManageAction, chat.Neutral)
	v.Buttons = append(view.Rows(3, turning...), view.Rows(4, acting...)...)
	return v
}

func termsLines(p view.Renderer, t *store.Tournament, rules game.Rules) []chat.Line {
	rated := words.Key("terms.unrated")
	if t.Rated {
		rated = "terms.rated"
	}
	var game, starts chat.Line
	if t.Name != "" {
		game = view.Plain(p.Title(rules.Variant()) + ".")
	}
	if t.Scheduled {
		starts = p.Say("tournament.starts", view.Deadline(time.UnixMilli(t.Closes)))
	}
	return view.Lines(view.Join(" ", game, p.HouseRules(rules), p.Say("tournament.games", words.Count(t.State.Terms().Games)),
		p.Say("terms.clock", words.Text("time", p.Duration(t.Clock))), p.Say(rated)), starts)
}

// Result announces the end, with a picture of the table or the bracket where one can be sent.
func Result(p view.Renderer, t *store.Tournament) chat.View {
	v := chat.View{Lines: view.Lines(view.Join(" · ", Title(p, t), p.Say("tournament.phase.finished"))), Final: true}
	table := t.State.Standings()
	for _, row := range table[:min(len(table), podium)] {
		v.Lines = append(v.Lines, standingRow(p, t, row))
	}
	if p.Can.Has(chat.CanAttach) {
		if png, err := p.Paint(func() ([]byte, error) { return render.Tournament(t.State) }); err == nil {
			v.File = &chat.File{Kind: chat.Picture, Name: "tournament.png", Description: p.Text("button.standings"), Data: png}
		}
	}
	return v
}

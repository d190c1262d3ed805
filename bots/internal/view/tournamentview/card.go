// Package tournamentview draws a tournament: its shared card, the pages that anyone may open, and its announcements.
package tournamentview

import (
	"slices"
	"strconv"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/tournament"
	"mancala/store"
)

// What a button on the card does. They ride in buttons.
const (
	JoinAction      = "j"
	LeaveAction     = "l"
	StartAction     = "s"
	ManageAction    = "m"
	ExportAction    = "ex"
	PairingsAction  = "p"
	StandingsAction = "t"
	// TurnAction is on a page, and carries another's Sheet, stage and number.
	TurnAction = "v"
)

// Word gives an ID as a button carries it, in its first argument.
func Word(id store.TournamentID) string { return strconv.FormatUint(uint64(id), 36) }

// Button makes a button about a tournament.
func Button(p view.Renderer, t *store.Tournament, label string, args ...string) chat.Button {
	return p.Button(label, button.Tournament, append([]string{Word(t.ID)}, args...)...)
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

// LeaveRow offers Leave away from the card, which a player may no longer be able to see.
func LeaveRow(p view.Renderer, id store.TournamentID) [][]chat.Button {
	return view.Rows(1, p.Button(p.Text("button.leave"), button.Tournament, Word(id), LeaveAction))
}

func heading(p view.Renderer, t *store.Tournament) chat.Line {
	return view.Join(" · ", Title(p, t), p.Say(words.Key("value.format").With(string(t.State.Terms().Format))))
}

// Status says how far a tournament has come.
func Status(p view.Renderer, t *store.Tournament) chat.Line {
	if by := t.State.CancelledBy(); by.ID != "" {
		return p.Say("tournament.cancelled-by", words.Line("name", Name(p, by)))
	}
	return p.Say(words.Key("tournament.phase").With(string(t.State.Phase())),
		words.Count(len(t.State.Entrants())), words.Int("stage", t.State.Stage()), words.Int("stages", t.State.Stages()))
}

// statusLines add to the Status why a Swiss is shorter than was promised.
func statusLines(p view.Renderer, t *store.Tournament) []chat.Line {
	state, status := t.State, Status(p, t)
	stages, promised := state.Stages(), max(state.Stages(), state.Terms().Stages)
	if state.Phase() == tournament.Finished {
		stages = state.Stage()
	}
	if state.Stage() == 0 || stages == promised {
		return view.Lines(status)
	}
	return view.Lines(status, p.Say("tournament.fewer-stages", words.Int("stage", stages), words.Int("stages", promised)))
}

// cardRows gives as many as fit under some lines: of the last to join, the pairings in play or the final standings.
func cardRows(p view.Renderer, t *store.Tournament, above []chat.Line) (shown []chat.Line, more int) {
	var rows []row
	var legend []chat.Line
	if t.State.Phase() == tournament.Running {
		stage := t.State.Stage()
		rows = pairingRows(p, t, t.State.PairingsWhere(func(each tournament.Pairing) bool {
			return each.Match != 0 || each.Stage == stage && each.Players != [2]tournament.Number{}
		}))
	} else {
		rows, legend = standingRows(p, t)
	}
	signUp := t.State.Phase() == tournament.SignUp
	if signUp {
		slices.Reverse(rows)
	}
	shown = linesOf(paginate(rows, above, legend)[0])
	if signUp {
		slices.Reverse(shown)
	}
	if more = len(rows) - len(shown); more > 0 {
		shown = append(shown, p.Say("tournament.more", words.Count(more)))
	}
	return append(shown, legend...), more
}

// Card is the message that follows a tournament from sign-up to its end.
func Card(p view.Renderer, t *store.Tournament) chat.View {
	phase := t.State.Phase()
	v := chat.View{Lines: view.Lines(heading(p, t)), Final: t.Ended != 0}
	if phase == tournament.SignUp {
		v.Lines = append(v.Lines, termsLines(p, t, rulesOf(t))...)
		v.Lines = append(v.Lines, view.Periods(p, t.Every, t.Pace)...)
	} else if t.NextStage != 0 && t.Ended == 0 {
		v.Lines = append(v.Lines, p.Say("tournament.next-stage", view.Deadline(time.UnixMilli(t.NextStage))))
	}
	v.Lines = append(v.Lines, statusLines(p, t)...)
	rows, more := cardRows(p, t, v.Lines)
	v.Lines = append(v.Lines, rows...)

	started := t.State.Stage() > 0
	var reading, acting []chat.Button
	offer := func(row *[]chat.Button, wanted bool, label, action string, tone chat.Tone) {
		if wanted {
			*row = append(*row, view.Toned(Button(p, t, label, action), tone))
		}
	}
	offer(&reading, started || more > 0, sheetLabel(p, t, Standings), StandingsAction, chat.Neutral)
	offer(&reading, started, sheetLabel(p, t, Pairings), PairingsAction, chat.Neutral)
	if phase == tournament.Running {
		reading = append(reading, p.Button(p.Text("button.watch"), button.Open, "games", "here"))
	}
	offer(&reading, started, p.Text("button.export"), ExportAction, chat.Neutral)
	offer(&acting, t.State.TakesEntries(), p.Text("button.join"), JoinAction, chat.Success)
	offer(&acting, t.Ended == 0, p.Text("button.leave"), LeaveAction, chat.Neutral)
	offer(&acting, phase == tournament.SignUp, p.Text("button.start"), StartAction, chat.Primary)
	offer(&acting, phase != tournament.Cancelled, p.Text("button.manage"), ManageAction, chat.Neutral)
	v.Buttons = append(view.Rows(3, reading...), view.Rows(4, acting...)...)
	return v
}

func termsLines(p view.Renderer, t *store.Tournament, rules game.Rules) []chat.Line {
	rated := words.Key("terms.unrated")
	if t.Rated {
		rated = "terms.rated"
	}
	var game, stages, starts chat.Line
	if terms := t.State.Terms(); terms.Stages > 0 {
		stages = p.Say("tournament.stages", words.Count(terms.Stages))
	} else if terms.Format == tournament.Swiss {
		stages = p.Say("tournament.stages-so-far", words.Count(t.State.Stages()))
	}
	if t.Name != "" {
		game = view.Plain(p.Title(rules.Variant()) + ".")
	}
	if t.Scheduled {
		starts = p.Say("tournament.starts", view.Deadline(time.UnixMilli(t.Closes)))
	}
	return view.Lines(view.Join(" ", game, p.HouseRules(rules), stages, p.Say("tournament.games", words.Count(t.State.Terms().Games)),
		p.Say("terms.clock", words.Text("time", p.Duration(t.Clock))), p.Say(rated)), starts)
}

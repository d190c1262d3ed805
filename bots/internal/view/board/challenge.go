package board

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/render"
	"mancala/store"
)

// spelled writes a code in groups of four.
func spelled(code store.Code) string {
	var text string
	for group := range slices.Chunk([]byte(code), 4) {
		text += "-" + string(group)
	}
	return text[1:]
}

func challenge(p view.Renderer, s State) chat.View {
	rec, m := s.Record, s.Record.Match
	say := func(key words.Key) chat.Line {
		return p.Say(key, words.Line("name", p.Name(m.Player(game.South))), words.Line("opponent", mention(p, s, game.North)),
			words.Line("admin", p.Name(rec.AbortedBy)), gameArg(p, m))
	}
	switch again, ok := setup.FromCode(rec.Setup); {
	case ok && rec.Pool != "" && m.Outcome().Reason == match.Expired:
		return closed(say("challenge.nobody-came"), view.NewGameButton(p, p.Text("button.find"), again))
	case rec.AbortedBy.ID != "":
		return closed(say("challenge.aborted-by"))
	case m.Phase() == match.Ended:
		return closed(say(words.Key("challenge").With(string(m.Outcome().Reason))))
	}
	accept := AcceptButtons(p, rec.RoundsOpen, func(label string, rounds ...string) chat.Button {
		return p.MatchButton(m, label, button.Accept, rounds...)
	})
	var (
		opening words.Key
		advice  []chat.Line
		// rows lead to a game, and ends do without one.
		rows [][]chat.Button
		ends []chat.Button
	)
	switch {
	case rec.Code != "":
		opening = "challenge.invite"
		advice, rows = sharing(p, s)
	case rec.Pool != "":
		opening, advice = "challenge.waiting", p.Lines("challenge.pool")
		rows = view.Rows(1, view.NewGameButton(p, p.Text("button.cpu-meanwhile"), setup.Setup{Rules: m.Rules(), Level: setup.Suited}))
	case m.Open():
		opening, rows = "challenge.open", view.Rows(2, accept...)
	default:
		if opening = "challenge.named"; s.Board.Serves[game.North] {
			rows, ends = view.Rows(2, accept...), []chat.Button{p.MatchButton(m, p.Text("button.decline"), button.Decline)}
		}
	}
	if rec.Setup != "" {
		ends = append(ends, p.MatchButton(m, p.Text("button.change"), button.Change))
	}
	if s.Board.Serves[game.South] {
		cancel := p.MatchButton(m, p.Text("button.cancel"), button.Cancel)
		cancel.For = new(person(m.Player(game.South)))
		ends = append(ends, cancel)
	}
	if rows = append(rows, view.Rows(2, ends...)...); rec.Code == "" && rec.Pool == "" && !rec.RoundsOpen {
		rows = view.Rows(3, slices.Concat(rows...)...) // each is one word
	}
	_, due := m.NextAlarm()
	return chat.View{
		Lines:   view.Paragraphs(append(view.Lines(say(opening)), termsOf(p, rec)...), append(advice, p.Say("challenge.expiry", view.Deadline(due)))),
		Buttons: rows, Ping: s.pinged(), Awaits: s.awaited(),
	}
}

// sharing gives the lines and buttons with which an invitation is passed on.
func sharing(p view.Renderer, s State) (lines []chat.Line, rows [][]chat.Button) {
	rec := s.Record
	var buttons []chat.Button
	lines = view.Lines(p.Say("challenge.code"), chat.Line{{Text: "join " + spelled(rec.Code), Markup: chat.Usage}})
	for _, link := range s.Links {
		lines = append(lines, p.Say("challenge.link", words.Line("link", chat.Line{{Text: link, Markup: chat.Link}})))
		if p.Bot.ShareURL != "" {
			// Some clients leave a plus as it is.
			query := strings.ReplaceAll(url.Values{"url": {link}, "text": {p.Text("challenge.share", gameArg(p, rec.Match))}}.Encode(), "+", "%20")
			buttons = append(buttons, chat.Button{Label: p.Text("button.share"), Kind: chat.OpenURL, Target: p.Bot.ShareURL + query, Tone: chat.Success})
		}
	}
	if p.Bot.Inline && !rec.FromPosition {
		query := fmt.Sprintf("%s rated=%t games=%d", rec.Match.Rules(), rec.Match.Rated(), max(rec.Series.Games, 1))
		if m := rec.Match; !m.Tossed() {
			query += " first=" + string([2]setup.Starter{game.South: setup.Me, game.North: setup.Them}[m.Starter()])
		}
		buttons = append(buttons, chat.Button{Label: p.Text("button.in-chat"), Kind: chat.ShareQuery, Target: query})
	}
	return lines, view.Rows(2, buttons...)
}

// Invitation shows an invitation to someone who has followed its link.
func Invitation(p view.Renderer, rec *store.SavedMatch) chat.View {
	opening := p.Say("challenge.invited", words.Line("name", p.Name(rec.Match.Player(game.South))), gameArg(p, rec.Match))
	accept := AcceptButtons(p, rec.RoundsOpen, func(label string, rounds ...string) chat.Button {
		return p.Button(label, button.Join, append([]string{string(rec.Code)}, rounds...)...)
	})
	rules := p.Button(p.Text("button.rules"), button.Open, "rules", rec.Match.Rules().Variant().String())
	return chat.View{Lines: append(view.Lines(opening), termsOf(p, rec)...), Buttons: [][]chat.Button{accept, {rules}}}
}

func gameArg(p view.Renderer, m *match.Match) words.Arg {
	return words.Text("game", p.Title(m.Rules().Variant()))
}

// Terms words what a challenge is for, and leaves out what is as usual. A nil starter is a coin toss.
func Terms(p view.Renderer, rules game.Rules, starter chat.Line, clock time.Duration, rated bool, games int) []chat.Line {
	lines := view.Lines(view.Join(" ", p.HouseRules(rules), view.SeriesTerms(p, games), view.Conditions(p, starter, clock, rated)))
	if rules.Rounds() == 0 {
		lines = append(lines, p.Say("challenge.length"))
	}
	return lines
}

// termsOf is Terms for a match, under the position that it is from, if one was given.
func termsOf(p view.Renderer, rec *store.SavedMatch) []chat.Line {
	m := rec.Match
	var starter chat.Line
	if !m.Tossed() {
		if starter = p.Name(m.Player(m.Starter())); m.Open() && m.Starter() == game.North {
			starter = p.Say("player.whoever")
		}
	}
	terms := Terms(p, m.Rules(), starter, m.Clock(), m.Rated(), rec.Series.Games)
	if m.Capped() {
		terms = append(terms, p.Say("board.capped"))
	}
	if rec.FromPosition {
		return givenStart(p, m).Page(nil, terms[:1], nil).Lines
	}
	return terms
}

// givenStart draws the position that a challenge is from. It is never a picture, since a challenge ends as plain text.
func givenStart(p view.Renderer, m *match.Match) Grid {
	names := ShortNames(p, m)
	if p.Can &^= chat.CanAttach; m.Open() {
		names[game.North] = p.Say("player.whoever")
	}
	return NewGrid(p, render.Diagram{Position: m.Position()}, names)
}

// AcceptButtons gives one button or, if the challenger left the length open, two. The short match's has its rounds as its argument.
func AcceptButtons(p view.Renderer, roundsOpen bool, press func(label string, rounds ...string) chat.Button) []chat.Button {
	if !roundsOpen {
		return []chat.Button{view.Toned(press(p.Text("button.accept")), chat.Success)}
	}
	return []chat.Button{view.Toned(press(p.Text("button.accept-short"), setup.ShortRounds), chat.Success), view.Toned(press(p.Text("button.accept-full")), chat.Success)}
}

// Accepted closes a challenge whose board is posted afresh.
func Accepted(p view.Renderer, m *match.Match) chat.View {
	return closed(p.Say("challenge.accepted", words.Line("name", p.Name(m.Player(game.South))),
		words.Line("opponent", p.Name(m.Player(game.North))), gameArg(p, m)))
}

// closed is what remains of a challenge.
func closed(line chat.Line, buttons ...chat.Button) chat.View {
	return chat.View{Lines: view.Lines(line), Buttons: view.Rows(1, buttons...), Final: true}
}

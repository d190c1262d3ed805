package board

import (
	"strings"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/render"
	"mancala/store"
)

// mostSentences is how many of the last moves More tells in full.
const mostSentences = 4

var markKeys = map[render.Mark]words.Key{
	render.Chosen: "mark.chosen", render.Taken: "mark.taken", render.Closed: "mark.closed", render.Tuzdik: "mark.tuzdik",
}

// More is the card for all that a board leaves out: the full story, the marks, the rules in force and the rarer buttons.
// p.Style is the board's own.
func More(p view.Renderer, m *match.Match, moves []game.Move, seated bool) chat.View {
	shown := shownBoard(m, moves)
	var story []chat.Line
	if cut := len(moves) - mostSentences; cut > 0 {
		story, moves = view.Lines(p.Say("board.earlier", words.Count(cut))), moves[cut:]
	}
	for _, move := range moves {
		story = append(story, Sentence(p, move))
	}
	rules := view.Join(": ", view.Bold(p.Title(m.Rules().Variant())), p.Rules(m.Rules()))
	v := chat.View{Lines: Styled(p, view.Paragraphs(append(story, view.Lines(legend(p, shown))...), view.Lines(rules))...)}

	var last []chat.Button
	// The CPU would agree at once, so a slip of the thumb could end the game. The command still offers.
	if _, offered := m.Offering(); seated && m.Phase() == match.Playing && !offered && !m.AgainstCPU() {
		last = append(last, p.MatchButton(m, p.Text("button.draw"), button.Which, "draw"))
	}
	if seated && m.Phase() == match.Paused && m.AgainstCPU() {
		last = append(last, p.MatchButton(m, p.Text("button.undo"), button.Which, "undo"))
	}
	if !m.Live() && m.Plies() > 0 {
		last = append(last, p.MatchButton(m, p.Text("button.replay"), button.Which, "replay"))
	}
	if seated && m.Live() {
		last = append(last, p.MatchButton(m, p.Text("button.resign"), button.Which, "resign"))
	}
	v.Buttons = [][]chat.Button{{
		p.Button(p.Text("button.rules"), button.Turn, "rules", m.Rules().Variant().String()),
		p.Button(p.Text("button.style"), button.Turn, "style"),
		p.MatchButton(m, p.Text("button.in-words"), button.Copy, string(view.Words)),
	}, append(last, p.Button(p.Text("button.close"), button.Close))}
	return v
}

// legend explains the marks that the board has.
func legend(p view.Renderer, b render.Diagram) chat.Line {
	sign, drawn := render.Mark.Text, render.Text(b)
	switch style := p.Shown(); {
	case style == view.Emoji && render.FitsEmoji(b.Position.Rules()):
		far, _, near := render.Emoji(b)
		sign, drawn = render.Mark.Emoji, strings.Join(append(far, near...), "")
	case style == view.Emoji:
		// The reader sees tiles, which look like the emoji, or else text.
		sign = func(mark render.Mark) string { return mark.Emoji() + " " + mark.Text() }
	case style != view.Text:
		return nil
	}
	var meanings []chat.Line
	for mark := render.Chosen; mark <= render.Tuzdik; mark++ {
		if strings.Contains(drawn, mark.Text()) || strings.Contains(drawn, mark.Emoji()) {
			meanings = append(meanings, view.Plain(sign(mark)+" "+p.Text(markKeys[mark])))
		}
	}
	return view.Join(" · ", meanings...)
}

// Copy is a match as it stands, for one reader and from p.Near, with a button to draw it again and none to play.
func Copy(p view.Renderer, rec *store.SavedMatch, settledBy match.Player) (chat.View, error) {
	// A code is for whoever was given it.
	public := *rec
	public.Code = ""
	p.Animate = false
	v, err := Draw(p, State{Record: &public, SettledBy: settledBy})
	v.Awaits, v.Final = nil, false
	v.Buttons = view.Rows(2, p.MatchButton(rec.Match, p.Text("button.refresh"), button.Copy, string(p.Shown())), p.Button(p.Text("button.close"), button.Close))
	return v, err
}

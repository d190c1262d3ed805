package learn

import (
	"slices"
	"strconv"
	"strings"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/board"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/coach"
	"mancala/game/search"
)

// certainty says whether a claim is proved or an estimate.
func certainty(key words.Key, exact bool) words.Key {
	if exact {
		return key.With("proved")
	}
	return key.With("estimate")
}

// hintLine gives a move, the reason for it and how the round and a game of several would end.
func hintLine(p view.Renderer, h coach.Hint) chat.Line {
	outlook := words.Key("outlook.level")
	if h.Margin > 0 {
		outlook = "outlook.ahead"
	} else if h.Margin < 0 {
		outlook = "outlook.behind"
	}
	round := p.Say(certainty(outlook, h.Exact), words.Count(max(h.Margin, -h.Margin)))
	var match chat.Line
	if h.MayWantFewer {
		round = nil // best play for the game may end the round otherwise
	}
	switch {
	case h.Match == search.Won:
		match = p.Say("outlook.match.won")
	case h.Match == search.Lost:
		match = p.Say("outlook.match.lost")
	case h.Match == search.Unproved && h.MayWantFewer:
		match = p.Say("outlook.match.unproved")
	}
	return view.Join(" ", reasonLine(p, h), round, match)
}

func reasonLine(p view.Renderer, h coach.Hint) chat.Line {
	return p.Say(words.Key("hint").With(string(h.Reason)), words.Text("pit", h.Pit.String()), words.Text("other", h.Other.String()), words.Count(h.Seeds))
}

// tipView shows one of a game's strategies.
func tipView(p view.Renderer, v game.Variant, i int) chat.View {
	tips := coach.Tips(v)
	tip := tips[i]
	key := words.Key("tip").With(tip.Name)
	heading := view.Join(" · ", view.Bold(p.Text(key.With("title"))), p.Say("tips.count", words.Text("game", p.Title(v)), words.Int("tip", i+1), words.Int("tips", len(tips))))
	text := p.Say(key.With("text"), words.Text("pit", tip.Pit.String()), words.Text("other", tip.Other.String()), words.Count(tip.Seeds))
	buttons := view.GameButtons(p, "tips", v)
	if len(tips) > 1 {
		next := p.Button(p.Text("button.next-tip"), button.Tip, v.String(), strconv.Itoa((i+1)%len(tips)))
		buttons = append(view.Rows(1, view.Toned(next, chat.Primary)), buttons...)
	}
	return board.PracticeGrid(p, tip.Position).Page(view.Lines(heading), view.Lines(text), buttons)
}

// rulesView gives a page of a game's rules and options.
func rulesView(p view.Renderer, v game.Variant, page int) chat.View {
	var options []chat.Line
	for _, o := range v.Options() {
		options = append(options, p.Say("rules.option",
			words.Line("name", chat.Line{{Text: o.Name(), Markup: chat.Code}}),
			words.Text("choices", strings.Join(setup.Choices(o), ", ")), words.Text("default", o.Default())))
	}
	text := p.Lines(words.Key("rules").With(v.String()))
	if house := words.Key("rules.house").With(v.String()); p.Has(house) {
		text = append(text, p.Lines(house)...)
	}
	paragraphs := slices.Collect(slices.Chunk(view.Lines(text...), 1))
	if options != nil {
		paragraphs = append(paragraphs, append(view.Lines(p.Say("rules.options")), options...))
	}
	shown, paging := view.PageOf(view.Screens(paragraphs, view.Paragraphs), 1, page)
	buttons := view.GameButtons(p, "rules", v)
	for _, next := range paging.Next(p, button.Turn, "rules", v.String()) {
		buttons = append(buttons, []chat.Button{view.Toned(next, chat.Primary)})
	}
	return chat.View{Lines: append(view.Lines(view.Bold(p.Title(v))), shown[0]...), Buttons: buttons}
}

package view

import (
	"strconv"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/coach"
)

// certainty says whether a claim is proved or an estimate.
func certainty(key words.Key, exact bool) words.Key {
	if exact {
		return key.With("proved")
	}
	return key.With("estimate")
}

// Hint gives a move, the reason for it and how the round would end.
func (p Pen) Hint(h coach.Hint) chat.Line {
	outlook := words.Key("outlook.level")
	if h.Margin > 0 {
		outlook = "outlook.ahead"
	} else if h.Margin < 0 {
		outlook = "outlook.behind"
	}
	return join(" ",
		p.Say(words.Key("hint").With(string(h.Reason)), words.Text("pit", h.Pit.String()), words.Text("other", h.Other.String()), words.Count(h.Seeds)),
		p.Say(certainty(outlook, h.Exact), words.Count(max(h.Margin, -h.Margin))))
}

// Tip shows one of a game's strategies.
func (p Pen) Tip(v game.Variant, i int) chat.View {
	tips := coach.Tips(v)
	tip := tips[i]
	key := words.Key("tip").With(tip.Name)
	heading := join(" · ", bold(p.Text(key.With("title"))), p.Say("tips.count", words.Text("game", p.Title(v)), words.Int("tip", i+1), words.Int("tips", len(tips))))
	text := p.Say(key.With("text"), words.Text("pit", tip.Pit.String()), words.Text("other", tip.Other.String()), words.Count(tip.Seeds))
	buttons := p.games("tips", v)
	if len(tips) > 1 {
		next := p.card(p.Text("button.next-tip"), button.Tip, v.String(), strconv.Itoa((i+1)%len(tips)))
		buttons = append(rows(1, toned(next, chat.Primary)), buttons...)
	}
	return p.practice(tip.Position).page(heading, lines(text), buttons)
}

// Lessons offers the games that have a guided first game.
func (p Pen) Lessons() chat.View {
	var buttons []chat.Button
	for _, v := range game.Variants() {
		if coach.Lesson(v) != nil {
			buttons = append(buttons, toned(p.card(p.Title(v), button.Lesson, v.String(), "0"), chat.Primary))
		}
	}
	return chat.View{Lines: p.Lines("learn.which"), Buttons: rows(1, buttons...)}
}

// Lesson shows a step: its task or, once a pit has been tried, what came of that.
// play is the code of the game to offer at the end.
func (p Pen) Lesson(v game.Variant, i int, tried *game.Move, play string) chat.View {
	steps := coach.Lesson(v)
	step := steps[i]
	key, right := words.Key("lesson").With(step.Name), words.Text("pit", step.Pit.String())
	heading := p.Say("learn.step", words.Text("game", p.Title(v)), words.Int("step", i+1), words.Int("steps", len(steps)))
	if tried != nil && tried.Pit == step.Pit {
		next := p.card(p.Text("button.next"), button.Lesson, v.String(), strconv.Itoa(i+1))
		if i == len(steps)-1 {
			next = p.card(p.Text("button.play-cpu"), button.StartNew, play)
		}
		board := p.practice(tried.After, *tried)
		if tried.After.Round() != tried.Before.Round() {
			board = p.practice(tried.After)
		}
		return board.page(heading, lines(p.Sentence(*tried), p.Say(key.With("done"), right)), rows(1, toned(next, chat.Success)))
	}
	text := lines(p.Say(key.With("ask"), right))
	if i == 0 {
		text = paragraphs(lines(p.bearings()), text)
	}
	if tried != nil {
		text = lines(p.Say("learn.would", words.Line("move", p.Sentence(*tried))), p.Say(key.With("wrong"), right), p.Say("learn.again"))
	}
	return p.practice(step.Position).page(heading, text, pits(step.Position, func(label string, pit game.Pit) chat.Button {
		return p.card(label, button.Lesson, v.String(), strconv.Itoa(i), pit.String())
	}))
}

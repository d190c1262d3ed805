package view

import (
	"slices"
	"strconv"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/coach"
	"mancala/game/match"
	"mancala/render"
)

// Study is the review of one round.
type Study struct {
	Match *match.Match
	// Round counts from 0 among the Rounds that can be reviewed.
	Round, Rounds int
	Moves         []game.Move
	Review        coach.Review
	// Plot draws the margins, with one marked.
	Plot func(margins []int, mark int) ([]byte, error)
}

// Reviewing shows progress.
func (p Pen) Reviewing(done, total int) chat.View {
	return Note(p.Say("review.progress", words.Int("done", done), words.Int("total", total)))
}

// Review gives page 0, the summary, or the page of one move, counted from 1.
func (p Pen) Review(s Study, page int) chat.View {
	heading := join(" · ", p.Say("review.title"), p.heading(s.Moves[0].Before))
	// Two buttons may lead to one page, so each carries its place too.
	var placed int
	to := func(label string, round, page int) chat.Button {
		placed++
		return p.about(s.Match, label, button.Verdict, strconv.Itoa(round), strconv.Itoa(page), strconv.Itoa(placed))
	}
	turning := s.Review.Turning
	var jumps []chat.Button
	if turning >= 0 && page != turning+1 {
		jumps = append(jumps, toned(to(p.Text("button.turning"), s.Round, turning+1), chat.Primary))
	}
	if page == 0 {
		var rounds []chat.Button
		for _, round := range []int{s.Round - 1, s.Round + 1} {
			if 0 <= round && round < s.Rounds {
				rounds = append(rounds, to(p.Text("button.round", words.Int("round", round+1)), round, 0))
			}
		}
		return p.plotted(chat.View{
			Lines:   paragraphs(lines(heading), p.verdicts(s)),
			Buttons: append(rows(2, append(jumps, to(p.Text("button.step"), s.Round, 1))...), rows(2, rounds...)...),
		}, s, turning)
	}

	last, move := len(s.Moves), s.Moves[page-1]
	steps := []chat.Button{to("⏮", s.Round, 1), to("◀", s.Round, max(page-1, 1)), to("▶", s.Round, min(page+1, last)), to("⏭", s.Round, last)}
	names := [2]chat.Line{p.Name(s.Match.Player(game.South)), p.Name(s.Match.Player(game.North))}
	verdict := s.Review.Verdicts[page-1]
	v := p.grid(render.Board{Position: move.Before}, names).page(heading,
		lines(p.Say("review.move", words.Int("move", page), words.Int("moves", last)), p.Sentence(move), p.judgement(verdict, move), p.lead(verdict)),
		[][]chat.Button{steps, append(jumps, to(p.Text("button.summary"), s.Round, 0))})
	return p.plotted(v, s, page-1)
}

// plotted adds the plot to a page that has no picture and room for one.
func (p Pen) plotted(v chat.View, s Study, mark int) chat.View {
	if v.File != nil || !p.Can.Has(chat.CanAttach) {
		return v
	}
	margins := make([]int, len(s.Review.Verdicts))
	for i, verdict := range s.Review.Verdicts {
		margins[i] = verdict.Margin
	}
	png, err := s.Plot(margins, mark)
	with := v
	with.File = &chat.File{Kind: chat.Picture, Name: "margin.png", Data: png,
		Description: p.Text("review.plot", words.Int("low", slices.Min(margins)), words.Int("high", slices.Max(margins)))}
	if err != nil || !fits(with) {
		return v
	}
	return with
}

func (p Pen) verdicts(s Study) []chat.Line {
	var text []chat.Line
	for _, seat := range seats {
		if slices.ContainsFunc(s.Moves, func(m game.Move) bool { return m.Seat == seat && len(m.Before.Legal()) > 1 }) {
			text = append(text, p.Say("review.accuracy", p.who(s.Match, seat), words.Int("percent", s.Review.Accuracy[seat])))
		}
	}
	text = paragraphs(text, lines(p.Say("review.no-turn")))
	if i := s.Review.Turning; i >= 0 {
		verdict := s.Review.Verdicts[i]
		text[len(text)-1] = join(" ",
			p.Say("review.turned", words.Int("move", i+1), p.who(s.Match, verdict.Seat), words.Text("pit", verdict.Played.String())),
			p.judgement(verdict, s.Moves[i]))
	}
	return append(text, p.Say(certainty("review.figures", s.Review.Exact)))
}

func (p Pen) judgement(v coach.Verdict, move game.Move) chat.Line {
	switch {
	case len(move.Before.Legal()) == 1:
		return p.Say("review.only-move")
	case v.Loss == 0:
		return p.Say(certainty("review.best", v.Exact))
	default:
		return p.Say(certainty("review.better", v.Exact), words.Text("pit", v.Best.String()), words.Count(v.Loss))
	}
}

func (p Pen) lead(v coach.Verdict) chat.Line {
	key, leader := words.Key("review.lead"), game.South
	if v.Margin == 0 {
		key = "review.level"
	} else if v.Margin < 0 {
		leader = game.North
	}
	return p.Say(certainty(key, v.Exact), words.Text("side", render.Colour(leader)), words.Count(max(v.Margin, -v.Margin)))
}

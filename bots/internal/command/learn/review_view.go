package learn

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/board"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/coach"
	"mancala/game/search"
	"mancala/render"
)

// longestReply is how many moves of a punishment fit one line.
const longestReply = 5

// reviewedRound is the review of one round of a game, counted from 0.
type reviewedRound struct {
	subject
	round  int
	review studied
}

func (s reviewedRound) moves() []game.Move { return s.rounds[s.round].moves }

func (s subject) seats() [2]game.Seat { return [2]game.Seat{s.own, s.own.Other()} }

// pager makes a review's buttons. Two may lead to one page, so each carries its place too.
type pager func(label string, round, page int) chat.Button

// progressView has a button for the result, since not every platform lets the card be edited after a restart.
func progressView(p view.Renderer, summary button.Data, done, total int) chat.View {
	v := view.Note(p.Say("review.progress", words.Int("done", done), words.Int("total", total)))
	v.Buttons = view.Rows(1, ownButton(p, p.Text("button.refresh"), summary))
	return v
}

func ownButton(p view.Renderer, label string, d button.Data) chat.Button {
	d.Owner = p.Owner
	return chat.Button{Label: label, Data: d.Encode()}
}

// reviewView gives page 0, the summary, or the page of one move, counted from 1.
func reviewView(p view.Renderer, s reviewedRound, page int) chat.View {
	var placed int
	to := func(label string, round, page int) chat.Button {
		placed++
		d := s.page(round, page)
		d.Args = append(d.Args, strconv.Itoa(placed))
		return ownButton(p, label, d)
	}
	if page == 0 {
		return summaryView(p, s, to)
	}
	return moveView(p, s, page, to)
}

func summaryView(p view.Renderer, s reviewedRound, to pager) chat.View {
	heading := view.Lines(view.Join(" · ", p.Say("review.title"), board.Heading(p, s.moves()[0].Before)))
	v := chat.View{Lines: slices.Concat(heading, readingNotes(p, s.read), verdicts(p, s))}
	for _, seat := range s.seats() {
		var row []chat.Button
		for _, mistake := range s.review.mistakes[seat] {
			page := s.pageOf(mistake)
			row = append(row, to(mistakeLabel(p, mistake.Verdict, page), s.round, page))
		}
		v.Buttons = append(v.Buttons, view.Rows(chat.MaxRowButtons, row...)...)
	}
	if v.Buttons != nil {
		v.Lines = append(v.Lines, p.Say("review.costliest"))
	}
	var jumps, rounds []chat.Button
	if turning := s.review.Turning; turning >= 0 {
		jumps = append(jumps, view.Toned(to(p.Text("button.turning"), s.round, turning+1), chat.Primary))
	}
	if queue := s.retryQueue(); queue != "" {
		rounds = append(rounds, ownButton(p, p.Text("button.retry-mistakes"), s.button(s.round, queue)))
	}
	for _, round := range []int{s.round - 1, s.round + 1} {
		if 0 <= round && round < len(s.rounds) {
			rounds = append(rounds, to(p.Text("button.round", words.Int("round", s.rounds[round].moves[0].Before.Round())), round, 0))
		}
	}
	v.Buttons = slices.Concat(v.Buttons, view.Rows(2, append(jumps, to(p.Text("button.step"), s.round, 1))...), view.Rows(3, rounds...))
	return plotted(p, v, s.review.Review)
}

// mistakeLabel gives whose move it was, its number and pit, and what it lost.
func mistakeLabel(p view.Renderer, v coach.MoveReview, number int) string {
	side := render.Colour(v.Seat)
	if p.Shown() == view.Words {
		side = p.Text(words.Key("colour").With(v.Seat.String()))
	}
	cost := signed(-v.Loss, v.Exact)
	if v.Loss == 0 {
		cost = p.Text("review.whole-game")
	}
	return fmt.Sprintf("%s %d.%s %s", side, number, v.Played, cost)
}

// moveView shows the board as the mover saw it, with the pit picked and any better one.
func moveView(p view.Renderer, s reviewedRound, page int, to pager) chat.View {
	last, move, verdict, names := len(s.moves()), s.moves()[page-1], s.review.Moves[page-1], s.names(p)
	steps := []chat.Button{to("⏮", s.round, 1), to("◀", s.round, max(page-1, 1)), to("▶", s.round, min(page+1, last)), to("⏭", s.round, last)}
	if p.Shown() == view.Words {
		for i, key := range []words.Key{"button.first", "button.back", "button.next", "button.last"} {
			steps[i].Label = p.Text(key)
		}
	}
	p.Near = s.near
	choices := map[game.Pit]render.Mark{verdict.Best: render.Better}
	choices[move.Pit] = render.Chosen
	grid := board.NewGrid(p, render.Diagram{Position: move.Before, Choices: choices}, names)
	grid.Lettered = true

	picked := grid.Marked(render.Chosen, p.Say("review.picks", words.Line("name", names[move.Seat]), words.Text("pit", move.Pit.String())))
	outlook, judged := view.Join(" ", lead(p, verdict, names), matchWinner(p, verdict, move, names)), judgement(p, verdict, move)
	var punishment chat.Line
	if i := slices.IndexFunc(s.review.mistakes[move.Seat], func(m coach.Mistake) bool { return m.Verdict.Ply == verdict.Ply }); i >= 0 {
		mistake := s.review.mistakes[move.Seat][i]
		if line := mistake.Punishment; line.Pits != nil {
			punishment = p.Say(certainty("review.punished", line.Exact), lineArg(move.After, line.Pits[:min(len(line.Pits), longestReply)]))
		}
		if verdict.Loss > 0 && mistake.Better.Reason != coach.Lookahead {
			judged = view.Join(" ", judged, reasonLine(p, mistake.Better))
		}
	}
	if verdict.Best != move.Pit {
		judged = grid.Marked(render.Better, judged)
	}
	text := view.Lines(picked, punishment, outlook, judged)
	heading := p.Say("review.move", words.Int("move", page), words.Int("moves", last))
	return grid.Page(view.Lines(heading), text, [][]chat.Button{steps, {
		to(p.Text("button.summary"), s.round, 0), exploreButton(p, trailTo(move.Before, s.moves()[:page-1])), tryButton(p, move.Before),
	}})
}

// plotted adds the plot where it can be shown.
func plotted(p view.Renderer, v chat.View, review coach.Review) chat.View {
	if !p.SeesPictures() {
		return v
	}
	margins := make([]int, len(review.Moves))
	for i, verdict := range review.Moves {
		margins[i] = verdict.Margin
	}
	png, err := p.Paint(func() ([]byte, error) { return render.Plot(margins, review.Turning) })
	with := v
	with.File = &chat.File{Kind: chat.Picture, Name: "margin.png", Data: png,
		Description: p.Text("review.plot", words.Int("low", slices.Min(margins)), words.Int("high", slices.Max(margins)))}
	if err != nil || !view.Fits(with) {
		return v
	}
	return with
}

func verdicts(p view.Renderer, s reviewedRound) (text []chat.Line) {
	names := s.names(p)
	name := func(seat game.Seat) words.Arg { return words.Line("name", board.Coloured(p, seat, names[seat])) }
	for _, seat := range s.seats() {
		if slices.ContainsFunc(s.moves(), func(m game.Move) bool { return m.Seat == seat && len(m.Before.Legal()) > 1 }) {
			tenths := int(math.Round(10 * s.review.Cost[seat]))
			text = append(text, p.Say("review.cost", name(seat), words.Int("whole", tenths/10), words.Int("tenths", tenths%10)))
		}
	}
	turn := p.Say("review.no-turn")
	if i := s.review.Turning; i >= 0 {
		verdict := s.review.Moves[i]
		turn = p.Say("review.turned", words.Int("move", i+1), name(verdict.Seat), words.Text("pit", verdict.Played.String()))
	}
	last := len(s.moves()) - 1
	text = append(text, view.Join(" ", turn, p.Say(certainty("review.figures", s.review.Exact))), matchWinner(p, s.review.Moves[last], s.moves()[last], names))
	if s.review.shallow {
		text = append(text, p.Say("review.shallow"))
	}
	return view.Lines(text...)
}

func judgement(p view.Renderer, v coach.MoveReview, move game.Move) chat.Line {
	switch {
	case len(move.Before.Legal()) == 1:
		return p.Say("review.only-move")
	case v.Loss == 0 && v.Best != v.Played:
		return p.Say(certainty("review.better-match", v.Exact), words.Text("pit", v.Best.String()))
	case v.Loss == 0:
		return p.Say(certainty("review.best", v.Exact))
	default:
		return p.Say(certainty("review.better", v.Exact), words.Text("pit", v.Best.String()), words.Count(v.Loss))
	}
}

func lead(p view.Renderer, v coach.MoveReview, names [2]chat.Line) chat.Line {
	key, leader := words.Key("review.lead"), game.South
	if v.Margin == 0 {
		key = "review.level"
	} else if v.Margin < 0 {
		leader = game.North
	}
	return p.Say(certainty(key, v.Exact), words.Text("pit", v.Played.String()), words.Line("name", names[leader]), words.Count(max(v.Margin, -v.Margin)))
}

// matchWinner says who wins a game that has more rounds to come, or that this is not proved. It is otherwise nil.
func matchWinner(p view.Renderer, v coach.MoveReview, move game.Move, names [2]chat.Line) chat.Line {
	if move.After.Over() || isLastRound(move.Before) {
		return nil
	}
	switch v.Match {
	case search.Won:
		return p.Say("review.match", words.Line("name", names[v.Seat]))
	case search.Lost:
		return p.Say("review.match", words.Line("name", names[v.Seat.Other()]))
	case search.Unproved:
		return p.Say("outlook.match.unproved")
	}
	return nil
}

func isLastRound(p game.Position) bool { return p.Round() == p.Rules().Rounds() }

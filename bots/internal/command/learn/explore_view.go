package learn

import (
	"fmt"
	"slices"
	"strings"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/board"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/coach"
	"mancala/game/record"
	"mancala/game/search"
	"mancala/render"
)

// studyBoard is a position, the moves known to have led to it, and the worth of each pit there.
type studyBoard struct {
	position game.Position
	moves    []game.Move
	values   coach.Exploration
	near     game.Seat
	// read is how a typed position was read.
	read *record.Reading
}

// ended reports whether the round is over. Values are for one round, so the board stops there.
func (s studyBoard) ended() bool {
	return s.position.Over() || len(s.moves) > 0 && s.moves[len(s.moves)-1].Ending != game.Unfinished
}

func exploreButton(p view.Renderer, t trail) chat.Button {
	return ownButton(p, p.Text("button.explore"), t.data(button.ExploreNew, p.Near))
}

func tryButton(p view.Renderer, position game.Position) chat.Button {
	return p.Button(p.Text("button.try"), button.TryFrom, button.PackPosition(position))
}

// seatNames names the seats where nobody sits in them.
func seatNames(p view.Renderer) [2]chat.Line {
	return [2]chat.Line{p.Say("player.south"), p.Say("player.north")}
}

func studyView(p view.Renderer, s studyBoard) chat.View {
	p.Near = s.near
	shown, names := render.Diagram{Position: s.position}, seatNames(p)
	text := readingNotes(p, s.read)
	var others []chat.Button
	if n := len(s.moves); n > 0 {
		last := s.moves[n-1]
		shown = render.Diagram{Position: last.Settled, Moves: s.moves[n-1:]}
		text = view.Lines(append(board.Story(p, shown.Moves, names), board.Ending(p, last))...)
		others = append(others, ownButton(p, p.Text("button.back"), trailTo(last.Before, s.moves[:n-1]).data(button.Explore, p.Near)))
	}
	var pits [][]chat.Button
	if !s.ended() {
		turn, line := s.position.Turn(), s.values.Line
		exact := !slices.ContainsFunc(s.values.Values, func(v search.Value) bool { return !v.Exact })
		text = append(text,
			p.Say(certainty("study.line", line.Exact), lineArg(s.position, line.Pits)),
			p.Say(certainty("study.values", exact), words.Line("name", board.Coloured(p, turn, names[turn]))))
		if !isLastRound(s.position) {
			text = slices.Insert(text, len(text)-1, resultsLine(p, s.values.Values))
		}
		pits, others = valueButtons(p, s), append(others, tryButton(p, s.position))
	}
	heading := view.Join(" · ", p.Say("study.title"), board.Heading(p, shown.Position))
	v := board.NewGrid(p, shown, names).Page(view.Lines(heading), text, append(pits, view.Rows(2, others...)...))
	v.Practice = true
	return v
}

var resultKeys = map[search.Result]words.Key{search.Won: "study.win", search.Drawn: "study.draw", search.Unproved: "study.unproved", search.Lost: "study.loss"}

// resultsLine groups the pits by the whole game's result, the best first.
func resultsLine(p view.Renderer, values []search.Value) chat.Line {
	var groups []chat.Line
	for _, result := range []search.Result{search.Won, search.Drawn, search.Unproved, search.Lost} {
		var pits []string
		for _, v := range values {
			if v.Match == result {
				pits = append(pits, v.Pit.String())
			}
		}
		if len(pits) == len(values) {
			groups = append(groups, p.Say(resultKeys[result]))
		} else if pits != nil {
			groups = append(groups, view.Join(" ", p.Say(resultKeys[result]), view.Bold(strings.Join(pits, " "))))
		}
	}
	return p.Say("study.match", words.Line("results", view.Join(" · ", groups...)))
}

// valueButtons gives the pits of the seat to move, each with its value in place of its seeds.
func valueButtons(p view.Renderer, s studyBoard) [][]chat.Button {
	// widestRow is how many such labels a phone shows whole.
	const widestRow = 6
	here := trailTo(s.position, s.moves)
	pits := slices.Concat(board.PitButtons(p, s.position, func(label string, pit game.Pit) chat.Button {
		b := ownButton(p, label, trail{here.start, here.moves + pit.String()}.data(button.Explore, p.Near))
		if i := slices.IndexFunc(s.values.Values, func(v search.Value) bool { return v.Pit == pit }); i >= 0 {
			b.Label = pit.String() + " " + signed(s.values.Values[i].Margin, s.values.Values[i].Exact)
		}
		return b
	})...)
	return view.Rows(widestRow, pits...)
}

// signed writes a value, with a question mark if it is an estimate.
func signed(n int, exact bool) string {
	text := strings.NewReplacer("-", "−", "+0", "0").Replace(fmt.Sprintf("%+d", n))
	if !exact {
		return text + "?"
	}
	return text
}

// lineArg fills {line} with some moves, each turn after its seat's colour.
func lineArg(from game.Position, pits []game.Pit) words.Arg {
	var told []string
	var mover game.Seat
	for i, pit := range pits {
		letter := pit.String()
		if i == 0 || from.Turn() != mover {
			letter = render.Colour(from.Turn()) + letter
		}
		told, mover = append(told, letter), from.Turn()
		from, _ = from.Play(pit) // the search has played it
	}
	return words.Text("line", strings.Join(told, " "))
}

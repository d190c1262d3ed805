// Package board draws a match at any stage, and the grids of lessons, puzzles and reviews.
package board

import (
	"slices"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/render"
	"mancala/store"
)

// maxName is the most of a name that a board shows, in UTF-16 units.
const maxName = 20

// State is a match as one of its boards shows it.
type State struct {
	Record *store.SavedMatch
	Board  store.Board
	// Ping marks the seats that this message may notify.
	Ping [2]bool
	// Links are URLs that join an invitation in one tap.
	Links []string
	// Newcomer means that someone who plays on this board has yet to finish a game of its kind.
	Newcomer bool
	// Crowded means that the chat is over its allowance, so that boards come late.
	Crowded bool
	// SettledBy is who ruled on the match's tournament pairing.
	SettledBy match.Player
}

// Draw draws a challenge, or a board at any later stage.
func Draw(p view.Renderer, s State) (chat.View, error) {
	m := s.Record.Match
	if !m.Begun() {
		return challenge(p, s), nil
	}
	if s.Board.Left == [2]bool{true, true} && m.Live() {
		return view.Note(p.Say("board.private", nameArg(p, m, game.South), words.Line("opponent", name(p, m, game.North)), words.Text("game", p.Title(m.Rules().Variant())))), nil
	}
	moves, err := m.Recent()
	if err != nil {
		return chat.View{}, err
	}
	if s.Board.Serves != [2]bool{} { // a copy is drawn from its reader's side
		p.Near = s.Board.Near()
	}
	// A question comes with no new move.
	p.Animate = p.Animate && !asking(s)
	shown := shownBoard(m, moves)
	// The next board animates this move with the CPU's answer, so until then the seeds stay where they were.
	if m.CPUToMove() && p.Shown() == view.Animated && shown.Moves != nil {
		shown, moves = render.Diagram{Position: shown.Moves[0].Before}, nil
	}
	names := [2]chat.Line{mention(p, s, game.South), mention(p, s, game.North)}
	var series chat.Line
	if m.Live() {
		series = seriesLine(p, s.Record.Series)
	}
	above, below := view.Lines(view.Join(" · ", Heading(p, shown.Position), tournamentLine(p, s.Record), series)), Story(p, moves, ShortNames(p, m))
	if m.TakenBack() {
		below = view.Lines(p.Say("board.taken-back"))
	}
	if m.Phase() == match.Playing {
		below = append(below, turnLines(p, s, moves)...)
	} else {
		above = slices.Concat(resultLines(p, s, shown), view.Lines(seriesResult(p, s)), above)
		below = append(below[:min(len(below), 2)], aftermath(p, s)...)
	}
	grid := NewGrid(p, shown, names)
	grid.Lettered = s.Board.Serves == [2]bool{}
	v := grid.Page(above, append(below, questions(p, s)...), controls(p, s, moves))
	v.Ping, v.Awaits, v.Final = s.pinged(), s.awaited(), m.Phase() == match.Ended
	return v, nil
}

// shownBoard is the board as the last move left it, before any refill. Its moves are the ones to animate.
func shownBoard(m *match.Match, moves []game.Move) render.Diagram {
	if len(moves) == 0 {
		return render.Diagram{Position: m.Position()}
	}
	// Each sowing that a person chose has had a board.
	for i := len(moves) - 1; i > 0; i-- {
		if _, forced := moves[i].Before.Forced(); !forced && !m.Player(moves[i].Seat).IsCPU() {
			moves = moves[i:]
			break
		}
	}
	return render.Diagram{Position: moves[len(moves)-1].Settled, Moves: moves}
}

func name(p view.Renderer, m *match.Match, seat game.Seat) chat.Line {
	line := view.SeatName(p, m, seat)
	if line[0].Markup == chat.Quoted {
		line[0].Text = chat.Clip(line[0].Text, maxName)
	}
	return line
}

// nameArg fills {name} with a seat's colour and player.
func nameArg(p view.Renderer, m *match.Match, seat game.Seat) words.Arg {
	return words.Line("name", Coloured(p, seat, name(p, m, seat)))
}

// Heading names the game, the round, and any house rule that people must keep in mind.
func Heading(p view.Renderer, position game.Position) chat.Line {
	rules := position.Rules()
	line := view.Bold(p.Title(rules.Variant()))
	round, reminder := words.Int("round", position.Round()), words.Key("reminder")
	switch rules.Rounds() {
	case 0:
		line = view.Join(" · ", line, p.Say("board.round", round))
	case 1:
	default:
		line = view.Join(" · ", line, p.Say("board.round-of", round, words.Int("rounds", rules.Rounds())))
	}
	for _, o := range rules.Variant().Options() {
		if value := rules.Value(o); value != o.Default() && p.Has(reminder.With(o.Name()).With(value)) {
			line = view.Join(" · ", line, p.Say(reminder.With(o.Name()).With(value)))
		}
	}
	return line
}

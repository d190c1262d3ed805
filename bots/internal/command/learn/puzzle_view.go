package learn

import (
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/board"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// attempt is how far a person has come with a puzzle.
type attempt struct {
	Seed  puzzleSeed
	Daily bool
	// Game is the puzzle played so far, and Recent the moves that the last press brought.
	Game   *game.Game
	Recent []game.Move
	// Wrong is the move just tried, if it does not win.
	Wrong *game.Move
	// Solution is the whole line, once it has been asked for.
	Solution []game.Pit
	// Margin is what a finished puzzle is won by, and 0 until then.
	Margin  int
	Puzzles store.Puzzles
	// OfferDaily means that the puzzle could come here each day, and does not.
	OfferDaily bool
}

// puzzleView shows a puzzle as it stands.
func puzzleView(p view.Renderer, a attempt) chat.View {
	position := a.Game.Position()
	title := words.Key("puzzle.extra")
	if a.Daily {
		title = "puzzle.daily"
	}
	heading := view.Join(" · ", p.Say(title), board.Heading(p, position))
	kind := "more"
	if v, asked := a.Seed.variant(); asked {
		kind = v.String()
	}
	another := p.Button(p.Text("button.another-puzzle"), button.Turn, "puzzle", kind)
	text := board.Story(p, a.Recent, board.PracticeNames(p))
	if a.Margin > 0 {
		var last []chat.Button
		if a.Daily && a.Solution == nil {
			last = append(last, p.Button(p.Text("button.share-puzzle"), button.Share, a.Seed.String()))
		}
		if a.OfferDaily {
			last = append(last, p.Button(p.Text("button.daily-on"), button.Open, "prefs", view.DailyName+"=on"))
		}
		// Explore stands where the pits were, since a second tap on it changes nothing.
		buttons := [][]chat.Button{{exploreButton(p, trail{start: a.Game.Start()})}, append(last, view.Toned(another, chat.Success))}
		return board.PracticeGrid(p, position, a.Recent...).Page(view.Lines(heading), append(text, puzzleResult(p, a)...), buttons)
	}
	switch {
	case a.Wrong != nil:
		text = view.Lines(p.Say("puzzle.wrong", words.Text("pit", a.Wrong.Pit.String())))
	case a.Game.Plies() > 0:
		text = append(text, p.Say("puzzle.right"))
	default:
		text = view.Lines(p.Say("puzzle.task"))
	}
	buttons := board.PitButtons(p, position, func(label string, pit game.Pit) chat.Button {
		return p.Button(label, button.Puzzle, a.Seed.String(), a.Game.Moves()+pit.String())
	})
	buttons = append(buttons, []chat.Button{p.Button(p.Text("button.solution"), button.Solution, a.Seed.String()), another})
	return board.PracticeGrid(p, position, a.Recent...).Page(view.Lines(heading), text, buttons)
}

func puzzleResult(p view.Renderer, a attempt) []chat.Line {
	solved := p.Say("puzzle.solved", words.Count(a.Margin))
	switch {
	case a.Solution != nil:
		return view.Lines(p.Say("puzzle.solution", lineArg(a.Game.Start(), a.Solution), words.Int("margin", a.Margin)))
	case !a.Daily:
		return view.Lines(solved)
	case a.Puzzles.Streak == 0:
		return view.Lines(solved, p.Say("puzzle.not-clean"))
	default:
		return view.Lines(solved, view.Streak(p, a.Puzzles))
	}
}

// dailyView is the day's puzzle as it comes unasked, with the way to stop it.
func dailyView(p view.Renderer, a attempt) chat.View {
	v := puzzleView(p, a)
	last := v.Buttons[len(v.Buttons)-1]
	last[len(last)-1] = p.Button(p.Text("button.daily-off"), button.Open, "prefs", view.DailyName+"=off")
	return v
}

// shareView tells of a solve, with no board and no move. In a direct chat it has a link, as buttons are not forwarded.
func shareView(p view.Renderer, solver match.Player, puzzles store.Puzzles, day time.Time, direct bool) chat.View {
	key, streak := words.Key("puzzle.shared"), chat.Line(nil)
	if puzzles.Streak > 0 {
		key, streak = "puzzle.shared-clean", view.Streak(p, puzzles)
	}
	text := view.Lines(p.Say(key, words.Line("name", p.Name(solver)), words.Text("date", day.UTC().Format(time.DateOnly))), streak)
	if !direct {
		p.Owner = ""
		return chat.View{Lines: text, Buttons: view.Rows(1, p.Button(p.Text("button.daily-puzzle"), button.Open, "puzzle", "daily"))}
	}
	how := chat.Line{{Text: "puzzle", Markup: chat.Usage}}
	if p.Bot.StartURL != "" {
		how = chat.Line{{Text: p.Bot.StartURL + "puzzle", Markup: chat.Link}}
	}
	return chat.View{Lines: append(text, p.Say("puzzle.your-turn", words.Line("link", how)))}
}

package learn

import (
	"slices"
	"strconv"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/board"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/coach"
)

// lessonsView offers a guided first game of each kind.
func lessonsView(p view.Renderer) chat.View {
	return chat.View{Lines: p.Lines("learn.which"), Buttons: view.GameList(p, "learn")}
}

// firstGameButton starts a game against the CPU, in its shortest preset if it has one.
func firstGameButton(p view.Renderer, v game.Variant) chat.Button {
	offered := append(game.Presets(), v.Rules())
	rules := offered[slices.IndexFunc(offered, func(rules game.Rules) bool { return rules.Variant() == v })]
	return view.Toned(p.Button(p.Text("button.play-cpu"), button.StartNew, setup.Setup{Rules: rules, Level: setup.Suited}.Code()), chat.Success)
}

// lessonView shows a step: its task or, once a pit has been tried, what came of that.
func lessonView(p view.Renderer, v game.Variant, i int, tried *game.Move) chat.View {
	steps := coach.Lesson(v)
	step := steps[i]
	key, right := words.Key("lesson").With(step.Name), words.Text("pit", step.Pit.String())
	heading := p.Say("learn.step", words.Text("game", p.Title(v)), words.Int("step", i+1), words.Int("steps", len(steps)))
	if tried != nil && tried.Pit == step.Pit {
		next := p.Button(p.Text("button.next"), button.Lesson, v.String(), strconv.Itoa(i+1))
		if i == len(steps)-1 {
			next = firstGameButton(p, v)
		}
		// A relay is hard to follow without seeing it.
		if tried.Laps > 1 && p.Animate && p.SeesPictures() && p.Shown() != view.Text {
			p.Style = view.Animated
		}
		grid := board.PracticeGrid(p, tried.After, *tried)
		if tried.After.Round() != tried.Before.Round() {
			grid = board.PracticeGrid(p, tried.After)
		}
		return grid.Page(view.Lines(heading), append(board.Story(p, []game.Move{*tried}, board.PracticeNames(p)), p.Say(key.With("done"), right)), view.Rows(1, view.Toned(next, chat.Success)))
	}
	text := view.Lines(p.Say(key.With("ask"), right))
	if tried != nil {
		text = view.Lines(view.Join(" ", view.Bold("✗ "+tried.Pit.String()), p.Say(key.With("wrong"), right)))
	}
	return board.PracticeGrid(p, step.Position).Page(view.Lines(heading), text, board.PitButtons(p, step.Position, func(label string, pit game.Pit) chat.Button {
		return p.Button(label, button.Lesson, v.String(), strconv.Itoa(i), pit.String())
	}))
}

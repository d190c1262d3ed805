package learn

import (
	"cmp"
	"slices"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/board"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/coach"
	"mancala/game/match"
	"mancala/store"
)

// puzzleView shows a puzzle's task, or what came of a pit.
func puzzleView(p view.Renderer, a attempt) chat.View {
	position, moves := a.Game.Position(), slices.Concat(a.Answer.Turns...)
	p.Near = position.Turn()
	title, task := p.Say("puzzle.extra"), p.Say("puzzle.task")
	detail := p.Say(words.Key("value.which").With(coach.Difficulties[a.Difficulty]))
	if a.Daily {
		title, detail = p.Say("puzzle.daily"), nil
	} else if a.Mistake > 0 {
		title, detail = p.Say("puzzle.mistake", words.Int("move", a.Mistake)), nil
		task = p.Say("puzzle.improve", words.Text("pit", a.Rival.String()))
	}
	heading := view.Lines(view.Join(" · ", title, board.Heading(p, position), detail))
	last := []chat.Button{ownButton(p, p.Text("button.solution"), a.button(peek)), ownButton(p, p.Text(a.nextLabel), a.next)}
	if len(moves) == 0 {
		pits := board.PitButtons(p, position, func(label string, pit game.Pit) chat.Button { return ownButton(p, label, a.button(pit.String())) })
		return board.PracticeGrid(p, position).Page(heading, view.Lines(task), append(pits, last))
	}
	// What stands where the pits were is harmless to a second tap.
	first := view.Toned(ownButton(p, p.Text("button.try-again"), a.button("")), chat.Primary)
	if a.Answer.Right {
		first, last = exploreButton(p, trail{start: position}), []chat.Button{view.Toned(last[1], chat.Success)}
	}
	if a.Answer.Right && a.OfferDaily {
		last = slices.Insert(last, 0, p.Button(p.Text("button.daily-on"), button.Open, "prefs", view.DailyName+"=on"))
	}
	if a.Answer.Right && a.Daily && !a.Peeked {
		last = slices.Insert(last, 0, p.Button(p.Text("button.share-puzzle"), button.Share, dayCode(a.Puzzles.Solved)))
	}
	var story []chat.Line
	for _, turn := range a.Answer.Turns {
		story = append(story, board.Story(p, turn, board.PracticeNames(p))...)
	}
	return board.PracticeGrid(p, moves[len(moves)-1].Settled, moves...).Page(heading, append(story, puzzleVerdict(p, a)...), [][]chat.Button{{first}, last})
}

// puzzleVerdict says whether the pit was right, why, by how much, and how that is known.
func puzzleVerdict(p view.Renderer, a attempt) []chat.Line {
	pit, seeds := words.Text("pit", a.Answer.Turns[0][0].Pit.String()), words.Count(a.Answer.Seeds)
	basis := p.Say(certainty("puzzle.basis", a.Proved()))
	if !a.Answer.Right && a.Answer.Seeds == 0 {
		return view.Lines(view.Join(" ", p.Say("puzzle.wrong-later", pit), basis))
	} else if !a.Answer.Right {
		missed := words.Key("puzzle.missed").With(cmp.Or(string(a.Answer.Theme), "distant"))
		return view.Lines(view.Join(" ", p.Say("puzzle.wrong", pit, seeds), basis), p.Say(missed))
	}
	result, margin := p.Say("puzzle.solved"), view.Join(" ", p.Say("puzzle.best", pit, seeds), basis)
	if a.Peeked {
		result = p.Say("puzzle.solution", pit)
	}
	if a.Answer.Theme != "" {
		result = view.Join(" ", result, p.Say(words.Key("puzzle.theme").With(string(a.Answer.Theme)), words.Text("other", a.Rival.String()), words.Int("seeds", a.Answer.Conceded)))
	}
	switch {
	case a.Mistake > 0 && a.Answer.Seeds == 0:
		margin = p.Say(certainty("review.better-match", a.Proved()), pit)
	case a.Mistake > 0:
		margin = p.Say(certainty("review.better", a.Proved()), pit, seeds)
	case a.Daily && !a.Peeked && a.Puzzles.Streak == 0:
		return view.Lines(result, margin, p.Say("puzzle.not-clean"))
	case a.Daily && !a.Peeked:
		return view.Lines(result, margin, view.Streak(p, a.Puzzles))
	}
	return view.Lines(result, margin)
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

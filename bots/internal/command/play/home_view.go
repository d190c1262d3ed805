package play

import (
	"cmp"
	"slices"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/board"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/game/search"
	"mancala/store"
)

// homeGames is how many unfinished games the home card lists.
const homeGames = 3

// home is what the home card tells a person in their direct chat.
type home struct {
	Me    match.Player
	Here  chat.Place
	Setup setup.Setup
	// Last is their latest game against the CPU, or nil, and Next the level to go on with.
	Last    *match.Match
	Next    search.Level
	Live    []*store.SavedMatch
	Puzzles store.Puzzles
	Today   int
}

// homeView offers the games that wait, the last game again, and the day's puzzle.
func homeView(p view.Renderer, h home) chat.View {
	title := view.Lines(p.Say("home.title", words.Line("name", p.Name(h.Me))))
	v := view.MatchList(p, title, h.Live[:min(len(h.Live), homeGames)], h.Me.ID, func(rec *store.SavedMatch, number string) (*chat.Button, chat.Line) {
		b, where := boardEntry(p, h.Me.ID, h.Here)(rec, number+". "+p.Title(rec.Match.Rules().Variant()))
		if b != nil && rec == h.Live[0] {
			b.Label, b.Tone = p.Text("button.continue"), chat.Success
		}
		return b, where
	})
	games := slices.Concat(v.Buttons...)
	if len(h.Live) > homeGames {
		v.Lines = append(v.Lines, p.Say("games.more", words.Count(len(h.Live)-homeGames)))
		games = append(games, p.Button(p.Text("button.all"), button.Open, "games"))
	}
	v.Buttons = view.Rows(2, games...)
	var against, streak chat.Line
	s := setup.Setup{Level: cmp.Or(h.Next, h.Setup.Level)}
	switch own := h.Setup.Rules; {
	case view.HasHouseRules(own) && (h.Last == nil || h.Last.Rules().Variant() == own.Variant()):
		v.Buttons = append(v.Buttons, []chat.Button{view.Toned(p.Button("▶ "+view.PresetLabel(p, own), button.Start, s.Preset(own).Code()), chat.Primary)})
		against = view.Against(p, s)
	case h.Last == nil:
		v.Buttons = append(v.Buttons, firstGames(p, h.Setup))
		against = view.Against(p, h.Setup)
	default:
		again := view.Join(", ", view.Plain("▶ "+p.Title(h.Last.Rules().Variant())), p.CPU(s.Level)).String()
		v.Buttons = append(v.Buttons, []chat.Button{view.Toned(p.Button(again, button.Start, s.Preset(h.Last.Rules()).Code()), chat.Primary)})
	}
	puzzle := words.Key("button.daily-puzzle")
	if h.Puzzles.Solved == h.Today {
		puzzle = "button.another-puzzle"
	}
	if h.Puzzles.Streak > 0 && h.Puzzles.Solved >= h.Today-1 {
		streak = view.Streak(p, h.Puzzles)
	}
	v.Lines = view.Paragraphs(v.Lines, view.Lines(against, streak))
	v.Buttons = append(v.Buttons, []chat.Button{p.Button(p.Text(puzzle), button.Open, "puzzle"), p.Button(p.Text("button.new-game"), button.Setup, h.Setup.Code())})
	v.Buttons = append(v.Buttons, view.PeopleButtons(p, h.Setup.Rules)...)
	return v
}

// welcomeView shows a newcomer the boards to choose from, and a game in one tap.
func welcomeView(p view.Renderer, s setup.Setup) chat.View {
	choices := view.StyleButtons(p, button.Home, p.Style, string(view.Emoji), string(view.Picture), string(view.Animated))
	if !p.Can.Has(chat.CanAttach) {
		choices = view.StyleButtons(p, button.Home, p.Style, string(view.Text), string(view.Emoji), string(view.Words))
	}
	more := append(learnAndMore(p, s), p.Button(p.Text("field.opponent"), button.Setup, s.Code(), view.QuickOpponent))
	buttons := append([][]chat.Button{choices, firstGames(p, s), more}, view.PeopleButtons(p, s.Rules)...)
	play := p.Say("greeting.play", words.Line("name", p.CPU(s.For(p.Reader).Level)))
	if p.Style != "" || !p.Can.Has(chat.CanAttach) {
		return sampleBoard(p, view.Lines(play), buttons)
	}
	// Until one is chosen, both kinds are on show.
	v := sampleBoard(p, view.Lines(p.Say("greeting.boards"), play), buttons)
	p.Style = view.Picture
	v.File = sampleBoard(p, nil, nil).File
	return v
}

// groupWelcomeView offers everyone a game in one tap, and the sender their unfinished one, if any.
func groupWelcomeView(p view.Renderer, s setup.Setup, unfinished *match.Match) chat.View {
	buttons := [][]chat.Button{firstGames(p, s), learnAndMore(p, s)}
	if unfinished != nil {
		buttons = slices.Insert(buttons, 0, []chat.Button{view.Toned(p.MatchButton(unfinished, p.Text("button.continue"), button.Which, "board"), chat.Success)})
	}
	return chat.View{Lines: view.Paragraphs(p.Lines("greeting"), view.Lines(view.Against(p, s), p.Say("setup.quick"))), Buttons: buttons}
}

// sampleBoard puts the greeting over the start of the best first game, or over a first move if that can be seen sown.
func sampleBoard(p view.Renderer, below []chat.Line, buttons [][]chat.Button) chat.View {
	move, _ := game.Presets()[0].Start(game.South).Move(0) // every pit has seeds
	grid := board.PracticeGrid(p, move.Before)
	if p.Shown() == view.Animated {
		grid = board.PracticeGrid(p, move.After, move)
	}
	grid.Bare, grid.Lettered = true, false
	v := grid.Page(p.Lines("greeting"), below, buttons)
	v.Practice = false
	return v
}

// firstGames starts each of the presets' games in its shortest form, after the chat's own if that is another.
func firstGames(p view.Renderer, s setup.Setup) (row []chat.Button) {
	offered := game.Presets()
	if !slices.Contains(offered, s.Rules) {
		offered = slices.Insert(slices.DeleteFunc(offered, func(r game.Rules) bool { return r.Variant() == s.Rules.Variant() }), 0, s.Rules)
	}
	for _, rules := range slices.CompactFunc(offered, func(a, b game.Rules) bool { return a.Variant() == b.Variant() })[:2] {
		label := p.Title(rules.Variant())
		if view.HasHouseRules(rules) {
			label = view.PresetLabel(p, rules)
		}
		row = append(row, view.Toned(p.Button(label, button.Start, s.Preset(rules).Code()), chat.Primary))
	}
	return row
}

func learnAndMore(p view.Renderer, s setup.Setup) []chat.Button {
	return []chat.Button{
		view.Toned(p.Button(p.Text("button.learn"), button.Open, "learn"), chat.Success),
		p.Button(p.Text("button.more"), button.Setup, s.Code(), string(setup.Game)),
	}
}

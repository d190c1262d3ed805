package hub

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
)

// command is one row of the table that feeds help, the menus and dispatch.
type command struct {
	name string
	run  func(*request) error
	// options names the command's typed options, which menu.go describes.
	options []string
	// impersonal commands need no identity, so that an anonymous admin may use them.
	impersonal bool
}

// commandGroups is the table, in the groups that help shows. Discord allows 25 commands.
func commandGroups() [][]command {
	return [][]command{{
		{"play", (*request).play, slices.Insert(setupOptions(), 1, string(setup.Opponent), string(setup.CPU)), true},
		{"learn", (*request).learn, []string{"game"}, true},
		{"board", (*request).board, nil, true},
		{"move", (*request).move, []string{"pit"}, false},
		{"games", (*request).games, nil, false},
		{"draw", (*request).offerDraw, nil, false},
		{"resign", (*request).askResign, nil, false},
		{"rules", (*request).rules, []string{"game"}, true},
	}, {
		{"hint", (*request).hint, nil, false},
		{"undo", (*request).undo, nil, false},
		{"replay", (*request).replay, nil, true},
		{"review", (*request).review, nil, true},
		{"record", (*request).record, nil, true},
		{"puzzle", (*request).puzzle, []string{"which"}, true},
		{"tips", (*request).tips, []string{"game"}, true},
	}, {
		{"invite", (*request).invite, setupOptions(), false},
		{"join", (*request).join, []string{"code"}, false},
		{"stats", (*request).stats, []string{"player"}, false},
		{"top", (*request).top, []string{"game"}, true},
	}, {
		{"style", (*request).style, []string{view.StyleName}, false},
		{"prefs", (*request).prefs, []string{view.LanguageName, view.PingsName}, false},
		{"settings", (*request).settings, nil, true},
		{"forget", (*request).forget, nil, false},
		{"help", (*request).help, nil, true},
	}}
}

// run carries out a command, typed or pressed.
func (r *request) run(name, text string) error {
	r.command.Name, r.command.Words = name, text
	all := append(slices.Concat(commandGroups()...),
		command{name: "start", run: (*request).greet, impersonal: true},
		command{run: (*request).chatter})
	i := slices.IndexFunc(all, func(c command) bool { return c.name == name })
	switch {
	case i < 0:
		return unknownCommand(name, all)
	case r.From.Kind != chat.Human && !all[i].impersonal:
		return refuse("refusal.masked")
	}
	return all[i].run(r)
}

func unknownCommand(name string, all []command) error {
	const near = 2
	distance := func(c command) int { return levenshtein.ComputeDistance(c.name, name) }
	best := slices.MinFunc(all, func(a, b command) int { return distance(a) - distance(b) })
	if best.name == "" || distance(best) > near {
		best.name = "help"
	}
	return refuse("input.unknown-command", words.Line("word", view.Quote(name)), words.Line("command", chat.Line{{Text: best.name, Style: chat.Usage}}))
}

// chatter answers text that is no command: a lone letter is a move.
func (r *request) chatter() error {
	if len(strings.TrimSpace(r.command.Words)) == 1 {
		return r.run("move", r.command.Words)
	}
	return refuse("input.not-a-command")
}

var buttonHandlers map[button.Verb]func(*request) error

// The table is filled here because some of its handlers refer back to it.
func init() {
	buttonHandlers = map[button.Verb]func(*request) error{
		button.Accept: (*request).accept, button.Decline: (*request).decline, button.Cancel: (*request).cancel,
		button.Sow: (*request).sow, button.NextRound: (*request).nextRound, button.Stop: (*request).stopHere,
		button.Draw: (*request).offerDraw, button.Agree: (*request).agree, button.PlayOn: (*request).playOn,
		button.AskResign: (*request).askResign, button.Resign: (*request).resign, button.Stay: (*request).stay,
		button.Undo: (*request).undo, button.Hint: (*request).hint, button.Replay: (*request).replay,
		button.Review: (*request).review, button.Verdict: (*request).verdict,
		button.Rematch: (*request).rematch, button.Unshelve: (*request).unshelve,
		button.Which: (*request).which, button.Open: (*request).open, button.Turn: (*request).turn,
		button.Setup: (*request).setupPage, button.Start: (*request).startHere, button.StartNew: (*request).startNew,
		button.Inline: (*request).startInline,
		button.Tip:    (*request).tip, button.Lesson: (*request).lesson, button.Puzzle: (*request).tryPuzzle,
		button.Pref: (*request).pref, button.Forget: (*request).confirmForget,
		button.Setting: (*request).setting, button.Defaults: (*request).defaults, button.Abort: (*request).abort,
	}
}

// pressCommand runs the command that a button stands for, if it is one of those allowed.
func (r *request) pressCommand(allowed ...string) error {
	if !slices.Contains(allowed, r.data.Arg(0)) {
		return errBadButton
	}
	return r.run(r.data.Arg(0), r.data.Arg(1))
}

func (r *request) which() error {
	return r.pressCommand("board", "move", "draw", "resign", "hint", "undo", "replay", "review", "record")
}

func (r *request) open() error {
	if r.data.Arg(0) == "play" && r.data.Arg(1) != "" {
		return errBadButton // it opens the card, and never starts a game
	}
	return r.pressCommand("play", "learn", "rules")
}

func (r *request) turn() error {
	r.turning = true
	return r.pressCommand("rules", "tips", "top", "puzzle")
}

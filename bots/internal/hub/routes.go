package hub

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/command/account"
	"mancala/bots/internal/command/admin"
	"mancala/bots/internal/command/learn"
	"mancala/bots/internal/command/organise"
	"mancala/bots/internal/command/play"
	"mancala/bots/internal/request"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game/record"
)

// command is one row of the table that feeds help, the menus and dispatch.
type command struct {
	name string
	run  request.Handler
	// options names the command's typed options, which menu.go describes.
	options []string
	// anonymous commands need no identity, so that an anonymous admin may use them.
	anonymous bool
}

// routes finds the handler of a command or a button.
type routes struct {
	// groups holds the commands as the pages of help list them. Discord allows 25.
	groups [][]command
	// all has the unlisted ones too.
	all     []command
	buttons map[button.Verb]request.Handler
}

func (t *routes) add(p *play.Commands, l *learn.Commands, acc *account.Commands, adm *admin.Commands, org *organise.Commands) {
	org.AsAdmin = adm.Only
	t.groups = [][]command{{
		{"play", p.OrHome(p.Play), append(slices.Insert(setupOptions(), 1, string(setup.Opponent), string(setup.CPU), string(setup.Against)), string(setup.From)), true},
		{"learn", l.Learn, []string{"game"}, true},
		{"puzzle", l.Puzzle, []string{"which", "game"}, true},
		{"games", p.Games, []string{"where"}, false},
		{"board", p.Board, nil, true},
	}, {
		{"move", learn.OrPractice(p.Move, func(v button.Verb) request.Handler { return t.buttons[v] }), []string{"pit"}, false},
		{"draw", p.OfferDraw, nil, false},
		{"resign", p.AskResign, nil, false},
		{"hint", l.Hint, nil, false},
		{"undo", p.Undo, nil, false},
		{"replay", p.Replay, nil, true},
	}, {
		{"rules", l.Rules, []string{"game"}, true},
		{"tips", l.Tips, []string{"game"}, true},
		{"review", l.Review, reviewOptions(), true},
		{"record", p.Record, []string{string(setup.Format)}, true},
	}, {
		{"invite", p.Invite, append(setupOptions(), string(setup.From)), false},
		{"join", p.Join, []string{"code"}, false},
		{"tournament", org.Tournament, tournamentOptions(), true},
		{"stats", acc.Stats, []string{"player"}, false},
		{"top", acc.Top, []string{"game"}, true},
	}, {
		{"style", acc.Style, []string{view.StyleName}, false},
		{"prefs", acc.Prefs, []string{view.LanguageName, view.PingsName, view.DailyName}, false},
		{"settings", adm.Only(adm.Settings), []string{view.TimeZoneName}, true},
		{"forget", acc.Forget, nil, false},
		{"help", t.help, nil, true},
	}}
	t.all = append(slices.Concat(t.groups...),
		command{"privacy", acc.Privacy, nil, true}, command{"mydata", acc.MyData, nil, false},
		command{"start", t.orLinked(org.OrJoin(p.Greet), "puzzle", "prefs", "games", "stats", "mydata"), nil, true}, command{"", t.plainText, nil, false})
	t.buttons = map[button.Verb]request.Handler{
		button.Home: p.Home, button.Help: t.help,
		button.Setup: p.SetupPage, button.Start: p.Start, button.StartNew: p.Start, button.Inline: p.StartInline,
		button.Accept: p.Accept, button.Decline: p.Decline, button.Cancel: p.Cancel,
		button.NewGame: p.NewGame, button.Change: p.Change, button.Join: p.AcceptInvitation,
		button.Sow: p.Sow, button.NextRound: p.NextRound, button.Stop: p.StopHere, button.Undo: p.Undo,
		button.Draw: p.OfferDraw, button.Agree: p.Agree, button.PlayOn: p.PlayOn,
		button.AskResign: p.AskResign, button.Resign: p.Resign, button.Stay: p.Stay, button.Claim: p.Claim,
		button.More: p.More, button.Copy: p.Copy, button.Close: p.Close, button.Dead: p.Dead,
		button.Replay: p.Replay, button.Rematch: p.Rematch, button.Unshelve: p.Unshelve,

		button.Hint: l.Hint, button.Share: l.Share, button.Review: l.Review, button.ReviewPage: l.ReviewPage,
		button.GameList: l.GameList, button.Tip: l.Tip, button.Lesson: l.Lesson, button.Puzzle: l.TryPuzzle, button.Solution: l.TryPuzzle,
		button.Explore: l.Explore, button.ExploreNew: l.Explore, button.TryFrom: p.TryFrom,
		button.PastedList: l.Pasted, button.PastedGame: l.Pasted, button.PastedPage: l.Pasted,

		button.Organise: org.Open, button.Tournament: org.Press,
		button.Pref: acc.Pref, button.Restyle: acc.Restyle, button.Forget: acc.ConfirmForget,
		button.Setting: adm.Only(adm.Setting), button.Defaults: adm.Only(adm.Defaults), button.Abort: adm.Only(adm.Abort),

		button.Which: t.commandButton("board", "move", "draw", "resign", "hint", "undo", "replay", "review", "record"),
		button.Open:  t.commandButton("play", "invite", "learn", "rules", "puzzle", "games", "prefs", "privacy", "mydata", "forget"),
		button.Turn:  t.commandButton("learn", "rules", "tips", "top", "puzzle", "style", "games"),
	}
}

// serve runs the handler of a request.
func (t *routes) serve(r *request.Request) (none request.Response, err error) {
	switch handle := t.buttons[r.Data.Verb]; {
	case !r.IsPress():
		return t.run(r, r.Command.Name, r.Command.Words)
	case handle == nil:
		return none, request.ErrBadButton
	case r.From.Kind != chat.Human:
		return none, request.ErrMasked
	case r.Data.Owner != "" && r.Data.Verb != button.Inline && r.Data.Owner != button.TagOf(r.From.ID):
		return none, request.Refuse("refusal.not-your-card")
	default:
		return handle(r)
	}
}

func (t *routes) run(r *request.Request, name, text string) (request.Response, error) {
	r.Command.Name, r.Command.Words = name, text
	switch i := slices.IndexFunc(t.all, func(c command) bool { return c.name == name }); {
	case i < 0:
		return request.Response{}, unknownCommand(name, t.all)
	case r.From.Kind != chat.Human && !t.all[i].anonymous:
		return request.Response{}, request.ErrMasked
	default:
		return t.all[i].run(r)
	}
}

// commandButton runs the command that a button stands for, if it is one of those allowed.
func (t *routes) commandButton(allowed ...string) request.Handler {
	return func(r *request.Request) (request.Response, error) {
		// Such a button may open the set-up card or the usual invitation, and sets no terms.
		name, word := r.Data.Arg(0), r.Data.Arg(1)
		if !slices.Contains(allowed, name) || (name == "play" || name == "invite") && word != "" {
			return request.Response{}, request.ErrBadButton
		}
		return t.run(r, name, word)
	}
}

// orLinked wraps the handler of "start", so that a link can run one of some commands in a direct chat.
func (t *routes) orLinked(start request.Handler, allowed ...string) request.Handler {
	return func(r *request.Request) (request.Response, error) {
		if r.Place.Direct && slices.Contains(allowed, r.Word()) {
			return t.run(r, r.Word(), "")
		}
		return start(r)
	}
}

// plainText answers text that is no command: a lone letter is a move, and a record is reviewed.
func (t *routes) plainText(r *request.Request) (request.Response, error) {
	if utf8.RuneCountInString(strings.TrimSpace(r.Command.Words)) == 1 {
		return t.run(r, "move", r.Command.Words)
	}
	if isRecord(r.Command) {
		return t.run(r, "review", r.Command.Words)
	}
	return request.Response{}, request.Refuse("input.not-a-command")
}

// isRecord reports whether a command asks for a review, by name or by being nothing but a record.
func isRecord(c chat.Command) bool {
	return c.Name == "review" || c.Name == "" && (c.File != nil || record.Detect(c.Words))
}

// unknownCommand suggests what a word means, before what it looks like.
func unknownCommand(name string, all []command) error {
	const near = 2
	distance := func(c command) int {
		if slices.Contains(words.Typed(words.Key("typed.command").With(c.name)), name) {
			return 0
		}
		return levenshtein.ComputeDistance(c.name, name)
	}
	best := slices.MinFunc(all, func(a, b command) int { return distance(a) - distance(b) })
	if best.name == "" || distance(best) > near {
		best.name = "help"
	}
	return request.Refuse("input.unknown-command", words.Line("word", view.Quote(name)), words.Line("command", chat.Line{{Text: best.name, Markup: chat.Usage}}))
}

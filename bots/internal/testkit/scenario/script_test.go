// Package scenario tests the conversation as people meet it: the real hub, data
// file and adapters, against the stand-ins and a piped terminal, on a controlled clock.
//
// Each file in testdata is a testscript that is played on all three platforms,
// and testdata/README.md lists its verbs. The Go tests cover what only some platforms have.
package scenario

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/standin"
	"mancala/game"
	"mancala/game/coach"
	"mancala/store"
)

func TestScenarios(t *testing.T) {
	t.Parallel()
	for _, p := range platforms {
		t.Run(string(p), func(t *testing.T) {
			t.Parallel()
			testscript.Run(t, testscript.Params{
				Dir: "testdata", Cmds: commands(),
				Setup: func(env *testscript.Env) error {
					env.Values[scriptKey{}] = &script{t: env.T().(testing.TB), platform: p, kept: map[string]item{}}
					return nil
				},
				Condition: func(name string) (bool, error) {
					if !slices.Contains(platforms, platform(name)) {
						return false, fmt.Errorf("unknown condition %q", name)
					}
					return platform(name) == p, nil
				},
			})
		})
	}
}

type scriptKey struct{}

// script is one scenario on one platform.
type script struct {
	*app
	t        testing.TB
	ts       *testscript.TestScript
	platform platform
	news     news
	kept     map[string]item
}

// verb takes at least so many arguments.
type verb struct {
	least int
	run   func(s *script, args []string)
}

var verbs = map[string]verb{
	"person":   {2, func(s *script, args []string) { s.signUp(args[0], args[1]) }},
	"language": {2, (*script).language},
	"admin":    {2, func(s *script, args []string) { s.service.SetAdmin(s.person(args[0]), s.room, args[1] == "yes") }},
	"in":       {1, func(s *script, args []string) { s.in(args[0]) }},

	"type":      {2, func(s *script, args []string) { s.show(s.say(args[0], rest(args))) }},
	"mistype":   {3, (*script).mistype},
	"paste":     {2, (*script).paste},
	"attach":    {2, (*script).attach},
	"reply":     {3, (*script).reply},
	"press":     {2, func(s *script, args []string) { s.show(s.press(args[0], rest(args))) }},
	"keep":      {2, func(s *script, args []string) { s.kept[args[0]] = s.news.last(args[1]) }},
	"presson":   {3, func(s *script, args []string) { s.show(s.message(args[0]).press(args[1], rest(args[1:]))) }},
	"look":      {1, func(s *script, args []string) { s.show(s.look(args[0])) }},
	"sow":       {3, (*script).sow},
	"playout":   {1, func(s *script, args []string) { s.show(playOut(s.player(args[0]), s.player(args[len(args)-1]))) }},
	"playround": {1, func(s *script, args []string) { s.show(playRound(s.player(args[0]), s.player(args[len(args)-1]))) }},
	"solve":     {1, (*script).solve},

	"pass":    {1, func(s *script, args []string) { s.show(s.w.pass(s.duration(args[0]))) }},
	"restart": {0, func(s *script, args []string) { s.show(s.w.restart(s.duration(append(args, "0s")[0]))) }},
	"limit":   {2, (*script).limit},

	"refused": {1, func(s *script, args []string) { s.news.refused(args[0]) }},
	"pinged":  {0, func(s *script, args []string) { s.w.pinged(args...) }},
	"capture": {2, func(s *script, args []string) { s.ts.Setenv(args[0], s.news.find(args[1])) }},
	"parse":   {0, (*script).parse},
}

func commands() map[string]func(*testscript.TestScript, bool, []string) {
	all := map[string]func(*testscript.TestScript, bool, []string){}
	for name, v := range verbs {
		all[name] = func(ts *testscript.TestScript, negated bool, args []string) {
			if negated || len(args) < v.least {
				ts.Fatalf("%s takes at least %d arguments, and cannot be negated", name, v.least)
			}
			s := ts.Value(scriptKey{}).(*script)
			if s.app == nil { // so that a skipped scenario starts nothing
				s.ts, s.app = ts, newWorld(s.t, s.platform).apps[0]
				s.w.fatalf = ts.Fatalf
				s.w.feed.take(s.w) // the terminal's own greeting
			}
			v.run(s, args)
		}
	}
	return all
}

func rest(args []string) string { return strings.Join(args[1:], " ") }

// show makes some news what stdout and the other checks look at.
func (s *script) show(n news) {
	s.news = n
	fmt.Fprint(s.ts.Stdout(), n)
}

func (s *script) player(who string) player { return player{s.app, who} }

func (s *script) message(name string) item {
	m, ok := s.kept[name]
	if !ok {
		s.ts.Fatalf("no message was kept as %q", name)
	}
	return m
}

// duration also reads whole days, as "3d".
func (s *script) duration(word string) time.Duration {
	if days, err := strconv.Atoi(strings.TrimSuffix(word, "d")); err == nil {
		return time.Duration(days) * 24 * time.Hour
	}
	d, err := time.ParseDuration(word)
	s.ts.Check(err)
	return d
}

func (s *script) language(args []string) {
	s.service.SetLanguage(s.person(args[0]), args[1])
	if s.platform == onTerminal {
		s.w.restart(0)
	}
}

// mistype passes where Discord's own form stops the mistake.
func (s *script) mistype(args []string) {
	n, err := s.try(args[0], args[1], "")
	s.show(n)
	if err == nil || s.platform != onDiscord {
		s.ts.Check(err)
		n.refused(args[2])
	}
}

func (s *script) reply(args []string) {
	n, err := s.try(args[1], rest(args[1:]), s.message(args[0]).ID)
	s.ts.Check(err)
	s.show(n)
}

// paste types a line, if there is one, and then a file's text.
func (s *script) paste(args []string) {
	s.show(s.say(args[0], strings.TrimSpace(rest(args[1:])+" "+s.ts.ReadFile(args[1]))))
}

func (s *script) attach(args []string) {
	s.show(s.upload(args[0], rest(args[1:]), standin.Upload{Name: args[1], Data: []byte(s.ts.ReadFile(args[1]))}))
}

func (s *script) sow(args []string) {
	moves := rest(args[1:])
	if file, named := strings.CutPrefix(moves, "<"); named {
		moves = s.ts.ReadFile(file)
	}
	s.show(sow(s.player(args[0]), s.player(args[1]), moves))
}

// solve guesses its way through a puzzle, or else plays its answer at once, or a wrong pit.
func (s *script) solve(args []string) {
	who := s.player(args[0])
	if len(args) == 1 {
		s.show(who.solve())
		return
	}
	data := who.board().Buttons[0][0].Data
	if who.app.platform == onTerminal { // whose buttons show no data
		s.ts.Check(s.w.store.View(func(tx *store.Tx) error {
			data = tx.Practice(chat.PersonID("terminal:"+strings.Replace(args[0], "ann", "me", 1)), "terminal:keyboard").Button
			return nil
		}))
	}
	d, _ := button.Decode(chat.ButtonData(data))
	position, ok := button.UnpackPosition(d.Arg(0))
	if !ok {
		s.ts.Fatalf("no puzzle is on show")
	}
	puzzle, err := coach.PuzzleAt(s.t.Context(), engine, "", game.New(position))
	s.ts.Check(err)
	pit := map[string]game.Pit{"cleanly": puzzle.Best(), "wrongly": puzzle.Rival}[args[1]]
	s.show(s.press(args[0], pit.String()))
}

func (s *script) limit(args []string) {
	switch n, _ := strconv.Atoi(args[1]); args[0] {
	case "games":
		s.w.limits.GamesPerPerson = n
	case "requests":
		s.w.limits.RequestsPerMinute = n
	default:
		s.ts.Fatalf("the limits are games and requests")
	}
	s.w.restart(0)
}

// parse shows what the rules make of the record in the last news.
func (s *script) parse([]string) {
	g := s.news.record()
	p := g.Position()
	leader, _ := p.Leader()
	fmt.Fprintf(s.ts.Stdout(), "rules: %s\nplies: %d\nmoves: %s\nover: %t\nscore: %d–%d\n",
		p.Rules(), g.Plies(), g.Moves(), p.Over(), p.Score(leader), p.Score(leader.Other()))
}

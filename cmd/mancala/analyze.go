package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync/atomic"
	"time"

	"mancala/cmd/mancala/internal/config"
	"mancala/game"
	"mancala/game/search"
	"mancala/render"
)

type analyzeCommand struct {
	Input  gameInput     `embed:""`
	Time   time.Duration `default:"1s" placeholder:"TIME" help:"How long to search, such as 500ms or 10s. 0 runs until exact. Default: 1s."`
	Best   bool          `help:"Value only the best move, which is quicker."`
	NoBook bool          `help:"Search even where the opening book has the answer."`
	JSON   bool          `name:"json" help:"Print one JSON object."`
}

// Run never opens the store, so it works beside a running bot.
func (c analyzeCommand) Run(in *invocation, s config.Settings) error {
	if c.Time < 0 {
		return errors.New("--time cannot be negative: give a time such as 1s, or 0 to run until exact")
	}
	given, err := c.Input.load(in)
	if err != nil {
		return err
	}
	g := given.Game
	if g.Position().Over() {
		return errors.New("the game is over, so there is no move to value. " + standing(g.Position()))
	}
	var building atomic.Bool
	engine := newEngine(s, func(rules game.Rules, percent int) {
		building.Store(percent < 100)
		fmt.Fprintf(in.stderr, "Building endgame tables for %s: %d%%\n", rules, percent)
	})
	analysis, err := engine.Analyze(in.ctx, g, search.Limits{Time: c.Time, BestOnly: c.Best, NoBook: c.NoBook})
	if err := errors.Join(err, engine.Close()); err != nil {
		return err
	}
	if building.Load() && c.Time > 0 {
		fmt.Fprintln(in.stderr, "The search ended before the tables were built. One run with --time 0 waits for them, and makes later ones quicker.")
	}
	if c.JSON {
		return printJSON(in.stdout, g.Position(), analysis)
	}
	return printTable(in.stdout, g.Position(), analysis)
}

var resultNames = map[search.Result]string{search.Won: "win", search.Drawn: "draw", search.Lost: "loss"}

func printJSON(w io.Writer, p game.Position, a search.Analysis) error {
	type move struct {
		Pit    string `json:"pit"`
		Margin int    `json:"margin"`
		Exact  bool   `json:"exact"`
		Match  string `json:"match,omitempty"`
	}
	moves := make([]move, len(a.Moves))
	for i, v := range a.Moves {
		moves[i] = move{v.Pit.String(), v.Margin, v.Exact, resultNames[v.Match]}
	}
	return json.NewEncoder(w).Encode(struct {
		Best     string `json:"best"`
		Exact    bool   `json:"exact"`
		Moves    []move `json:"moves"`
		Rules    string `json:"rules"`
		Position string `json:"position"`
	}{a.Best.String(), a.Exact, moves, p.Rules().String(), p.String()})
}

func printTable(w io.Writer, p game.Position, a search.Analysis) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "%s, %s to move\n\n", title(p.Rules()), p.Turn())
	drawBoard(out, render.Diagram{Position: p})
	best, rounds := a.Of(a.Best), p.Rules().Rounds() != 1
	row := func(pit, margin, match, note string) {
		if !rounds {
			match = ""
		}
		fmt.Fprintln(out, strings.TrimRight(fmt.Sprintf("%-3s  %6s  %s%s", pit, margin, match, note), " "))
	}
	row("Pit", "Margin", "Game", "")
	for _, v := range a.Moves {
		note := "estimate"
		if v.Exact {
			note = "proved"
		}
		if v.Margin == best.Margin && v.Exact == best.Exact && v.Match == best.Match {
			if note += ", best"; !a.Proved() {
				note += " so far"
			}
		}
		row(v.Pit.String(), signed(v.Margin), fmt.Sprintf("%-6s", cmp.Or(resultNames[v.Match], "?")), note)
	}
	fmt.Fprintf(out, "\nA margin is %s's seeds less %s's when the round ends, with best play.\n", p.Turn(), p.Turn().Other())
	if rounds {
		fmt.Fprintf(out, "The whole game's result for %s counts first. A ? means that it is not proved.\n", p.Turn())
	}
	if !a.Exact {
		fmt.Fprintln(out, "A longer --time gives better estimates, and --time 0 runs until all is proved.")
	}
	return out.Flush()
}

func signed(margin int) string {
	if margin == 0 {
		return "0"
	}
	return fmt.Sprintf("%+d", margin)
}

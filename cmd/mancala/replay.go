package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"mancala/bots"
	"mancala/game"
	"mancala/game/record"
	"mancala/render"
)

type replayCommand struct {
	Input     gameInput `embed:""`
	Positions bool      `xor:"listing" help:"Print only the position after each move, one a line."`
	Laps      bool      `xor:"listing" help:"List every lap of each sowing."`
	Write     *string   `xor:"listing" enum:"mancala,ogn,playok,playstrategy" placeholder:"FORMAT" help:"Print only the game's record, as mancala, ogn, playok or playstrategy."`
	GIF       string    `name:"gif" placeholder:"FILE" help:"Write the game as an animation, in place of the boards."`
}

func (c replayCommand) Run(in *invocation) error {
	given, err := c.Input.load(in)
	if err != nil {
		return err
	}
	g := given.Game
	moves, err := g.Since(0)
	if err != nil {
		return err
	}
	if c.GIF != "" {
		if err := c.animate(in, moves); err != nil {
			return err
		}
	}
	out := bufio.NewWriter(in.stdout)
	switch {
	case c.Write != nil:
		text, err := record.Write(g, record.Format(*c.Write), given.players)
		if err != nil {
			return fmt.Errorf("--write: %w; this one can be written as %s", err, listFormats(record.Writable(g.Start())))
		}
		fmt.Fprint(out, text)
	case c.Positions:
		for _, m := range moves {
			fmt.Fprintln(out, m.After)
		}
	case c.GIF == "" || c.Laps:
		narrator, err := bots.NewNarrator()
		if err != nil {
			return err
		}
		c.draw(out, narrator, g, moves)
	}
	return out.Flush()
}

func (c replayCommand) animate(in *invocation, moves []game.Move) error {
	if len(moves) == 0 {
		return errors.New("--gif needs at least one move to animate")
	}
	animation, err := render.Replay(in.ctx, moves, game.South)
	if err != nil {
		return err
	}
	if err := os.WriteFile(c.GIF, animation, 0o644); err != nil {
		return fmt.Errorf("--gif: %w", err)
	}
	fmt.Fprintf(in.stderr, "Wrote %s: %s in %d KB.\n", c.GIF, count(len(moves), "move"), (len(animation)+1023)/1024)
	return nil
}

func (c replayCommand) draw(out io.Writer, narrator bots.Narrator, g *game.Game, moves []game.Move) {
	fmt.Fprintf(out, "%s\n\n", title(g.Start().Rules()))
	drawBoard(out, render.Diagram{Position: g.Start()})
	for i, m := range moves {
		fmt.Fprintf(out, "%d. %s\n", i+1, narrator.Move(m))
		if c.Laps {
			fmt.Fprintf(out, "   %s\n", strings.Join(narrator.Laps(m), "\n   "))
		}
		drawBoard(out, render.Diagram{Position: m.Settled, Moves: moves[i : i+1]})
		if m.Ending == game.Unfinished {
			continue
		}
		fmt.Fprintf(out, "%s\n\n", narrator.Ending(m))
		if !m.After.Over() {
			fmt.Fprintf(out, "Round %d ends: %s.\n\nRound %d\n", m.Before.Round(), score(m.Settled), m.After.Round())
			drawBoard(out, render.Diagram{Position: m.After})
		}
	}
	fmt.Fprintf(out, "%s\nPosition: %s\n", standing(g.Position()), g.Position())
}

func score(p game.Position) string {
	return fmt.Sprintf("South %d, North %d", p.Score(game.South), p.Score(game.North))
}

// standing gives the score, and who is to move or has won.
func standing(p game.Position) string {
	if !p.Over() {
		return fmt.Sprintf("%s. %s to move.", score(p), p.Turn())
	}
	if winner, won := p.Leader(); won {
		return fmt.Sprintf("%s wins, %d to %d.", winner, p.Score(winner), p.Score(winner.Other()))
	}
	return fmt.Sprintf("A draw, at %d each.", p.Score(game.South))
}

func title(rules game.Rules) string { return fmt.Sprintf("%s (%s)", rules.Variant().Title(), rules) }

func drawBoard(out io.Writer, b render.Diagram) {
	fmt.Fprintf(out, "%s\n\n", strings.TrimRight(render.Text(b), "\n"))
}

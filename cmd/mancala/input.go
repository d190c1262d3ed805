package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/width"

	"mancala/cmd/mancala/internal/plaintext"
	"mancala/game"
)

const recordLimitKB = 256

// gameInput is the ways to give a game on the command line.
type gameInput struct {
	Rules string   `placeholder:"RULES" help:"The game and its options, such as \"kalah seeds=3\". Default: aliguli."`
	From  string   `placeholder:"POSITION" help:"The start, such as 4,4,0,5,5,5/4,4,4,4,4,4/1,0/S. Default: the usual one."`
	File  string   `placeholder:"FILE" help:"A game record, as the record command gives it in chat. - is standard input."`
	Moves []string `arg:"" optional:"" sep:"none" help:"A letter for each pit chosen, such as CFfD. With --file, these follow the record's."`
}

func (i gameInput) read(stdin io.Reader) (*game.Game, error) {
	g, err := i.begin(stdin)
	if err != nil {
		return nil, err
	}
	if err := g.PlayAll(pasted(strings.Join(i.Moves, " "))); err != nil {
		return nil, fmt.Errorf("%w%s", err, i.misplaced())
	}
	return g, nil
}

// misplaced spots rules or a file given where the moves belong.
func (i gameInput) misplaced() string {
	first, _, _ := strings.Cut(i.Moves[0], " ")
	if _, err := game.ParseVariant(first); err == nil || strings.Contains(strings.Join(i.Moves, ""), "=") {
		return `; rules go after --rules, in quotes, as in --rules "kalah seeds=3"`
	}
	if strings.Contains(first, ".") {
		return "; a record's file goes after --file"
	}
	return ""
}

func pasted(text string) string { return width.Fold.String(plaintext.Unquote(plaintext.Clean(text))) }

func (i gameInput) begin(stdin io.Reader) (*game.Game, error) {
	if i.File != "" {
		if i.Rules != "" || i.From != "" {
			return nil, errors.New("a record has its own rules and start: leave out --rules and --from, or leave out --file")
		}
		return readRecord(i.File, stdin)
	}
	rules, err := game.ParseRules(cmp.Or(pasted(i.Rules), game.Variants()[0].String()))
	if err != nil {
		return nil, fmt.Errorf("--rules: %w", err)
	}
	if i.From == "" {
		if rules.Dealt() {
			return nil, errors.New("board=random needs --from with the board that was dealt")
		}
		return game.New(rules.Start(game.South)), nil
	}
	start, err := rules.ParsePosition(pasted(i.From))
	if err != nil {
		return nil, fmt.Errorf("--from: %w", err)
	}
	return game.New(start), nil
}

func readRecord(path string, stdin io.Reader) (g *game.Game, err error) {
	var text string
	if path == "-" {
		path = "standard input"
		text, err = plaintext.Read(stdin, recordLimitKB)
	} else {
		text, err = plaintext.ReadFile(path, recordLimitKB)
	}
	if err == nil {
		g, err = game.ParseRecord(width.Fold.String(text))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return g, nil
}

package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"mancala/game"
	"mancala/game/record"
)

const recordLimitMB = 10

// gameInput is the ways to give a game on the command line.
type gameInput struct {
	Rules  string   `placeholder:"RULES" help:"The game and its options, such as \"kalah seeds=3\". Default: aliguli."`
	From   string   `placeholder:"POSITION" help:"The start, such as 4,4,0,5,5,5/4,4,4,4,4,4/1,0/S. Default: the usual one."`
	File   string   `placeholder:"FILE" help:"A game record: ours, PlayOK's, Aualé's or PlayStrategy's. - is standard input."`
	Game   *int     `placeholder:"N" help:"Which game of a file that has several, from 1."`
	Format string   `name:"read" enum:",mancala,ogn,playok,playstrategy,1-13,0-5,1-6" default:"" placeholder:"FORMAT" help:"How to read the moves: mancala, ogn, playok, playstrategy, or Kalah's numbers as 1-13, 0-5 or 1-6. Default: told from the text."`
	Moves  []string `arg:"" optional:"" sep:"none" help:"A letter for each pit chosen, such as CFfD, or another program's moves. With --file, our letters follow the record's."`
}

// givenGame is a game from the command line, and how it was read.
type givenGame struct {
	record.Reading
	players [2]string
	// fromFormat is that of --from, if it was given.
	fromFormat record.Format
}

// load is read, and says on standard error how another program's text was taken.
func (i gameInput) load(in *invocation) (givenGame, error) {
	given, err := i.read(in.stdin)
	if err != nil {
		return given, err
	}
	return given, in.reportReading(given)
}

func (i gameInput) read(stdin io.Reader) (givenGame, error) {
	start, fromFormat, err := i.start()
	if err != nil {
		return givenGame{}, err
	}
	var given givenGame
	moves := cleanArgument(strings.Join(i.Moves, " "))
	if i.File == "" {
		given, err = i.readArguments(moves, start)
	} else if given, err = i.readFile(stdin, start); err != nil {
		return given, err
	} else {
		err = given.Game.PlayAll(moves)
	}
	if err != nil {
		return given, fmt.Errorf("%w%s", err, misplacedHint(moves))
	}
	given.fromFormat = fromFormat
	return given, nil
}

// misplacedHint explains rules or a file given where the moves belong.
func misplacedHint(moves string) string {
	first, _, _ := strings.Cut(moves, " ")
	if _, err := game.ParseVariant(first); err == nil || strings.Contains(moves, "=") {
		return `; rules go after --rules, in quotes, as in --rules "kalah seeds=3"`
	}
	if ext := filepath.Ext(first); len(ext) > len(".F") && !strings.ContainsAny(ext, "0123456789") {
		return "; a record's file goes after --file"
	}
	return ""
}

// cleanArgument also drops the quotes that a shell leaves in: curly ones, and on Windows single ones.
func cleanArgument(text string) string {
	return strings.Trim(record.Clean(text), " \t\n\"'“”„‘’«»")
}

func defaultRules() game.Rules { return game.Variants()[0].Rules() }

func needsRules(err error) bool {
	failed, ok := errors.AsType[*record.Error](err)
	return ok && failed.Fault == record.NeedsRules
}

// start reads --rules and --from, and gives the zero position if neither is set.
func (i gameInput) start() (start game.Position, format record.Format, err error) {
	var rules game.Rules
	if text := cleanArgument(i.Rules); text != "" {
		if rules, err = game.ParseRules(text); err != nil {
			return start, "", fmt.Errorf("--rules: %w", err)
		}
		start = rules.Start(game.South)
	}
	if i.From == "" {
		if rules.Dealt() {
			err = errors.New("board=random needs --from with the board that was dealt")
		}
		return start, "", err
	}
	if start, format, err = record.ParsePosition(cleanArgument(i.From), rules); needsRules(err) {
		start, format, err = record.ParsePosition(cleanArgument(i.From), defaultRules())
	}
	if err != nil {
		err = fmt.Errorf("--from: %w", err)
	}
	return start, format, err
}

func (i gameInput) readArguments(moves string, start game.Position) (givenGame, error) {
	fallback := cmp.Or(start, defaultRules().Start(game.South))
	if strings.Trim(moves, ", \t\n") == "" && i.Game == nil {
		return givenGame{Reading: record.Reading{Game: game.New(fallback), Format: record.Mancala}}, nil
	}
	given, err := i.readText(moves, start)
	if unnamed, ok := errors.AsType[*record.Error](err); ok && needsRules(err) {
		given, err = i.readText(moves, fallback)
		if failed, ok := errors.AsType[*record.Error](err); ok {
			failed.Others = unnamed.Others
		}
	}
	if failed, ok := errors.AsType[*record.Error](err); ok && !strings.Contains(moves, "\n") {
		failed.Line = 0
	}
	return given, withAdvice(err)
}

func (i gameInput) readFile(source io.Reader, start game.Position) (given givenGame, err error) {
	name := "standard input"
	if i.File != "-" {
		file, err := os.Open(i.File)
		if err != nil {
			return given, err
		}
		defer file.Close()
		name, source = i.File, file
	}
	data, err := io.ReadAll(io.LimitReader(source, recordLimitMB<<20+1))
	if err != nil {
		return given, err
	}
	if len(data) > recordLimitMB<<20 {
		return given, fmt.Errorf("%s is over the limit of %d MB: is it the right file?", name, recordLimitMB)
	}
	text, err := record.Decode(data)
	if err == nil {
		given, err = i.readText(text, start)
	}
	if err != nil {
		return given, fmt.Errorf("%s: %w", name, withAdvice(err))
	}
	return given, nil
}

// readText picks one game of a text, and plays it.
func (i gameInput) readText(text string, start game.Position) (givenGame, error) {
	entries, number := record.Split(text), 1
	switch {
	case len(entries) == 0:
		return givenGame{}, errors.New(`there is no game here: a record starts with tags, moves or a line such as "rules: kalah"`)
	case i.Game != nil:
		if number = *i.Game; number < 1 || number > len(entries) {
			return givenGame{}, fmt.Errorf("there is no game %d: give --game a number from 1 to %d", number, len(entries))
		}
	case len(entries) > 1:
		return givenGame{}, errors.New(listGames(entries))
	}
	entry := entries[number-1]
	r, err := entry.Read(record.Options{Start: start, Format: record.Format(i.Format)})
	return givenGame{Reading: r, players: entry.Players()}, err
}

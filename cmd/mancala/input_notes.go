package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"mancala/bots"
	"mancala/game"
	"mancala/game/record"
)

var formatTitles = map[record.Format]string{
	record.Mancala:      "our letters",
	record.OGN:          "Aualé's OGN",
	record.PlayOK:       "PlayOK's notation",
	record.PlayStrategy: "PlayStrategy's notation",
	record.Numbers1To13: "numbers that run on from South's row to North's",
	record.Numbers0To5:  "numbers from 0 in each row",
	record.Numbers1To6:  "numbers from 1 in each row",
}

// reportReading says on standard error how a game was read, unless it is plainly in our own notation.
func (in *invocation) reportReading(given givenGame) error {
	note := func(format string, args ...any) { in.report(in.stderr, "", fmt.Sprintf(format, args...)) }
	if f := given.fromFormat; f != "" && f != record.Mancala {
		note("Read the position as %s (%s).", formatTitles[f], f)
	}
	if given.Format != record.Mancala {
		note("Read as %s (%s): %s.", formatTitles[given.Format], given.Format, title(given.Game.Start().Rules()))
	}
	for _, other := range given.Others {
		note("Read as %s. If the moves are %s, they are another game: add --read %s.", formatTitles[given.Format], formatTitles[other.Format], other.Format)
	}
	if given.LostName {
		note("Left out a name that is not in UTF-8. Save the file as UTF-8 to keep it.")
	}
	if given.Unplayed > 0 {
		narrator, err := bots.NewNarrator()
		if err != nil {
			return err
		}
		note("By our rules the game ends after move %d. %s The record runs on for %s.", given.Game.Plies(),
			narrator.Ending(game.Move{Before: given.Game.Start(), Ending: given.Ending}), count(given.Unplayed, "more move"))
	}
	return nil
}

// withAdvice adds the flags that would settle a record's error.
func withAdvice(err error) error {
	failed, ok := errors.AsType[*record.Error](err)
	if !ok {
		return err
	}
	var advice strings.Builder
	switch {
	case failed.Fault == record.NeedsRules:
		advice.WriteString(`: add --rules, or start the record with a line such as "rules: kalah"`)
	case failed.Fault == record.HasStart:
		advice.WriteString(": leave out --rules and --from")
	case failed.Others == nil && failed.Format != "" && failed.Format != record.Mancala:
		fmt.Fprintf(&advice, " (read as %s)", formatTitles[failed.Format])
	}
	for _, other := range failed.Others {
		fmt.Fprintf(&advice, "\nadd --read %s for %s: %s, in our letters %s",
			other.Format, formatTitles[other.Format], other.Game.Start().Rules().Variant().Title(), other.Game.Moves())
	}
	return fmt.Errorf("%w%s", err, advice.String())
}

func listGames(entries []record.Entry) string {
	var list strings.Builder
	fmt.Fprintf(&list, "there are %d games:\n", len(entries))
	for i, e := range entries {
		players := e.Players()
		line := fmt.Sprintf("%5d  %s - %s  %s  %s", i+1, cmp.Or(players[0], "?"), cmp.Or(players[1], "?"), e.Tag("Result"), e.Tag("Date"))
		fmt.Fprintln(&list, strings.TrimRight(line, " "))
	}
	fmt.Fprintf(&list, "choose one with --game N, from 1 to %d", len(entries))
	return list.String()
}

func listFormats(formats []record.Format) string {
	names := make([]string, len(formats))
	for i, f := range formats {
		names[i] = string(f)
	}
	return strings.Join(names, " or ")
}

// Generate makes the files that the engine embeds. Run it with no arguments to list them.
package main

import (
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mancala/game"
	"mancala/game/search/internal/aliguli"
	"mancala/game/search/internal/eval"
	"mancala/game/search/internal/kalah"
)

const usage = `usage: go run ./game/search/internal/generate [-small] -out FOLDER FILE...

With -out game/search/internal, the files replace the embedded ones.
With -small, each is made in seconds, for trying a change, and is of no use in play.

The files are:`

// size is how much work goes into each file.
type size struct {
	kalahSeeds, kalahNetTable int
	kalahBook                 kalah.BookOptions
	kalahNetNodes             uint64
	aliGuliBook               aliguli.BookOptions
	aliGuliSeeds              uint8
	endingSeeds               int
	// passes trains the value net of Oware or Kalah. Smaller games take a share of it.
	passes int
}

var (
	full = size{
		kalahSeeds: 4, kalahBook: kalah.BookOptions{Keep: 150_000, Visit: 2500, TableSeeds: 23, Memory: 1 << 30},
		kalahNetTable: 18, kalahNetNodes: 50e6,
		aliGuliBook: aliguli.BookOptions{Pits: 7, Sowings: 3, Seeds: 25, SlowSeeds: 58}, aliGuliSeeds: 12,
		endingSeeds: eval.EndingSeeds, passes: 600,
	}
	small = size{
		kalahSeeds: 2, kalahBook: kalah.BookOptions{Keep: 100, Visit: 10, TableSeeds: 10, Memory: 1 << 20},
		kalahNetTable: 10, kalahNetNodes: 100_000,
		aliGuliBook: aliguli.BookOptions{Pits: 1, Sowings: 1, Seeds: 35}, aliGuliSeeds: 2,
		endingSeeds: 5, passes: 3,
	}
)

// makers gives, by its path, a function that makes each file.
func (s size) makers() map[string]func() ([]byte, error) {
	all := map[string]func() ([]byte, error){
		"aliguli/data/aliguli.book":    func() ([]byte, error) { return aliguli.MakeBook(s.aliGuliBook) },
		"aliguli/data/aliguli.matches": func() ([]byte, error) { return aliguli.MakeMatches(s.aliGuliSeeds) },
		"eval/data/oware.endings":      func() ([]byte, error) { return eval.MakeEndings(s.endingSeeds), nil },
		"eval/data/oware.net":          func() ([]byte, error) { return eval.MakeNet(s.passes, game.Oware.Rules()) },
		"eval/data/toguz.net":          func() ([]byte, error) { return eval.MakeNet(s.passes*5/6, game.Toguz.Rules()) },
		"eval/data/mangala.net":        func() ([]byte, error) { return eval.MakeNet(s.passes/3, game.Mangala.Rules()) },
		"eval/data/bestemshe.net":      func() ([]byte, error) { return eval.MakeNet(s.passes/3, game.Bestemshe.Rules()) },
	}
	for _, capture := range []string{"always", "occupied"} {
		rules, name := kalahDeals(capture, s.kalahSeeds)[0], "kalah/data/kalah-6-"+capture
		all[name+".book"] = func() ([]byte, error) { return kalah.MakeBook(rules, s.kalahBook) }
		all[name+".net"] = func() ([]byte, error) { return kalah.MakeNet(rules, s.kalahNetTable, s.kalahNetNodes) }
		all["eval/data/kalah-"+capture+".net"] = func() ([]byte, error) { return eval.MakeNet(s.passes, kalahDeals(capture, 6, 5, 6, 4, 6, 5, 7, 8)...) }
	}
	return all
}

func kalahDeals(capture string, seeds ...int) (deals []game.Rules) {
	for _, count := range seeds {
		rules, err := game.ParseRules(fmt.Sprintf("kalah seeds=%d capture=%s", count, capture))
		if err != nil {
			panic(err)
		}
		deals = append(deals, rules)
	}
	return deals
}

func main() {
	out, isSmall := flag.String("out", "", "the folder to write to"), flag.Bool("small", false, "make small files")
	flag.Parse()
	makers := full.makers()
	if *isSmall {
		makers = small.makers()
	}
	if *out == "" || flag.NArg() == 0 || slices.ContainsFunc(flag.Args(), func(name string) bool { return makers[name] == nil }) {
		fmt.Fprintf(os.Stderr, "%s\n\t%s\n", usage, strings.Join(slices.Sorted(maps.Keys(makers)), "\n\t"))
		os.Exit(2)
	}
	for _, name := range flag.Args() {
		if err := write(filepath.Join(*out, name), makers[name]); err != nil {
			log.Fatalf("%s: %v", name, err)
		}
	}
}

// write makes the folder first, so that a bad one is refused before an hour's work.
func write(path string, maker func() ([]byte, error)) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	data, err := maker()
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}

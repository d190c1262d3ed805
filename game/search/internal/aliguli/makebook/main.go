// Makebook computes the opening book of Ali Guli Mane. Run it with
//
//	go generate ./game/search/internal/aliguli
package main

import (
	"context"
	"flag"
	"fmt"
	"os"

	"mancala/game/search/internal/aliguli"
)

func main() {
	o := aliguli.BookOptions{Progress: os.Stderr}
	flag.IntVar(&o.Sowings, "sowings", 3, "follow every choice of both seats for this many sowings")
	flag.IntVar(&o.Seeds, "seeds", 25, "follow best play against any play down to this many seeds")
	flag.Parse()
	if flag.NArg() != 1 {
		fmt.Fprintln(os.Stderr, "usage: makebook [-sowings N] [-seeds N] FILE")
		os.Exit(2)
	}
	book, err := aliguli.MakeBook(context.Background(), o)
	if err == nil {
		err = os.WriteFile(flag.Arg(0), book, 0o644)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "makebook:", err)
		os.Exit(1)
	}
}

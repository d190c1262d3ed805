// Package learn is the commands and buttons that teach: rules, tips, lessons, hints, puzzles, reviews and the study board.
package learn

import (
	"context"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"

	"mancala/game/coach"
	"mancala/game/search"
)

// keptResults is how many reviews, puzzles and study boards, of each, are kept for their buttons.
const keptResults = 256

// Commands has a request.Handler for each command and button.
type Commands struct {
	engine *search.Engine
	// searching ends at shutdown.
	searching context.Context
	reviews   *lru.Cache[roundKey, studied]
	values    *lru.Cache[roundKey, coach.Exploration]
	puzzles   *lru.Cache[roundKey, coach.Puzzle]
	days      *lru.Cache[int, attempt]
	// studying counts the reviews being worked out.
	studying atomic.Int32
}

// New makes the commands, whose searches end with ctx.
func New(ctx context.Context, engine *search.Engine) *Commands {
	c := &Commands{engine: engine, searching: ctx}
	// These fail only on a size below 1.
	c.reviews, _ = lru.New[roundKey, studied](keptResults)
	c.puzzles, _ = lru.New[roundKey, coach.Puzzle](keptResults)
	c.days, _ = lru.New[int, attempt](1)
	c.values, _ = lru.New[roundKey, coach.Exploration](keptResults)
	return c
}

// cached gives a kept result, or works it out and keeps it.
func cached[K comparable, V any](cache *lru.Cache[K, V], key K, work func() (V, error)) (V, error) {
	if value, ok := cache.Get(key); ok {
		return value, nil
	}
	value, err := work()
	if err == nil {
		cache.Add(key, value)
	}
	return value, err
}

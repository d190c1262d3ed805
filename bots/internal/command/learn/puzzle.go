package learn

import (
	"cmp"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/request"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/game"
	"mancala/game/coach"
	"mancala/game/search"
	"mancala/store"
)

// puzzleSeed names a puzzle: a day's number, or else firstExtra and a random number, with any game asked for above gameShift.
type puzzleSeed uint64

const (
	firstExtra = 1 << 20
	gameShift  = 40
)

func (s puzzleSeed) String() string { return strconv.FormatUint(uint64(s), 36) }

// variant gives the game that was asked for, if one was.
func (s puzzleSeed) variant() (game.Variant, bool) {
	return game.Variant(s>>gameShift - 1), s>>gameShift != 0
}

// PuzzleKinds lists what may follow the puzzle command, besides a game.
var PuzzleKinds = []string{"daily", "more"}

var puzzleWords = regexp.MustCompile(`(?:which|game)\s*=|\b(?:daily|more)\b`)

// Puzzle gives the day's puzzle or, when asked or once that is solved, another. A named game gives one of that game.
func (c *Commands) Puzzle(r *request.Request) (request.Response, error) {
	typed, today := strings.ToLower(r.Command.Words), view.Day(r.Now)
	seed := firstExtra + puzzleSeed(rand.Uint32())
	if name := strings.TrimSpace(puzzleWords.ReplaceAllString(typed, "")); name != "" {
		s, err := setup.Setup{}.With(setup.Game, name)
		if err != nil {
			return request.Response{}, setup.Invalid("puzzle", name, slices.Concat(PuzzleKinds, setup.Games()))
		}
		seed += puzzleSeed(s.Rules.Variant()+1) << gameShift
	} else if strings.Contains(typed, "daily") || !strings.Contains(typed, "more") && r.Preferences().Profile.Puzzles.Solved != today {
		seed = puzzleSeed(today)
	}
	return c.showPuzzle(seed, ""), nil
}

// TryPuzzle is a pit's button on a puzzle, or the one that shows its solution.
func (c *Commands) TryPuzzle(r *request.Request) (request.Response, error) {
	n, err := strconv.ParseUint(r.Data.Arg(0), 36, 64)
	if future := uint64(view.Day(r.Now)) < n && n < firstExtra; err != nil || future || n>>gameShift > uint64(len(game.Variants())) {
		return request.Response{}, request.ErrBadButton
	}
	return c.showPuzzle(puzzleSeed(n), r.Data.Arg(1)), nil
}

// Share posts that the sender has solved the day's puzzle, for all to see or to forward.
func (*Commands) Share(r *request.Request) (request.Response, error) {
	puzzles, today := r.Preferences().Profile.Puzzles, view.Day(r.Now)
	if puzzles.Solved != today || r.Data.Arg(0) != puzzleSeed(today).String() {
		return request.Response{}, request.Refuse("refusal.old-puzzle")
	}
	if isNew, err := r.Once(chat.EventID("share\x00" + string(r.Place.Room) + "\x00" + string(r.Pressed))); !isNew {
		return request.Response{}, cmp.Or(err, request.Refuse("refusal.shared"))
	}
	response := request.Announce(func(p view.Renderer) chat.View { return shareView(p, r.Me, puzzles, r.Now, r.Place.Direct) })
	if r.Place.Direct {
		response.Notice = r.Renderer().Say("puzzle.forward")
	}
	return response, r.Update(func(*store.Tx) error { return nil }) // which marks the press as seen
}

func (c *Commands) puzzle(seed puzzleSeed, owner search.Owner) (coach.Puzzle, error) {
	return cached(c.puzzles, uint64(seed), func() (coach.Puzzle, error) {
		if v, asked := seed.variant(); asked {
			return coach.NewPuzzleOf(c.searching, c.engine, owner, v, uint64(seed))
		}
		return coach.NewPuzzle(c.searching, c.engine, owner, uint64(seed))
	})
}

// showPuzzle shows a puzzle after some moves, of which all but the last must be its line.
func (c *Commands) showPuzzle(seed puzzleSeed, moves string) request.Response {
	return request.Later("puzzle", func(r *request.Request) (none request.Response, err error) {
		puzzle, err := c.puzzle(seed, search.Owner(r.Me.ID))
		if err != nil {
			return none, err
		}
		a, err := judge(puzzle, moves)
		if err != nil {
			return none, err
		}
		if err := r.CheckNotRated(puzzle.Position, a.Game.Position()); err != nil {
			return none, err
		}
		a.Seed, a.Daily = seed, seed == puzzleSeed(view.Day(r.Now))
		if r.Data.Verb == button.Solution {
			a.Solution, a.Margin = puzzle.Line, puzzle.Margin
		}
		var next *button.Data
		if a.Margin == 0 {
			next = &button.Data{Verb: button.Puzzle, Args: []string{seed.String(), a.Game.Moves()}}
		}
		err = r.Update(func(tx *store.Tx) error {
			if err := practise(r, next)(tx); err != nil || !a.Daily || a.Margin == 0 && a.Wrong == nil {
				return err
			}
			p := tx.Profile(r.Me.ID)
			if a.Wrong != nil || a.Solution != nil {
				p.Puzzles.Missed = view.Day(r.Now)
			} else {
				p.Puzzles = solved(p.Puzzles, view.Day(r.Now))
			}
			a.Puzzles, a.OfferDaily = p.Puzzles, r.Place.Direct && p.Daily == store.Daily{}
			return tx.PutProfile(p)
		})
		return request.Card(func(p view.Renderer) chat.View { return puzzleView(p, a) }), err
	})
}

// judge checks the last of some moves. If it is right, the line plays on to South's next choice.
func judge(puzzle coach.Puzzle, moves string) (attempt, error) {
	g := game.New(puzzle.Position)
	a := attempt{Game: g}
	if moves == "" {
		return a, nil
	}
	last := len(moves) - 1
	pit, err := game.ParsePit(moves[last:])
	line := strings.Join(view.Letters(puzzle.Line), "")
	if err != nil || last >= len(line) || !strings.EqualFold(line[:last], moves[:last]) || g.PlayAll(line[:last]) != nil {
		return a, request.ErrBadButton
	}
	if pit != puzzle.Line[last] {
		wrong, err := g.Position().Move(pit)
		a.Wrong = &wrong
		return a, err
	}
	for _, pit := range puzzle.Line[last:] {
		if p := g.Position(); a.Recent != nil && p.Turn() == game.South && len(p.Legal()) > 1 {
			return a, nil
		}
		move, err := g.Play(pit)
		if err != nil {
			return a, err
		}
		a.Recent = append(a.Recent, move)
	}
	a.Margin = puzzle.Margin
	return a, nil
}

// solved adds a day to a streak, or ends the streak if a wrong pit was tried first.
func solved(p store.Puzzles, day int) store.Puzzles {
	switch {
	case p.Solved == day:
	case p.Missed == day:
		p.Streak = 0
	case p.Solved == day-1:
		p.Streak++
	default:
		p.Streak = 1
	}
	p.Solved, p.Best = day, max(p.Best, p.Streak)
	return p
}

package learn

import (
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
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/coach"
	"mancala/game/search"
	"mancala/store"
)

// PuzzleKinds lists what may follow the puzzle command, besides a game.
var PuzzleKinds = append([]string{"daily", "more"}, coach.Difficulties...)

var puzzleWords = regexp.MustCompile(`(?:which|game|difficulty)\s*[=:]|\b(?:daily|more)\b|,`)

// The flags in a puzzle's buttons, which say how it was asked for.
const isDaily, namedGame, namedDifficulty = "d", "g", "n"

// A puzzle's button ends in a pit, in peek for the solution, or in neither to show the task. After any try, retry comes first.
const peek, retry = "?", "!"

// attempt is how far a person has come with a puzzle.
type attempt struct {
	coach.Puzzle
	// card is the button that shows the puzzle, less its last argument, and next leads to another.
	card, next button.Data
	nextLabel  words.Key
	// Difficulty means nothing if the puzzle is a mistake, which is then its move's number in a review.
	Difficulty coach.Difficulty
	Mistake    int
	Daily      bool
	// Answer has no turns until a pit is tried, or the solution asked for.
	Answer        coach.Answer
	Tried, Peeked bool
	Puzzles       store.Puzzles
	// OfferDaily means that the puzzle could come here each day, and does not.
	OfferDaily bool
}

// newAttempt makes a puzzle's buttons carry its position, so that they mean the same to any later engine.
func newAttempt(puzzle coach.Puzzle, d coach.Difficulty, flags string) attempt {
	another := "more"
	if strings.Contains(flags, namedGame) {
		another = puzzle.Game.Start().Rules().Variant().String()
	}
	if strings.Contains(flags, namedDifficulty) {
		another += " " + coach.Difficulties[d]
	}
	return attempt{
		Puzzle: puzzle, Difficulty: d, Daily: flags == isDaily,
		card: button.Data{Verb: button.Puzzle, Args: []string{button.PackPosition(puzzle.Game.Position()), strconv.Itoa(int(d)) + flags}},
		next: button.Data{Verb: button.Turn, Args: []string{"puzzle", another}}, nextLabel: "button.another-puzzle",
	}
}

// button gives the button for a pit, for peek or for the task.
func (a attempt) button(action string) button.Data {
	if a.Tried {
		action = retry + action
	}
	d := a.card
	d.Args = append(slices.Clip(d.Args), action)
	return d
}

// Puzzle gives the day's puzzle or, when asked or once that is solved, another, of any game and difficulty that are named.
func (c *Commands) Puzzle(r *request.Request) (request.Response, error) {
	typed, record := strings.ToLower(r.Command.Words), r.Preferences().Profile.Puzzles
	v, d, flags := coach.DailyGames[rand.IntN(len(coach.DailyGames))], coach.Difficulty(record.Skill/skillPerDifficulty), ""
	var rest []string
	for word := range strings.FieldsSeq(puzzleWords.ReplaceAllString(typed, " ")) {
		s, _ := setup.Parse(word, setup.Setup{}, false) // the difficulties are named as levels are, in any language
		if i := slices.Index([]search.Level{search.Easy, search.Medium, search.Hard}, s.Level); i >= 0 {
			d, flags = coach.Difficulty(i), namedDifficulty
		} else {
			rest = append(rest, word)
		}
	}
	if name := strings.Join(rest, " "); name != "" {
		s, err := setup.Setup{}.With(setup.Game, name)
		if err != nil {
			return request.Response{}, setup.Invalid("puzzle", name, slices.Concat(PuzzleKinds, setup.Games()))
		}
		v, flags = s.Rules.Variant(), namedGame+flags
	}
	asked := puzzleWords.FindAllString(typed, -1)
	return request.Later("puzzle", func(r *request.Request) (none request.Response, err error) {
		var a attempt
		if flags == "" && (slices.Contains(asked, "daily") || !slices.Contains(asked, "more") && record.Solved != view.Day(r.Now)) {
			a, err = c.daily(view.Day(r.Now), search.Owner(r.Me.ID))
		} else {
			a, err = c.newPuzzle(search.Owner(r.Me.ID), v, d, flags, rand.Uint64())
		}
		if err != nil {
			return none, err
		}
		return c.answer(r, a, "")
	}), nil
}

func (c *Commands) newPuzzle(owner search.Owner, v game.Variant, d coach.Difficulty, flags string, seed uint64) (attempt, error) {
	puzzle, err := coach.NewPuzzle(c.searching, c.engine, owner, v, d, seed)
	if err != nil {
		return attempt{}, err
	}
	c.puzzles.Add(roundKey{start: puzzle.Game.Start()}, puzzle)
	return newAttempt(puzzle, d, flags), nil
}

// puzzleAt values the moves where a game stands.
func (c *Commands) puzzleAt(r *request.Request, g *game.Game) (coach.Puzzle, error) {
	return cached(c.puzzles, roundKey{g.Start(), g.Moves()}, func() (coach.Puzzle, error) {
		return coach.PuzzleAt(c.searching, c.engine, search.Owner(r.Me.ID), g)
	})
}

// TryPuzzle is a button on a puzzle. One that carries no puzzle's position, as an earlier release's do not, gives a fresh puzzle.
func (c *Commands) TryPuzzle(r *request.Request) (request.Response, error) {
	position, ok := button.UnpackPosition(r.Data.Arg(0))
	flags := strings.TrimLeft(r.Data.Arg(1), "012")
	d, err := strconv.Atoi(strings.TrimSuffix(r.Data.Arg(1), flags))
	if !ok || err != nil || d > int(coach.Hard) || len(flags) > 2 || position.Rules() != coach.PuzzleRules(position.Rules().Variant()) {
		r.Command.Words = ""
		return c.Puzzle(r)
	}
	return request.Later("puzzle", func(r *request.Request) (none request.Response, err error) {
		puzzle, err := c.puzzleAt(r, game.New(position))
		if err != nil {
			return none, err
		}
		a := newAttempt(puzzle, coach.Difficulty(d), flags)
		if a.Daily {
			today, err := c.daily(view.Day(r.Now), search.Owner(r.Me.ID))
			if err != nil {
				return none, err
			}
			a.Daily = position == today.Game.Start()
		}
		return c.answer(r, a, r.Data.Arg(2))
	}), r.CheckNotInPlay(position)
}

// answer shows a puzzle after the last argument of one of its buttons.
func (c *Commands) answer(r *request.Request, a attempt, action string) (none request.Response, err error) {
	action, a.Tried = strings.CutPrefix(action, retry)
	first := !a.Tried
	if a.Peeked = action == peek; a.Peeked {
		action = a.Best().String()
	}
	if action != "" {
		pit, err := game.ParsePit(action)
		if err != nil {
			return none, request.ErrBadButton
		}
		if a.Answer, err = a.Try(c.searching, c.engine, search.Owner(r.Me.ID), pit); err != nil {
			return none, err
		}
		a.Tried = true
	}
	valued := []game.Position{a.Game.Position()}
	for _, m := range slices.Concat(a.Answer.Turns...) {
		valued = append(valued, m.Before)
	}
	if err := r.CheckNotRated(valued...); err != nil {
		return none, err
	}
	var typed *button.Data
	if !a.Answer.Right {
		typed = new(a.button(""))
	}
	err = r.Update(func(tx *store.Tx) error {
		if err := practise(r, typed)(tx); err != nil || action == "" || a.Mistake > 0 {
			return err
		}
		p := tx.Profile(r.Me.ID)
		p.Puzzles = a.recorded(p.Puzzles, first, view.Day(r.Now))
		a.Puzzles, a.OfferDaily = p.Puzzles, a.Daily && r.Place.Direct && p.Daily == store.Daily{}
		return tx.PutProfile(p)
	})
	return request.Card(func(p view.Renderer) chat.View { return puzzleView(p, a) }), err
}

// skillPerDifficulty is how many right first tries lead from one difficulty to the next.
const skillPerDifficulty = 3

// recorded adds a try to a person's record. A wrong first try undoes two right ones, so that they come to get two in three.
// A right one at an easier puzzle than suits them counts for nothing, and so does a wrong one at a harder.
func (a attempt) recorded(p store.Puzzles, first bool, today int) store.Puzzles {
	right, suited := a.Answer.Right && !a.Peeked, coach.Difficulty(p.Skill/skillPerDifficulty)
	switch {
	case !first || a.Daily && max(p.Solved, p.Missed) == today:
	case right && a.Difficulty >= suited:
		p.Skill = min(p.Skill+1, len(coach.Difficulties)*skillPerDifficulty-1)
	case !right && a.Difficulty <= suited:
		p.Skill = max(p.Skill-2, 0)
	}
	if a.Daily && right {
		return solved(p, today)
	} else if a.Daily {
		p.Missed = today
	}
	return p
}

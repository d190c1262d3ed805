package viewtest

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/board"
	"mancala/game"
	"mancala/game/match"
	"mancala/game/tournament"
	"mancala/store"
)

// A time, and players with the longest names that a platform gives.
var (
	Noon   = time.Date(2030, time.January, 1, 12, 0, 0, 0, time.UTC)
	South  = match.Player{ID: "test:south", Name: strings.Repeat("@_", 64)}
	North  = match.Player{ID: "test:north", Name: strings.Repeat("😀", 64)}
	Master = match.Player{CPU: "master"}
)

const (
	// LongestClock takes the most words to say.
	LongestClock = 30*24*time.Hour - time.Minute
	// largestID fills twelve digits in a button.
	largestID = match.ID(1 << 62)
)

// Must returns a value, or panics on its error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Succeed fails the test on any error.
func Succeed(t *testing.T, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}

// Extremes lists each game as it is usually played, with every option at its
// first value, at its last, and at each of its words that no earlier game has.
func Extremes() []game.Rules {
	var all []game.Rules
	seen := map[string]bool{}
	for _, v := range game.Variants() {
		first, last := v.Rules(), v.Rules()
		for _, o := range v.Options() {
			values := o.Values()
			first, last = Must(first.With(o.Name(), values[0])), Must(last.With(o.Name(), values[len(values)-1]))
		}
		some := []game.Rules{v.Rules(), first, last}
		for _, o := range v.Options() {
			for _, word := range o.Words() {
				if !seen[o.Name()+word] {
					some = append(some, Must(last.With(o.Name(), word)))
				}
				seen[o.Name()+word] = true
			}
		}
		for _, rules := range some {
			if !slices.Contains(all, rules) {
				all = append(all, rules)
			}
		}
	}
	return all
}

// Challenge makes a challenge from South or, against the CPU, a game.
func Challenge(start game.Position, opponent match.Player) *match.Match {
	terms := match.Terms{Start: start, Challenger: South, Opponent: opponent, Lifetime: 7 * 24 * time.Hour}
	if !opponent.IsCPU() {
		terms.Clock, terms.Rated = LongestClock, true
	}
	return match.New(largestID, terms, Noon)
}

// Begin starts a game against South.
func Begin(t *testing.T, start game.Position, opponent match.Player) *match.Match {
	t.Helper()
	m := Challenge(start, opponent)
	if !opponent.IsCPU() {
		Succeed(t, m.Accept(opponent, Noon))
	}
	return m
}

// Fork copies a match.
func Fork(t *testing.T, m *match.Match) *match.Match {
	t.Helper()
	var twin match.Match
	Succeed(t, twin.UnmarshalBinary(Must(m.MarshalBinary())))
	return &twin
}

// Advance makes a random move or starts the next round. It prefers extra moves
// in Avalanche, which makes turns as long as a strong player's.
func Advance(t *testing.T, m *match.Match, random *rand.Rand) {
	t.Helper()
	if m.Phase() == match.Paused {
		Succeed(t, m.NextRound(Noon))
		return
	}
	position := m.Position()
	legal := position.Legal()
	pit := legal[random.IntN(len(legal))]
	if m.Rules().Variant() == game.Avalanche {
		pit, _ = longestTurn(position, 3)
	}
	Must(m.Move(position.Turn(), pit, Noon))
}

func longestTurn(position game.Position, depth int) (best game.Pit, most int) {
	for _, pit := range position.Legal() {
		n := 1
		if after := Must(position.Play(pit)); depth > 0 && !after.Over() && after.Turn() == position.Turn() {
			_, more := longestTurn(after, depth-1)
			n += more
		}
		if n > most {
			best, most = pit, n
		}
	}
	return best, most
}

// State puts a match on a board that serves both seats.
func State(m *match.Match) board.State {
	b := store.Board{Place: chat.Place{Room: "test:room"}, Serves: [2]bool{true, true}}
	record := &store.SavedMatch{Match: m, Boards: []store.Board{b}}
	if m.Rated() && m.Outcome().Counts() {
		record.Ratings = [2]store.RatingChange{{From: 1500, To: 1662}, {From: 1500, To: 1338}}
	}
	if m.Outcome().Reason == match.Aborted {
		record.AbortedBy = South
	}
	return board.State{Record: record, Board: b}
}

func lapse(m *match.Match) error {
	for stage := m.Phase(); m.Phase() == stage; {
		_, due := m.NextAlarm()
		m.FireAlarm(due)
	}
	return nil
}

// Stages gives a match at each stage and with each outcome.
func Stages(t *testing.T) map[string]*match.Match {
	t.Helper()
	start, random := game.AliGuli.Rules().Start(game.South), rand.New(rand.NewPCG(1, 1))
	all := map[string]*match.Match{
		"named": Challenge(start, North), "by handle": Challenge(start, match.Player{Handle: strings.Repeat("h", 32)}),
		"open": Challenge(start.Rules().Start(game.North), match.Player{}), "new": Begin(t, start, North),
		"playing": Begin(t, start, North), "paused": Begin(t, start, North), "against the CPU": Begin(t, start, Master),
	}
	all["claimable"] = match.New(largestID, match.Terms{Start: start, Challenger: South, Opponent: North, Rated: true}, Noon)
	Succeed(t, all["claimable"].Accept(North, Noon))
	for own := rand.New(rand.NewPCG(1, 1)); !all["claimable"].Claimable(); {
		Advance(t, all["claimable"], own)
	}
	for range 2 {
		all["claimable"].FireAlarm(Noon.Add(LongestClock))
	}
	for range 8 {
		Advance(t, all["playing"], random)
		Advance(t, all["against the CPU"], random)
	}
	for all["paused"].Phase() != match.Paused {
		Advance(t, all["paused"], random)
	}
	for _, c := range []struct {
		name, from string
		change     func(*match.Match) error
	}{
		{"declined", "named", func(m *match.Match) error { return m.Decline(North, Noon) }},
		{"withdrawn", "open", func(m *match.Match) error { return m.Withdraw(South.ID, Noon) }},
		{"expired", "named", lapse},
		{"challenge aborted", "named", func(m *match.Match) error { return m.Abort(Noon) }},
		{"capped", "new", func(m *match.Match) error { m.Cap(); return nil }},
		{"unstarted", "new", lapse},
		{"timed out", "playing", lapse},
		{"aborted", "playing", func(m *match.Match) error { return m.Abort(Noon) }},
		{"shelved", "playing", func(m *match.Match) error { return m.Shelve(Noon) }},
		{"resigned", "paused", func(m *match.Match) error { return m.Resign(game.North, Noon) }},
		{"erased", "resigned", func(m *match.Match) error { m.Erase(game.North); return nil }},
		{"draw offered", "playing", func(m *match.Match) error { return m.OfferDraw(game.South, Noon) }},
		{"drawn", "draw offered", func(m *match.Match) error { return m.OfferDraw(game.North, Noon) }},
		{"stop offered", "paused", func(m *match.Match) error { return m.OfferStop(game.South, Noon) }},
		{"stopped", "stop offered", func(m *match.Match) error { return m.OfferStop(game.North, Noon) }},
		{"undone", "against the CPU", func(m *match.Match) error { return m.Undo(game.South, Noon) }},
	} {
		all[c.name] = Fork(t, all[c.from])
		Succeed(t, c.change(all[c.name]))
	}
	return all
}

// LongGame is Ali Guli Mane, played to at least so many moves.
func LongGame(t *testing.T, moves int) *match.Match {
	t.Helper()
	for seed := uint64(0); ; seed++ {
		m, random := Begin(t, game.AliGuli.Rules().Start(game.South), North), rand.New(rand.NewPCG(seed, 1))
		for m.Live() && m.Plies() < moves {
			Advance(t, m, random)
		}
		if m.Plies() >= moves {
			return m
		}
	}
}

// OneRound plays a round at random.
func OneRound(t *testing.T, rules game.Rules) *match.Match {
	t.Helper()
	random := rand.New(rand.NewPCG(3, 1))
	m := Begin(t, rules.Deal(game.South, random), North)
	for m.Phase() == match.Playing {
		Advance(t, m, random)
	}
	return m
}

// Setups gives some rules against a person and the CPU, with the choices that make the longest code.
func Setups(rules game.Rules) []setup.Setup {
	people := Must(setup.Parse("first=them clock=43199m rated=no", setup.Setup{Rules: rules}, true))
	return []setup.Setup{{Rules: rules}, people, Must(setup.Parse("cpu=Master first=random", setup.Setup{Rules: rules}, false))}
}

// Lists gives a list of one match for each stage, and lists that are empty, full and too long.
func Lists(t *testing.T) (lists [][]*store.SavedMatch) {
	t.Helper()
	all := Stages(t)
	var records []*store.SavedMatch
	for i, name := range slices.Sorted(maps.Keys(all)) {
		lists = append(lists, []*store.SavedMatch{State(all[name]).Record})
		m := match.New(largestID+match.ID(i+1), match.Terms{Start: all[name].Position(), Challenger: South, Opponent: North, Lifetime: time.Hour}, Noon)
		Succeed(t, m.Accept(North, Noon))
		Advance(t, m, rand.New(rand.NewPCG(1, 1)))
		records = append(records, State(m).Record)
	}
	return append(lists, nil, records[:view.MaxListed], records)
}

// Tournaments gives one of each format at its fullest, with the longest names: in sign-up, running and finished.
func Tournaments(t *testing.T) (all []*store.Tournament) {
	for format, size := range map[tournament.Format]int{tournament.Swiss: 255, tournament.Knockout: 255, tournament.League: 31} {
		for _, phase := range []tournament.Phase{tournament.SignUp, tournament.Running, tournament.Finished} {
			state := Must(tournament.New(tournament.Terms{Format: format, Games: 2}))
			for i := range size {
				Succeed(t, state.Join(match.Player{ID: chat.PersonID(fmt.Sprint("test:", i)), Name: []match.Player{South, North}[i%2].Name}, i))
			}
			if phase != tournament.SignUp {
				Succeed(t, state.Start())
			}
			for state.Phase() != phase {
				Succeed(t, state.Settle(state.Due()[0].Pairing, tournament.SouthWins, match.Player{}))
			}
			all = append(all, &store.Tournament{
				ID: math.MaxInt64 - store.TournamentID(len(all)), State: state, Name: strings.Repeat("😀", setup.MaxTitle), Rules: Extremes()[0].String(), Clock: time.Hour, Scheduled: true,
			})
		}
	}
	return all
}

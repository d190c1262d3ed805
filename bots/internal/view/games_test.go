package view_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

var (
	noon = time.Date(2030, time.January, 1, 12, 0, 0, 0, time.UTC)
	// The longest names that a platform gives.
	south  = match.Player{ID: "test:south", Name: strings.Repeat("@_", 64)}
	north  = match.Player{ID: "test:north", Name: strings.Repeat("😀", 64)}
	master = match.Player{CPU: "master"}
)

const (
	longestClock = 30*24*time.Hour - time.Minute
	// largestID fills twelve digits in a button.
	largestID = match.ID(1 << 62)
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func succeed(t *testing.T, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}

// extremes lists each game as it is usually played, with every option at its
// first value, at its last, and at each of its words.
func extremes() []game.Rules {
	var all []game.Rules
	for _, v := range game.Variants() {
		first, last := v.Rules(), v.Rules()
		for _, o := range v.Options() {
			values := o.Values()
			first, last = must(first.With(o.Name(), values[0])), must(last.With(o.Name(), values[len(values)-1]))
		}
		some := []game.Rules{v.Rules(), first, last}
		for _, o := range v.Options() {
			for _, word := range o.Words() {
				some = append(some, must(last.With(o.Name(), word)))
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

func challenge(start game.Position, opponent match.Player) *match.Match {
	terms := match.Terms{Start: start, Challenger: south, Opponent: opponent, Lifetime: 7 * 24 * time.Hour}
	if !opponent.IsCPU() {
		terms.Clock, terms.Rated = longestClock, true
	}
	return match.New(largestID, terms, noon)
}

func begin(t *testing.T, start game.Position, opponent match.Player) *match.Match {
	t.Helper()
	m := challenge(start, opponent)
	if !opponent.IsCPU() {
		succeed(t, m.Accept(opponent, noon))
	}
	return m
}

func fork(t *testing.T, m *match.Match) *match.Match {
	t.Helper()
	var twin match.Match
	succeed(t, twin.UnmarshalBinary(must(m.MarshalBinary())))
	return &twin
}

// advance makes a random move or starts the next round. It prefers extra moves
// in Avalanche, which makes turns as long as a strong player's.
func advance(t *testing.T, m *match.Match, random *rand.Rand) {
	t.Helper()
	if m.Stage() == match.Paused {
		succeed(t, m.NextRound(noon))
		return
	}
	position := m.Position()
	legal := position.Legal()
	pit := legal[random.IntN(len(legal))]
	if m.Rules().Variant() == game.Avalanche {
		pit, _ = longestTurn(position, 3)
	}
	must(m.Move(position.Turn(), pit, noon))
}

func longestTurn(position game.Position, depth int) (best game.Pit, most int) {
	for _, pit := range position.Legal() {
		n := 1
		if after := must(position.Play(pit)); depth > 0 && !after.Over() && after.Turn() == position.Turn() {
			_, more := longestTurn(after, depth-1)
			n += more
		}
		if n > most {
			best, most = pit, n
		}
	}
	return best, most
}

func table(m *match.Match) view.Table {
	board := store.Board{Place: store.Place{Room: "test:room"}, Serves: [2]bool{true, true}}
	record := &store.Record{Match: m, Boards: []store.Board{board}}
	if m.Rated() && m.Outcome().Counts() {
		record.Ratings = [2]store.RatingChange{{From: 1500, To: 1662}, {From: 1500, To: 1338}}
	}
	return view.Table{Record: record, Board: board}
}

func board(t view.Table) func(view.Pen) chat.View {
	return func(p view.Pen) chat.View { return must(p.Match(t)) }
}

// crowded is a board with all that can be added to it: an offer, a question and mentions.
func crowded(t *testing.T, m *match.Match) view.Table {
	t.Helper()
	m = fork(t, m)
	if m.Stage() == match.Paused && !m.AgainstCPU() {
		succeed(t, m.OfferStop(game.North, noon))
	} else if !m.AgainstCPU() {
		succeed(t, m.OfferDraw(game.North, noon))
	}
	full := table(m)
	full.Ping, full.Board.Resigning[game.South] = [2]bool{true, true}, true
	return full
}

func TestBoardsFitThroughWholeGames(t *testing.T) {
	seeds, longest, stride := uint64(2), 1000, 1
	if testing.Short() {
		seeds, longest, stride = 1, 100, 16
	}
	for _, rules := range extremes() {
		t.Run(rules.String(), func(t *testing.T) {
			r := proofread(t)
			for seed := range seeds * 2 {
				random := rand.New(rand.NewPCG(seed, 1))
				m := begin(t, rules.Deal(game.Seat(seed/2%2), random), []match.Player{north, master}[seed%2])
				for step := 0; m.Live() && m.Plies() < longest; step++ {
					if what := fmt.Sprintf("seed %d, move %d", seed, m.Plies()); step%stride == 0 || m.Stage() == match.Paused {
						r.somewhere(what, board(table(m)))
						r.under(chat.CanAttach|chat.CanAnswer, what, single(board(crowded(t, m))))
					}
					advance(t, m, random)
				}
				r.somewhere("the last board", board(table(m)))
				r.under(chat.CanAttach|chat.CanAnswer, "the last board", single(board(table(m))))
			}
		})
	}
}

func lapse(m *match.Match) error {
	for stage := m.Stage(); m.Stage() == stage; {
		_, due := m.Next()
		m.Ring(due)
	}
	return nil
}

// stages gives a match at each stage and with each outcome.
func stages(t *testing.T) map[string]*match.Match {
	t.Helper()
	start, random := game.AliGuli.Rules().Start(game.South), rand.New(rand.NewPCG(1, 1))
	all := map[string]*match.Match{
		"named": challenge(start, north), "by handle": challenge(start, match.Player{Handle: strings.Repeat("h", 32)}),
		"open": challenge(start.Rules().Start(game.North), match.Player{}), "new": begin(t, start, north),
		"playing": begin(t, start, north), "paused": begin(t, start, north), "against the CPU": begin(t, start, master),
	}
	for range 8 {
		advance(t, all["playing"], random)
		advance(t, all["against the CPU"], random)
	}
	for all["paused"].Stage() != match.Paused {
		advance(t, all["paused"], random)
	}
	for _, c := range []struct {
		name, from string
		change     func(*match.Match) error
	}{
		{"declined", "named", func(m *match.Match) error { return m.Decline(north, noon) }},
		{"withdrawn", "open", func(m *match.Match) error { return m.Withdraw(south.ID, noon) }},
		{"expired", "named", lapse},
		{"challenge aborted", "named", func(m *match.Match) error { return m.Abort(noon) }},
		{"unstarted", "new", lapse},
		{"timed out", "playing", lapse},
		{"aborted", "playing", func(m *match.Match) error { return m.Abort(noon) }},
		{"shelved", "playing", func(m *match.Match) error { return m.Shelve(noon) }},
		{"resigned", "paused", func(m *match.Match) error { return m.Resign(game.North, noon) }},
		{"erased", "resigned", func(m *match.Match) error { m.Erase(game.North); return nil }},
		{"draw offered", "playing", func(m *match.Match) error { return m.OfferDraw(game.South, noon) }},
		{"drawn", "draw offered", func(m *match.Match) error { return m.OfferDraw(game.North, noon) }},
		{"stop offered", "paused", func(m *match.Match) error { return m.OfferStop(game.South, noon) }},
		{"stopped", "stop offered", func(m *match.Match) error { return m.OfferStop(game.North, noon) }},
		{"undone", "against the CPU", func(m *match.Match) error { return m.Undo(game.South, noon) }},
	} {
		all[c.name] = fork(t, all[c.from])
		succeed(t, c.change(all[c.name]))
	}
	return all
}

func TestEveryStageFits(t *testing.T) {
	r := proofread(t)
	for name, m := range stages(t) {
		if testing.Short() && m.Stage() == match.Ended {
			r.somewhere(name, board(table(m)))
		} else {
			r.everywhere(name, board(table(m)))
		}
		half := table(m)
		half.Board.Serves[game.North], half.Ping[game.North] = false, true
		r.somewhere(name+", for one seat", board(half))
		r.somewhere(name+", accepted", func(p view.Pen) chat.View { return p.Accepted(m) })
		r.somewhere(name+", resigning", func(p view.Pen) chat.View { return p.ConfirmResign(m, south.ID) })
		r.somewhere(name+", aborting", func(p view.Pen) chat.View { return p.ConfirmAbort(m) })
		for _, half.Board.Alarm = range []match.Alarm{match.Nudge, match.Warning} {
			r.somewhere(name+", alarm", func(p view.Pen) chat.View { return p.Alarm(half) })
		}
	}
}

func TestChallengesFit(t *testing.T) {
	r := proofread(t)
	for _, rules := range extremes() {
		start := rules.Deal(game.North, rand.New(rand.NewPCG(1, 1)))
		r.somewhere(rules.String(), board(table(challenge(start, north))))
		invitation := table(challenge(start, match.Player{}))
		invitation.Record.Code, invitation.Links = "7K2MQ9XD41BC", []string{"https://t.me/" + strings.Repeat("b", 32) + "?start=7K2MQ9XD41BC"}
		r.somewhere(rules.String()+", by invitation", board(invitation))
	}
}

// longGame is Ali Guli Mane, played to at least so many moves.
func longGame(t *testing.T, moves int) *match.Match {
	t.Helper()
	for seed := uint64(0); ; seed++ {
		m, random := begin(t, game.AliGuli.Rules().Start(game.South), north), rand.New(rand.NewPCG(seed, 1))
		for m.Live() && m.Plies() < moves {
			advance(t, m, random)
		}
		if m.Plies() >= moves {
			return m
		}
	}
}

func TestRecordsAndReplaysFit(t *testing.T) {
	r := proofread(t)
	matches := []*match.Match{longGame(t, 1000), longGame(t, 2000)}
	r.everywhere("a long game", board(table(matches[0])))
	for _, rules := range extremes() {
		random := rand.New(rand.NewPCG(2, 1))
		m := begin(t, rules.Deal(game.South, random), master)
		for m.Live() && m.Plies() < 40 {
			advance(t, m, random)
		}
		matches = append(matches, m)
	}
	const mostPages = 3
	for _, m := range matches {
		g, what := m.Game(), m.Rules().String()
		moves := must(g.Since(0))
		r.under(0, what, func(p view.Pen) []chat.View { return p.Record(g) })
		r.under(chat.CanAttach, what, func(p view.Pen) []chat.View {
			return append(p.Record(g), p.Replay(moves, true, nil), p.Replay(moves, false, nil))
		})
		for _, voice := range r.voices {
			p := pen(voice, view.Emoji, 0)
			for _, pages := range [][]chat.View{p.Listing(moves, true, mostPages), p.Listing(must(m.Recent()), false, mostPages)} {
				for _, page := range pages {
					if faults := textFaults(page); faults != nil || len(pages) > mostPages {
						t.Fatalf("%s in %s, %d pages: %q\n%s", what, voice.Language(), len(pages), faults, show(page))
					}
				}
			}
		}
		var record string
		for _, page := range pen(r.voices[0], view.Emoji, 0).Record(g) {
			record += show(page)
		}
		if record != g.Record() {
			t.Errorf("%s: the pages give\n%s\nwant\n%s", what, record, g.Record())
		}
	}
}

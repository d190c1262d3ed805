package view

import (
	"slices"
	"strings"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/render"
)

// spot names a pit by its row's colour and its column.
func spot(s game.Spot) string { return render.Colour(s.Seat) + s.Pit.String() }

// Sentence tells one move: what was sown, what came of it, and what follows.
func (p Pen) Sentence(m game.Move) chat.Line {
	pit := words.Text("pit", m.Pit.String())
	sown := p.Say("move.sown", pit, words.Count(m.Before.Seeds(m.Seat, m.Pit)))
	if m.Laps > 1 {
		sown = p.Say("move.relayed", pit, words.Count(m.Laps))
	}
	return join(" ", plain(render.Colour(m.Seat)), sown, p.result(m), p.tolls(m), p.sequel(m))
}

func (p Pen) result(m game.Move) chat.Line {
	last, count := words.Text("spot", spot(m.Last)), words.Count(m.Captures())
	taken := make([]string, len(m.Taken))
	for i, take := range m.Taken {
		taken[i] = spot(take.Spot)
	}
	switch m.Result {
	case game.InStore:
		return p.Say("move.stored")
	case game.Captured:
		if len(m.Taken) == 1 && m.Last.Seat == m.Seat {
			return p.Say("move.captured-alone", last)
		}
		return p.Say("move.captured", last, count, words.Text("pits", p.all(taken)))
	case game.Reaped:
		return p.Say("move.reaped", words.Text("spot", spot(m.Saada)), count, words.Text("pits", p.all(taken)))
	case game.Barren:
		return p.Say("move.barren", words.Text("spot", spot(m.Saada)))
	case game.GrandSlam:
		return p.Say("move.grand-slam")
	case game.MadeTuzdik:
		return p.Say("move.tuzdik", last, count)
	default:
		if m.Laps > 1 {
			return p.Say("move.ended-empty", last)
		}
		return p.Say("move.ended", last)
	}
}

// tolls tells of the seeds that reached a store on the way.
func (p Pen) tolls(m game.Move) chat.Line {
	var line chat.Line
	for _, seat := range seats {
		switch n := m.Stored[seat]; {
		case n == 0, n == 1 && m.Result == game.InStore:
		case m.Before.Rules().SowsStores():
			line = p.Say("move.banked", words.Count(n))
		default:
			line = join(" ", line, p.Say("move.tuzdik-paid", words.Count(n), words.Text("side", render.Colour(seat))))
		}
	}
	return line
}

func (p Pen) sequel(m game.Move) chat.Line {
	switch {
	case m.Ending != game.Unfinished:
		return nil
	case m.Passed:
		return p.Say("move.passed", words.Text("side", render.Colour(m.After.Turn().Other())))
	case m.Again():
		return p.Say("move.again")
	}
	return nil
}

// detail is how fully a run of moves is told.
type detail int

const (
	everyMove detail = iota
	// brief tells a seat's moves that took nothing in one line.
	brief
	// terse gives only the letters.
	terse
)

// story tells moves, a line for each but for runs that played themselves and took nothing.
func (p Pen) story(moves []game.Move, d detail) []chat.Line {
	var told []chat.Line
	for len(moves) > 0 {
		first := moves[0]
		forced := leading(moves, func(m game.Move) bool {
			_, forced := m.Before.Forced()
			return forced && m.Captures() == 0
		})
		run := leading(moves, func(m game.Move) bool {
			return m.Seat == first.Seat && (d == terse || d == brief && m.Result == game.InStore)
		})
		switch {
		case forced > 0:
			told, run = append(told, p.Say("move.forced", words.Count(forced), words.Text("moves", chosen(moves[:forced], d)))), forced
		case run > 1 || d == terse:
			gained := moves[run-1].Settled.Score(first.Seat) - first.Before.Score(first.Seat)
			told = append(told, p.Say("move.run", words.Count(gained), words.Text("moves", chosen(moves[:run], d))))
		default:
			told, run = append(told, p.Sentence(first)), 1
		}
		moves = moves[run:]
	}
	return told
}

// leading counts the moves at the start that pass a test.
func leading(moves []game.Move, passes func(game.Move) bool) int {
	if i := slices.IndexFunc(moves, func(m game.Move) bool { return !passes(m) }); i >= 0 {
		return i
	}
	return len(moves)
}

// chosen lists the pits of some moves, with a colour wherever the seat changes.
func chosen(moves []game.Move, d detail) string {
	var text strings.Builder
	for i, m := range moves {
		if i > 0 && d != terse {
			text.WriteByte(' ')
		}
		if i == 0 || m.Seat != moves[i-1].Seat {
			text.WriteString(render.Colour(m.Seat))
		}
		text.WriteString(m.Pit.String())
	}
	return text.String()
}

// gloss explains a relay, so that a board on which every count has changed makes sense.
func (p Pen) gloss(moves []game.Move) chat.Line {
	i := slices.IndexFunc(moves, func(m game.Move) bool { return m.Laps > 1 })
	if i < 0 {
		return nil
	}
	return p.Say(words.Key("relay").With(moves[i].Before.Rules().Variant().String()))
}

var endingKeys = map[game.Ending]words.Key{
	game.Cleared: "ending.cleared", game.Stalled: "ending.stalled", game.EmptyRow: "ending.empty-row",
	game.Unfed: "ending.unfed", game.Outright: "ending.outright", game.Repeated: "ending.repeated",
}

// ending says why a move ended its round, and where the seeds left over went.
func (p Pen) ending(m game.Move) chat.Line {
	if m.Ending == game.Unfinished {
		return nil
	}
	line := p.Say(endingKeys[m.Ending], words.Count(m.Before.Rules().QuietLimit()))
	for _, seat := range seats {
		if m.Swept[seat] > 0 {
			line = join(" ", line, p.Say("ending.swept", words.Count(m.Swept[seat]), words.Text("side", render.Colour(seat))))
		}
	}
	return line
}

// twigs says which pits the next round closes and reopens.
func (p Pen) twigs(m game.Move) []chat.Line {
	if m.Ending == game.Unfinished || m.After.Over() {
		return nil
	}
	var closing, opening []string
	for _, seat := range seats {
		for pit := range game.Pit(m.After.Rules().Pits()) {
			name := spot(game.Spot{Seat: seat, Pit: pit})
			if m.After.Closed(seat, pit) {
				closing = append(closing, name)
			} else if m.Before.Closed(seat, pit) {
				opening = append(opening, name)
			}
		}
	}
	line := p.Say("round.all-open")
	if closing != nil {
		line = p.Say("round.closing", words.Text("pits", p.all(closing)))
	}
	if opening != nil {
		line = join(" ", line, p.Say("round.reopening", words.Text("pits", p.all(opening))))
	}
	return lines(line)
}

func splitLines(text string) []chat.Line {
	split := make([]chat.Line, 0, strings.Count(text, "\n")+1)
	for line := range strings.SplitSeq(text, "\n") {
		split = append(split, plain(line))
	}
	return split
}

package board

import (
	"strconv"
	"strings"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/render"
)

// pitName names a pit by its row's colour and its column.
func pitName(s game.Spot) string { return render.Colour(s.Seat) + s.Pit.String() }

// Sentence tells one move: what was sown, what came of it, and what follows.
func Sentence(p view.Renderer, m game.Move) chat.Line {
	pit := words.Text("pit", m.Pit.String())
	sown := p.Say("move.sown", pit, words.Count(m.Before.Seeds(m.Seat, m.Pit)))
	if m.Laps > 1 {
		sown = p.Say("move.relayed", pit, words.Count(m.Laps))
	}
	side := render.Colour(m.Seat)
	if p.Shown() == view.Words {
		side += ":"
	}
	return view.Join(" ", view.Plain(side), sown, landingLine(p, m), storedSeedsLine(p, m), nextTurnLine(p, m))
}

func landingLine(p view.Renderer, m game.Move) chat.Line {
	last, count := words.Text("spot", pitName(m.Last)), words.Count(m.Captures())
	taken := make([]string, len(m.Taken))
	for i, take := range m.Taken {
		taken[i] = pitName(take.Spot)
	}
	switch m.Result {
	case game.InStore:
		return p.Say("move.stored")
	case game.Captured:
		if len(m.Taken) == 1 && m.Last.Seat == m.Seat {
			return p.Say("move.captured-alone", last)
		}
		return p.Say("move.captured", last, count, words.Text("pits", p.All(taken)))
	case game.Reaped:
		return p.Say("move.reaped", words.Text("spot", pitName(m.Saada)), count, words.Text("pits", p.All(taken)))
	case game.Barren:
		return p.Say("move.barren", words.Text("spot", pitName(m.Saada)))
	case game.GrandSlam:
		return p.Say("move.grand-slam")
	case game.MadeTuzdik:
		return p.Say("move.tuzdik", last, count)
	default:
		if m.Laps > 1 && m.Ending != game.Overlong {
			return p.Say("move.ended-empty", last)
		}
		return p.Say("move.ended", last)
	}
}

// storedSeedsLine tells of the seeds that reached a store on the way.
func storedSeedsLine(p view.Renderer, m game.Move) chat.Line {
	if len(m.Pasus) > 0 {
		return p.Say("move.pasu", pasuGains(m))
	}
	var line chat.Line
	for _, seat := range view.Seats {
		switch n := m.Stored[seat]; {
		case n == 0, n == 1 && m.Result == game.InStore:
		case m.Before.Rules().SowsStores():
			line = p.Say("move.banked", words.Count(n))
		default:
			line = view.Join(" ", line, p.Say("move.tuzdik-paid", words.Count(n), words.Text("side", render.Colour(seat))))
		}
	}
	return line
}

// pasuGains fills {gains} with the seeds that each side won as pasus.
func pasuGains(moves ...game.Move) words.Arg {
	var gains []string
	for _, seat := range view.Seats {
		seeds := 0
		for _, m := range moves {
			seeds += m.Stored[seat]
		}
		if seeds > 0 {
			gains = append(gains, render.Colour(seat)+"\u00a0"+strconv.Itoa(seeds))
		}
	}
	return words.Text("gains", strings.Join(gains, " "))
}

func nextTurnLine(p view.Renderer, m game.Move) chat.Line {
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

// Laps gives a line for each handful of a move, and after it for each pasu that it made.
func Laps(p view.Renderer, m game.Move) []chat.Line {
	var lines []chat.Line
	var lift game.Step
	// lapLine is the place kept for the line of the handful being sown.
	lap, lapLine := 0, 0
	for _, step := range m.Steps() {
		switch {
		case step.Kind == game.Lift:
			lift, lap, lapLine, lines = step, lap+1, len(lines), append(lines, nil)
		case step.Kind == game.Pasu:
			lines = append(lines, p.Say("replay.pasu", words.Text("spot", pitName(step.Spot)), words.Count(step.Seeds), words.Text("side", render.Colour(step.To))))
		case step.Kind == game.Drop && step.Hand == 0:
			last := pitName(step.Spot)
			if step.Spot.Pit == game.Store {
				last = p.Text("replay.store", words.Text("side", render.Colour(step.Spot.Seat)))
			}
			lines[lapLine] = p.Say("replay.lap", words.Int("lap", lap), words.Count(lift.Seeds),
				words.Text("from", pitName(lift.Spot)), words.Text("to", last))
		}
	}
	return lines
}

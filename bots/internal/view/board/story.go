package board

import (
	"slices"
	"strings"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
)

const (
	// maxDescribed is how many sowings of a turn are told one by one, and maxListed how many are listed by letter.
	maxDescribed, maxListed = 2, 5
	// maxShortName is the most of a name that starts a line of the story, in UTF-16 units.
	maxShortName = 14
)

// Story tells some moves in at most four short lines: one for each seat, one for the moves that played themselves, and one for a pass.
func Story(p view.Renderer, moves []game.Move, names [2]chat.Line) []chat.Line {
	if len(moves) == 0 {
		return nil
	}
	var turns [2][]game.Move
	forced := 0
	for i, m := range moves {
		if _, only := m.Before.Forced(); only && i > 0 && m.Captures()+len(m.Pasus) == 0 {
			forced++
		} else {
			turns[m.Seat] = append(turns[m.Seat], m)
		}
	}
	var story []chat.Line
	for _, seat := range []game.Seat{moves[0].Seat, moves[0].Seat.Other()} {
		if turns[seat] != nil {
			story = append(story, view.Join(": ", names[seat], view.Join(", ", turnSummary(p, turns[seat]), pasuSummary(p, turns[seat]))))
		}
	}
	if forced > 0 {
		story = append(story, p.Say("story.forced", words.Count(forced)))
	}
	if last := moves[len(moves)-1]; last.Passed && last.Ending == game.Unfinished {
		story = append(story, p.Say("story.passed", words.Line("name", names[last.After.Turn().Other()])))
	}
	return story
}

func turnSummary(p view.Renderer, turn []game.Move) chat.Line {
	var summaries []chat.Line
	var pits []string
	gained := 0
	for _, m := range turn {
		summaries, pits = append(summaries, sowingSummary(p, m)), append(pits, m.Pit.String())
		gained += m.Captures() + sownToStore(m)
	}
	if len(turn) <= maxDescribed {
		return view.Join("; ", summaries...)
	}
	sown := strings.Join(pits, " ")
	if len(turn) > maxListed {
		sown = p.Text("story.sowings", words.Count(len(turn)))
	}
	if gained == 0 {
		return view.Plain(sown)
	}
	return p.Say("story.gained", words.Text("pit", sown), words.Count(gained))
}

func pasuSummary(p view.Renderer, turn []game.Move) chat.Line {
	if !slices.ContainsFunc(turn, madePasu) {
		return nil
	}
	return p.Say("story.pasu", pasuGains(turn...))
}

func madePasu(m game.Move) bool { return len(m.Pasus) > 0 }

// sownToStore leaves out pasus, which are told apart.
func sownToStore(m game.Move) int {
	if madePasu(m) {
		return 0
	}
	return m.Stored[m.Seat]
}

var resultKeys = map[game.Result]words.Key{
	game.Captured: "story.captured", game.Reaped: "story.reaped", game.GrandSlam: "story.grand-slam", game.MadeTuzdik: "story.tuzdik",
}

func sowingSummary(p view.Renderer, m game.Move) chat.Line {
	pit := words.Text("pit", m.Pit.String())
	if key, ok := resultKeys[m.Result]; ok {
		return p.Say(key, pit, words.Count(m.Captures()), words.Text("other", m.Last.Pit.String()))
	}
	if stored := sownToStore(m); stored > 0 {
		return p.Say("story.stored", pit, words.Count(stored))
	}
	return p.Say("story.sown", pit)
}

// ShortNames names both seats briefly, to start the lines of a story.
func ShortNames(p view.Renderer, m *match.Match) (names [2]chat.Line) {
	for _, seat := range view.Seats {
		if names[seat] = view.SeatName(p, m, seat); m.Player(seat).IsCPU() {
			names[seat] = p.Say("player.cpu")
		}
		names[seat][0].Text = chat.Clip(names[seat][0].Text, maxShortName)
	}
	return names
}

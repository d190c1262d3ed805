package view

import (
	"fmt"
	"strconv"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// Refilled reports whether a later round has been set out, and not yet sown. Every sowing leaves an empty pit.
func Refilled(position game.Position) bool {
	for _, seat := range Seats {
		for pit := range game.Pit(position.Rules().Pits()) {
			if position.Seeds(seat, pit) == 0 && !position.Closed(seat, pit) {
				return false
			}
		}
	}
	return position.Round() > 1
}

// Winnings is a seat's score. Until a new round is sown, that is from before the pits were refilled.
func Winnings(position game.Position, seat game.Seat) int {
	if Refilled(position) {
		return position.Score(seat) + position.Row(seat)
	}
	return position.Score(seat)
}

// MaxListed is the most matches that one list shows, so that it fits a phone's screen.
const MaxListed = 5

// Paging is which page of a list is shown, from 0, and how many there are.
type Paging struct{ Page, Pages int }

// PageOf gives the items of the nearest page that there is.
func PageOf[T any](items []T, size, wanted int) ([]T, Paging) {
	pages := max(1, (len(items)+size-1)/size)
	page := min(max(wanted, 0), pages-1)
	return items[page*size : min(len(items), (page+1)*size)], Paging{page, pages}
}

// Next gives the button that goes round the pages, or none if there is only one. It adds the next one's number to its arguments.
func (g Paging) Next(p Renderer, verb button.Verb, args ...string) []chat.Button {
	if g.Pages < 2 {
		return nil
	}
	return []chat.Button{p.Button(fmt.Sprintf("%d/%d ▶", g.Page+1, g.Pages), verb, append(args, strconv.Itoa((g.Page+1)%g.Pages))...)}
}

// Summary tells a match in one line, from a reader's side if they have a seat.
func Summary(p Renderer, m *match.Match, reader chat.PersonID) chat.Line {
	seat, seated := m.SeatOf(reader)
	if m.Shared() {
		seat = game.South
	}
	opponent := SeatName(p, m, seat.Other())
	if m.Open() {
		opponent = p.Say("value.opponent.anyone")
	}
	if !seated {
		opponent = Join(" – ", p.Name(m.Player(seat)), opponent)
	}
	state := words.Key("state").With(string(m.Phase()))
	switch outcome := m.Outcome(); {
	case m.Phase() == match.Playing && seated && m.Position().Turn() == seat:
		state = "state.your-turn"
	case m.Phase() == match.Playing && seated:
		state = "state.their-turn"
	case outcome.Won && outcome.Winner == seat:
		state = "state.won"
	case outcome.Won:
		state = "state.lost"
	case outcome.Counts():
		state = "state.drawn"
	}
	var points chat.Line
	if m.Begun() {
		points = Plain(fmt.Sprintf("%d–%d", Winnings(m.Position(), seat), Winnings(m.Position(), seat.Other())))
	}
	return Join(" · ", Plain(p.Title(m.Rules().Variant())), opponent, points, p.Say(state))
}

// ListEntry gives a listed match, by its number, a button or else a remark. Both may be left out.
type ListEntry func(r *store.SavedMatch, number string) (*chat.Button, chat.Line)

// MatchList lists matches under a heading, as many as fit.
func MatchList(p Renderer, heading []chat.Line, matches []*store.SavedMatch, reader chat.PersonID, enter ListEntry) chat.View {
	// Room for the last lines.
	const spare = 100
	v := chat.View{Lines: heading}
	var buttons []chat.Button
	for i, r := range matches {
		b, remark := enter(r, strconv.Itoa(i+1))
		line := Numbered(i, Join(" · ", Summary(p, r.Match, reader), remark))
		if i == MaxListed || Length(v.Lines)+Length(Lines(line)) > chat.MaxText-spare {
			v.Lines = append(v.Lines, p.Say("games.more", words.Count(len(matches)-i)))
			break
		}
		v.Lines = append(v.Lines, line)
		if b != nil {
			buttons = append(buttons, *b)
		}
	}
	v.Buttons = Rows(chat.MaxRowButtons, buttons...)
	return v
}

// Which asks which match a command is for.
func Which(p Renderer, matches []*store.SavedMatch, reader chat.PersonID, command, word string) chat.View {
	return MatchList(p, Lines(p.Say("games.which")), matches, reader, func(r *store.SavedMatch, number string) (*chat.Button, chat.Line) {
		return new(p.MatchButton(r.Match, number, button.Which, command, word)), nil
	})
}

// Streak words a run of daily puzzles.
func Streak(p Renderer, puzzles store.Puzzles) chat.Line {
	return p.Say("puzzle.streak", words.Count(puzzles.Streak), words.Int("best", puzzles.Best))
}

// Day numbers the days of the daily puzzle, from 1970 in UTC.
func Day(t time.Time) int { return int(t.Unix() / (24 * 60 * 60)) }

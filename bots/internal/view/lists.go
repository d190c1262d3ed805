package view

import (
	"fmt"
	"math"
	"strconv"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/game/search"
	"mancala/store"
)

// MaxListed is the most matches that one list shows.
const MaxListed = 20

// summary tells a match in one line, from a reader's side if they have a seat.
func (p Pen) summary(m *match.Match, reader match.PlayerID) chat.Line {
	seat, seated := m.SeatOf(reader)
	opponent := p.Name(m.Player(seat.Other()))
	if m.Open() {
		opponent = p.Say("value.opponent.anyone")
	}
	if !seated {
		opponent = join(" – ", p.Name(m.Player(seat)), opponent)
	}
	state := words.Key("state").With(string(m.Stage()))
	switch outcome := m.Outcome(); {
	case m.Stage() == match.Playing && seated && m.Position().Turn() == seat:
		state = "state.your-turn"
	case m.Stage() == match.Playing && seated:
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
		points = plain(fmt.Sprintf("%d–%d", winnings(m.Position(), seat), winnings(m.Position(), seat.Other())))
	}
	return join(" · ", plain(p.Title(m.Rules().Variant())), opponent, points, p.Say(state))
}

// entry gives a listed match, by its number, a button or else a remark. Both may be left out.
type entry func(r *store.Record, number string) (*chat.Button, chat.Line)

// choice lists matches under a heading, as many as fit.
func (p Pen) choice(heading []chat.Line, matches []*store.Record, reader match.PlayerID, enter entry) chat.View {
	// Room for the last lines.
	const spare = 100
	v := chat.View{Lines: heading}
	var buttons []chat.Button
	for i, r := range matches {
		b, remark := enter(r, strconv.Itoa(i+1))
		line := numbered(i, join(" · ", p.summary(r.Match, reader), remark))
		if i == MaxListed || escapedLength(v.Lines)+escapedLength(lines(line)) > chat.MaxText-spare {
			v.Lines = append(v.Lines, p.Say("games.more", words.Count(len(matches)-i)))
			break
		}
		v.Lines = append(v.Lines, line)
		if b != nil {
			buttons = append(buttons, *b)
		}
	}
	v.Buttons = rows(chat.MaxRowButtons, buttons...)
	return v
}

// Which asks which match a command is for.
func (p Pen) Which(matches []*store.Record, reader match.PlayerID, command, word string) chat.View {
	return p.choice(lines(p.Say("games.which")), matches, reader, func(r *store.Record, number string) (*chat.Button, chat.Line) {
		return new(p.about(r.Match, number, button.Which, command, word)), nil
	})
}

// Games lists a person's games, with a button for each that is in this room.
func (p Pen) Games(matches []*store.Record, reader match.PlayerID, here store.Place) chat.View {
	if len(matches) == 0 {
		return chat.View{Lines: lines(p.Say("games.none")), Buttons: rows(1, p.card(p.Text("button.play"), button.Open, "play"))}
	}
	v := p.choice(lines(p.Say("games.title")), matches, reader, func(r *store.Record, number string) (*chat.Button, chat.Line) {
		if _, ok := r.BoardIn(here.Room); !ok {
			return nil, p.Say(whereabouts(r, reader, here))
		}
		return new(p.about(r.Match, number, button.Which, "board")), nil
	})
	if v.Buttons != nil {
		v.Lines = paragraphs(v.Lines, lines(p.Say("games.tap")))
	}
	return v
}

// whereabouts says roughly where a reader's board is, since no chat's name is kept.
func whereabouts(r *store.Record, reader match.PlayerID, here store.Place) words.Key {
	seat, _ := r.Match.SeatOf(reader)
	for _, b := range r.Boards {
		switch {
		case !b.Serves[seat]:
		case b.Place.Direct:
			return "games.direct"
		case b.Place.Space != "" && b.Place.Space == here.Space:
			return "games.nearby"
		}
	}
	return "games.elsewhere"
}

// Rated is a rating as it stands today.
type Rated struct {
	Value       float64
	Provisional bool
}

func (r Rated) String() string {
	text := strconv.Itoa(int(math.Round(r.Value)))
	if r.Provisional {
		text += "?"
	}
	return text
}

func tally(t store.Tally) words.Arg {
	return words.Text("record", fmt.Sprintf("%d-%d-%d", t.Won, t.Drawn, t.Lost))
}

// Stats gives a person's record and ratings, and recent games to review.
func (p Pen) Stats(profile store.Profile, rate func(store.Rating) Rated, recent []*store.Record) chat.View {
	text := lines(p.Say("stats.title", words.Line("name", p.Name(match.Player{Name: profile.Name}))))
	for _, v := range game.Variants() {
		standing, played := profile.Standings[v.String()]
		if !played {
			continue
		}
		parts := lines(bold(p.Title(v)))
		if standing.Rating != (store.Rating{}) {
			parts = append(parts, p.Say("stats.rating", words.Text("rating", rate(standing.Rating).String())))
		}
		if standing.People != (store.Tally{}) {
			parts = append(parts, p.Say("stats.people", tally(standing.People)))
		}
		for _, level := range search.Levels() {
			if t, ok := standing.CPU[level.String()]; ok {
				parts = append(parts, p.Say("stats.cpu", words.Line("name", p.Name(match.Player{CPU: level.String()})), tally(t)))
			}
		}
		text = append(text, join(" · ", parts...))
	}
	if len(text) == 1 {
		text = append(text, p.Say("stats.none"))
	} else {
		text = append(text, p.Say("stats.key"))
	}
	if profile.Puzzles.Best > 0 {
		text = append(text, p.streak(profile.Puzzles))
	}
	if len(recent) == 0 {
		return chat.View{Lines: text}
	}
	return p.choice(paragraphs(text, lines(p.Say("stats.recent"))), recent, profile.ID, func(r *store.Record, number string) (*chat.Button, chat.Line) {
		if r.Match.Plies() == 0 {
			return nil, nil
		}
		return new(p.about(r.Match, p.Text("button.review")+" "+number, button.Review)), nil
	})
}

func (p Pen) streak(puzzles store.Puzzles) chat.Line {
	return p.Say("puzzle.streak", words.Count(puzzles.Streak), words.Int("best", puzzles.Best))
}

// Top gives a leaderboard.
func (p Pen) Top(v game.Variant, players []store.Profile, rate func(store.Rating) Rated) chat.View {
	text := lines(p.Say("top.title", words.Text("game", p.Title(v))))
	var footnote chat.Line
	for i, player := range players {
		rating := rate(player.Standings[v.String()].Rating)
		text = append(text, numbered(i, join(" · ", p.Name(match.Player{Name: player.Name}), bold(rating.String()))))
		if rating.Provisional {
			footnote = p.Say("top.provisional")
		}
	}
	if len(players) == 0 {
		footnote = p.Say("top.none")
	}
	return chat.View{Lines: paragraphs(text, lines(footnote)), Buttons: p.games("top", v)}
}

package view

import (
	"fmt"
	"slices"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/render"
	"mancala/store"
)

// who fills {name} with a seat's colour and player.
func (p Pen) who(m *match.Match, seat game.Seat) words.Arg {
	return words.Line("name", append(plain(render.Colour(seat)+" "), p.Name(m.Player(seat))...))
}

// score gives the stores in digits, one seat's first.
func score(position game.Position, first game.Seat) words.Arg {
	return words.Text("score", fmt.Sprintf("%d–%d", position.Score(first), position.Score(first.Other())))
}

// refilled reports whether a later round has been set out, and not yet sown. Every sowing leaves an empty pit.
func refilled(position game.Position) bool {
	for _, seat := range seats {
		for pit := range game.Pit(position.Rules().Pits()) {
			if position.Seeds(seat, pit) == 0 && !position.Closed(seat, pit) {
				return false
			}
		}
	}
	return position.Round() > 1
}

// winnings is a seat's score. Until a new round is sown, that is from before the pits were refilled.
func winnings(position game.Position, seat game.Seat) int {
	if refilled(position) {
		return position.Score(seat) + position.Row(seat)
	}
	return position.Score(seat)
}

// status says where the match stands and what it waits for. shown is the board
// as drawn, and last the move that led to it, if that is told.
func (p Pen) status(t Table, shown game.Position, last game.Move) []chat.Line {
	m := t.Record.Match
	var status []chat.Line
	switch m.Stage() {
	case match.Ended:
		return lines(p.outcome(m, shown), p.ratingChanges(t))
	case match.Paused:
		status = append(lines(p.roundResult(m, shown)), p.twigs(last)...)
	default:
		status = p.turn(m)
	}
	if seat, offered := m.Offering(); offered {
		status = append(status, p.Say(words.Key("offer").With(string(m.Stage())), p.who(m, seat)))
	}
	if seat := slices.Index(t.Board.Resigning[:], true); seat >= 0 {
		status = append(status, p.Say("resign.ask", p.who(m, game.Seat(seat))))
	}
	return status
}

func (p Pen) turn(m *match.Match) []chat.Line {
	position := m.Position()
	mover := p.who(m, position.Turn())
	var notes []chat.Line
	switch {
	case m.Undone():
		notes = append(notes, p.Say("board.undone"))
	case m.Plies() == 0:
		notes = append(notes, p.Say(words.Key("goal").With(m.Rules().Variant().String())), p.Rules(m.Rules()), p.bearings())
	case refilled(position):
		notes = append(notes, p.Say("board.refilled"))
	}
	if left, near := position.Countdown(); near {
		notes = append(notes, p.Say("board.countdown", words.Count(left)))
	}
	if position.MustFeed() {
		notes = append(notes, p.Say("board.must-feed"))
	}
	if m.CPUToMove() {
		return lines(append(notes, p.Say("board.thinking", mover))...)
	}
	turn := p.Say("board.to-move", mover)
	if m.Clock() > 0 {
		turn = join(" ", turn, p.Say("board.clock", words.Text("time", p.Span(m.Clock()))))
	}
	return lines(append(notes, turn)...)
}

func (p Pen) roundResult(m *match.Match, shown game.Position) chat.Line {
	round := words.Int("round", shown.Round())
	leader, won := shown.Leader()
	if !won {
		return p.Say("round.level", round, score(shown, leader))
	}
	return p.Say("round.won", round, p.who(m, leader), score(shown, leader))
}

// outcome gives the result with the score in digits.
func (p Pen) outcome(m *match.Match, shown game.Position) chat.Line {
	outcome := m.Outcome()
	key := words.Key("outcome").With(string(outcome.Reason))
	if outcome.Counts() && !outcome.Won {
		key += "-level"
	}
	loser := outcome.Winner.Other()
	points := score(shown, outcome.Winner)
	if outcome.Reason != match.PlayedOut && outcome.Reason != match.Stopped {
		// The seeds did not decide it, so colours say whose are whose.
		points = words.Text("score", fmt.Sprintf("%s %d–%d %s", render.Colour(game.South), winnings(shown, game.South), winnings(shown, game.North), render.Colour(game.North)))
	}
	line := p.Say(key, p.who(m, outcome.Winner), words.Line("loser", p.Name(m.Player(loser))), points)
	if outcome.Reason == match.PlayedOut && m.Rules().Rounds() != 1 && shown.Score(loser) < m.Rules().Seeds() {
		line = join(" ", p.Say("outcome.cannot-fill", p.who(m, loser)), line)
	}
	return line
}

// ratingChanges leaves out a player in another chat, from which only moves and names cross over.
func (p Pen) ratingChanges(t Table) chat.Line {
	var changes chat.Line
	for seat, change := range t.Record.Ratings {
		if change != (store.RatingChange{}) && t.Board.Serves[seat] {
			changes = join(" · ", changes, plain(fmt.Sprintf("%s %d (%+d)", render.Colour(game.Seat(seat)), change.To, change.To-change.From)))
		}
	}
	if changes == nil {
		return nil
	}
	return p.Say("outcome.ratings", words.Line("changes", changes))
}

// Alarm tells the player to move that the game waits for them.
func (p Pen) Alarm(t Table) chat.View {
	m := t.Record.Match
	seat := m.Position().Turn()
	var key words.Key
	switch {
	case t.Board.Alarm != match.Warning:
		key = "alarm.nudge"
	case m.BothMoved():
		key = "alarm.warning"
	default:
		key = "alarm.unstarted"
	}
	v := Note(p.Say(key, words.Line("name", p.seated(t, seat)), words.Line("opponent", p.Name(m.Player(seat.Other()))),
		words.Text("game", p.Title(m.Rules().Variant())), words.Text("time", p.Span(m.Grace()))))
	v.Ping = t.pinged()
	return v
}

package board

import (
	"slices"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
)

// mention names a seat's player, by a mention if this message is to notify them.
func mention(p view.Renderer, s State, seat game.Seat) chat.Line {
	player := s.Record.Match.Player(seat)
	shown := name(p, s.Record.Match, seat)
	if s.Ping[seat] && (player.ID != "" || player.Handle != "") {
		return chat.Line{{Text: shown.String(), Markup: chat.Mention, Person: player.ID, Handle: player.Handle}}
	}
	return shown
}

func person(player match.Player) chat.Person {
	return chat.Person{ID: player.ID, Name: player.Name, Handle: player.Handle}
}

func (s State) pinged() []chat.Person {
	var people []chat.Person
	for _, seat := range view.Seats {
		if player := s.Record.Match.Player(seat); s.Ping[seat] && (player.ID != "" || player.Handle != "") {
			people = append(people, person(player))
		}
	}
	return people
}

// awaited gives the one person whom the message waits for, or nil.
func (s State) awaited() *chat.Person {
	m := s.Record.Match
	seat, offered := m.Offering()
	switch {
	case m.Open():
		return &chat.Person{}
	case m.Phase() == match.Challenged:
		seat = game.North
	case slices.Contains(s.Board.Resigning[:], true):
		seat = game.Seat(slices.Index(s.Board.Resigning[:], true))
	case offered:
		seat = seat.Other()
	case m.Phase() == match.Playing && !m.AgainstCPU():
		seat = m.Position().Turn()
	}
	if player := m.Player(seat); player.ID != "" && s.Board.Serves[seat] {
		return new(person(player))
	}
	return nil
}

// Alarm tells the player to move that the game waits for them.
func Alarm(p view.Renderer, s State) chat.View {
	m := s.Record.Match
	seat := m.Position().Turn()
	var key words.Key
	switch {
	case s.Board.Alarm != match.Warning:
		key = "alarm.nudge"
	case m.Claimable():
		key = "alarm.claimable"
	case m.BothMoved() || s.Record.Tournament != 0:
		key = "alarm.warning"
	default:
		key = "alarm.unstarted"
	}
	v := view.Note(p.Say(key, words.Line("name", mention(p, s, seat)), words.Line("opponent", p.Name(m.Player(seat.Other()))),
		gameArg(p, m), words.Text("time", p.Duration(m.Grace()))))
	v.Ping, v.Buttons = s.pinged(), view.BoardButton(m)(p)
	return v
}

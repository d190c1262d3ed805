package view

import (
	"slices"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/render"
	"mancala/store"
)

// Table is a match as one of its boards shows it.
type Table struct {
	Record *store.Record
	Board  store.Board
	// Ping marks the seats that this message may notify.
	Ping [2]bool
	// Links are URLs that join an invitation in one tap.
	Links []string
}

// Match draws a challenge, or a board at any later stage.
func (p Pen) Match(t Table) (chat.View, error) {
	m := t.Record.Match
	if !m.Begun() {
		return p.challenge(t), nil
	}
	moves, err := m.Recent()
	if err != nil {
		return chat.View{}, err
	}
	board := render.Board{Position: m.Position(), Moves: moves}
	var last game.Move
	if len(moves) > 0 {
		last = moves[len(moves)-1]
		board.Position = last.Settled
	}
	names := [2]chat.Line{p.seated(t, game.South), p.seated(t, game.North)}
	g := p.grid(board, names)
	heading := p.heading(board.Position)
	status := slices.Concat(lines(p.ending(last)), p.status(t, board.Position, last))
	buttons := p.controls(t)

	gloss := p.gloss(moves)
	var v chat.View
	for d := everyMove; d <= terse; d++ {
		story := p.story(moves, d)
		if v = g.page(heading, paragraphs(append(story, lines(gloss)...), status), buttons); fits(v) {
			break
		}
		if v = g.page(heading, paragraphs(story, status), buttons); fits(v) {
			break
		}
	}
	if !fits(v) && v.File != nil {
		p.Style = Emoji
		return p.Match(t)
	}
	v.Ping, v.Awaits, v.Final = t.pinged(), t.awaited(), m.Stage() == match.Ended
	return v, nil
}

// seated names a seat's player, by a mention if this message is to notify them.
func (p Pen) seated(t Table, seat game.Seat) chat.Line {
	player := t.Record.Match.Player(seat)
	name := p.Name(player)
	if t.Ping[seat] && (player.ID != "" || player.Handle != "") {
		return chat.Line{{Text: name.String(), Style: chat.Mention, Person: chat.PersonID(player.ID), Handle: player.Handle}}
	}
	return name
}

func person(player match.Player) chat.Person {
	return chat.Person{ID: chat.PersonID(player.ID), Name: player.Name, Handle: player.Handle}
}

func (t Table) pinged() []chat.Person {
	var people []chat.Person
	for _, seat := range seats {
		if player := t.Record.Match.Player(seat); t.Ping[seat] && (player.ID != "" || player.Handle != "") {
			people = append(people, person(player))
		}
	}
	return people
}

// awaited gives the one person whom the message waits for, or nil.
func (t Table) awaited() *chat.Person {
	m := t.Record.Match
	seat, offered := m.Offering()
	switch {
	case m.Open():
		return &chat.Person{}
	case m.Stage() == match.Challenged:
		seat = game.North
	case slices.Contains(t.Board.Resigning[:], true):
		seat = game.Seat(slices.Index(t.Board.Resigning[:], true))
	case offered:
		seat = seat.Other()
	case m.Stage() == match.Playing && !m.AgainstCPU():
		seat = m.Position().Turn()
	}
	if player := m.Player(seat); player.ID != "" && t.Board.Serves[seat] {
		who := person(player)
		return &who
	}
	return nil
}

// heading names the game, the round, and any rule that people must keep in mind.
func (p Pen) heading(position game.Position) chat.Line {
	rules := position.Rules()
	line := bold(p.Title(rules.Variant()))
	round := words.Int("round", position.Round())
	switch rules.Rounds() {
	case 0:
		line = join(" · ", line, p.Say("board.round", round))
	case 1:
	default:
		line = join(" · ", line, p.Say("board.round-of", round, words.Int("rounds", rules.Rounds())))
	}
	for _, o := range rules.Variant().Options() {
		if key := words.Key("reminder").With(o.Name()).With(rules.Value(o)); p.Has(key) {
			line = join(" · ", line, p.Say(key))
		}
	}
	return line
}

// controls gives a board's buttons.
func (p Pen) controls(t Table) [][]chat.Button {
	m := t.Record.Match
	act := func(key words.Key, verb button.Verb) chat.Button { return p.about(m, p.Text(key), verb) }
	// A message is the only way to answer these.
	var extras []chat.Button
	if p.Can.Has(chat.CanAnswer) && m.Plies() > 0 {
		if extras = append(extras, act("button.replay", button.Replay)); m.Stage() != match.Playing {
			extras = append(extras, act("button.review", button.Review))
		}
	}
	offerer, offered := m.Offering()
	var main [][]chat.Button
	var rest []chat.Button
	switch m.Stage() {
	case match.Ended:
		return append(rows(1, p.afterwards(t)...), rows(2, extras...)...)
	case match.Paused:
		main = rows(2, toned(act("button.next-round", button.NextRound), chat.Success), act("button.stop", button.Stop))
		rest = slices.Concat(extras, []chat.Button{act("button.resign", button.AskResign)})
	default:
		if seat := m.Position().Turn(); !m.CPUToMove() && t.Board.Serves[seat] {
			mover := person(m.Player(seat))
			main = pits(m.Position(), func(label string, pit game.Pit) chat.Button {
				b := p.about(m, label, button.Sow, pit.String())
				b.For = &mover // an offer makes the board await the other player
				return b
			})
		}
		if m.AgainstCPU() {
			rest = append(rest, act("button.hint", button.Hint), act("button.undo", button.Undo))
		}
		if rest = append(rest, extras...); p.Can.Has(chat.CanAnswer) {
			rest = append(rest, p.card(p.Text("button.rules"), button.Open, "rules", m.Rules().Variant().String()))
		}
		// The CPU would agree at once, so a slip of the thumb could end the game. The command still offers.
		if !offered && !m.AgainstCPU() {
			rest = append(rest, act("button.draw", button.Draw))
		} else if offered && t.Board.Serves[offerer.Other()] {
			main = append(main, []chat.Button{toned(act("button.agree", button.Agree), chat.Success), act("button.play-on", button.PlayOn)})
		}
		rest = append(rest, act("button.resign", button.AskResign))
	}
	if t.Board.Resigning != [2]bool{} {
		// Staying takes the place of the button just pressed, so that a double tap cannot resign.
		rest = []chat.Button{toned(act("button.resign-yes", button.Resign), chat.Danger), act("button.resign-no", button.Stay)}
	}
	return append(main, rows(4, rest...)...)
}

// afterwards gives the ways to play on from a finished game.
func (p Pen) afterwards(t Table) []chat.Button {
	m := t.Record.Match
	for _, seat := range seats {
		if m.Player(seat) == (match.Player{}) {
			return nil
		}
	}
	if m.Outcome().Reason == match.Shelved {
		return []chat.Button{toned(p.about(m, p.Text("button.unshelve"), button.Unshelve), chat.Success)}
	}
	return []chat.Button{toned(p.about(m, p.Text("button.rematch"), button.Rematch), chat.Success)}
}

package view

import (
	"slices"
	"strconv"
	"strings"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/render"
	"mancala/store"
)

// The styles. The names are typed and stored.
const (
	Emoji   store.Style = "emoji"
	Text    store.Style = "text"
	Picture store.Style = "picture"
)

// Styles lists the styles, the default first.
func Styles() []string { return []string{string(Emoji), string(Text), string(Picture)} }

var seats = []game.Seat{game.South, game.North}

// grid is a board in the pen's style.
type grid struct {
	lines    []chat.Line
	file     *chat.File
	legend   chat.Line
	practice bool
}

var markKeys = map[render.Mark]words.Key{
	render.Chosen: "mark.chosen", render.Lifted: "mark.lifted", render.Taken: "mark.taken",
	render.Closed: "mark.closed", render.Tuzdik: "mark.tuzdik",
}

// style gives the style in force: the pen's own if the place can show it.
func (p Pen) style() store.Style {
	switch {
	case p.Style == "" && p.Can.Has(chat.FixedWidth):
		return Text
	case p.Style == "", p.Style == Picture && !p.Can.Has(chat.CanAttach):
		return Emoji
	}
	return p.Style
}

// grid draws a board between its players' names. A picture that cannot be sent or drawn becomes emoji.
func (p Pen) grid(b render.Board, names [2]chat.Line) grid {
	var g grid
	var drawn []chat.Line
	if p.style() == Picture {
		if png, err := p.Paint(b); err == nil {
			g.file = &chat.File{Kind: chat.Picture, Name: "board.png", Description: p.describe(b.Position), Data: png}
		}
	}
	if g.file == nil {
		drawn, g.legend = p.characters(b)
	} else if slices.Contains(render.Marks(b), render.Lifted) {
		g.legend = p.Say("mark.ringed") // the other marks speak for themselves
	}
	g.lines = slices.Concat(lines(p.side(b.Position, game.North, names)), drawn, lines(p.side(b.Position, game.South, names)))
	return g
}

// characters draws a board as text or emoji, and explains its marks.
func (p Pen) characters(b render.Board) (drawn []chat.Line, legend chat.Line) {
	sign := render.Mark.Emoji
	if p.style() == Text {
		drawn, sign = lines(chat.Line{{Text: render.Text(b), Style: chat.Block}}), render.Mark.Text
	} else {
		drawn = splitLines(render.Emoji(b))
	}
	var meanings []string
	for _, mark := range render.Marks(b) {
		meanings = append(meanings, sign(mark)+" "+p.Text(markKeys[mark]))
	}
	if meanings != nil {
		legend = plain(strings.Join(meanings, " · "))
	}
	return drawn, legend
}

// bearings tells a newcomer where the rows are on the upright emoji board. The other styles need no words.
func (p Pen) bearings() chat.Line {
	if p.style() != Emoji {
		return nil
	}
	return p.Say("board.upright")
}

// side ties a row to its player's colour, name and score. Text and pictures letter their rows S and N.
func (p Pen) side(position game.Position, seat game.Seat, names [2]chat.Line) chat.Line {
	label := render.Colour(seat) + " "
	if p.style() != Emoji {
		label += seat.String()[:1] + " · "
	}
	return slices.Concat(plain(label), names[seat], plain(" · "), bold(strconv.Itoa(position.Score(seat))))
}

// describe words a picture for those who cannot see it.
func (p Pen) describe(position game.Position) string {
	var text string
	for _, seat := range seats {
		var pits []string
		for pit := range game.Pit(position.Rules().Pits()) {
			count := strconv.Itoa(position.Seeds(seat, pit))
			if position.Closed(seat, pit) {
				count = p.Text("mark.closed")
			} else if position.Tuzdik(seat, pit) {
				count = p.Text("mark.tuzdik")
			}
			pits = append(pits, pit.String()+" "+count)
		}
		text += p.Text(words.Key("picture").With(seat.String()), words.Text("pits", p.all(pits)), words.Int("store", position.Score(seat))) + " "
	}
	return text[:len(text)-1]
}

// pits makes a button for each pit of the seat to move that is in play, empty ones too, so that none shifts.
func pits(position game.Position, press func(label string, pit game.Pit) chat.Button) [][]chat.Button {
	var buttons []chat.Button
	seat, legal := position.Turn(), position.Legal()
	for pit := range game.Pit(position.Rules().Pits()) {
		if position.Closed(seat, pit) || position.Tuzdik(seat, pit) {
			continue
		}
		b := press(pit.String()+" · "+strconv.Itoa(position.Seeds(seat, pit)), pit)
		if slices.Contains(legal, pit) {
			b.Tone = chat.Primary
		}
		buttons = append(buttons, b)
	}
	return rows(chat.MaxRowButtons, buttons...)
}

// practice draws a board on which the reader is South.
func (p Pen) practice(position game.Position, moves ...game.Move) grid {
	g := p.grid(render.Board{Position: position, Moves: moves}, [2]chat.Line{p.Say("player.you"), p.Say("player.opponent")})
	g.practice = true
	return g
}

// page puts a heading over a grid and some text under it, leaving out the legend if there is no room.
func (g grid) page(heading chat.Line, text []chat.Line, buttons [][]chat.Button) chat.View {
	v := chat.View{File: g.file, Buttons: buttons, Practice: g.practice}
	top := append(lines(heading), g.lines...)
	if v.Lines = paragraphs(slices.Concat(top, lines(g.legend)), text); !fits(v) {
		v.Lines = paragraphs(top, text)
	}
	return v
}

func fits(v chat.View) bool {
	if v.File != nil {
		return escapedLength(v.Lines) <= chat.MaxCaption
	}
	return escapedLength(v.Lines) <= chat.MaxText
}

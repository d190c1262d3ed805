package board

import (
	"slices"
	"strconv"
	"strings"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/game"
	"mancala/render"
)

// Grid is a board in the renderer's style and from its side, with its players' names and stores.
type Grid struct {
	// Lettered gives emoji a row of letters, for a message that names pits which its buttons do not.
	Lettered bool
	// Bare leaves out the lines that name the players.
	Bare bool

	p        view.Renderer
	board    render.Diagram
	names    [2]chat.Line
	practice bool
}

// NewGrid makes the grid of a board, whose Moves the animated style shows.
func NewGrid(p view.Renderer, b render.Diagram, names [2]chat.Line) Grid {
	b.Near = p.Near
	return Grid{p: p, board: b, names: names}
}

// PracticeGrid is a board on which the reader has the near seat.
func PracticeGrid(p view.Renderer, position game.Position, moves ...game.Move) Grid {
	g := NewGrid(p, render.Diagram{Position: position, Moves: moves}, PracticeNames(p))
	g.practice, g.Lettered = true, true
	return g
}

// PracticeNames names the seats of a lesson or puzzle.
func PracticeNames(p view.Renderer) (names [2]chat.Line) {
	names[p.Near], names[p.Near.Other()] = p.Say("player.you"), p.Say("player.opponent")
	return names
}

// Page puts some lines over a grid, and some under it. A picture that cannot be sent or drawn becomes emoji.
func (g Grid) Page(above, below []chat.Line, buttons [][]chat.Button) chat.View {
	v := chat.View{Buttons: buttons, Practice: g.practice}
	switch g.p.Shown() {
	case view.Words:
		v.Lines = Styled(g.p, slices.Concat(above, g.inWords(), below)...)
	case view.Text:
		v.Lines = slices.Concat(above, g.text(), below)
	case view.Picture, view.Animated:
		if v.File = g.picture(); v.File != nil {
			v.Lines = slices.Concat(above, view.Lines(view.Join(" · ", g.side(game.South), g.side(game.North))), below)
			break
		}
		fallthrough
	default:
		v.Tiled = func() []chat.Line { return view.Paragraphs(above, g.tiles(), below) }
		if render.FitsEmoji(g.board.Position.Rules()) {
			v.Lines = view.Paragraphs(above, g.emoji(), below)
		} else {
			v.Lines = slices.Concat(above, g.text(), below)
		}
	}
	return v
}

func (g Grid) side(seat game.Seat) chat.Line {
	if g.Bare {
		return nil
	}
	return Coloured(g.p, seat, g.names[seat])
}

// scored puts rows between the players' names, each with its store's count.
func (g Grid) scored(rows ...chat.Line) []chat.Line {
	if g.Bare {
		return rows
	}
	score := func(seat game.Seat) chat.Line {
		return view.Join(" · ", g.side(seat), view.Bold(strconv.Itoa(g.board.Position.Score(seat))))
	}
	return slices.Concat(view.Lines(score(g.p.Near.Other())), rows, view.Lines(score(g.p.Near)))
}

func (g Grid) text() []chat.Line {
	return g.scored(chat.Line{{Text: render.Text(g.board), Markup: chat.Block}})
}

func (g Grid) emoji() []chat.Line {
	far, letters, near := render.Emoji(g.board)
	if g.Lettered {
		return g.scored(emojiRow(far), emojiRow(letters), emojiRow(near))
	}
	return g.scored(emojiRow(far), emojiRow(near))
}

// emojiRow spaces cells out, and gives plain digits the weight of the emoji around them.
func emojiRow(cells []string) chat.Line {
	for i, cell := range cells {
		if cell[len(cell)-1] <= '9' {
			return view.Join(" ", emojiRow(cells[:i]), view.Bold(cell), emojiRow(cells[i+1:]))
		}
	}
	return view.Plain(strings.Join(cells, " "))
}

func (g Grid) tiles() []chat.Line {
	lines := view.Lines(g.side(g.p.Near.Other()))
	for _, row := range render.TileRows(g.board) {
		line := make(chat.Line, len(row))
		for i, tile := range row {
			line[i] = chat.Span{Text: string(tile), Markup: chat.Tile}
		}
		lines = append(lines, line)
	}
	return append(lines, view.Lines(g.side(g.p.Near))...)
}

func (g Grid) inWords() []chat.Line {
	return view.Lines(g.describe(g.p.Near.Other()), g.describe(g.p.Near))
}

// picture gives nil if none can be drawn, and a still one if there is nothing to animate.
func (g Grid) picture() *chat.File {
	png, err := g.p.Paint(func() ([]byte, error) { return render.Picture(g.board) })
	if err != nil {
		return nil
	}
	still := &chat.File{Kind: chat.Picture, Name: "board.png", Description: chat.Inert(view.Join(" ", g.inWords()...).String()), Data: png}
	if g.p.Shown() != view.Animated || len(g.board.Moves) == 0 {
		return still
	}
	moving := &chat.File{Kind: chat.Animation, Name: "board.gif", Description: still.Description, Still: still}
	moving.Data, err = g.p.Paint(func() (gif []byte, err error) {
		gif, moving.Length, err = render.Animation(g.board)
		return gif, err
	})
	if err != nil {
		return still
	}
	return moving
}

// Marked ties a line to a mark on the grid.
func (g Grid) Marked(mark render.Mark, line chat.Line) chat.Line {
	sign := mark.Emoji()
	if style := g.p.Shown(); style == view.Text || style == view.Emoji && !render.FitsEmoji(g.board.Position.Rules()) {
		sign = mark.Text()
	}
	return view.Join(" ", view.Plain(sign), line)
}

// Coloured ties a name to its side of the grid.
func Coloured(p view.Renderer, seat game.Seat, name chat.Line) chat.Line {
	if p.Shown() == view.Words {
		return name
	}
	return slices.Concat(view.Plain(render.Colour(seat)+" "), name)
}

// PitButtons gives a button for each pit of the seat to move, in the grid's order, and in one row where they fit.
// A pit that cannot be played is dead, and has no count.
func PitButtons(p view.Renderer, position game.Position, press func(label string, pit game.Pit) chat.Button) [][]chat.Button {
	return pitButtons(p, position, position.Legal(), press)
}

func pitButtons(p view.Renderer, position game.Position, playable []game.Pit, press func(label string, pit game.Pit) chat.Button) [][]chat.Button {
	buttons := make([]chat.Button, 0, position.Rules().Pits())
	for _, pit := range (render.Diagram{Position: position, Near: p.Near}).Columns() {
		b := view.Toned(press(pit.String()+"·"+strconv.Itoa(position.Seeds(position.Turn(), pit)), pit), chat.Primary)
		if !slices.Contains(playable, pit) {
			b.Label, b.Kind, b.Tone = pit.String(), chat.Disabled, chat.Neutral
		}
		buttons = append(buttons, b)
	}
	return view.Rows(chat.MaxWideRow, buttons...)
}

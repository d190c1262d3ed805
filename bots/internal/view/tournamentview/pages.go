package tournamentview

import (
	"fmt"
	"slices"
	"strconv"
	"unicode"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game/match"
	"mancala/game/tournament"
	"mancala/store"
)

// A phone shows screenLines lines of text over three rows of buttons, each about lineWidth letters long.
const screenLines, lineWidth = 18, 34

// Sheet is one of the lists that anyone may page through. The values ride in buttons.
type Sheet int

// The sheets.
const (
	Standings Sheet = iota
	Pairings
	Crosstable
)

// Page is a part of a sheet. A Stage of 0 means the present one, and a Number of 0 the page that has the reader.
type Page struct {
	Sheet         Sheet
	Stage, Number int
}

// height estimates how many of a phone's lines some text takes. Emoji, capitals and most other scripts are wider than a letter.
func height(lines ...chat.Line) (total int) {
	for _, line := range lines {
		width := 0
		for _, r := range line.String() {
			switch {
			case unicode.In(r, unicode.Mn, unicode.Cf):
			case unicode.Is(unicode.So, r):
				width += 3
			case unicode.IsUpper(r), r == '@', r > unicode.MaxLatin1 && !unicode.In(r, unicode.Cyrillic, unicode.P, unicode.Sm):
				width += 2
			default:
				width++
			}
		}
		total += (width + lineWidth - 1) / lineWidth
	}
	return total
}

// paginate splits rows into pages that fit between some lines, with one to spare. There is always a page.
func paginate(rows []row, above, below []chat.Line) [][]row {
	pages, room, used := [][]row{nil}, screenLines-1-height(above...)-height(below...), 0
	for _, r := range rows {
		if used > 0 && used+height(r.line) > room {
			pages, used = append(pages, nil), 0
		}
		pages[len(pages)-1], used = append(pages[len(pages)-1], r), used+height(r.line)
	}
	return pages
}

func linesOf(rows []row) (lines []chat.Line) {
	for _, r := range rows {
		lines = append(lines, r.line)
	}
	return lines
}

func sheetLabel(p view.Renderer, t *store.Tournament, sheet Sheet) string {
	switch {
	case t.State.Stage() == 0:
		return p.Text("button.players")
	case sheet == Pairings && t.State.Terms().Format == tournament.Knockout:
		return p.Text("button.bracket")
	}
	return p.Text([]words.Key{"button.standings", "button.pairings", "button.crosstable"}[sheet])
}

// stageRows gives a stage's pairings. In a knockout, a bracket joins the two whose winners meet next.
func stageRows(p view.Renderer, t *store.Tournament, stage int) []row {
	rows := pairingRows(p, t, t.State.Pairings(stage))
	if t.State.Terms().Format == tournament.Knockout && len(rows) > 1 {
		for i := range rows {
			rows[i].line = view.Join(" ", view.Plain([]string{"┌", "└"}[i%2]), rows[i].line)
		}
	}
	return rows
}

// Draw draws a page for one reader, whose own row it points out.
func (page Page) Draw(p view.Renderer, t *store.Tournament, reader match.PlayerID) chat.View {
	turn := func(label string, to Page) chat.Button {
		return Button(p, t, label, TurnAction, strconv.Itoa(int(to.Sheet)), strconv.Itoa(to.Stage), strconv.Itoa(to.Number))
	}
	var rows []row
	var below []chat.Line
	var stages, turning, sheets []chat.Button
	title := view.Bold(sheetLabel(p, t, page.Sheet))
	switch page.Sheet {
	case Standings:
		rows, below = standingRows(p, t)
	case Crosstable:
		rows, below = crosstableRows(p, t), view.Lines(p.Say("tournament.crosstable"))
	case Pairings:
		if len(t.State.Pairings(page.Stage)) == 0 {
			page.Stage = t.State.Stage()
		}
		rows = stageRows(p, t, page.Stage)
		title = p.Say("tournament.phase.running", words.Int("stage", page.Stage), words.Int("stages", t.State.Stages()))
		for _, stage := range []int{page.Stage - 1, page.Stage + 1} {
			if len(t.State.Pairings(stage)) > 0 {
				stages = append(stages, turn(p.Text("button.stage", words.Int("stage", stage)), Page{Pairings, stage, 0}))
			}
		}
	}
	me := t.State.EntrantOf(reader).Number
	mine := func(r row) bool { return me != 0 && slices.Contains(r.players[:], me) }
	if i := slices.IndexFunc(rows, mine); i >= 0 {
		rows[i].line = view.Join(" ", rows[i].line, view.Plain("👈"))
	}
	above := view.Lines(view.Join(" · ", Title(p, t), title))
	pages := paginate(rows, above, below)
	if page.Number == 0 {
		page.Number = 1 + slices.IndexFunc(pages, func(rows []row) bool { return slices.ContainsFunc(rows, mine) })
	}
	page.Number = min(max(page.Number, 1), len(pages))
	if page.Number > 2 {
		turning = append(turning, turn("⏮", Page{page.Sheet, page.Stage, 1}))
	}
	if page.Number > 1 {
		turning = append(turning, turn("◀", Page{page.Sheet, page.Stage, page.Number - 1}))
	}
	if page.Number < len(pages) {
		turning = append(turning, turn(fmt.Sprintf("%d/%d ▶", page.Number, len(pages)), Page{page.Sheet, page.Stage, page.Number + 1}))
	}
	for sheet := range Crosstable + 1 {
		if sheet != page.Sheet && t.State.Stage() > 0 {
			sheets = append(sheets, turn(sheetLabel(p, t, sheet), Page{Sheet: sheet}))
		}
	}
	return chat.View{
		Lines:   slices.Concat(above, linesOf(pages[page.Number-1]), below),
		Buttons: slices.Concat(view.Rows(3, turning...), view.Rows(2, stages...), view.Rows(3, append(sheets, p.Button(p.Text("button.close"), button.Close))...)),
	}
}

package learn

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/request"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/board"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/record"
	"mancala/store"
)

const (
	// gamesListed is how many games of a file one page lists.
	gamesListed = 5
	// maxTag is the most of a tag that is shown, in UTF-16 units.
	maxTag = 14
)

func quotedTag(text string) chat.Line {
	if chat.Blank(text) {
		return nil
	}
	return view.Quote(chat.Clip(text, maxTag))
}

// taggedNames names the seats as a record's tags do, where they do.
func taggedNames(p view.Renderer, e record.Entry) [2]chat.Line {
	names := seatNames(p)
	for seat, name := range e.Players() {
		if line := quotedTag(name); line != nil {
			names[seat] = line
		}
	}
	return names
}

// gamesPage lists a text's games from one on, and asks which to review.
func gamesPage(id store.PasteID, entries []record.Entry, first int) view.Page {
	return func(p view.Renderer) chat.View {
		v := view.Note(p.Say("record.which", words.Int("games", len(entries))))
		var picks, turns []chat.Button
		for i := first; i < min(first+gamesListed, len(entries)); i++ {
			e := entries[i]
			names := taggedNames(p, e)
			v.Lines = append(v.Lines, view.Numbered(i, view.Join(" · ", view.Join(" – ", names[:]...), quotedTag(e.Tag("Result")), quotedTag(e.Tag("Date")))))
			picks = append(picks, view.Toned(p.Button(strconv.Itoa(i+1), button.PastedGame, pasted{id: id, which: i}.args()...), chat.Primary))
		}
		for _, step := range []int{-10 * gamesListed, -gamesListed, gamesListed, 10 * gamesListed} {
			if to := first + step; 0 <= to && to < len(entries) {
				label := fmt.Sprintf("%d–%d", to+1, min(to+gamesListed, len(entries)))
				turns = append(turns, p.Button(label, button.PastedList, pasted{id: id, which: to}.args()...))
			}
		}
		v.Buttons = append([][]chat.Button{picks}, view.Rows(chat.MaxRowButtons, turns...)...)
		return v
	}
}

// readingsPage has a button for each game that some moves can make, with the score by which to know it.
func readingsPage(at pasted, readings []record.Reading) view.Page {
	return func(p view.Renderer) chat.View {
		v := view.Note(p.Say("record.ambiguous"))
		for _, r := range readings {
			end := r.Game.Position()
			label := fmt.Sprintf("%s (%d–%d)", p.Text(words.Key("notation").With(string(r.Format))), end.Score(game.South), end.Score(game.North))
			v.Buttons = append(v.Buttons, []chat.Button{p.Button(label, button.PastedGame, pasted{at.id, at.which, r.Format}.args()...)})
		}
		return v
	}
}

func formatArg(p view.Renderer, f record.Format) words.Arg {
	return words.Text("format", p.Text(words.Key("notation").With(string(f))))
}

// formatOptions fills {choices} with the words that would pick each of some readings.
func formatOptions(p view.Renderer, readings []record.Reading) words.Arg {
	var options []string
	for _, other := range readings {
		options = append(options, "format="+string(other.Format))
	}
	return words.Text("choices", p.Either(slices.Compact(options)))
}

// readingNotes says how a record was read, and what was left out. A position in our own notation needs no word.
func readingNotes(p view.Renderer, r *record.Reading) []chat.Line {
	if r == nil || r.Game.Plies() == 0 && (r.Format == "" || r.Format == record.Mancala) {
		return nil
	}
	note := p.Say("record.read", formatArg(p, r.Format))
	if r.LostName {
		note = view.Join(" ", note, p.Say("record.lost-name"))
	}
	if r.Unplayed > 0 {
		note = view.Join(" ", note, p.Say("record.runs-on", words.Int("move", r.Game.Plies()), words.Int("moves", r.Game.Plies()+r.Unplayed)),
			board.Ending(p, game.Move{Before: r.Game.Start(), Ending: r.Ending}))
	}
	return view.Lines(note)
}

var recordFaults = map[record.Fault]words.Key{
	record.Unreadable: "record.unreadable", record.Unclosed: "record.unclosed", record.BadHeading: "record.bad-heading",
	record.BadPosition: "record.bad-position", record.UnknownGame: "record.unknown-game", record.WrongGame: "record.wrong-game",
	record.NeedsRules: "record.needs-rules", record.HasStart: "record.has-start", record.NotText: "record.not-text",
	record.TooLong: "record.too-long", record.Illegal: "record.illegal", record.WrongSeat: "record.wrong-seat",
	record.WrongLanding: "record.disagrees", record.WrongCount: "record.disagrees", record.WrongTuzdik: "record.disagrees",
}

// recordRefusal words why a record cannot be read, naming the move where there is one.
func recordRefusal(p view.Renderer, e *record.Error) error {
	key, format := cmp.Or(recordFaults[e.Fault], "record.unreadable"), cmp.Or(e.Format, record.Mancala)
	switch {
	case e.Move > 0 && e.Others != nil:
		key, format = "record.other-reading", e.Others[0].Format
	case e.Move == 0 && e.Fault == record.Unreadable:
		key = "record.empty"
	}
	return request.Refuse(key, words.Int("move", e.Move), words.Line("word", view.Quote(e.Word)), words.Text("want", e.Want),
		formatArg(p, format), formatOptions(p, e.Others))
}

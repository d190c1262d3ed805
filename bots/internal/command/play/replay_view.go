package play

import (
	"strings"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/board"
	"mancala/bots/internal/words"
	"mancala/game"
)

// screenful is about how many bytes of a record a phone shows at once.
const screenful = 500

// recordViews gives a game as text to copy, in as few messages as hold it.
func recordViews(p view.Renderer, whole string) (pages []chat.View) {
	for text := whole; text != ""; {
		end := strings.LastIndexByte(text[:min(len(text), chat.MaxText)], '\n')
		pages = append(pages, view.Note(chat.Line{{Text: text[:end], Markup: chat.Block}}))
		text = text[end+1:]
	}
	if len(whole) <= chat.MaxCopy {
		pages[0].Buttons = view.Rows(1, chat.Button{Label: p.Text("button.copy"), Kind: chat.CopyText, Target: whole})
	}
	return pages
}

// replayView captions an animation of some moves.
func replayView(p view.Renderer, moves []game.Move, whole bool, gif []byte) chat.View {
	v := view.Note(replayTitle(p, moves, whole))
	v.File = &chat.File{Kind: chat.Animation, Name: "replay.gif", Description: v.Lines[0].String(), Data: gif}
	return v
}

func replayTitle(p view.Renderer, moves []game.Move, whole bool) chat.Line {
	key := words.Key("replay.turn")
	if whole {
		key = "replay.game"
	}
	return p.Say(key, words.Text("game", p.Title(moves[0].Before.Rules().Variant())), words.Count(len(moves)))
}

// listingViews is a replay in words, lap by lap, over at most so many messages. If
// they cannot hold it, it keeps the start and the end.
func listingViews(p view.Renderer, moves []game.Move, whole bool, most int) []chat.View {
	text := view.Lines(replayTitle(p, moves, whole))
	for _, m := range moves {
		if !whole {
			text = append(text, board.Laps(p, m)...)
		}
		text = append(text, view.Lines(board.Sentence(p, m), board.Ending(p, m))...)
	}
	text = board.Styled(p, text...)
	var pages []chat.View
	for len(text) > 0 {
		// Room for the line that says what is left out.
		n, room := 0, chat.MaxText-100
		for ; n < len(text) && room >= view.Length(text[n:n+1]); n++ {
			room -= view.Length(text[n : n+1])
		}
		pages, text = append(pages, chat.View{Lines: text[:n:n]}), text[n:]
	}
	if len(pages) > most {
		cut := &pages[most-2]
		cut.Lines = append(cut.Lines, p.Say("replay.cut"))
		pages = append(pages[:most-1], pages[len(pages)-1])
	}
	return pages
}

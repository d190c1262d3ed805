package view

import (
	"strings"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/render"
)

// Record gives a game as text to copy: in one message, else in a file, else in several messages.
func (p Pen) Record(g *game.Game) []chat.View {
	text := g.Record()
	if len(text) > chat.MaxText && p.Can.Has(chat.CanAttach) {
		return []chat.View{{
			Lines: lines(p.Say("record.file")),
			File:  &chat.File{Kind: chat.Document, Name: "game.txt", Data: []byte(text)},
		}}
	}
	var pages []chat.View
	for text != "" {
		end := strings.LastIndexByte(text[:min(len(text), chat.MaxText)], '\n')
		pages = append(pages, Note(chat.Line{{Text: text[:end], Style: chat.Block}}))
		text = text[end+1:]
	}
	return pages
}

// Replay captions an animation of some moves.
func (p Pen) Replay(moves []game.Move, whole bool, gif []byte) chat.View {
	v := Note(p.replayTitle(moves, whole))
	v.File = &chat.File{Kind: chat.Animation, Name: "replay.gif", Description: v.Lines[0].String(), Data: gif}
	return v
}

func (p Pen) replayTitle(moves []game.Move, whole bool) chat.Line {
	key := words.Key("replay.turn")
	if whole {
		key = "replay.game"
	}
	return p.Say(key, words.Text("game", p.Title(moves[0].Before.Rules().Variant())), words.Count(len(moves)))
}

// Listing is a replay in words, lap by lap, over at most so many messages. If
// they cannot hold it, it keeps the start and the end.
func (p Pen) Listing(moves []game.Move, whole bool, most int) []chat.View {
	text := lines(p.replayTitle(moves, whole))
	for _, m := range moves {
		if !whole {
			text = append(text, p.laps(m)...)
		}
		text = append(text, lines(p.Sentence(m), p.ending(m))...)
	}
	var pages []chat.View
	for len(text) > 0 {
		// Room for the line that says what is left out.
		n, room := 0, chat.MaxText-100
		for ; n < len(text) && room >= length(text[n:n+1]); n++ {
			room -= length(text[n : n+1])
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

func (p Pen) laps(m game.Move) []chat.Line {
	var told []chat.Line
	var lift game.Step
	for _, step := range m.Steps() {
		switch {
		case step.Kind == game.Lift:
			lift = step
		case step.Kind == game.Drop && step.Hand == 0:
			last := spot(step.Spot)
			if step.Spot.Pit == game.Store {
				last = p.Text("replay.store", words.Text("side", render.Colour(step.Spot.Seat)))
			}
			told = append(told, p.Say("replay.lap", words.Int("lap", len(told)+1), words.Count(lift.Seeds),
				words.Text("from", spot(lift.Spot)), words.Text("to", last)))
		}
	}
	return told
}

package play

import (
	"fmt"
	"slices"
	"strconv"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game/match"
	"mancala/store"
)

// gamesView lists a person's games, with a button for each that is in this room. It only counts the hidden ones.
func gamesView(p view.Renderer, matches []*store.SavedMatch, hidden int, reader chat.PersonID, here chat.Place) chat.View {
	if len(matches)+hidden == 0 {
		return chat.View{Lines: view.Lines(p.Say("games.none")), Buttons: view.Rows(1, p.Button(p.Text("button.play"), button.Open, "play"))}
	}
	v := view.MatchList(p, view.Lines(p.Say("games.title")), matches, reader, func(r *store.SavedMatch, number string) (*chat.Button, chat.Line) {
		if _, ok := r.BoardIn(here.Room); !ok {
			return nil, p.Say(whereabouts(r, reader, here))
		}
		return new(p.MatchButton(r.Match, number, button.Which, "board")), nil
	})
	if hidden > 0 {
		v.Lines = append(v.Lines, p.Say("games.hidden", words.Count(hidden)))
	}
	if v.Buttons != nil {
		v.Lines = view.Paragraphs(v.Lines, view.Lines(p.Say("games.tap")))
	}
	if hidden > 0 {
		v.Buttons = append(v.Buttons, p.InPrivate(p.Text("button.rest"), "games")...)
	}
	return v
}

// whereabouts says roughly where a reader's board is, since no chat's name is kept.
func whereabouts(r *store.SavedMatch, reader chat.PersonID, here chat.Place) words.Key {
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

// confirmResignView asks before a typed resignation.
func confirmResignView(p view.Renderer, m *match.Match, reader chat.PersonID) chat.View {
	return chat.View{
		Lines: view.Lines(p.Say("resign.card"), view.Summary(p, m, reader)),
		// Staying fills the last row, where Resign was, so that a double tap cannot resign.
		Buttons: view.Rows(1, view.Toned(p.MatchButton(m, p.Text("button.resign-yes"), button.Resign, button.Card), chat.Danger),
			p.MatchButton(m, p.Text("button.resign-no"), button.Stay, button.Card)),
	}
}

// livePerPage keeps a list of games to one phone screen.
const livePerPage = 6

// liveView lists a page of a room's games, each with a button for a private copy.
func liveView(p view.Renderer, live []*store.SavedMatch, page int) chat.View {
	if len(live) == 0 {
		return view.Note(p.Say("settings.none-stuck"))
	}
	pages := slices.Collect(slices.Chunk(live, livePerPage))
	page = min(max(page, 0), len(pages)-1)
	v := view.MatchList(p, view.Lines(p.Say("games.here")), pages[page], "", func(r *store.SavedMatch, number string) (*chat.Button, chat.Line) {
		return new(p.MatchButton(r.Match, number, button.Copy, string(p.Shown()))), nil
	})
	if len(pages) > 1 {
		next := p.Button(fmt.Sprintf("%d/%d ▶", page+1, len(pages)), button.Turn, "games", setup.Here, strconv.Itoa((page+1)%len(pages)))
		v.Buttons = append(v.Buttons, []chat.Button{next})
	}
	return v
}

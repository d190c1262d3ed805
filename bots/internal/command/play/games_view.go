package play

import (
	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game/match"
	"mancala/store"
)

// gamesView lists a person's games, with a button for each that is in this room. It only counts the hidden ones.
func gamesView(p view.Renderer, matches []*store.SavedMatch, hidden, page int, reader chat.PersonID, here chat.Place) chat.View {
	if len(matches)+hidden == 0 {
		return chat.View{Lines: view.Lines(p.Say("games.none")), Buttons: view.Rows(1, p.Button(p.Text("button.play"), button.Open, "play"))}
	}
	matches, paging := view.PageOf(matches, view.MaxListed, page)
	v := view.MatchList(p, view.Lines(p.Say("games.title")), matches, reader, boardEntry(p, reader, here))
	if hidden > 0 {
		v.Lines = append(v.Lines, p.Say("games.hidden", words.Count(hidden)))
	}
	if v.Buttons != nil {
		v.Lines = view.Paragraphs(v.Lines, view.Lines(p.Say("games.tap")))
	}
	if v.Buttons = append(v.Buttons, view.Rows(1, paging.Next(p, button.Turn, "games", Mine)...)...); hidden > 0 {
		v.Buttons = append(v.Buttons, p.InPrivate(p.Text("button.rest"), "games")...)
	}
	return v
}

// boardEntry gives a listed match a button if its board is in this room or can come here, and otherwise says where it is.
func boardEntry(p view.Renderer, reader chat.PersonID, here chat.Place) view.ListEntry {
	return func(r *store.SavedMatch, number string) (*chat.Button, chat.Line) {
		if _, ok := r.BoardIn(here.Room); !ok && !r.MayMoveTo(here, reader) {
			return nil, p.Say(whereabouts(r, reader, here))
		}
		return new(p.MatchButton(r.Match, number, button.Which, "board")), nil
	}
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

// liveView lists a page of a room's games, each with a button for a private copy.
func liveView(p view.Renderer, live []*store.SavedMatch, page int) chat.View {
	if len(live) == 0 {
		return view.Note(p.Say("settings.none-stuck"))
	}
	live, paging := view.PageOf(live, view.MaxListed, page)
	v := view.MatchList(p, view.Lines(p.Say("games.here")), live, "", func(r *store.SavedMatch, number string) (*chat.Button, chat.Line) {
		return new(p.MatchButton(r.Match, number, button.Copy, string(p.Shown()))), nil
	})
	v.Buttons = append(v.Buttons, view.Rows(1, paging.Next(p, button.Turn, "games", setup.Here)...)...)
	return v
}

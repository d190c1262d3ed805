package tournamentview

import (
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game/match"
	"mancala/store"
)

// Reminder says that a tournament is about to start, and notifies some players. It offers Join, or in a direct chat Leave.
func Reminder(p view.Renderer, t *store.Tournament, direct bool, mentioned []match.Player) chat.View {
	var v chat.View
	var names []chat.Line
	for _, player := range mentioned {
		names = append(names, chat.Line{{Text: Name(p, player).String(), Markup: chat.Mention, Person: player.ID}})
		v.Ping = append(v.Ping, chat.Person{ID: player.ID, Name: player.Name})
	}
	v.Lines = view.Lines(p.Say("tournament.reminder", words.Line("name", Title(p, t)), view.Deadline(time.UnixMilli(t.Closes))), view.Join(", ", names...))
	if v.Buttons = view.Rows(1, view.Toned(Button(p, t, p.Text("button.join"), JoinAction), chat.Success)); direct {
		v.Buttons = LeaveRow(p, t.ID)
	}
	return v
}

// LeaveRow offers Leave away from the card, which a player may no longer be able to see.
func LeaveRow(p view.Renderer, id store.TournamentID) [][]chat.Button {
	return view.Rows(1, Button(p, &store.Tournament{ID: id}, p.Text("button.leave"), LeaveAction))
}

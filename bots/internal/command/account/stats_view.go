package account

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/game/rating"
	"mancala/store"
)

// ratingText marks a provisional rating with a question mark.
func ratingText(r rating.Rating) string {
	text := strconv.Itoa(int(math.Round(r.Value)))
	if r.Provisional() {
		text += "?"
	}
	return text
}

func tally(t store.Tally) words.Arg {
	return words.Text("record", fmt.Sprintf("%d-%d-%d", t.Won, t.Drawn, t.Lost))
}

// statsView gives a person's record and ratings, and recent games to review.
func statsView(p view.Renderer, profile store.Profile, now time.Time, versus store.Tally, recent []*store.SavedMatch) chat.View {
	text := view.Lines(p.Say("stats.title", words.Line("name", p.Name(match.Player{Name: profile.Name}))))
	var footnote chat.Line
	for _, v := range game.Variants() {
		standing, played := profile.Standings[v.String()]
		if !played {
			continue
		}
		parts := view.Lines(view.Bold(p.Title(v)))
		if standing.Rating != (store.Rating{}) {
			today := matches.RatingAt(standing.Rating, now)
			parts = append(parts, p.Say("stats.rating", words.Text("rating", ratingText(today))))
			if today.Provisional() {
				footnote = p.Say("top.provisional")
			}
		}
		if standing.People != (store.Tally{}) {
			parts = append(parts, p.Say("stats.people", tally(standing.People)))
		}
		var cpu store.Tally
		for _, t := range standing.CPU {
			cpu = store.Tally{Won: cpu.Won + t.Won, Drawn: cpu.Drawn + t.Drawn, Lost: cpu.Lost + t.Lost}
		}
		if level := standing.Beaten(); level != 0 {
			parts = append(parts, p.Say("stats.beaten", words.Int("level", int(level))))
		}
		if cpu != (store.Tally{}) {
			parts = append(parts, p.Say("stats.cpu", words.Line("name", p.Say("player.cpu")), tally(cpu)))
		}
		if standing.Assisted != (store.Tally{}) {
			parts = append(parts, p.Say("stats.assisted", tally(standing.Assisted)))
		}
		text = append(text, view.Join(" · ", parts...))
	}
	if len(text) == 1 {
		text = append(text, p.Say("stats.none"))
	} else {
		text = append(text, view.Join(" ", p.Say("stats.key"), footnote))
	}
	if versus != (store.Tally{}) {
		text = append(text, p.Say("stats.versus", tally(versus)))
	}
	if profile.Titles > 0 {
		text = append(text, p.Say("stats.titles", words.Int("titles", profile.Titles)))
	}
	if profile.Puzzles.Best > 0 {
		text = append(text, view.Streak(p, profile.Puzzles))
	}
	if len(recent) == 0 {
		return chat.View{Lines: text}
	}
	return view.MatchList(p, view.Paragraphs(text, view.Lines(p.Say("stats.recent"))), recent, profile.ID, func(r *store.SavedMatch, number string) (*chat.Button, chat.Line) {
		if r.Match.Plies() == 0 {
			return nil, nil
		}
		return new(p.MatchButton(r.Match, p.Text("button.review")+" "+number, button.Review)), nil
	})
}

// inScreens splits a long message into several, with its buttons under the last.
func inScreens(v chat.View) (views []chat.View) {
	for _, lines := range view.Screens(slices.Collect(slices.Chunk(v.Lines, 1)), slices.Concat) {
		views = append(views, chat.View{Lines: lines})
	}
	views[len(views)-1].Buttons = v.Buttons
	return views
}

// topView gives a leaderboard.
func topView(p view.Renderer, v game.Variant, players []store.Profile, now time.Time) chat.View {
	text := view.Lines(p.Say("top.title", words.Text("game", p.Title(v))))
	var footnote chat.Line
	for i, player := range players {
		standing := player.Standings[v.String()]
		today, record := matches.RatingAt(standing.Rating, now), p.Say("top.record", words.Int("won", standing.People.Won), words.Int("lost", standing.People.Lost))
		text = append(text, view.Numbered(i, view.Join(" · ", p.Name(match.Player{Name: player.Name}), view.Bold(ratingText(today)), record)))
		if today.Provisional() {
			footnote = p.Say("top.provisional")
		}
	}
	if len(players) == 0 {
		footnote = p.Say("top.none")
	}
	return chat.View{Lines: view.Paragraphs(text, view.Lines(footnote)), Buttons: view.GameButtons(p, "top", v)}
}

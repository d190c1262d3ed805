package organise

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/request"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/tournamentview"
	"mancala/game"
	"mancala/game/record"
	"mancala/game/tournament"
	"mancala/store"
)

// export sends a tournament's results and the records of its finished games, as two files.
func export(r *request.Request, t *store.Tournament) (none request.Response, err error) {
	if !r.Place.Can.Has(chat.CanAttach) {
		return none, request.Refuse("refusal.no-files")
	}
	return request.Later("export", func(r *request.Request) (request.Response, error) {
		p := r.Renderer()
		games, failed := request.Read(r, func(tx *store.Tx) (text []byte) {
			for rec := range tx.GamesOf(t.ID) {
				text = append(text, gameRecord(p, rec)...)
			}
			return text
		})
		results, err := resultsCSV(t)
		page := func(caption chat.Line, name string, data []byte) view.Page {
			return view.Fixed(chat.View{Lines: view.Lines(view.Join(" · ", tournamentview.Title(p, t), caption)), File: chat.NewDocument(name, data)})
		}
		pages := []view.Page{page(p.Say("tournament.export.results"), "results.csv", results)}
		if games != nil {
			pages = append(pages, page(p.Say("tournament.export.games"), "games.txt", games))
		}
		return request.Whisper(pages...), errors.Join(failed, err)
	}), nil
}

// gameRecord writes a game with its players and result in a comment, where readers of records pass over them.
func gameRecord(p view.Renderer, rec *store.SavedMatch) string {
	m, result := rec.Match, "*"
	if outcome := m.Outcome(); outcome.Won {
		result = [2]string{"1-0", "0-1"}[outcome.Winner]
	} else if outcome.Counts() {
		result = "1/2-1/2"
	}
	about := fmt.Sprintf("# Stage %d, game %d: %s - %s, %s (%s)", rec.Series.Pairing.Stage, rec.Series.Played+1,
		p.Name(m.Player(game.South)), p.Name(m.Player(game.North)), result, m.Outcome().Reason)
	rules, rest, _ := strings.Cut(record.Text(m.Game()), "\n")
	return rules + "\n" + strings.Join(strings.Fields(about), " ") + "\n" + rest + "\n"
}

var (
	statusNames = map[tournament.Status]string{tournament.Left: "left", tournament.Absent: "absent", tournament.Removed: "removed"}
	reasonNames = map[tournament.Reason]string{
		tournament.PlayedOut: "played", tournament.Bye: "bye", tournament.Forfeited: "forfeit", tournament.Settled: "settled", tournament.HigherSeeded: "higher seed",
	}
)

// resultsCSV gives a row for each player, with their opponent and result in each stage. Its headings are the same in every language.
func resultsCSV(t *store.Tournament) ([]byte, error) {
	rows := [][]string{{"place", "number", "name", "points", "tiebreak", "seed_share", "status"}}
	for stage := 1; stage <= t.State.Stages(); stage++ {
		rows[0] = append(rows[0], fmt.Sprint("opponent_", stage), fmt.Sprint("points_", stage), fmt.Sprint("how_", stage))
	}
	stageCells := map[tournament.Number][]string{}
	for _, s := range t.State.Standings() {
		row := make([]string, len(rows[0]))
		stageCells[s.Number] = row[copy(row, []string{
			strconv.Itoa(s.Place), fmt.Sprint(s.Number), asText(s.Player.Name), s.Points.String(), s.TieBreak.String(), strconv.Itoa(s.SeedShare), statusNames[s.Status],
		}):]
		rows = append(rows, row)
	}
	for pairing, seat := range t.State.Results() {
		cells := []string{fmt.Sprint(pairing.Players[seat.Other()]), pairing.Verdict.Points(seat).String(), reasonNames[pairing.Reason]}
		copy(stageCells[pairing.Players[seat]][len(cells)*(pairing.Stage-1):], cells)
	}
	file := bytes.NewBufferString("\ufeff") // without it, Excel does not read UTF-8
	err := csv.NewWriter(file).WriteAll(rows)
	return file.Bytes(), err
}

// notText finds where a spreadsheet would see a formula, a number, a date or a truth value. Some start a new cell at a semicolon.
var notText = regexp.MustCompile(`(?i)(^|;) ?([^\pL;]|(?:true|false)$|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\pL*\W*\d)`)

// asText puts an apostrophe before a name that would not stay text.
func asText(name string) string {
	return notText.ReplaceAllString(strings.Join(strings.Fields(name), " "), "$1'$2")
}

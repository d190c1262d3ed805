package organise

import (
	"strconv"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/request"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/tournamentview"
	"mancala/store"
)

// browse opens the presser's own copy of the standings or pairings, or turns its page. The shared card stays as it is.
func browse(r *request.Request, t *store.Tournament) request.Response {
	var page tournamentview.Page
	draw := func(p view.Renderer) chat.View { return page.Draw(p, t, r.Me.ID) }
	switch r.Data.Arg(1) {
	case tournamentview.PairingsAction:
		page.Sheet = tournamentview.Pairings
	case tournamentview.TurnAction:
		if sheet, ok := r.Data.Index(2, int(tournamentview.Crosstable)+1); ok {
			page.Sheet = tournamentview.Sheet(sheet)
		}
		page.Stage, _ = strconv.Atoi(r.Data.Arg(3))
		page.Number, _ = strconv.Atoi(r.Data.Arg(4))
		return request.Replace(draw)
	}
	return request.Whisper(draw)
}

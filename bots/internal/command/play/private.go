package play

import (
	"mancala/bots/internal/matches"
	"mancala/bots/internal/request"
	"mancala/game/match"
)

// continueInPrivate moves the sender's side of a group's game to their direct chat, which has an allowance of its own.
func (c *Commands) continueInPrivate(r *request.Request, id match.ID) (request.Response, error) {
	return request.Repost(id), c.matches.With(id, func(d *matches.Draft) error {
		seat, seated := d.Match.SeatOf(r.Me.ID)
		switch _, here := d.BoardIn(r.Place.Room); {
		case !seated:
			return match.NotSeated
		case here:
		case !d.Match.Live() || d.Match.AgainstCPU() || d.Match.Shared():
			return request.Refuse("refusal.other-chat")
		default:
			c.matches.MoveSeat(d, seat, newBoard(r, ""))
		}
		return r.Commit(d)
	})
}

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
			b := newBoard(r, "")
			b.Serves[seat], b.Credited = true, c.matches.Downtime(b.Place.Platform)
			for i := range d.Boards {
				if old := &d.Boards[i]; old.Serves[seat] {
					old.Serves[seat], old.Left[seat] = false, true
					if d.Match.Position().Turn() == seat {
						b.Alarm, old.Alarm = old.Alarm, 0
					}
				}
			}
			d.Boards = append(d.Boards, b)
		}
		return r.Commit(d)
	})
}

package learn

import (
	"cmp"
	"errors"
	"strconv"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/jobs"
	"mancala/bots/internal/request"
	"mancala/bots/internal/view"
	"mancala/game/coach"
	"mancala/game/search"
	"mancala/store"
)

// daily gives a day's puzzle, untried.
func (c *Commands) daily(day int, owner search.Owner) (attempt, error) {
	return cached(c.days, day, func() (attempt, error) {
		return c.newPuzzle(owner, coach.DailyGames[day%len(coach.DailyGames)], coach.Medium, isDaily, uint64(day))
	})
}

func dayCode(day int) string { return strconv.FormatInt(int64(day), 36) }

// solved adds a day to a streak, or ends the streak if a wrong pit was tried first.
func solved(p store.Puzzles, day int) store.Puzzles {
	switch {
	case p.Solved == day:
	case p.Missed == day:
		p.Streak = 0
	case p.Solved == day-1:
		p.Streak++
	default:
		p.Streak = 1
	}
	p.Solved, p.Best = day, max(p.Best, p.Streak)
	return p
}

// Share posts that the sender has solved the day's puzzle, for all to see or to forward.
func (*Commands) Share(r *request.Request) (request.Response, error) {
	puzzles, today := r.Preferences().Profile.Puzzles, view.Day(r.Now)
	if puzzles.Solved != today || r.Data.Arg(0) != dayCode(today) {
		return request.Response{}, request.Refuse("refusal.old-puzzle")
	}
	if isNew, err := r.Once(chat.EventID("share\x00" + string(r.Place.Room) + "\x00" + string(r.Pressed))); !isNew {
		return request.Response{}, cmp.Or(err, request.Refuse("refusal.shared"))
	}
	response := request.Announce(func(p view.Renderer) chat.View { return shareView(p, r.Me, puzzles, r.Now, r.Place.Direct) })
	if r.Place.Direct {
		response.Notice = r.Renderer().Say("puzzle.forward")
	}
	return response, r.Update(func(*store.Tx) error { return nil }) // which marks the press as seen
}

// SendDaily starts sending the day's puzzle to those who are due it. Each platform
// sends one at a time, so that a board never waits behind more than one.
func (c *Commands) SendDaily(s *request.Server) {
	for id, platform := range s.Platforms {
		queue := jobs.Queue{Name: "daily " + string(id)}
		if s.Jobs.Waiting(queue) > 0 {
			continue
		}
		s.Jobs.Enqueue(queue, func() {
			var err error
			for more := true; more && err == nil && c.searching.Err() == nil && platform.Health() == nil && s.Store.Health() == nil; {
				more, err = c.sendNextDaily(s, id)
			}
			if c.searching.Err() == nil {
				s.Jobs.Report(err, "sending the day's puzzle")
			}
		})
	}
}

// sendNextDaily serves one person, and reports whether there was one. It commits
// their next time before it sends, so a crash can lose a puzzle but never repeat one.
func (c *Commands) sendNextDaily(s *request.Server, platform chat.PlatformID) (found bool, err error) {
	now := s.Now()
	today := view.Day(now)
	var p store.Profile
	if err := s.Store.View(func(tx *store.Tx) error { p, found = tx.NextDaily(platform, now); return nil }); !found {
		return false, err
	}
	a, err := c.daily(today, "daily")
	if err != nil {
		return false, err
	}
	const day = int64(24 * time.Hour / time.Millisecond)
	next := p.Daily
	next.Due = int64(today+1)*day + next.Due%day
	claimed, err := replaceDaily(s.Store, p.ID, p.Daily, next)
	if err != nil || !claimed || p.Daily.Due > now.UnixMilli() || p.Puzzles.Solved == today {
		return true, err
	}
	r := s.Views.Renderer(platform, p.Language, next.Language)
	r.Style, r.Can = p.Style, next.Place.Can
	_, err = s.Delivery.Show(next.Place, "", nil, r, func(p view.Renderer) chat.View { return dailyView(p, a) })
	if s.Delivery.LogFailure(err); !errors.Is(err, chat.ErrUnreachable) {
		return true, nil
	}
	_, err = replaceDaily(s.Store, p.ID, next, store.Daily{})
	return true, err
}

// replaceDaily does nothing if the person has changed their mind, or been erased, since old was read.
func replaceDaily(s *store.Store, id chat.PersonID, old, next store.Daily) (replaced bool, err error) {
	err = s.Update(func(tx *store.Tx) error {
		p := tx.Profile(id)
		if replaced = p.Daily == old; !replaced {
			return nil
		}
		p.Daily = next
		return tx.PutProfile(p)
	})
	return replaced, err
}

package hub

import (
	"math/rand/v2"
	"sync"
	"time"

	"mancala/bots/internal/chat"
	"mancala/game/match"
	"mancala/store"
)

// draft is a record being changed under its match's lock. Once committed it
// is shared with the courier, and never changed again.
type draft struct {
	*store.Record
	now time.Time
	// revision and stage are those that the record was read with.
	revision match.Revision
	stage    match.Stage
	// unseen marks a change that no board shows.
	unseen bool
	// fresh marks a new match, whose lock nobody has taken yet.
	fresh bool
}

// visit lends a draft of a match, with any outage since its last change given back.
func (h *Hub) visit(id match.ID, use func(*draft) error) error {
	defer h.matches.lock(id)()
	rec, err := read(h, func(tx *store.Tx) (*store.Record, error) { return tx.Game(id) })
	if err != nil {
		return err
	}
	d := &draft{Record: rec, now: h.now(), revision: rec.Match.Revision(), stage: rec.Match.Stage()}
	var lost time.Duration
	for i := range d.Boards {
		b := &d.Boards[i]
		total := h.uptime.lost(b.Place.Platform, d.now)
		lost, b.Excused = max(lost, total-b.Excused), total
	}
	d.Match.Excuse(lost, d.now)
	return use(d)
}

// commit writes drafts, and the results of those that have just ended, in one
// transaction. It gives a ticket for each draft that boards must show.
func (h *Hub) commit(update func(func(*store.Tx) error) error, drafts ...*draft) ([]*ticket, error) {
	for _, d := range drafts {
		if d.prepare(); d.fresh {
			defer h.matches.lock(d.Match.ID())()
		}
	}
	err := update(func(tx *store.Tx) error {
		for _, d := range drafts {
			if err := d.write(tx); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	var tickets []*ticket
	for _, d := range drafts {
		if d.unseen {
			h.courier.note(d.Record)
		} else {
			tickets = append(tickets, h.courier.hold(d.Record))
		}
	}
	return tickets, nil
}

func (d *draft) prepare() {
	if d.Match.Revision() != d.revision {
		for i := range d.Boards {
			d.Boards[i].Alarm, d.Boards[i].Resigning = 0, [2]bool{}
		}
	}
	if !d.unseen {
		d.Edition++
	}
	// A wake that is too early stays, as moving it with every move would cost more than one idle look.
	if _, due := d.Match.Next(); d.Wake <= d.now.UnixMilli() || due.UnixMilli() < d.Wake {
		d.Wake = due.UnixMilli()
	}
}

func (d *draft) write(tx *store.Tx) error {
	if d.stage != match.Ended && d.Match.Outcome().Counts() {
		if err := recordResult(tx, d.Record, d.now); err != nil {
			return err
		}
	}
	if !d.unseen {
		if err := tx.MarkPending(d.Match.ID(), d.Edition); err != nil {
			return err
		}
	}
	return tx.PutGame(d.Record)
}

// amend edits and commits a match for no request, and gives what boards must show.
func (h *Hub) amend(id match.ID, edit func(*draft) error) (tickets []*ticket, err error) {
	err = h.visit(id, func(d *draft) error {
		if err := edit(d); err != nil {
			return err
		}
		tickets, err = h.commit(h.store.Update, d)
		return err
	})
	return tickets, err
}

// change is amend, and shows the result.
func (h *Hub) change(id match.ID, edit func(*draft) error) error {
	tickets, err := h.amend(id, edit)
	for _, t := range tickets {
		h.follow(t)
	}
	return err
}

// commit writes drafts for a request, which shows them when it finishes.
func (r *request) commit(drafts ...*draft) error {
	r.leavePractice()
	tickets, err := r.hub.commit(r.update, drafts...)
	r.tickets = append(r.tickets, tickets...)
	for _, t := range tickets {
		switch i, here := r.boardOf(t.record); {
		case !here:
		case r.isPress() && t.record.Boards[i].Message == store.MessageID(r.pressed):
			r.receipt.Edits = true
		case r.Place.Can.Has(chat.CanAnswer) && !r.Place.Can.Has(chat.CanEdit):
			t.reply, t.room = r.Reply, r.room() // the old message may be out of reach
		}
	}
	return err
}

// idSource makes match IDs from the time and some chance. Buttons outlive a
// restored backup, so a counter in the file could give an old one a new match.
type idSource struct {
	mu   sync.Mutex
	last match.ID
}

func (s *idSource) next(now time.Time) match.ID {
	const chanceBits = 20
	s.mu.Lock()
	defer s.mu.Unlock()
	s.last = max(s.last+1, match.ID(now.UnixMilli())<<chanceBits|rand.N[match.ID](1<<chanceBits))
	return s.last
}

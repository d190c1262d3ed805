package hub

import (
	"time"

	"mancala/game"
	"mancala/store"
)

const (
	// practiceLasts is how long a lesson or puzzle that is left alone takes typed pits.
	practiceLasts = 15 * time.Minute
	keptPractices = 4096
)

// practice is the lesson or puzzle that a person has before them in a room. It takes
// the pits that they type, which would otherwise be sown for good in a real game.
type practice struct {
	since time.Time
	// sow is nil while the card has no move to make.
	sow func(*request, game.Pit) error
}

// practise lasts until the sender turns to a real game here.
func (r *request) practise(sow func(*request, game.Pit) error) {
	r.hub.practices.kept.Add(r.desk(), practice{r.now, sow})
}

func (r *request) leavePractice() { r.hub.practices.kept.Remove(r.desk()) }

// sowInPractice reports whether a typed pit is meant for a lesson or puzzle, and if so sows it there.
func (r *request) sowInPractice(pit game.Pit) (meant bool, err error) {
	p, ok := r.hub.practices.kept.Get(r.desk())
	if !ok || r.isPress() || r.now.Sub(p.since) > practiceLasts {
		return false, nil
	}
	if board, err := read(r.hub, func(tx *store.Tx) (*store.Record, error) { return r.repliedBoard(tx), nil }); board != nil || err != nil {
		return err != nil, err
	}
	if p.sow == nil {
		return true, refuse("refusal.practising")
	}
	return true, p.sow(r, pit)
}

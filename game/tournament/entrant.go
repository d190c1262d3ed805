package tournament

import (
	"cmp"
	"slices"

	"mancala/game/match"
)

// Number is a player's position in the seeding, from 1, and 0 is nobody. It is
// fixed at the start, and a late entrant takes the next one.
type Number int

// Status says whether a player is still to be paired and, if not, why.
type Status uint8

// The statuses. The values are stored.
const (
	// Active has not withdrawn, but may have been knocked out.
	Active Status = iota
	Left
	// Absent missed two games in a row.
	Absent
	Removed
)

// Entrant is one player of a tournament.
type Entrant struct {
	Number Number `cbor:"1,keyasint"`
	// Player is the zero value for an erased person.
	Player match.Player `cbor:"2,keyasint,omitzero"`
	Status Status       `cbor:"3,keyasint,omitempty"`
	// RemovedBy is the zero value if that person has been erased or was not recorded.
	RemovedBy match.Player `cbor:"4,keyasint,omitzero"`
}

type entrant struct {
	Entrant `cbor:"1,keyasint"`
	// Rating is kept only until the start.
	Rating int `cbor:"2,keyasint,omitempty"`
	// Missed counts the games missed since the player last moved in one.
	Missed int `cbor:"3,keyasint,omitempty"`
	// Moved means that they have moved in any game.
	Moved bool `cbor:"4,keyasint,omitempty"`
	// Retiring leaves once their open pairings are decided.
	Retiring bool `cbor:"10,keyasint,omitempty"`
}

// Entrants lists all who have joined, in order of Number.
func (t *Tournament) Entrants() []Entrant {
	all := make([]Entrant, len(t.state.Entrants))
	for i, e := range t.state.Entrants {
		all[i] = e.Entrant
	}
	return all
}

// EntrantOf gives a person's entry, or the zero value.
func (t *Tournament) EntrantOf(id match.PlayerID) Entrant {
	return cmp.Or(t.find(id), &entrant{}).Entrant
}

func (t *Tournament) entrant(n Number) *entrant { return &t.state.Entrants[n-1] }

func (t *Tournament) active(n Number) bool { return n != 0 && t.entrant(n).Status == Active }

// find gives a person's entry, or nil.
func (t *Tournament) find(id match.PlayerID) *entrant {
	for i := range t.state.Entrants {
		if e := &t.state.Entrants[i]; id != "" && e.Player.ID == id {
			return e
		}
	}
	return nil
}

// renumber numbers the entrants as they are listed, and drops ratings that have served their purpose.
func (t *Tournament) renumber() {
	for i := range t.state.Entrants {
		e := &t.state.Entrants[i]
		e.Number = Number(i + 1)
		if t.Phase() != SignUp {
			e.Rating = 0
		}
	}
}

// TakesEntries reports whether anyone may join: during sign-up, and until a Swiss's last stage is paired.
func (t *Tournament) TakesEntries() bool {
	return t.Phase() == SignUp || t.Phase() == Running && t.format() == Swiss && t.lastStage() < t.Stages()
}

// Join enters a person, or takes back one who left or was absent. After the start
// they play from the next stage, and score nothing for those that they missed.
func (t *Tournament) Join(p match.Player, rating int) error {
	known := t.find(p.ID)
	switch {
	case p.ID == "" || p.IsCPU():
		return NotAPerson
	case t.over():
		return AlreadyOver
	case t.IsBarred(p.ID):
		return Barred
	case known != nil && known.Status == Active:
		return AlreadyJoined
	case !t.TakesEntries():
		return EntryClosed
	case known != nil:
		known.Player.Name, known.Status, known.Missed, known.Retiring = p.Name, Active, 0, false
		return nil
	case len(t.state.Entrants) >= t.format().Capacity():
		return Full
	case t.Phase() == Running:
		t.state.Stages = t.Stages()
	}
	t.state.Entrants = append(t.state.Entrants, entrant{
		Entrant: Entrant{Player: match.Player{ID: p.ID, Name: p.Name}}, Rating: rating,
	})
	t.renumber()
	return nil
}

// Leave withdraws a person. After the start their results stand, and they
// forfeit every pairing that is not yet decided.
func (t *Tournament) Leave(id match.PlayerID) error {
	e := t.find(id)
	switch {
	case t.over():
		return AlreadyOver
	case e == nil || e.Status != Active:
		return NotJoined
	}
	t.withdraw(e, Left)
	return nil
}

// Retire lets a person finish the pairings that they are playing, and then has them leave.
func (t *Tournament) Retire(id match.PlayerID) {
	if e := t.find(id); e != nil && t.Phase() == SignUp {
		t.withdraw(e, Left)
	} else if e != nil {
		e.Retiring = true
		t.advance()
	}
}

// releaseRetiring withdraws those who are retiring and have no pairing open.
func (t *Tournament) releaseRetiring() {
	open := t.openCounts()
	for i := range t.state.Entrants {
		if e := &t.state.Entrants[i]; e.Retiring && e.Status == Active && open[e.Number] == 0 {
			e.Status = Left
		}
	}
}

// IsBarred reports whether a person was removed.
func (t *Tournament) IsBarred(id match.PlayerID) bool { return slices.Contains(t.state.Barred, id) }

// Remove is like Leave, but the person may not join again and is ranked last.
// Someone who has already withdrawn can be removed.
func (t *Tournament) Remove(id match.PlayerID, by match.Player) error {
	e := t.find(id)
	switch {
	case t.over():
		return AlreadyOver
	case e == nil || e.Status == Removed:
		return NotJoined
	}
	t.state.Barred, e.RemovedBy = append(t.state.Barred, id), by
	t.withdraw(e, Removed)
	return nil
}

// Erase leaves no trace of who a person was, in any phase, and reports whether
// there was one. A player leaves, and their results stay under their Number.
func (t *Tournament) Erase(id match.PlayerID) bool {
	found, e := slices.Contains(t.People(), id), t.find(id)
	t.state.Barred = slices.DeleteFunc(t.state.Barred, func(barred match.PlayerID) bool { return barred == id })
	for _, p := range t.named() {
		if p.ID == id {
			*p = match.Player{}
		}
	}
	if e != nil {
		if e.Rating = 0; !t.over() && e.Status == Active {
			t.withdraw(e, Left)
		}
	}
	return found
}

func (t *Tournament) withdraw(e *entrant, why Status) {
	if t.Phase() == SignUp {
		t.state.Entrants = slices.Delete(t.state.Entrants, int(e.Number)-1, int(e.Number))
		t.renumber()
		return
	}
	e.Status = why
	t.advance()
}

// named lists every field that can name a person.
func (t *Tournament) named() []*match.Player {
	fields := []*match.Player{&t.state.CancelledBy}
	for i := range t.state.Entrants {
		fields = append(fields, &t.state.Entrants[i].Player, &t.state.Entrants[i].RemovedBy)
	}
	for i := range t.state.Pairings {
		fields = append(fields, &t.state.Pairings[i].SettledBy)
	}
	return fields
}

// RulingsBy counts what a person has settled, removed or cancelled.
func (t *Tournament) RulingsBy(id match.PlayerID) int {
	entrant := t.find(id)
	return len(slices.DeleteFunc(t.named(), func(p *match.Player) bool { return p.ID != id || entrant != nil && p == &entrant.Player }))
}

// People lists everyone whose ID the tournament holds.
func (t *Tournament) People() []match.PlayerID {
	people := slices.Clone(t.state.Barred)
	for _, p := range t.named() {
		if p.ID != "" {
			people = append(people, p.ID)
		}
	}
	slices.Sort(people)
	return slices.Compact(people)
}

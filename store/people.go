package store

import (
	"math"
	"slices"

	"mancala/game"
	"mancala/game/match"
	"mancala/game/search"
)

// Ticket stands for a person in a button that they posted for others to press.
type Ticket string

// Profile is what is kept of one person besides their games.
type Profile struct {
	ID       match.PlayerID `cbor:"1,keyasint"`
	Name     string         `cbor:"2,keyasint,omitempty"`
	Style    Style          `cbor:"3,keyasint,omitempty"`
	Language Language       `cbor:"4,keyasint,omitempty"`
	NoPings  bool           `cbor:"5,keyasint,omitempty"`
	Ticket   Ticket         `cbor:"6,keyasint,omitempty"`
	// Standings is keyed by the game's name in notation.
	Standings map[string]Standing `cbor:"7,keyasint,omitempty"`
	// Spaces lists the leaderboards that the person is on.
	Spaces  []SpaceID `cbor:"8,keyasint,omitempty"`
	Puzzles Puzzles   `cbor:"9,keyasint,omitzero"`
	// Explained counts the rule notes that were shown up to format 2. It is kept, and no longer added to.
	Explained map[string]int `cbor:"10,keyasint,omitempty"`
	// Titles counts the tournaments won.
	Titles int `cbor:"11,keyasint,omitempty"`
	// Handle lets the person's opponents name them, where the platform cannot look one up.
	Handle string `cbor:"12,keyasint,omitempty"`
	// Daily is the zero value unless the person has asked for each day's puzzle.
	Daily Daily `cbor:"20,keyasint,omitzero"`
	// HouseRules are the last rules of the person's own choosing, in notation.
	HouseRules string `cbor:"33,keyasint,omitempty"`
}

// Standing is a person's results in one game.
type Standing struct {
	// Rating is the zero value until a rated game has ended.
	Rating Rating `cbor:"1,keyasint,omitzero"`
	People Tally  `cbor:"2,keyasint,omitzero"`
	// CPU is keyed by the level's String.
	CPU map[string]Tally `cbor:"3,keyasint,omitempty"`
	// Assisted counts the CPU games that fail SavedMatch.CountsForLevel. CPU leaves them out.
	Assisted Tally `cbor:"4,keyasint,omitzero"`
}

// Beaten gives the highest level that the person has won against unassisted, or 0.
func (s Standing) Beaten() (highest search.Level) {
	for _, level := range search.Levels() {
		if s.CPU[level.String()].Won > 0 {
			highest = level
		}
	}
	return highest
}

// Rating is a Glicko-2 rating, and when it last changed in Unix milliseconds.
type Rating struct {
	Value      float64 `cbor:"1,keyasint"`
	Deviation  float64 `cbor:"2,keyasint"`
	Volatility float64 `cbor:"3,keyasint"`
	Changed    int64   `cbor:"4,keyasint"`
}

// Tally counts results.
type Tally struct {
	Won   int `cbor:"1,keyasint,omitempty"`
	Drawn int `cbor:"2,keyasint,omitempty"`
	Lost  int `cbor:"3,keyasint,omitempty"`
}

// Puzzles is a person's record at puzzles. All but Skill is of the daily one, and days count from 1970 in UTC.
type Puzzles struct {
	Streak int `cbor:"1,keyasint,omitempty"`
	Best   int `cbor:"2,keyasint,omitempty"`
	// Solved is the last day whose puzzle was solved.
	Solved int `cbor:"3,keyasint,omitempty"`
	// Missed is the last day on whose puzzle a wrong pit was tried.
	Missed int `cbor:"4,keyasint,omitempty"`
	// Skill rises and falls with their first tries, and picks the difficulty when they name none.
	Skill int `cbor:"5,keyasint,omitempty"`
}

// provisionalAbove is the deviation past which a rating ranks after all established ones.
const provisionalAbove = 110

func (p Profile) entries() []entry {
	var entries []entry
	if p.Ticket != "" {
		entries = append(entries, entry{ticketIndex, prefix(p.Ticket) + string(p.ID)})
	}
	if p.NoPings && p.Handle != "" {
		entries = append(entries, entry{noPingsIndex, handlePrefix(p.Handle) + string(p.ID)})
	}
	if p.Daily != (Daily{}) {
		entries = append(entries, p.dailyEntry())
	}
	for name, standing := range p.Standings {
		if standing.Rating == (Rating{}) {
			continue
		}
		rank := uint64(math.MaxInt32 - int64(standing.Rating.Value*100))
		if standing.Rating.Deviation > provisionalAbove {
			rank += 1 << 32
		}
		for _, space := range p.Spaces {
			entries = append(entries, entry{ladderIndex, prefix(space) + prefix(name) + number(rank) + string(p.ID)})
		}
	}
	return entries
}

// Profile reads a person's profile, which is empty if none is kept.
func (t *Tx) Profile(id match.PlayerID) Profile {
	p := load[Profile](t, peopleBucket, string(id))
	p.ID = id
	return p
}

// PutProfile writes a profile and its places on the leaderboards.
func (t *Tx) PutProfile(p Profile) error {
	t.reindex(t.Profile(p.ID).entries(), p.entries())
	return save(t, peopleBucket, string(p.ID), p)
}

// RefusesPings reports whether a player has turned pings off. One named by handle alone is looked up by that.
func (t *Tx) RefusesPings(player match.Player) bool {
	if player.ID != "" {
		return t.Profile(player.ID).NoPings
	}
	return atMost(1, t.keys(noPingsIndex, handlePrefix(player.Handle))) != nil
}

// ProfileByTicket finds whom a ticket stands for, or fails with ErrMissing.
func (t *Tx) ProfileByTicket(ticket Ticket) (Profile, error) {
	for key := range t.keys(ticketIndex, prefix(ticket)) {
		if p := t.Profile(match.PlayerID(key[len(prefix(ticket)):])); p.Ticket == ticket {
			return p, nil
		}
	}
	return Profile{}, ErrMissing
}

// Top lists a space's best-rated players of a game, reading no others. Those whose rating was provisional
// when it last changed come after the rest. Those whose rating has lapsed since are listed, but do not count toward the limit.
func (t *Tx) Top(space SpaceID, variant game.Variant, limit int, lapsed func(Rating) bool) []Profile {
	var top []Profile
	start := prefix(space) + prefix(variant.String())
	for key := range t.keys(ladderIndex, start) {
		if limit == 0 {
			break
		}
		// A damaged profile leaves its entries behind.
		id := match.PlayerID(key[min(len(start)+8, len(key)):])
		if p := t.Profile(id); slices.Contains(p.entries(), entry{ladderIndex, key}) {
			top = append(top, p)
			if r := p.Standings[variant.String()].Rating; r.Deviation > provisionalAbove || !lapsed(r) {
				limit--
			}
		}
	}
	return top
}

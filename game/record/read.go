package record

import (
	"errors"
	"slices"

	"mancala/game"
)

// Options says what a bare list of moves leaves out. The zero value suits a whole record.
type Options struct {
	// Start is the position before the first move. Without it, another
	// program's moves begin at their game's usual start, and numbers are Kalah's.
	Start game.Position
	// Format, if set, settles how the moves are read.
	Format Format
}

// Reading is a game, and how it was read.
type Reading struct {
	Game   *game.Game
	Format Format
	// Unplayed counts the moves that follow the end of the game under our rules.
	// If there are any, Ending is why the game ended.
	Unplayed int
	Ending   game.Ending
	// Others holds the other legal readings of a bare list of letters, which give another game.
	Others []Reading
	// LostName means that Entry.Players leaves out a name in another encoding.
	LostName bool
}

// Read plays the game, checking whatever the record says of each move.
func (e Entry) Read(o Options) (Reading, error) {
	r, err := e.read(o)
	if failed, ok := errors.AsType[*Error](err); ok && isUndecoded(failed.Word+failed.cause()) {
		return r, &Error{Fault: NotText, Line: failed.Line}
	}
	r.LostName = e.Players() != e.names()
	return r, err
}

func (e Entry) read(o Options) (Reading, error) {
	p, err := e.parts()
	if err != nil {
		return Reading{}, err
	}
	switch none := (game.Position{}); {
	case p.start == none:
		p.start = o.Start
	case o.Start != none && o.Start != p.start && o.Start != p.start.Rules().Start(game.South):
		return Reading{}, &Error{Fault: HasStart}
	}
	formats := p.formats()
	if o.Format != "" {
		formats = []Format{o.Format}
	}
	r, failed := p.read(formats...)
	if o.Format != "" || p.format != "" || formats[0] != Mancala && formats[0] != OGN {
		return r, failed.orNil()
	}

	// Our letters and Aualé's look alike, so say if the other reading works too.
	other := OGN
	if formats[0] == OGN {
		other = Mancala
	}
	alternative, alsoFailed := p.read(other)
	switch {
	case alsoFailed != nil || alternative.Game.Plies() == 0:
	case failed != nil:
		// Our letters past the end are refused, and Aualé's would only hide that.
		if alternative.Unplayed == 0 || alternative.Game.Plies() >= failed.Move {
			failed.Others = []Reading{alternative}
		}
	case !e.own && r.Format == Mancala && alternative.Game.Moves() != r.Game.Moves():
		r.Others = []Reading{alternative}
	}
	return r, failed.orNil()
}

// read gives the one game that the moves make in any of some formats. If they
// make none, the error is from the reading that got furthest.
func (p parts) read(formats ...Format) (Reading, *Error) {
	var legal []Reading
	var furthest *Error
	for _, f := range formats {
		for _, start := range p.starts(f) {
			r, failed := play(p.moves, f, start)
			switch {
			case failed == nil:
				if !slices.ContainsFunc(legal, func(other Reading) bool { return other.Game.Moves() == r.Game.Moves() }) {
					legal = append(legal, r)
				}
			case furthest == nil || failed.Move > furthest.Move:
				furthest = failed
			}
		}
	}
	switch {
	case len(legal) == 1:
		return legal[0], nil
	case len(legal) > 1:
		return Reading{}, &Error{Fault: Ambiguous, Others: legal}
	case furthest == nil:
		return Reading{}, p.withoutStart()
	}
	return Reading{}, furthest
}

// withoutStart asks for the rules only if the moves could then be read.
func (p parts) withoutStart() *Error {
	for t, groups := range p.moves.moves(Mancala) {
		if groups == nil {
			return misplaced(t, Mancala)
		}
	}
	return &Error{Fault: NeedsRules, Format: Mancala}
}

// starts lists the positions that moves in a format may begin from.
func (p parts) starts(f Format) []game.Position {
	usual := func(v game.Variant) game.Position { return v.Rules().Start(game.South) }
	switch games := notations[f].games; {
	case p.start != game.Position{}:
		return []game.Position{p.start}
	case f == Mancala || games == nil:
		return nil
	case f == PlayStrategy: // the first move's landing tells its two games apart
		return []game.Position{usual(games[0]), usual(games[1])}
	default:
		return []game.Position{usual(games[0])}
	}
}

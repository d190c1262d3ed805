package record

import "mancala/game"

// maxRepeatingPlies bounds the work of the repetition rule, which grows with the
// square of the moves between captures. Real games have a few hundred.
const maxRepeatingPlies = 5000

// play reads moves in one format from one start.
func play(moves source, f Format, start game.Position) (Reading, *Error) {
	if variant := start.Rules().Variant(); !f.holds(variant) {
		return Reading{}, &Error{Fault: WrongGame, Format: f, Word: variant.String()}
	}
	r := Reading{Game: game.New(start), Format: f}
	ending := game.Outright // the only way for a start with seeds in play to be over
	for t, groups := range moves.moves(f) {
		var failed *Error
		switch {
		case groups == nil:
			if failed = misplaced(t, f); failed.Fault == Unreadable {
				failed.Move = r.Game.Plies() + r.Unplayed + 1
			}
		case r.Game.Position().Over() && f != Mancala:
			r.Unplayed, r.Ending = r.Unplayed+1, ending
		default:
			if ending, failed = playMove(r.Game, notations[f], groups); failed != nil {
				failed.Format, failed.Line, failed.Word = f, t.line, displayText(t.text)
			}
		}
		if failed != nil {
			return Reading{}, failed
		}
	}
	return r, nil
}

// misplaced is the error for a token that stands where a move should.
func misplaced(t token, f Format) *Error {
	failed := &Error{Fault: Unreadable, Format: f, Line: t.line, Word: displayText(t.text)}
	if t.kind == unclosedToken {
		failed.Fault = Unclosed
	}
	return failed
}

func playMove(g *game.Game, n notation, groups []string) (game.Ending, *Error) {
	p := g.Position()
	failed := Error{Move: g.Plies() + 1, Seat: p.Turn()}
	switch spot := n.lifted(groups, p); {
	case p.Rules().Mechanics().Repetition && g.Plies() == maxRepeatingPlies:
		failed.Fault = TooLong
	case spot.Pit == offBoard && countDigits(groups[0]) > 0: // such a number has no letter to refuse it by
		failed.Fault = Unreadable
	case spot.Seat != p.Turn():
		failed.Fault = WrongSeat
	default:
		m, err := g.Play(spot.Pit)
		if err != nil {
			failed.Fault, failed.Err = Illegal, err
			break
		}
		if n.check != nil {
			failed.Fault = n.check(groups, m)
		}
		if failed.Fault == 0 {
			return m.Ending, nil
		}
		failed.Want = n.write(m)
	}
	return game.Unfinished, &failed
}

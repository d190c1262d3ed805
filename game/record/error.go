package record

import (
	"fmt"

	"mancala/game"
)

// Fault is why a game cannot be read or written.
type Fault uint8

// The faults, each with the fields of an Error that it adds.
const (
	// Unreadable is a Word that is no move, tag or result of the Format.
	Unreadable Fault = iota + 1
	// NotText is bytes in another encoding, where they bear on the game.
	NotText
	// Unclosed is a comment or variation, opened by Word, that never ends.
	Unclosed
	// BadHeading is a mistake outside the moves of our own record.
	BadHeading
	// BadPosition is a start, Word, that cannot be played from. Err says why in English.
	BadPosition
	// UnknownGame is a Variant tag, Word, that names none of our games.
	UnknownGame
	// WrongGame is a game, named in Word, that the Format cannot hold.
	WrongGame
	// WrongStart is a start other than the usual one, which the Format cannot hold.
	WrongStart
	// NeedsRules is moves or a position in our notation, with nothing to name their game.
	NeedsRules
	// HasStart is a record whose own rules or start differ from Options.Start.
	HasStart
	// Ambiguous is a list of numbers that gives a different game in each of Others.
	Ambiguous
	// TooLong is a game with a repetition rule that still goes on at Move, far beyond any real one.
	TooLong
	// Illegal is a Move that the rules refuse. Err is a *game.MoveError, whose pits are our columns.
	Illegal
	// WrongSeat is a Move from the other row, when Seat is to play.
	WrongSeat
	// WrongLanding, WrongCount and WrongTuzdik are a Move whose last pit, count
	// of seeds or tuzdik mark disagrees with the rules, which give Want.
	WrongLanding
	WrongCount
	WrongTuzdik
)

// Error carries enough to word a refusal in any language. Every error of this package is one.
type Error struct {
	Fault Fault
	// Format is the one being read or written, if that is known.
	Format Format
	// Line counts from 1 in the whole text, and Move counts the pits chosen
	// from 1, by either Seat. Each is 0 where it does not apply.
	Line, Move int
	Seat       game.Seat
	// Word is the text at fault, cut short and with no control characters.
	// Want is the move as the Format should have it.
	Word, Want string
	// Others holds the other readings of a bare list in which every move is legal.
	Others []Reading
	Err    error
}

// Unwrap gives Err.
func (e *Error) Unwrap() error { return e.Err }

// orNil keeps a nil *Error from becoming an error that is not nil.
func (e *Error) orNil() error {
	if e == nil {
		return nil
	}
	return e
}

func (e *Error) Error() string {
	var text string
	if e.Line > 0 {
		text = fmt.Sprintf("line %d: ", e.Line)
	}
	if e.Move > 0 {
		text += fmt.Sprintf("move %d: ", e.Move)
	}
	return text + e.cause()
}

func (e *Error) cause() string {
	if e.Move > 0 && e.Others != nil {
		return fmt.Sprintf("%q cannot be played in the format %s, but every move is legal in %s", e.Word, e.Format, e.Others[0].Format)
	}
	switch e.Fault {
	case Unreadable:
		return fmt.Sprintf("%q is not a move", e.Word)
	case NotText:
		return "this is not plain text: save the file as UTF-8"
	case Unclosed:
		return fmt.Sprintf("the %q is never closed", e.Word)
	case UnknownGame:
		return fmt.Sprintf("the record is of %q, which is not one of our games", e.Word)
	case WrongGame:
		return fmt.Sprintf("the format %s cannot hold a game of %s", e.Format, e.Word)
	case WrongStart:
		return fmt.Sprintf("the format %s holds only games from the usual start, with South to move", e.Format)
	case NeedsRules:
		return "nothing says which game this is"
	case HasStart:
		return "the record has its own rules and start"
	case Ambiguous:
		return "programs number the pits in different ways, and these moves are legal in more than one"
	case TooLong:
		return "the game is too long to read"
	case WrongSeat:
		return fmt.Sprintf("%q is in %s's row, but %s is to move", e.Word, e.Seat.Other(), e.Seat)
	case WrongLanding:
		return fmt.Sprintf("%s's %q ends in another pit: by the rules it is %q", e.Seat, e.Word, e.Want)
	case WrongCount:
		return fmt.Sprintf("%s's %q has the wrong count of seeds: by the rules it is %q", e.Seat, e.Word, e.Want)
	case WrongTuzdik:
		return fmt.Sprintf("%s's %q makes no tuzdik: by the rules it is %q", e.Seat, e.Word, e.Want)
	case Illegal:
		if e.Format != Mancala {
			return fmt.Sprintf("%q cannot be played: in our letters, %v", e.Word, e.Err)
		}
	}
	return fmt.Sprint(e.Err)
}

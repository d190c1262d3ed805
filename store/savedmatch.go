package store

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"
	"time"

	"github.com/fxamacker/cbor/v2"

	"mancala/game"
	"mancala/game/match"
	"mancala/game/tournament"
)

// Style names a way to draw boards. Empty means that none was chosen.
type Style string

// Language is a language tag. Empty means that none was chosen.
type Language string

// Code lets its holder join a game from another chat.
type Code string

// Pool names the terms on which a challenge waits for a stranger.
type Pool string

// Edition rises with every change that a board should show.
type Edition uint64

// SavedMatch is a match and where it is shown.
type SavedMatch struct {
	Match   *match.Match `cbor:"-"`
	Boards  []Board      `cbor:"1,keyasint"`
	Edition Edition      `cbor:"2,keyasint"`
	// Wake is when Due should offer the record, in Unix milliseconds; 0 for never.
	Wake int64 `cbor:"3,keyasint,omitempty"`
	Code Code  `cbor:"4,keyasint,omitempty"`
	// Rematch is the match that followed this one.
	Rematch match.ID `cbor:"5,keyasint,omitempty"`
	// Ratings holds each seat's rating before and after a rated result.
	Ratings [2]RatingChange `cbor:"6,keyasint,omitzero"`
	// RoundsOpen lets whoever accepts a challenge choose a short match in place of the full game.
	RoundsOpen bool `cbor:"7,keyasint,omitempty"`
	// Assisted means that a hint or an undo was used, or that a player gave the start.
	Assisted bool   `cbor:"8,keyasint,omitempty"`
	Series   Series `cbor:"9,keyasint,omitzero"`
	// Tournament is the one that the match belongs to, if any.
	Tournament TournamentID `cbor:"10,keyasint,omitempty"`
	// Home is where the match is listed and ranked, if its boards may be elsewhere.
	Home Place `cbor:"11,keyasint,omitzero"`
	// AbortedBy is the admin who ended the match, if one did and has not been erased.
	AbortedBy match.Player `cbor:"25,keyasint,omitzero"`
	// Unsearched is the revision that the CPU last made by moving at random, to give no help in another game.
	Unsearched match.Revision `cbor:"26,keyasint,omitempty"`
	// FromPosition means that a player gave the start.
	FromPosition bool `cbor:"12,keyasint,omitempty"`
	// NewBest means that the person won, and had never beaten so high a level in this game.
	NewBest bool `cbor:"41,keyasint,omitempty"`
	// Pool is set on a challenge that the next person to ask for the same game takes.
	Pool Pool `cbor:"20,keyasint,omitempty"`
	// Setup is the code of the set-up card on which an invitation or a wait in a pool can be changed.
	Setup string `cbor:"21,keyasint,omitempty"`
	// Copy follows the match in its Home, for a group that sees none of its Boards. Nobody plays on it.
	Copy Board `cbor:"30,keyasint,omitzero"`
}

// Series is how the games before this one went, by this one's seats.
type Series struct {
	// Games is the agreed length, or 0 for a run of rematches.
	Games  int    `cbor:"1,keyasint,omitempty"`
	Played int    `cbor:"2,keyasint,omitempty"`
	Wins   [2]int `cbor:"3,keyasint,omitzero"`
	Seeds  [2]int `cbor:"4,keyasint,omitzero"`
	// Pairing is a tournament's own account of the series. Once this game has ended, it includes it.
	Pairing tournament.Pairing `cbor:"5,keyasint,omitzero"`
	// Name is the tournament's, if its organiser gave it one.
	Name string `cbor:"10,keyasint,omitempty"`
}

// After adds a match's result, if it has one.
func (s Series) After(m *match.Match) Series {
	if outcome, seeds := m.Outcome(), m.Seeds(); outcome.Counts() {
		s.Played, s.Seeds = s.Played+1, [2]int{s.Seeds[0] + seeds[0], s.Seeds[1] + seeds[1]}
		if outcome.Won {
			s.Wins[outcome.Winner]++
		}
	}
	return s
}

// Unfinished reports whether agreed games remain after the first, and can still change who wins.
func (s Series) Unfinished() bool {
	return s.Played > 0 && !tournament.Decided(s.Wins, s.Games-s.Played)
}

// CountsForLevel reports whether a game against the CPU shows how well the person plays: it had no help, and was not cut short by agreement.
func (r *SavedMatch) CountsForLevel() bool {
	reason := r.Match.Outcome().Reason
	return !r.Assisted && reason != match.Agreed && reason != match.Stopped
}

// BoardIn finds which of the boards is in a room.
func (r *SavedMatch) BoardIn(room RoomID) (int, bool) {
	i := slices.IndexFunc(r.Boards, func(b Board) bool { return b.Place.Room == room })
	return i, i >= 0
}

// BoardAt is BoardIn for a request, whose pressed message is empty if it was typed.
func (r *SavedMatch) BoardAt(place Place, pressed MessageID) (int, bool) {
	if i, here := r.BoardIn(place.Room); here || pressed == "" || place.Space == "" {
		return i, here
	}
	// A press on a message that the platform can no longer fetch may not name its thread.
	i := slices.IndexFunc(r.Boards, func(b Board) bool { return b.Place.Space == place.Space && b.Message == pressed })
	return i, i >= 0
}

// InSpace reports whether the match belongs to a server or group, or has a board there.
func (r *SavedMatch) InSpace(space SpaceID) bool {
	return space != "" && (r.Home.Space == space || slices.ContainsFunc(r.Boards, func(b Board) bool { return b.Place.Space == space }))
}

// BelongsTo reports whether the match is a space's own: its tournament's, its challenge, or one that both players had a board of there.
func (r *SavedMatch) BelongsTo(space SpaceID) bool {
	there := func(seat game.Seat) bool {
		return slices.ContainsFunc(r.Boards, func(b Board) bool { return b.Place.Space == space && b.Had(seat) })
	}
	return r.Tournament != 0 && r.Home.Space == space || there(game.South) && (there(game.North) || !r.Match.Begun())
}

// MayMoveTo reports whether a place is a person's direct chat, and their side of a game is in another that the opponent does not share.
func (r *SavedMatch) MayMoveTo(place Place, person match.PlayerID) bool {
	seat, seated := r.Match.SeatOf(person)
	return seated && place.Direct && r.Match.Live() &&
		slices.ContainsFunc(r.Boards, func(b Board) bool { return b.Serves[seat] && !b.Serves[seat.Other()] && !b.Place.Direct })
}

// RatingChange is what one result did to a rating.
type RatingChange struct {
	From int `cbor:"1,keyasint"`
	To   int `cbor:"2,keyasint"`
}

// Board is one message that shows a match.
type Board struct {
	Place Place `cbor:"1,keyasint"`
	// Message is empty while the board has yet to be posted.
	Message MessageID `cbor:"2,keyasint,omitempty"`
	// Serves marks the seats whose players use this board.
	Serves   [2]bool  `cbor:"3,keyasint"`
	Style    Style    `cbor:"4,keyasint,omitempty"`
	Language Language `cbor:"5,keyasint,omitempty"`
	// Ping marks the seats to notify when the board is next posted.
	Ping [2]bool `cbor:"6,keyasint,omitzero"`
	// Alarm is a nudge or warning that has yet to be sent here.
	Alarm match.Alarm `cbor:"7,keyasint,omitempty"`
	// Resigning marks the seats that are being asked to confirm.
	Resigning [2]bool `cbor:"8,keyasint,omitzero"`
	// Credited is how much of its platform's Uptime.Lost the match has been given back.
	Credited time.Duration `cbor:"9,keyasint,omitempty"`
	// Missed means that the match ended while the board was out of reach, so it does not show that.
	Missed bool `cbor:"10,keyasint,omitempty"`
	// Challenge is the message of an accepted challenge that does not say so yet.
	Challenge MessageID `cbor:"11,keyasint,omitempty"`
	// Replaced is an earlier message of this board that has yet to be removed.
	Replaced MessageID `cbor:"12,keyasint,omitempty"`
	// Rule is the rule note that format 2 had on the board. It is kept, and no longer shown.
	Rule string `cbor:"13,keyasint,omitempty"`
	// Left marks the seats whose players have gone on in private. The result is still reported here.
	Left [2]bool `cbor:"14,keyasint,omitzero"`
	// Parked means that both have left and the message says so, so it needs no edit until the end.
	Parked bool `cbor:"15,keyasint,omitempty"`
	// Thread asks for a thread to be opened in Place, for the board to be posted in.
	Thread bool `cbor:"16,keyasint,omitempty"`
	// Unseen means that a game with a clock has begun, and this board has yet to show it.
	Unseen bool `cbor:"17,keyasint,omitempty"`
	// ThreadTried means that the platform may have opened the thread already, so it is not asked again.
	ThreadTried bool `cbor:"18,keyasint,omitempty"`
}

// Had reports whether a seat's player uses this board, or did.
func (b Board) Had(seat game.Seat) bool { return b.Serves[seat] || b.Left[seat] }

// Near gives the seat whose row is at the foot: North on a board that has only ever been North's, and else South.
func (b Board) Near() game.Seat {
	if b.Serves == [2]bool{game.North: true} && !b.Left[game.South] {
		return game.North
	}
	return game.South
}

// entries lists the record's keys in every index. Each ends in the match's ID.
func (r *SavedMatch) entries() []entry {
	m := r.Match
	id, ended := number(uint64(m.ID())), m.Phase() == match.Ended
	since := uint64(m.Since().UnixMilli())
	entries := make([]entry, 0, 8)
	add := func(index bucket, prefix string) { entries = append(entries, entry{index, prefix + id}) }

	for _, b := range r.Boards {
		if !ended {
			add(roomIndex, prefix(b.Place.Room))
		} else if b.Place.Space != "" && m.Begun() {
			add(historyIndex, roomPrefix(b.Place.Room)+number(^since))
		}
		if b.Message != "" {
			add(messageIndex, prefix(b.Place.Room)+prefix(b.Message))
		}
	}
	for _, seat := range []game.Seat{game.South, game.North} {
		switch p := m.Player(seat); {
		case p.ID != "" && ended:
			add(historyIndex, prefix(p.ID)+number(^since))
		case p.ID != "":
			add(playerIndex, prefix(p.ID))
		case p.Handle != "":
			add(playerIndex, handlePrefix(p.Handle))
		}
	}
	if r.Home.Room != "" && !ended {
		add(roomIndex, roomPrefix(r.Home.Room))
	}
	if r.Tournament != 0 && ended {
		add(tournamentIndex, gamesOf+number(uint64(r.Tournament)))
	}
	if r.AbortedBy.ID != "" {
		add(abortIndex, prefix(r.AbortedBy.ID))
	}
	if r.Code != "" {
		add(codeIndex, prefix(r.Code))
	}
	if r.Pool != "" && m.Open() {
		add(codeIndex, poolPrefix(r.Pool))
	}
	if ended {
		add(endIndex, number(since))
	} else if r.Wake != 0 {
		add(wakeIndex, number(uint64(r.Wake)))
	}
	return entries
}

func prefix[T ~string](name T) string { return string(name) + "\x00" }

func roomPrefix(room RoomID) string { return prefix("#" + room) }

func poolPrefix(pool Pool) string { return prefix("#" + pool) }

func handlePrefix(handle string) string { return prefix("@" + strings.ToLower(handle)) }

// digestSize is the length of the digest of its entries that starts an encoded
// record. It lets a write that moves no entry leave the old record unread.
const digestSize = 8

func digest(entries []entry) []byte {
	sum := fnv.New64a()
	for _, e := range entries {
		sum.Write([]byte(string(e.index) + e.key))
	}
	return sum.Sum(make([]byte, 0, 384))
}

// encode gives the digest, the length of the match, the match, then the rest.
func (r *SavedMatch) encode(entries []entry) ([]byte, error) {
	played, err := r.Match.MarshalBinary()
	if err != nil {
		return nil, err
	}
	shown, err := cbor.Marshal(r)
	if err != nil {
		return nil, err
	}
	data := binary.AppendUvarint(digest(entries), uint64(len(played)))
	return seal(liveBucket, append(append(data, played...), shown...)), nil
}

func decodeMatch(sealed []byte) (*SavedMatch, error) {
	data, err := unseal(liveBucket, sealed)
	if err != nil {
		return nil, err
	}
	data = data[min(digestSize, len(data)):]
	length, read := binary.Uvarint(data)
	if read <= 0 || length > uint64(len(data)-read) {
		return nil, fmt.Errorf("%w: it is cut short", ErrDamaged)
	}
	data = data[read:]
	r := &SavedMatch{Match: new(match.Match)}
	if err = r.Match.UnmarshalBinary(data[:length]); err == nil {
		err = decoding.Unmarshal(data[length:], r)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return r, nil
}

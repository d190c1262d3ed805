package button

import (
	"bytes"
	"encoding/base64"

	"mancala/game"
)

// counted is added to the game's number to say that a count of options follows it.
const counted = 128

// uncountedOptions is how many options each game's positions carry if they give no count, as those of format 2 do.
var uncountedOptions = map[game.Variant]byte{game.AliGuli: 4, game.Kalah: 4, game.Avalanche: 3}

// PackPosition gives a position that is not over, with its rules. It is base 64
// for these bytes: the game plus counted, the length of Rules.Indices and then
// those, each row, each store, the seat to move plus twice the round's starter,
// the saadas, the quiet moves, and two for the rounds played. Zeros at the end
// are left out, so a new field goes last and is zero in older positions.
func PackPosition(p game.Position) string {
	rules, l := p.Rules(), p.Layout()
	indices := rules.Indices()
	packed := append([]byte{byte(rules.Variant()) + counted, byte(len(indices))}, indices...)
	for _, row := range l.Rows {
		packed = append(packed, row[:rules.Pits()]...)
	}
	packed = append(packed, l.Stores[game.South], l.Stores[game.North], byte(l.Turn|l.Starter<<1),
		byte(l.Saadas), byte(l.Quiet), byte(l.Earlier), byte(l.Earlier>>8))
	return base64.RawURLEncoding.EncodeToString(bytes.TrimRight(packed, "\x00"))
}

// UnpackPosition undoes PackPosition, and refuses a position that cannot be played from.
func UnpackPosition(text string) (game.Position, bool) {
	packed, err := base64.RawURLEncoding.DecodeString(text)
	take := func(n int) []byte {
		taken := make([]byte, n)
		packed = packed[copy(taken, packed):]
		return taken
	}
	first := take(1)[0]
	variant := game.Variant(first % counted)
	options := uncountedOptions[variant]
	if first >= counted {
		options = take(1)[0]
	}
	rules, ok := game.RulesOf(variant, take(int(options)))
	if err != nil || !ok {
		return game.Position{}, false
	}
	var l game.Layout
	for seat := range l.Rows {
		copy(l.Rows[seat][:], take(rules.Pits()))
	}
	l.Stores = [2]uint8(take(2))
	state := take(5)
	l.Turn, l.Starter = game.Seat(state[0]&1), game.Seat(state[0]>>1&1)
	l.Saadas, l.Quiet, l.Earlier = int(state[1]), int(state[2]), int(state[3])+int(state[4])<<8
	p, err := rules.NewPosition(l)
	return p, err == nil
}

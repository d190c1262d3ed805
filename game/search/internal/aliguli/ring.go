package aliguli

import (
	"errors"

	"mancala/game"
	"mancala/game/search/internal/exact"
)

var errEndless = errors.New("this position leads to a sowing that does not stop: play cannot reach it")

const (
	// mostLaps is where a sowing is taken to be endless, as in the rules, so that
	// no board can hang the search. Play gives a few hundred.
	mostLaps = 50_000
	// A place is 0 to 6 for the mover's pits, and otherPlace onwards for the others.
	otherPlace = 8
	lastPlace  = otherPlace + rowPits - 1
	places     = 16
	handfuls   = 256 * places
)

// ring is the open pits as one seat sees them, with every lap worked out.
type ring struct {
	setting setting
	turned  *ring
	// tag, endingBit and houseBits are the setting's parts of a key.
	tag, endingBit uint64
	houseBits      uint32
	// laps and stops are indexed by seeds lifted*places + place. A lap is added
	// to the rows, and a stop is the place after its last seed.
	laps  [handfuls]exact.Board
	stops [handfuls]uint8
	// beyond and spared mask the pit after a saada at each place, and all that it does not capture.
	beyond, spared [places]exact.Board
}

// lay prepares the ring for handfuls of up to so many seeds.
func (r *ring) lay(set setting, seeds int) {
	r.setting, r.tag, r.endingBit = set, uint64(set.closed)<<2|uint64(set.saadas-1), 0
	r.houseBits = uint32(set.house.code()) << 24
	if set.emptySideEnds {
		r.endingBit = 1 << 63
	}
	open := make([]uint8, 0, ringPits)
	for i := range uint8(ringPits) {
		if set.closed>>i&1 == 0 {
			open = append(open, i+i/rowPits)
		}
	}
	var after [places]uint8
	for i, place := range open {
		after[place] = open[(i+1)%len(open)]
	}
	for _, place := range open {
		at := after[place]
		lifted, beyond, facing := oneSeed(place), oneSeed(at), oneSeed(lastPlace-at)
		if set.house.reap == game.ReapOne {
			facing = exact.Board{}
		}
		r.beyond[place] = exact.Board{Own: beyond.Own * 0xFF, Other: beyond.Other * 0xFF}
		r.spared[place] = exact.Board{Own: ^((beyond.Own | facing.Own) * 0xFF), Other: ^((beyond.Other | facing.Other) * 0xFF)}
		var lap exact.Board
		for hand := 1; hand <= seeds; hand++ {
			lap.Own += oneSeed(at).Own - lifted.Own
			lap.Other += oneSeed(at).Other - lifted.Other
			at = after[at]
			r.laps[hand*places+int(place)], r.stops[hand*places+int(place)] = lap, at
		}
	}
}

func oneSeed(place uint8) exact.Board {
	if place < otherPlace {
		return exact.Board{Own: 1 << (8 * place)}
	}
	return exact.Board{Other: 1 << (8 * (place - otherPlace))}
}

func seedsAt(own, other exact.Row, place uint) uint {
	if place >= otherPlace {
		own = other
	}
	return uint(uint8(own >> (place * 8 & 63)))
}

// sow makes one whole sowing and captures. It gives false if the sowing is endless.
func (r *ring) sow(own, other exact.Row, pit uint8) (exact.Row, exact.Row, bool) {
	at, hand := uint(pit), uint(own.Seeds(pit))
	for range mostLaps {
		i := (hand*places + at) % handfuls
		own += r.laps[i].Own
		other += r.laps[i].Other
		at = uint(r.stops[i]) % places
		if hand = seedsAt(own, other, at); hand == 0 {
			// Whether a saada captures is unpredictable, so this takes no branch.
			target := own&r.beyond[at].Own | other&r.beyond[at].Other
			nothing := exact.Row(int64(target-1) >> 63)
			return own & (r.spared[at].Own | nothing), other & (r.spared[at].Other | nothing), true
		}
	}
	return own, other, false
}

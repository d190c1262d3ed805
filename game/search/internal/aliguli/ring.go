package aliguli

const (
	// mostLaps is where a sowing is taken to be endless, as in the rules, so that
	// no board can hang the search. Play gives a few hundred.
	mostLaps = 50_000
	// A place is 0 to 6 for the mover's pits, and farPlace onwards for the others.
	farPlace  = 8
	lastPlace = farPlace + rowPits - 1
	places    = 16
	handfuls  = 256 * places
)

type rows struct{ own, far row }

// ring is the open pits as one seat sees them, with every lap worked out.
type ring struct {
	setting setting
	turned  *ring
	// tag and endingBit are the setting's parts of a key.
	tag, endingBit uint64
	// laps and stops are indexed by seeds lifted*places + place. A lap is added
	// to the rows, and a stop is the place after its last seed.
	laps  [handfuls]rows
	stops [handfuls]uint8
	// beyond and spared mask the pit after a saada at each place, and all that it does not reap.
	beyond, spared [places]rows
}

// lay prepares the ring for handfuls of up to so many seeds.
func (r *ring) lay(set setting, seeds int) {
	r.setting, r.tag, r.endingBit = set, uint64(set.closed)<<2|uint64(set.saadas-1), 0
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
		r.beyond[place] = rows{beyond.own * 0xFF, beyond.far * 0xFF}
		r.spared[place] = rows{^((beyond.own | facing.own) * 0xFF), ^((beyond.far | facing.far) * 0xFF)}
		var lap rows
		for hand := 1; hand <= seeds; hand++ {
			lap.own += oneSeed(at).own - lifted.own
			lap.far += oneSeed(at).far - lifted.far
			at = after[at]
			r.laps[hand*places+int(place)], r.stops[hand*places+int(place)] = lap, at
		}
	}
}

func oneSeed(place uint8) rows {
	if place < farPlace {
		return rows{own: 1 << (8 * place)}
	}
	return rows{far: 1 << (8 * (place - farPlace))}
}

// sow makes one whole sowing and reaps. It gives false if the sowing is endless.
func (r *ring) sow(own, far row, pit uint8) (row, row, bool) {
	at, hand := uint(pit), uint(own.pit(pit))
	for range mostLaps {
		i := (hand*places + at) % handfuls
		own += r.laps[i].own
		far += r.laps[i].far
		at = uint(r.stops[i]) % places
		side := own
		if at >= farPlace {
			side = far
		}
		if hand = uint(uint8(side >> (at * 8 & 63))); hand == 0 {
			// Whether a saada reaps is unpredictable, so this takes no branch.
			target := own&r.beyond[at].own | far&r.beyond[at].far
			barren := row(int64(target-1) >> 63)
			return own & (r.spared[at].own | barren), far & (r.spared[at].far | barren), true
		}
	}
	return own, far, false
}

package aliguli

// mostLaps is where a sowing is taken to be endless. Play gives a few hundred at most.
const mostLaps = 1 << 22

// lap is what lifting one pit and scattering its seeds does.
type lap struct {
	// own and far are added to the rows. They include taking the seeds out.
	own, far row
}

// ring is the open pits as one seat sees them. Places 0 to 6 are its own pits,
// and 8 to 14 the far ones.
type ring struct {
	setting setting
	turned  *ring
	// laps and stops are indexed by seeds lifted<<4 | place. A stop is the place after the last seed.
	laps  [256 << 4]lap
	stops [256 << 4]uint8
	after [16]uint8
	// spared clears the pits reaped by a saada at each place.
	spared [16]lap
}

// lay prepares the ring for handfuls of up to seeds.
func (r *ring) lay(set setting, seeds int) {
	r.setting = set
	var open []uint8
	for i := range uint8(ringPits) {
		if set.closed>>i&1 == 0 {
			open = append(open, i+i/rowPits)
		}
	}
	for i, place := range open {
		r.after[place] = open[(i+1)%len(open)]
	}
	for _, place := range open {
		var sum lap
		at := r.after[place]
		beyond, facing := oneAt(at), oneAt(14-at)
		r.spared[place] = lap{^((beyond.own | facing.own) * 0xFF), ^((beyond.far | facing.far) * 0xFF)}
		for n := 1; n <= seeds; n++ {
			sum.own += oneAt(at).own - oneAt(place).own
			sum.far += oneAt(at).far - oneAt(place).far
			at = r.after[at]
			r.laps[n<<4|int(place)], r.stops[n<<4|int(place)] = sum, at
		}
	}
}

func oneAt(place uint8) lap {
	if place < 8 {
		return lap{own: 1 << (8 * place)}
	}
	return lap{far: 1 << (8 * (place - 8))}
}

// sow makes one whole sowing and reaps. It gives false if the sowing is endless.
func (r *ring) sow(own, far row, pit uint8) (row, row, bool) {
	at, hand := uint(pit), uint(own.pit(pit))
	for range mostLaps {
		i := (hand<<4 | at) & (256<<4 - 1)
		own += r.laps[i].own
		far += r.laps[i].far
		at = uint(r.stops[i])
		if hand = seedsAt(own, far, at); hand == 0 {
			spared := r.spared[at&15]
			if seedsAt(own, far, uint(r.after[at&15])) != 0 {
				own, far = own&spared.own, far&spared.far
			}
			return own, far, true
		}
	}
	return 0, 0, false
}

func seedsAt(own, far row, place uint) uint {
	if place >= 8 {
		own = far
	}
	return uint(uint8(own >> (place * 8 & 63)))
}

package aliguli

import (
	"mancala/game"
	"mancala/game/search/internal/exact"
)

// sowWithPasus is ring.sow where there are pasus. It also counts the seeds that
// those give the opponent, and whether a pit was reaped. ends is false if it stopped at game.MaxPasuLaps.
func (r *ring) sowWithPasus(own, other exact.Row, pit uint8) (_, _ exact.Row, given uint8, reaped, ends bool) {
	pasu := exact.Row(r.setting.house.pasu)
	at, hand := uint(pit), uint(own.Seeds(pit))
	for laps := 0; laps < game.MaxPasuLaps && hand > 0; laps++ {
		// Only a pit that is short of a pasu can be brought to one, and a large handful may do that more than once.
		lifted, i := oneSeed(uint8(at)), (hand*places+at)%handfuls
		ownShort, otherShort := ^atLeast(own, pasu)|lifted.Own, ^atLeast(other, pasu)|lifted.Other
		own, other, at = own+r.laps[i].Own, other+r.laps[i].Other, uint(r.stops[i])%places
		for {
			ownPasus, otherPasus := atLeast(own, pasu)&ownShort*pasu, atLeast(other, pasu)&otherShort*pasu
			if ownPasus|otherPasus == 0 {
				break
			}
			own, other, given = own-ownPasus, other-otherPasus, given+uint8(otherPasus.Total())
		}
		hand = seedsAt(own, other, at)
	}
	if r.setting.house.taker == game.SowerTakes {
		given = 0
	}
	if reaped = hand == 0 && own&r.beyond[at].Own|other&r.beyond[at].Other != 0; reaped {
		own, other = own&r.spared[at].Own, other&r.spared[at].Other
	}
	return own, other, given, reaped, hand == 0
}

// atLeast gives a row with one seed in each pit where r has so many, from 1 to 128.
func atLeast(r, seeds exact.Row) exact.Row {
	return (r&(0x7F*exact.EveryPit) + (0x80-seeds)*exact.EveryPit | r) >> 7 & exact.EveryPit
}

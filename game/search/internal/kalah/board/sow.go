package board

import (
	"fmt"
	"math/bits"

	"mancala/game"
)

// sowing is what a handful from one pit does to any board.
type sowing struct {
	// own and other are added to the rows. own also takes the handful away.
	own, other Row
	// landing masks the mover's pit that gets the last seed, if that could capture.
	landing Row
	// facing is the shift of the pit opposite that one.
	facing, stored uint8
	again          bool
}

func (k *Kind) fillSowings() {
	for pit := range k.Pits {
		for seeds := 1; seeds <= MaxSeeds; seeds++ {
			s := &k.sowings[pit][seeds]
			s.own -= Row(seeds) << (8 * pit)
			at := pit
			for range seeds {
				switch at = (at + 1) % (2*k.Pits + 1); {
				case at < k.Pits:
					s.own += 1 << (8 * at)
				case at == k.Pits:
					s.stored++
				default:
					s.other += 1 << (8 * (at - k.Pits - 1))
				}
			}
			s.again = at == k.Pits
			if at < k.Pits && k.Capture != game.CaptureNone {
				s.landing, s.facing = 0xff<<(8*at), uint8(8*(k.Pits-1-at))
			}
		}
	}
}

// Sow plays a pit that holds seeds. It gives the board as the same seat sees
// it, unswept if it is Over, the seeds stored, and whether that seat moves again.
func (k *Kind) Sow(b Board, pit int) (after Board, gain int, again bool) {
	s := &k.sowings[pit&7][b.Own.Seeds(pit)]
	own, other, gain := b.Own+s.own, b.Other+s.other, int(s.stored)
	if last := own & s.landing; last&everyByte != 0 && last&^everyByte == 0 {
		if facing := other >> (s.facing & 63) & 0xff; facing != 0 || k.Capture == game.CaptureAlways {
			own, other, gain = own-last, other-facing<<(s.facing&63), gain+1+int(facing)
		}
	}
	return Board{own, other}, gain, s.again
}

// Exposed estimates how many of the other row's seeds lie open to the mover's captures.
func (k *Kind) Exposed(b Board) int {
	s, own := &k.sowings, b.Own
	landings := s[0][own&127].landing | s[1][own>>8&127].landing | s[2][own>>16&127].landing | s[3][own>>24&127].landing |
		s[4][own>>32&127].landing | s[5][own>>40&127].landing | s[6][own>>48&127].landing
	empty := uint64(landings) &^ (own.Occupied() >> 7 * 0xff)
	return (b.Other & Row(bits.ReverseBytes64(empty)>>(uint(64-8*k.Pits)&63))).Total()
}

// Name is fit for a file, such as "kalah-6-always".
func (k *Kind) Name() string {
	captures := [...]string{game.CaptureAlways: "always", game.CaptureOccupied: "occupied", game.CaptureNone: "none"}
	return fmt.Sprintf("kalah-%d-%s", k.Pits, captures[k.Capture])
}

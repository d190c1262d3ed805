package kalah

import (
	"embed"
	"encoding/binary"
	"fmt"
	"math/bits"
	"slices"
	"sync"

	"mancala/game"
	"mancala/game/search/internal/exact"
)

const (
	minPits, maxPits = 4, exact.MaxPits
	maxSeeds         = exact.MaxRankedSeeds
	// kindCount counts the ways to choose a number of pits and a capture rule.
	kindCount = (maxPits - minPits + 1) * len(captures)
)

// captures is in the order by which tables on disk number the rules.
var captures = [...]game.Capture{game.CaptureAlways, game.CaptureOccupied, game.CaptureNone}

var captureNames = map[game.Capture]string{game.CaptureAlways: "always", game.CaptureOccupied: "occupied", game.CaptureNone: "none"}

// kind is a number of pits and a capture rule: all that play from a given board depends on.
type kind struct {
	// sowings comes first so that none straddles a cache line.
	sowings [8][128]sowing
	exact.Ranks
	pits    uint8
	capture game.Capture
	// id is below kindCount, and differs between kinds.
	id uint64
	// Only some kinds have a book and a net.
	book book
	net  *net
}

var kinds [kindCount]struct {
	once sync.Once
	kind *kind
}

//go:embed data
var files embed.FS

// kindOf gives the one kind for some rules of Kalah.
func kindOf(rules game.Rules) *kind {
	id := (rules.Pits()-minPits)*len(captures) + slices.Index(captures[:], rules.Capture())
	kinds[id].once.Do(func() {
		k := &kind{Ranks: exact.NewRanks(rules.Pits()), pits: uint8(rules.Pits()), capture: rules.Capture(), id: uint64(id)}
		k.fillSowings()
		if data, err := files.ReadFile("data/" + k.name() + ".book"); err == nil {
			k.book = decodeBook(data)
		}
		if data, err := files.ReadFile("data/" + k.name() + ".net"); err == nil {
			w := new(weights)
			if _, err := binary.Decode(data, binary.LittleEndian, w); err != nil {
				panic(fmt.Sprintf("the embedded net of %s: %v", k.name(), err))
			}
			k.net = w.pack()
		}
		kinds[id].kind = k
	})
	return kinds[id].kind
}

// name starts the names of the kind's files, as in "kalah-6-always".
func (k *kind) name() string {
	return fmt.Sprintf("kalah-%d-%s", k.pits, captureNames[k.capture])
}

// over reports whether a row is empty, which ends the game.
func over(b exact.Board) bool { return b.Own == 0 || b.Other == 0 }

// sowing is what a handful from one pit does to any board.
type sowing struct {
	// own and other are added to the rows. own also takes the handful away.
	own, other exact.Row
	// landing masks the mover's pit that gets the last seed, if that could capture.
	landing exact.Row
	// facing is the shift of the pit opposite that one.
	facing, stored uint8
	again          bool
}

func (k *kind) fillSowings() {
	for pit := range k.pits {
		for seeds := 1; seeds <= maxSeeds; seeds++ {
			s := &k.sowings[pit][seeds]
			s.own -= exact.Row(seeds) << (8 * pit)
			at := pit
			for range seeds {
				switch at = (at + 1) % (2*k.pits + 1); {
				case at < k.pits:
					s.own += 1 << (8 * at)
				case at == k.pits:
					s.stored++
				default:
					s.other += 1 << (8 * (at - k.pits - 1))
				}
			}
			s.again = at == k.pits
			if at < k.pits && k.capture != game.CaptureNone {
				s.landing, s.facing = 0xff<<(8*at), 8*(k.pits-1-at)
			}
		}
	}
}

// sow plays a pit that holds seeds. It gives the board as the same seat sees
// it, unswept if it is over, the seeds stored, and whether that seat moves again.
func (k *kind) sow(b exact.Board, pit uint8) (after exact.Board, gain int, again bool) {
	s := &k.sowings[pit&7][b.Own.Seeds(pit)&127]
	own, other, gain := b.Own+s.own, b.Other+s.other, int(s.stored)
	if last := own & s.landing; last&exact.EveryPit != 0 && last&^exact.EveryPit == 0 {
		if facing := other >> (s.facing & 63) & 0xff; facing != 0 || k.capture == game.CaptureAlways {
			own, other, gain = own-last, other-facing<<(s.facing&63), gain+1+int(facing)
		}
	}
	return exact.Board{Own: own, Other: other}, gain, s.again
}

// exposed estimates how many of the other row's seeds lie open to the mover's captures.
func (k *kind) exposed(b exact.Board) int {
	s, own := &k.sowings, b.Own
	landings := s[0][own&127].landing | s[1][own>>8&127].landing | s[2][own>>16&127].landing | s[3][own>>24&127].landing |
		s[4][own>>32&127].landing | s[5][own>>40&127].landing | s[6][own>>48&127].landing
	empty := uint64(landings) &^ (uint64(own.Occupied()) >> 7 * 0xff)
	return (b.Other & exact.Row(bits.ReverseBytes64(empty)>>((64-8*k.pits)&63))).Total()
}

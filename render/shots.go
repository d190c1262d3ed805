package render

import (
	"slices"

	"mancala/game"
)

// shot is one frame of a replay.
type shot struct {
	scene scene
	kind  shotKind
	// The hand, in the kinds that have one, is holding so many seeds at a spot.
	hand game.Seat
	at   game.Spot
	held int
	// progress runs from 0 to 1 through the whole replay.
	progress float64
}

type shotKind uint8

const (
	// These show a hand.
	choosing shotKind = iota
	dropping
	relaying
	patting
	seizing
	banking
	sweeping
	// These show only the board.
	refilling
	resting
)

// pauses holds how long each kind of shot lasts at leisure, in hundredths of a second.
var pauses = [...]int{
	choosing: 70, dropping: 32, relaying: 60, patting: 80, seizing: 70,
	banking: 70, sweeping: 36, refilling: 32, resting: 80,
}

// filter says whether to keep a shot, given its lap, counted from 1.
type filter func(kind shotKind, lap int) bool

// filmMove shows the steps of a move that keep allows, up to but not including its outcome.
func filmMove(m game.Move, keep filter) []shot {
	var shots []shot
	marked := []game.Move{{Seat: m.Seat, Pit: m.Pit}}
	steps, lap := m.Steps(), 0
	for i, step := range steps {
		add := func(kind shotKind, hand game.Seat, at game.Spot, held int, board game.Position) {
			if keep(kind, lap) {
				s := Board{board, marked}.scene()
				s.turn, s.idle, s.sowing = m.Seat, false, true
				shots = append(shots, shot{s, kind, hand, at, held, float64(i) / float64(len(steps))})
			}
		}
		switch step.Kind {
		case game.Lift:
			kind := relaying
			if lap++; lap == 1 {
				kind = choosing
			}
			if !slices.Contains(marked[0].Lifted, step.Spot) {
				marked[0].Lifted = append(marked[0].Lifted, step.Spot)
			}
			add(kind, m.Seat, step.Spot, step.Hand, step.Board)
		case game.Drop:
			add(dropping, m.Seat, step.Spot, step.Hand, step.Board)
		case game.Pat:
			add(patting, m.Seat, step.Spot, 0, step.Board)
		case game.Seize:
			add(seizing, m.Seat, step.Spot, 0, steps[i-1].Board)
			marked[0].Taken = append(marked[0].Taken, game.Take{Spot: step.Spot, Seeds: step.Seeds})
			add(banking, m.Seat, storeOf(m.Seat), step.Seeds, step.Board)
		case game.Sweep:
			add(sweeping, step.Spot.Seat, step.Spot, step.Seeds, step.Board)
		}
	}
	return shots
}

func settled(m game.Move) shot {
	return shot{scene: Board{m.Settled, []game.Move{m}}.scene(), kind: resting, progress: 1}
}

func refills(m game.Move) bool { return m.After != m.Settled }

func refilled(m game.Move) shot {
	return shot{scene: Board{Position: m.After}.scene(), kind: resting, progress: 1}
}

// filmRefill shows the next round laid out from the stores, a column at a time.
func filmRefill(m game.Move) []shot {
	full := refilled(m)
	var shots []shot
	for filled := 1; filled < int(full.scene.layout()); filled++ {
		s := refilled(m)
		s.kind, s.scene.idle = refilling, true
		for _, seat := range seats {
			row := s.scene.rows[seat]
			waiting := row[filled:]
			if seat == game.North {
				waiting = row[:len(row)-filled]
			}
			for i := range waiting {
				s.scene.stores[seat] += waiting[i].seeds
				waiting[i] = pit{}
			}
		}
		shots = append(shots, s)
	}
	return append(shots, full)
}

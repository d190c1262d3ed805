package render

import "mancala/game"

// frame is one frame of a replay or an animation.
type frame struct {
	scene scene
	kind  frameKind
	// The hand, in the kinds that have one, is holding so many seeds at a spot.
	hand game.Seat
	at   game.Spot
	held int
	// progress runs from 0 to 1 through the whole replay.
	progress float64
}

type frameKind uint8

const (
	// These show a hand.
	choosing frameKind = iota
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

// pauses holds how long each kind of frame lasts when there is time, in hundredths of a second.
var pauses = [...]int{
	choosing: 70, dropping: 32, relaying: 60, patting: 80, seizing: 70,
	banking: 70, sweeping: 36, refilling: 32, resting: 80,
}

// filter says whether to keep a frame, given its lap, counted from 1.
type filter func(kind frameKind, lap int) bool

// moveFrames shows the steps of a move that keep allows, up to but not including its outcome.
func moveFrames(m game.Move, keep filter) []frame {
	var frames []frame
	marked := []game.Move{{Seat: m.Seat, Pit: m.Pit}}
	steps, lap := m.Steps(), 0
	for i, step := range steps {
		add := func(kind frameKind, hand game.Seat, at game.Spot, held int, board game.Position) {
			if keep(kind, lap) {
				f := Diagram{Position: board, Moves: marked}.scene()
				f.turn, f.idle, f.sowing = m.Seat, false, true
				frames = append(frames, frame{f, kind, hand, at, held, float64(i) / float64(len(steps))})
			}
		}
		switch step.Kind {
		case game.Lift:
			kind := relaying
			if lap++; lap == 1 {
				kind = choosing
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
		case game.Pasu:
			marked[0].Pasus = append(marked[0].Pasus, step.Spot)
			add(seizing, m.Seat, step.Spot, step.Hand, step.Board)
		case game.Sweep:
			add(sweeping, step.To, step.Spot, step.Seeds, step.Board)
		}
	}
	return frames
}

func settled(m game.Move) frame {
	return frame{scene: Diagram{Position: m.Settled, Moves: []game.Move{m}}.scene(), kind: resting, progress: 1}
}

func refilled(m game.Move) frame {
	return frame{scene: Diagram{Position: m.After}.scene(), kind: resting, progress: 1}
}

// refillFrames shows the next round laid out from the stores, a column at a time.
func refillFrames(m game.Move) []frame {
	full := refilled(m)
	var frames []frame
	for filled := 1; filled < full.scene.pits(); filled++ {
		f := refilled(m)
		f.kind, f.scene.idle = refilling, true
		for _, seat := range seats {
			row := f.scene.rows[seat]
			waiting := row[filled:]
			if (seat == game.North) != m.After.Rules().Mechanics().Burns {
				waiting = row[:len(row)-filled]
			}
			for i := range waiting {
				f.scene.stores[seat] += waiting[i].seeds
				waiting[i] = pit{}
			}
		}
		frames = append(frames, f)
	}
	return append(frames, full)
}

package record

import (
	"fmt"
	"regexp"
	"strconv"

	"mancala/game"
)

// tuzdikMarks holds the Latin and the Cyrillic letters.
const tuzdikMarks = "XxХх"

// playOK is two digits, the pit lifted and the last one sown, each in its
// owner's order. Then come the mover's store after a capture, and a tuzdik's mark.
func playOK() notation {
	const mark = `([` + tuzdikMarks + `]?)`
	landing := func(m game.Move) string { return strconv.Itoa(sowingIndex(m.Before.Rules(), m.Last) + 1) }
	// store leaves out the seeds swept up when the move ends the game.
	store := func(m game.Move) string { return strconv.Itoa(m.Settled.Score(m.Seat) - m.Swept[m.Seat]) }
	return notation{
		games:   []game.Variant{game.Toguz},
		pattern: regexp.MustCompile(`^([1-9])([1-9])` + mark + `(?:\((\d+)\))?` + mark),
		lifted: func(groups []string, p game.Position) game.Spot {
			return nthPit(p.Rules(), p.Turn(), int(groups[1][0]-'1'))
		},
		check: func(groups []string, m game.Move) Fault {
			switch {
			case groups[2] != landing(m):
				return WrongLanding
			case groups[3]+groups[5] != "" && m.Result != game.MadeTuzdik:
				return WrongTuzdik
			case groups[4] != "" && groups[4] != store(m):
				return WrongCount
			}
			return 0
		},
		write: func(m game.Move) string {
			text := strconv.Itoa(sowingIndex(m.Before.Rules(), game.Spot{Seat: m.Seat, Pit: m.Pit})+1) + landing(m)
			switch m.Result {
			case game.Captured:
				return fmt.Sprintf("%s(%s)", text, store(m))
			case game.MadeTuzdik:
				return text + "X"
			default:
				return text
			}
		},
	}
}

func writePlayOK(g *game.Game, players [2]string) (tags, end string) {
	end = points(g.Position())
	tags = writeTag("Event", "?") + writeTag("Site", "PlayOK") + writeTag("Date", "????.??.??") + writeTag("Round", "-") +
		writeTag("White", players[game.South]) + writeTag("Black", players[game.North]) + writeTag("Result", end)
	if last, err := g.Since(g.Plies() - 1); err == nil && last[0].Ending == game.EmptyRow {
		end += " {zero}"
	}
	return tags, end
}

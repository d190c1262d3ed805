package record

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"mancala/game"
)

// ogn is Aualé's notation: A to F and a to f in sowing order, then what the move captured.
func ogn() notation {
	return notation{
		games:   []game.Variant{game.Oware},
		pattern: regexp.MustCompile(`^([A-Fa-f])(?:\+(\d+))?`),
		lifted: func(groups []string, p game.Position) game.Spot {
			seat := game.South
			if groups[1] >= "a" {
				seat = game.North
			}
			return nthPit(p.Rules(), seat, int(column(groups[1])))
		},
		check: func(groups []string, m game.Move) Fault {
			// Aualé counts all that the store gained, and at the end that includes the mover's own row.
			gained := m.Captures()
			if m.Ending != game.Unfinished {
				gained += m.Swept[m.Seat] + m.Settled.Row(m.Seat)
			}
			if groups[2] != "" && groups[2] != strconv.Itoa(m.Captures()) && groups[2] != strconv.Itoa(gained) {
				return WrongCount
			}
			return 0
		},
		write: func(m game.Move) string {
			text := string("Aa"[m.Seat] + byte(sowingIndex(m.Before.Rules(), game.Spot{Seat: m.Seat, Pit: m.Pit})))
			if m.Captures() > 0 {
				text += "+" + strconv.Itoa(m.Captures())
			}
			return text
		},
	}
}

// ognPosition is twelve pits in sowing order, both stores and the seat to move.
var ognPosition = regexp.MustCompile(`^(?i)((?:\d+-\s*){14})([SN])\b`)

func readOGNPosition(groups []string) board {
	const pits = 6
	counts := strings.Fields(strings.ReplaceAll(groups[1], "-", " "))
	b := board{stores: [2]string(counts[2*pits:]), turn: groups[2]}
	for i := range pits {
		b.rows[game.South] = append(b.rows[game.South], counts[i])
		b.rows[game.North] = append(b.rows[game.North], counts[2*pits-1-i])
	}
	return b
}

func writeOGNPosition(p game.Position) string {
	var text strings.Builder
	for _, seat := range []game.Seat{game.South, game.North} {
		for n := range p.Rules().Pits() {
			fmt.Fprintf(&text, "%d-", p.Seeds(seat, nthPit(p.Rules(), seat, n).Pit))
		}
	}
	return fmt.Sprintf("%s%d-%d-%.1s", &text, p.Score(game.South), p.Score(game.North), p.Turn())
}

func writeOGN(g *game.Game, players [2]string) (tags, end string) {
	end = "*"
	if p := g.Position(); p.Over() {
		end = fmt.Sprintf("%d-%d", p.Score(game.South), p.Score(game.North))
	}
	tags = writeTag("Variant", "Oware Abapa") + writeTag("Event", "?") + writeTag("Site", "?") + writeTag("Date", "?") + writeTag("Round", "?") +
		writeTag("South", players[game.South]) + writeTag("North", players[game.North]) + writeTag("Result", end)
	if !isUsual(g.Start()) {
		tags += writeTag("FEN", writeOGNPosition(g.Start()))
	}
	return tags, end
}

package record

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mancala/game"
)

// quietTag is ours. It carries the count of quiet moves, which PlayStrategy's position lacks.
const quietTag = "Quiet"

var squares = regexp.MustCompile(`^([A-Ia-i])([12])([A-Ia-i][12])`)

// playStrategy is the square lifted and the last one sown: our column, then 1 for South or 2 for North.
func playStrategy() notation {
	square := func(s game.Spot) string { return fmt.Sprintf("%c%d", 'a'+s.Pit, s.Seat+1) }
	return notation{
		games:   []game.Variant{game.Oware, game.Toguz},
		pattern: squares,
		lifted: func(groups []string, _ game.Position) game.Spot {
			return game.Spot{Seat: game.Seat(groups[2][0] - '1'), Pit: column(groups[1])}
		},
		check: func(groups []string, m game.Move) Fault {
			if !strings.EqualFold(groups[3], square(m.Last)) {
				return WrongLanding
			}
			return 0
		},
		write: func(m game.Move) string { return square(game.Spot{Seat: m.Seat, Pit: m.Pit}) + square(m.Last) },
	}
}

// playStrategyPosition is North's row, South's row, both stores, the seat and
// the move's number. In a link, underscores stand for the spaces.
var playStrategyPosition = regexp.MustCompile(`^(?i)([\dst,]+)/([\dst,]+)[\s_]+(\d+)[\s_]+(\d+)[\s_]+([SN])(?:[\s_]+\d+(?:\s|$)|\b)`)

func readPlayStrategyPosition(groups []string) board {
	b := board{stores: [2]string{groups[3], groups[4]}, turn: groups[5]}
	for seat, row := range [2]string{groups[2], groups[1]} {
		for pit := range strings.SplitSeq(strings.ToLower(row), ",") {
			if len(pit) == 1 && countDigits(pit) == 1 {
				b.rows[seat] = append(b.rows[seat], slices.Repeat([]string{"0"}, int(pit[0]-'0'))...)
			} else {
				b.rows[seat] = append(b.rows[seat], strings.TrimSuffix(pit, "s"))
			}
			if len(b.rows[seat]) > game.MaxPits {
				break
			}
		}
	}
	return b
}

func writePlayStrategyPosition(p game.Position) string {
	row := func(seat game.Seat) string {
		var pits []string
		empty := 0
		for pit := range game.Pit(p.Rules().Pits()) {
			switch {
			case p.Tuzdik(seat, pit):
				pits, empty = append(pits, "t"), 0
			case p.Seeds(seat, pit) > 0:
				pits, empty = append(pits, fmt.Sprintf("%dS", p.Seeds(seat, pit))), 0
			case empty == 0:
				pits, empty = append(pits, "1"), 1
			default:
				empty++
				pits[len(pits)-1] = strconv.Itoa(empty)
			}
		}
		return strings.Join(pits, ",")
	}
	return fmt.Sprintf("%s/%s %d %d %.1s 1", row(game.North), row(game.South), p.Score(game.South), p.Score(game.North), p.Turn())
}

func writePlayStrategy(g *game.Game, players [2]string) (tags, end string) {
	start, variant := g.Start(), "Oware"
	if start.Rules().Variant() == game.Toguz {
		variant = "Togyzqumalaq"
	}
	end = points(g.Position())
	tags = writeTag("Event", "?") + writeTag("Site", "https://playstrategy.org") + writeTag("P1", players[game.South]) +
		writeTag("P2", players[game.North]) + writeTag("Result", end) + writeTag("Variant", variant)
	if !isUsual(start) {
		tags += writeTag("FEN", writePlayStrategyPosition(start)) + writeTag("SetUp", "1")
	}
	if start.Quiet() > 0 {
		tags += writeTag(quietTag, strconv.Itoa(start.Quiet()))
	}
	return tags, end
}

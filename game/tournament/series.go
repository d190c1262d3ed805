package tournament

import (
	"cmp"

	"mancala/game"
)

const (
	// missesToWithdraw is how many games in a row a player misses to be withdrawn.
	missesToWithdraw = 2
	// tieBreakGames is how many more games a level knockout pairing plays: one start each.
	tieBreakGames = 2
)

func (t *Tournament) noteAttendance(p *pairing, r result) {
	for _, seat := range seats {
		switch e := t.entrant(p.Players[seat]); {
		case r.missed[seat]:
			if e.Missed++; e.Missed >= missesToWithdraw {
				e.Status = Absent
			}
		case r.moved[seat]:
			e.Missed, e.Moved = 0, true
		}
	}
}

// score adds a game to its series, and decides the pairing if that was the last.
func (t *Tournament) score(p *pairing, r result) {
	// Only the player to move can miss a game, so it takes two games to find both absent.
	bothAbsent := p.Missed[game.South] && r.missed[game.North] || p.Missed[game.North] && r.missed[game.South]
	p.Games++
	p.Missed = r.missed
	for _, seat := range seats {
		p.Wins[seat] += r.wins[seat]
		p.Seeds[seat] += r.seeds[seat]
		if r.unplayed {
			p.Unplayed[seat] += r.wins[seat]
		}
	}
	if bothAbsent {
		t.decide(p, BothLose, Forfeited)
		return
	}
	if t.decideIfUnplayable(p); p.Verdict != Undecided || t.gamesLeft(p) {
		return
	}
	switch verdict := p.lead(); {
	case r.missed != [2]bool{} && p.Games == 1:
		t.decide(p, verdict, Forfeited)
	case verdict != Drawn || t.format() != Knockout:
		t.decide(p, verdict, PlayedOut)
	case p.Players[game.South] < p.Players[game.North]:
		t.decide(p, SouthWins, HigherSeeded)
	default:
		t.decide(p, NorthWins, HigherSeeded)
	}
}

// gamesLeft reports whether a pairing goes on, with tie-break games if a knockout's is level.
func (t *Tournament) gamesLeft(p *pairing) bool {
	length := t.state.Terms.Games
	if t.format() == Knockout && (p.Games > length || p.Games == length && p.lead() == Drawn) {
		length += tieBreakGames
	}
	return !Decided(p.Wins, length-p.Games)
}

// Decided reports whether a series is over: it has no games left, or too few to catch the leader's wins.
func Decided(wins [2]int, left int) bool {
	gap := wins[game.South] - wins[game.North]
	return left <= 0 || max(gap, -gap) > left
}

func (p *pairing) lead() Verdict { return Lead(p.Wins, p.Seeds) }

// Lead gives the verdict on a series' totals, by seat: more wins, then more seeds.
func Lead(wins, seeds [2]int) Verdict {
	switch cmp.Or(cmp.Compare(wins[game.South], wins[game.North]), cmp.Compare(seeds[game.South], seeds[game.North])) {
	case 1:
		return SouthWins
	case -1:
		return NorthWins
	default:
		return Drawn
	}
}

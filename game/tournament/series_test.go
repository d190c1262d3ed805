package tournament

import "testing"

func TestSeries(t *testing.T) {
	const south, north, shared, nobody = "[1:1* 2:2]", "[1:2* 2:1]", "[1:1* 1:2*]", "[1:1 1:2]"
	for name, c := range map[string]struct {
		format  Format
		games   int
		results []result
		reason  Reason
		table   string
	}{
		"wins before seeds":          {Swiss, 3, []result{played(25, 23), played(0, 48), played(25, 23)}, PlayedOut, south},
		"then seeds":                 {Swiss, 2, []result{southWin, played(17, 31)}, PlayedOut, north},
		"level":                      {League, 2, []result{southWin, northWin}, PlayedOut, shared},
		"out of reach":               {Knockout, 3, []result{northWin, northWin}, PlayedOut, north},
		"out of reach in a Swiss":    {Swiss, 3, []result{northWin, northWin}, PlayedOut, north},
		"out of reach in a league":   {League, 4, []result{southWin, draw, southWin}, PlayedOut, south},
		"tie-break":                  {Knockout, 1, []result{draw, southWin, played(17, 31)}, PlayedOut, north},
		"level tie-break":            {Knockout, 2, []result{southWin, northWin, northWin, southWin}, HigherSeeded, south},
		"the only game missed":       {Swiss, 1, []result{southMiss}, Forfeited, north},
		"late for the first game":    {Swiss, 2, []result{southMiss, southWin}, PlayedOut, north},
		"two missed in a row":        {Swiss, 10, []result{southWin, southMiss, southMiss}, Forfeited, north},
		"two missed, not in a row":   {Swiss, 3, []result{northMiss, draw, northMiss}, PlayedOut, south},
		"both absent":                {Swiss, 4, []result{southMiss, northMiss}, Forfeited, nobody},
		"both absent from the final": {Knockout, 2, []result{southMiss, northMiss}, Forfeited, nobody},
		"replayed":                   {Swiss, 1, []result{noResult, northWin}, PlayedOut, north},
		"replayed only once":         {Swiss, 1, []result{noResult, noResult}, PlayedOut, shared},
	} {
		t.Run(name, func(t *testing.T) {
			f := started(t, Terms{c.format, 0, c.games}, 2)
			f.play(c.results...)
			equal(t, "phase", f.Phase(), Finished)
			equal(t, "reason", f.Pairings(1)[0].Reason, c.reason)
			equal(t, "table", f.table(), c.table)
		})
	}
}

func TestMissesCarryAcrossStages(t *testing.T) {
	f := started(t, Terms{Swiss, 3, 1}, 4)
	f.play(northMiss, southWin)
	equal(t, "after one miss", f.Entrants()[2].Status, Active)
	equal(t, "a forfeit earns a point", f.Standings()[0], Standing{Entrant: Entrant{Number: 1, Player: person(1)}, Place: 1, Points: winPoints})
	equal(t, "stage 2", f.pairs(2), "[[1 2] [3 4]]")
	f.play(southWin, southMiss)
	equal(t, "after two", f.Entrants()[2].Status, Absent)
	equal(t, "stage 3", f.pairs(3), "[[1 4] [2 0]]")
}

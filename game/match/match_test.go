package match_test

import (
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"mancala/game"
	"mancala/game/match"
)

var (
	noon  = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	south = match.Player{ID: "s", Name: "South"}
	north = match.Player{ID: "n", Name: "North", Handle: "North"}
	third = match.Player{ID: "t", Name: "Third"}
	cpu   = match.Player{CPU: "easy"}
)

func start(t testing.TB, rules, position string) game.Position {
	t.Helper()
	r, err := game.ParseRules(rules)
	must(t, err)
	if position == "" {
		return r.Start(game.South)
	}
	p, err := r.ParsePosition(position)
	must(t, err)
	return p
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, err error, want match.Refusal) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("got %v, want %v", err, want)
	}
}

func begin(t testing.TB, p game.Position, opponent match.Player, clock time.Duration) *match.Match {
	t.Helper()
	m := match.New(1, match.Terms{Start: p, Challenger: south, Opponent: opponent, Clock: clock, Rated: true, Lifetime: time.Hour}, noon)
	if !opponent.IsCPU() {
		must(t, m.Accept(opponent, noon))
	}
	return m
}

func play(t *testing.T, m *match.Match, pits string) {
	t.Helper()
	for _, letter := range pits {
		_, err := m.Move(m.Position().Turn(), game.Pit(letter-'A'), noon)
		must(t, err)
	}
}

func told(t *testing.T, m *match.Match) (pits string) {
	t.Helper()
	moves, err := m.Recent()
	must(t, err)
	for _, move := range moves {
		pits += move.Pit.String()
	}
	return pits
}

func TestOnlyTheRightPersonAnswersAChallenge(t *testing.T) {
	terms := match.Terms{Start: start(t, "kalah", ""), Challenger: south, Opponent: match.Player{Handle: "nORTH"}}
	m := match.New(1, terms, noon)
	refused(t, m.Accept(south, noon), match.OwnChallenge)
	refused(t, m.Accept(third, noon), match.NotInvited)
	refused(t, m.Decline(third, noon), match.NotInvited)
	refused(t, m.Withdraw(north.ID, noon), match.NotChallenger)
	refused(t, m.Resign(game.South, noon), match.NotStarted)
	must(t, m.Accept(north, noon))
	refused(t, m.Accept(north, noon), match.NotOpen)
	if got := m.Player(game.North); got.ID != north.ID || got.Handle != "" {
		t.Errorf("North is %+v", got)
	}

	terms.Opponent = match.Player{}
	open := match.New(2, terms, noon)
	refused(t, open.Decline(third, noon), match.NotInvited)
	must(t, open.Accept(third, noon))
}

func TestBoardTellsTheLastTurn(t *testing.T) {
	people, alone := begin(t, start(t, "kalah", ""), north, 0), begin(t, start(t, "kalah", ""), cpu, 0)
	for _, step := range []struct{ pit, people, alone string }{{"C", "C", "C"}, {"F", "CF", "F"}, {"E", "E", "FE"}, {"A", "EA", "FEA"}, {"A", "A", "A"}} {
		play(t, people, step.pit)
		play(t, alone, step.pit)
		if a, b := told(t, people), told(t, alone); a != step.people || b != step.alone {
			t.Errorf("after %s the boards tell %s and %s, want %s and %s", step.pit, a, b, step.people, step.alone)
		}
	}
}

func TestOffersLeaveTheRevisionAndLapseWithAMove(t *testing.T) {
	m := begin(t, start(t, "kalah", ""), north, 0)
	revision := m.Revision()
	must(t, m.OfferDraw(game.South, noon))
	refused(t, m.OfferDraw(game.South, noon), match.Offered)
	if m.Revision() != revision {
		t.Error("an offer raised the revision")
	}
	play(t, m, "A")
	if _, offered := m.Offering(); !offered {
		t.Error("the offerer's own move dropped the offer")
	}
	play(t, m, "A")
	refused(t, m.DropOffer(), match.NoOffer)
	must(t, m.OfferDraw(game.North, noon))
	must(t, m.OfferDraw(game.South, noon))
	if got := m.Outcome(); got.Reason != match.Agreed || got.Won || !got.Counts() {
		t.Errorf("the outcome is %+v", got)
	}
}

func TestCPUDrawsUnlessAhead(t *testing.T) {
	m := begin(t, start(t, "kalah", ""), cpu, 0)
	play(t, m, "AA")
	refused(t, m.OfferDraw(game.South, noon), match.CPUPlaysOn)
	must(t, m.Undo(game.South, noon))
	must(t, m.OfferDraw(game.South, noon))
	if m.Outcome().Reason != match.Agreed || m.Rated() {
		t.Errorf("the outcome is %+v, rated %t", m.Outcome(), m.Rated())
	}
}

// lastReaping has South's A end the round 44 to 26.
const lastReaping = "1,0,0,3,0,0,0/0,0,0,1,0,0,0/39,26/S"

func TestRoundsPause(t *testing.T) {
	m := begin(t, start(t, "aliguli", lastReaping), north, 0)
	refused(t, m.OfferStop(game.South, noon), match.RoundUnderWay)
	play(t, m, "A")
	_, err := m.Move(game.North, 6, noon)
	refused(t, err, match.BetweenRounds)
	must(t, m.OfferStop(game.North, noon))
	if m.Phase() != match.Paused {
		t.Fatalf("one offer to stop gives %s", m.Phase())
	}
	must(t, m.OfferStop(game.South, noon))
	if want := (match.Outcome{Reason: match.Stopped, Won: true, Winner: game.South, From: match.Paused}); m.Outcome() != want {
		t.Errorf("the outcome is %+v, want %+v", m.Outcome(), want)
	}
}

func TestUndoPassesOverMovesThatPlayedThemselves(t *testing.T) {
	from := start(t, "aliguli", "1,0,0,0,1,0,0/0,0,0,1,0,0,0/34,33/S")
	m := begin(t, from, cpu, 0)
	refused(t, m.Undo(game.South, noon), match.NothingToUndo)
	play(t, m, "A")
	if m.Plies() < 2 {
		t.Fatalf("no move played itself after %s", told(t, m))
	}
	revision := m.Revision()
	must(t, m.Undo(game.South, noon))
	if m.Position() != from || m.Revision() <= revision {
		t.Errorf("undo gives %s at revision %d, after %d", m.Position(), m.Revision(), revision)
	}
	refused(t, begin(t, from, north, 0).Undo(game.South, noon), match.CPUOnly)
}

func ringAll(m *match.Match) (waits []time.Duration) {
	for alarm, due := m.NextAlarm(); alarm != 0 && m.FireAlarm(due.Add(-time.Millisecond)) == 0 && m.FireAlarm(due) == alarm; alarm, due = m.NextAlarm() {
		waits = append(waits, due.Sub(noon))
	}
	return waits
}

func TestAClaimNeedsThreeDaysAndAWholeGraceAfterItsWarning(t *testing.T) {
	at := func(hours time.Duration) time.Time { return noon.Add(hours * time.Hour) }
	for warned, due := range map[time.Duration]time.Duration{60: 72, 100: 112} {
		m := begin(t, start(t, "kalah", ""), north, 0)
		play(t, m, "AA")
		m.FireAlarm(at(1))
		refused(t, m.Claim(game.North, at(warned)), match.TooSoon)
		m.FireAlarm(at(warned))
		refused(t, m.Claim(game.North, at(due).Add(-time.Second)), match.TooSoon)
		refused(t, m.Claim(game.South, at(due)), match.YourTurn)
		must(t, m.Claim(game.North, at(due)))
		if want := (match.Outcome{Reason: match.TimedOut, Won: true, Winner: game.North, From: match.Playing}); m.Outcome() != want {
			t.Errorf("got %+v", m.Outcome())
		}
		refused(t, m.Claim(game.North, at(due)), match.TooSoon)
	}
}

func TestClock(t *testing.T) {
	const day = 24 * time.Hour
	for name, c := range map[string]struct {
		opponent match.Player
		clock    time.Duration
		moves    string
		waits    []time.Duration
		reason   match.Reason
	}{
		"three days":         {north, 3 * day, "AA", []time.Duration{5 * time.Minute, 60 * time.Hour, 3 * day}, match.TimedOut},
		"one minute":         {north, time.Minute, "AA", []time.Duration{40 * time.Second, time.Minute}, match.TimedOut},
		"never started":      {north, time.Minute, "CF", []time.Duration{40 * time.Second, time.Minute}, match.Unstarted},
		"no clock":           {north, 0, "AA", []time.Duration{5 * time.Minute, 60 * time.Hour, 30 * day}, match.Shelved},
		"no clock, one move": {north, 0, "A", []time.Duration{5 * time.Minute, 30 * day}, match.Shelved},
		"CPU":                {cpu, 0, "AA", []time.Duration{30 * day}, match.Shelved},
		"CPU is to move":     {cpu, time.Minute, "A", []time.Duration{30 * day}, match.Shelved},
	} {
		m := begin(t, start(t, "kalah", ""), c.opponent, c.clock)
		play(t, m, c.moves)
		waits := ringAll(m)
		if len(waits) != len(c.waits) || m.Outcome().Reason != c.reason {
			t.Fatalf("%s: alarms after %v end in %+v", name, waits, m.Outcome())
		}
		for i := range waits {
			if waits[i] != c.waits[i] {
				t.Errorf("%s: alarms after %v, want %v", name, waits, c.waits)
			}
		}
	}
}

func TestALateWarningOrAnOutageCostsNothing(t *testing.T) {
	m := begin(t, start(t, "kalah", ""), north, time.Minute)
	m.CreditDowntime(time.Hour, noon.Add(time.Hour+10*time.Second))
	if _, due := m.NextAlarm(); !due.Equal(noon.Add(time.Hour + 40*time.Second)) {
		t.Errorf("after an hour's outage the warning is due at %s", due)
	}
	late := noon.Add(5 * time.Hour)
	if alarm := m.FireAlarm(late); alarm != match.Warning {
		t.Fatalf("the first alarm is %d", alarm)
	}
	if _, due := m.NextAlarm(); !due.Equal(late.Add(m.Grace())) {
		t.Errorf("a late warning leaves until %s", due)
	}
}

func reopened(t testing.TB, m *match.Match) *match.Match {
	data, err := m.MarshalBinary()
	must(t, err)
	var back match.Match
	must(t, back.UnmarshalBinary(data))
	return &back
}

func TestAMatchStoredAtEveryMovePlaysAsOneThatIsNot(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, rules := range []string{"aliguli rounds=6", "kalah board=random", "avalanche", "oware", "oware", "oware", "toguz"} {
		from := start(t, rules, "").Rules().Deal(game.North, random)
		kept, stored := begin(t, from, north, 0), begin(t, from, north, 0)
		for kept.Live() {
			legal := kept.Position().Legal()
			pit := legal[random.IntN(len(legal))]
			for _, m := range []*match.Match{kept, stored} {
				if m.Phase() == match.Paused {
					must(t, m.NextRound(noon))
				}
				play(t, m, pit.String())
			}
			if stored = reopened(t, stored); stored.Position() != kept.Position() || told(t, stored) != told(t, kept) {
				t.Fatalf("%s: %s is read back as %s", rules, kept.Position(), stored.Position())
			}
		}
		if stored.Outcome() != kept.Outcome() || stored.Game().Start() != kept.Game().Start() || stored.Game().Moves() != kept.Game().Moves() {
			t.Errorf("%s ends as %+v, want %+v", rules, stored.Outcome(), kept.Outcome())
		}
	}
}

// BenchmarkLateMove reports what reading, moving and writing cost in round 40, as a ratio to round 1.
func BenchmarkLateMove(b *testing.B) {
	random := rand.New(rand.NewPCG(3, 4))
	var early, late [][]byte
	for len(late) == 0 {
		early = nil
		for m := begin(b, start(b, "aliguli", ""), north, 0); m.Live() && m.Position().Round() <= 40; {
			if m.Phase() == match.Paused {
				must(b, m.NextRound(noon))
			}
			data, err := m.MarshalBinary()
			must(b, err)
			if round := m.Position().Round(); round == 1 {
				early = append(early, data)
			} else if round == 40 {
				late = append(late, data)
			}
			legal := m.Position().Legal()
			_, err = m.Move(m.Position().Turn(), legal[random.IntN(len(legal))], noon)
			must(b, err)
		}
	}
	var spent [2]time.Duration
	for i := 0; b.Loop(); i++ {
		for which, records := range [][][]byte{early, late} {
			began := time.Now()
			var m match.Match
			must(b, m.UnmarshalBinary(records[i%len(records)]))
			_, err := m.Move(m.Position().Turn(), m.Position().Legal()[0], noon)
			must(b, err)
			_, err = m.MarshalBinary()
			must(b, err)
			spent[which] += time.Since(began)
		}
	}
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "round40/round1")
}

package record

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"mancala/game"
)

func mustWrite(t testing.TB, g *game.Game, f Format) string {
	t.Helper()
	text, err := Write(g, f, [2]string{})
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// readOne reads a text of one game, from the usual start of some rules if they are given.
func readOne(t testing.TB, rules, text string, f Format) (Reading, error) {
	t.Helper()
	o := Options{Format: f}
	if rules != "" {
		parsed, err := game.ParseRules(rules)
		if err != nil {
			t.Fatal(err)
		}
		o.Start = parsed.Start(game.South)
	}
	entries := Split(text)
	if len(entries) != 1 {
		t.Fatalf("%q has %d games", text, len(entries))
	}
	return entries[0].Read(o)
}

func summary(records ...Reading) string {
	var parts []string
	for _, r := range records {
		parts = append(parts, fmt.Sprintf("%s %s %s", r.Format, r.Game.Start().Rules(), r.Game.Moves()))
	}
	return strings.Join(parts, ", ")
}

var readable = []struct{ rules, text, want string }{
	{"", "rules: oware\nmoves: F f", "mancala oware Ff"},
	{"", "moves: C\nF # two: both South's\nRules: kalah", "mancala kalah CF"},
	{"", "\ufeffRULES : Mancala\r\n\r\nMoves: c, f\r\nf d # so far: level\r\n", "mancala kalah CFfD"},
	{"", "```\nmoves: CFfD\nfrom: 4, 4,4,4,4,4 / 4,4,4,4,4,4 / 0,0 / south\nrules: kalah```", "mancala kalah CFfD"},
	{"kalah", "c, f;F", "mancala kalah CFf"},
	{"kalah", "1. C F 2. f", "mancala kalah CFf"},
	{"kalah", "C, F, f.", "mancala kalah CFf"},
	{"", "3, 6, 13.\n", "1-13 kalah CFa"},
	{"kalah", "366.", "1-6 kalah CFa"},
	{"", "1. 3 6 2. 13 3.", "1-13 kalah CFa"},
	{"", "2024 Championship\n[South \"a\"]\n1. F f", "ogn oware Fa"},
	{"", "3rd round\n[South \"a\"]\n1. F f", "ogn oware Fa"},
	{"", "1. F f 2. B e", "ogn oware FaBb"},
	{"oware", "1.F f!? 2.B $1 e *", "ogn oware FaBb"},
	{"", "[Variant \"Oware Abapa\"]\nF f", "ogn oware Fa"},
	{"", "My best game\n\n[South “a”]\n1. F {see\n[this] (} f (1... e (1... d) 2. A) ; so\n% note\n2. B", "ogn oware FaB"},
	{"", "\ufeff```pgn\r\n[Event \"a\r\nb\"]\r\n\r\n1.\r\nF f\r\n```", "ogn oware Fa"},
	{"", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N moves aF", "ogn oware fF"},
	{"", "position startpos moves Ff", "ogn oware Fa"},
	{"", "[FEN \"0-0-0-0-1-1-1-0-0-0-0-4-20-21-S\"] 1. F +2", "ogn oware F"},
	{"", "rules: oware\nmoves: 1. F f", "ogn oware Fa"},
	{"", "1. 98(10) 98\n(10) 1/2-1/2 {zero}", "playok toguz Ia"},
	{"", "```tsv\n98\t98\n22```", "playok toguz IaB"},
	{"", "1\t98\t98\n2\t22", "playok toguz IaB"},
	{"", "[Site \"PlayOK\"]\n\n1-0", "playok toguz "},
	{"", "[FEN \"8,1S/2S,7,9S 70 80 N 1\"]", "playstrategy toguz "},
	{"", "1S,7,2S/8,2S 77 80 S 1\n91х", "playok toguz I"},
	{"", "1. f1c2 a2d1", "playstrategy oware Fa"},
	{"", "I1B2", "playstrategy toguz I"},
	{"", "3 6 13", "1-13 kalah CFa"},
	{"", "rules: kalah seeds=3\nmoves: 3, 0", "0-5 kalah seeds=3 DA"},
	{"kalah", "366", "1-6 kalah CFa"},
	{"kalah", "3-6", "1-13 kalah CF"},
	{"kalah", "3-6 13", "1-13 kalah CFa"},
	{"", "1. 3-6 13 1-0", "1-13 kalah CFa"},
	{"", "3–6-13 25-23", "1-13 kalah CFa"},
	{"", "rules: kalah seeds=3\nmoves: 3-0", "0-5 kalah seeds=3 DA"},
	{"", "1. F += f+/- 2. B ± e = *", "ogn oware FaBb"},
	{"", "1. 98(10)-+ 98 =+", "playok toguz Ia"},
	{"kalah", "C+= F", "mancala kalah CF"},
	// The last count may take in the seeds that the mover is left with.
	{"", "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S moves FfAaBbCcDdEe+1", "ogn oware FaAfBeCdDcEb"},
	{"", "3-0-0-0-0-1-1-0-0-0-0-1-23-19-S moves F+5", "ogn oware F"},
	{"", "3-0-0-0-0-1-1-0-0-0-0-1-23-19-S moves F+2", "ogn oware F"},
}

func TestTheFormatIsToldFromTagsOrSyntax(t *testing.T) {
	for _, c := range readable {
		r, err := readOne(t, c.rules, c.text, "")
		if err != nil || summary(r) != c.want || r.Others != nil || r.Unplayed > 0 {
			t.Errorf("%q: got %+v, %v, want %s", c.text, r, err, c.want)
		}
	}
}

var faulty = []struct {
	rules, text string
	want        Error
	others      string
}{
	{"", "1. 98 97", Error{Fault: WrongLanding, Format: PlayOK, Line: 1, Move: 2, Seat: game.North, Word: "97", Want: "98(10)"}, ""},
	{"", "1.\n98(12)", Error{Fault: WrongCount, Format: PlayOK, Line: 2, Move: 1, Word: "98(12)", Want: "98(10)"}, ""},
	{"", "98X", Error{Fault: WrongTuzdik, Format: PlayOK, Line: 1, Move: 1, Word: "98X", Want: "98(10)"}, ""},
	{"", "3-0-0-0-0-1-1-0-0-0-0-1-20-22-S moves F+5", Error{Fault: WrongCount, Format: OGN, Line: 1, Move: 1, Word: "F+5", Want: "F+2"}, ""},
	{"", "1. F+2", Error{Fault: WrongCount, Format: OGN, Line: 1, Move: 1, Word: "F+2", Want: "F"}, ""},
	{"", "f1c2 a2c1", Error{Fault: WrongLanding, Format: PlayStrategy, Line: 1, Move: 2, Seat: game.North, Word: "a2c1", Want: "a2d1"}, ""},
	{"", "f1c2 a1e1", Error{Fault: WrongSeat, Format: PlayStrategy, Line: 1, Move: 2, Seat: game.North, Word: "a1e1"}, ""},
	{"", "1. F \x1b[2J", Error{Fault: Unreadable, Format: OGN, Line: 1, Move: 2}, ""},
	{"", "1. F * f", Error{Fault: Unreadable, Format: OGN, Line: 1, Move: 2, Word: "f"}, ""},
	{"", "[Event \"a\"]\n[Site b]\n[Date \"c\"]", Error{Fault: Unreadable, Format: OGN, Line: 2, Move: 1, Word: "[Site b]"}, ""},
	{"", "1. F { f {x}", Error{Fault: Unclosed, Format: OGN, Line: 1, Word: "{"}, ""},
	{"", "1. F\n(1. A", Error{Fault: Unclosed, Format: OGN, Line: 2, Word: "("}, ""},
	{"", "[Variant \"Chess\"] 1. e4", Error{Fault: UnknownGame, Line: 1, Word: "Chess"}, ""},
	{"kalah", "f1c2", Error{Fault: WrongGame, Format: PlayStrategy, Word: "kalah"}, ""},
	{"kalah", "[Variant \"Oware\"]", Error{Fault: HasStart}, ""},
	{"", "[FEN \"6/6 1 1 S\"]", Error{Fault: BadPosition, Format: PlayStrategy, Line: 1, Word: "6/6 1 1 S"}, ""},
	{"", "rules: chess", Error{Fault: BadHeading, Format: Mancala, Line: 1}, ""},
	{"", "rules: kalah\nmoves: C\nC", Error{Fault: Illegal, Format: Mancala, Line: 3, Move: 2, Word: "C"}, ""},
	{"kalah", "3 14", Error{Fault: Unreadable, Format: Numbers1To13, Line: 1, Move: 2, Word: "14"}, ""},
	{"", "Dear all: hello", Error{Fault: Unreadable, Format: Mancala, Line: 1, Word: "all:"}, ""},
	{"", "F f", Error{Fault: NeedsRules, Format: Mancala}, "ogn oware Fa"},
	{"kalah", "3", Error{Fault: Ambiguous}, "1-13 kalah C, 0-5 kalah D"},
	{"oware", "A a B a", Error{Fault: Illegal, Format: Mancala, Line: 1, Move: 4, Seat: game.North, Word: "a"}, "ogn oware AfBf"},
}

func TestAFaultIsNamed(t *testing.T) {
	for _, c := range faulty {
		_, err := readOne(t, c.rules, c.text, "")
		failed, ok := errors.AsType[*Error](err)
		if !ok {
			t.Errorf("%q: got %v", c.text, err)
			continue
		}
		type fields Error // prints the fields in place of the message
		got, others := fields(*failed), summary(failed.Others...)
		got.Others, got.Err = nil, nil
		if fmt.Sprintf("%+v", got) != fmt.Sprintf("%+v", fields(c.want)) || others != c.others {
			t.Errorf("%q:\n got %+v %s\nwant %+v %s", c.text, got, others, fields(c.want), c.others)
		}
	}
}

func TestBareLettersAreOursUnlessToldOtherwise(t *testing.T) {
	r, err := readOne(t, "oware", "F f", "")
	if err != nil || summary(r) != "mancala oware Ff" || summary(r.Others...) != "ogn oware Fa" {
		t.Errorf("got %+v, %v", r, err)
	}
	if r, err = readOne(t, "oware", "F f", OGN); err != nil || summary(r) != "ogn oware Fa" {
		t.Errorf("as OGN: got %+v, %v", r, err)
	}
}

func TestARecordIsReadUpToOurEnding(t *testing.T) {
	r, err := readOne(t, "", `[Variant "Oware"] [FEN "6/1S,4,1S 23 23 S 1"]
		f1f2 f2e2 a1b1 e2d2 b1c1 d2c2 c1d1 c2b2 d1e1 b2a2 e1f1 a2a1 f1f2 1/2-1/2`, "")
	if err != nil || r.Game.Moves() != "FfAeBdCcDbEa" || r.Unplayed != 1 || r.Ending != game.Repeated {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestPositions(t *testing.T) {
	for text, want := range map[string]string{
		"1-2-3-4-5-0-6-0-0-0-0-7-8-12-N":                "ogn oware 1,2,3,4,5,0/7,0,0,0,0,6/8,12/N",
		"`7S,4,6S/1S,2S,3S,4S,5S,1_8_12_N_30`":          "playstrategy oware 1,2,3,4,5,0/7,0,0,0,0,6/8,12/N",
		"2,t,5,10S/3S,8 70 79 S":                        "playstrategy toguz 3,0,0,0,0,0,0,0,0/0,0,t,0,0,0,0,0,10/70,79/S",
		"1-0-0-0-0-0-1-0-0-0-0-0-26-20-N":               "ogn oware 1,0,0,0,0,0/0,0,0,0,0,1/26,20/-",
		"4,4,4,4,4,4/4,4,4,4,4,4/0,0/S":                 "nothing says which game this is",
		"4-4-4-4-4-4-4-4-4-4-4-4-0-1-S":                 "the position has 49 seeds, stores included, but oware has 48",
		"4S,4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S,9,9 0 0 S": "South's row has 15 pits, but oware has 6",
	} {
		p, f, err := ParsePosition(text, game.Rules{})
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprintf("%s %s %s", f, p.Rules(), p)
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestSplitListsGamesWithTheirTags(t *testing.T) {
	for text, want := range map[string]string{
		"[White \"a \\\"b\\\" \\\\\"]\n[Black \"\x1b[1m\u202e]\"]\n1. 98 *\n[White \"empty\"]\n[White \"?\"][P2 \"c\"]": `[a "b" \ [1m]][empty ][ c]`,
		"1. F f * 1. A a *":                        "[ ][ ]",
		"rules: kalah\nmoves: C\nrules: oware\n":   "[ ][ ]",
		"[South \"a\"] 1. F ( [South \"b\"] 1. F ": "[a ][b ]",
		" # nothing\n{at all}":                     "",
	} {
		got := ""
		for _, e := range Split(text) {
			got += fmt.Sprint(e.Players())
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestATitleMayStandAboveEachGame(t *testing.T) {
	entries := Split("Game 1\n[South \"a\"]\n1. F f *\n\nGame 2, a 1-0 win\n[South \"b\"]\n1. A 1-0\n2024 final\n[South \"c\"]\n1. B *")
	var records []Reading
	for _, e := range entries {
		r, err := e.Read(Options{})
		if err != nil {
			t.Fatal(err)
		}
		records = append(records, r)
	}
	if got, want := summary(records...), "ogn oware Fa, ogn oware A, ogn oware B"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestDetect(t *testing.T) {
	for want, texts := range map[bool][]string{
		true: {
			"```\nrules: kalah\nmoves:\nCF\n```", "rules: kalah", "rules: chess\nmoves: e4", `[Event "?"]`, "1. F f 2. B e+2", "1. 98(10) 98",
			"98\t98\n22", "1\t98\t98\n2\t22", "f1c2 a2d1", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S moves Ff", "6/1S,4,1S 23 23 S 1",
		},
		false: {"", "C", "F f", "3", "42", "3 6", "hello there", "1. buy milk 2. feed cat", "rules: be kind", "[sic]", "good game 1-0", "a bad face"},
	} {
		for _, text := range texts {
			if Detect(text) != want {
				t.Errorf("%q: want %t", text, want)
			}
		}
	}
}

// Work that grew with the square of the size would not finish, or would show in the bytes allocated.
func TestLargeTextsCostInProportion(t *testing.T) {
	size := 10 << 20
	if testing.Short() {
		size = 256 << 10
	}
	for _, piece := range []string{
		"[Site \"PlayOK\"]\n\n1. 98(10) 98(10) *\n", "{", "(", "(1)", "[a \"", "[a \"\n", "[a \"\"]", "[", "1.", "1", "1-", "A", "A ", "\n", ";", "rules: kalah\nmoves:\n",
	} {
		text := strings.Repeat(piece, size/len(piece))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		if entries := Split(text); len(entries) > 0 {
			_, _ = entries[len(entries)-1].Read(Options{})
		}
		runtime.ReadMemStats(&after)
		if perByte := (after.TotalAlloc - before.TotalAlloc) / uint64(size); perByte > 100 {
			t.Errorf("%q: %d bytes allocated for each one read", piece, perByte)
		}
	}
}

func TestOurRecordMayBeOnOneLine(t *testing.T) {
	const line = "```rules: kalah pits=4 seeds=2 from: 2,2,2,0/2,2,2,3/1,0/N moves: aC D```"
	r, err := Split(line)[0].Read(Options{})
	if err != nil || !Detect(line) || r.Game.Moves() != "aCD" {
		t.Errorf("it reads as %v, %v", r, err)
	}
}

func TestMistakesInOurOwnRecord(t *testing.T) {
	for text, want := range map[string]string{
		"moves: C":                   `no "rules:" line`,
		"kalah\nmoves: C":            `line 1: expected "rules:", "from:" or "moves:"`,
		"\nrules: go":                `line 2: "go" is not a game`,
		"rules: kalah\nrules: oware": `line 2: "rules" appears twice`,
		"rules: kalah\nresult: 1-0":  "use rules, from or moves",
		"rules: kalah\nfrom: 1,2":    "line 2: a position has four parts",
		"rules: kalah board=random":  `needs a "from:" line`,
		"rules: kalah\nmoves: C\nC":  "line 3: move 2: South's pit C is empty",
		"rules: kalah\nmoves: C3":    `line 2: move 2: "C3" is not a move`,
	} {
		if _, err := readOne(t, "", text, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

package record

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

func TestEveryWayOfSavingReadsTheSame(t *testing.T) {
	const clean = "# ಅಳಿಗುಳಿ\u200c ಮನೆ\nrules: kalah\nmoves: C F\n"
	for name, e := range map[string]encoding.Encoding{
		"UTF-8":             unicode.UTF8,
		"UTF-8 with a mark": unicode.UTF8BOM,
		"UTF-16 LE":         unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16 BE":         unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for _, change := range [][2]string{{"\n", "\n"}, {"\n", "\r\n"}, {"\n", "\r"}, {" ", "\u00a0"}, {":", "\u200b:\u200e"}, {"F", "Ｆ"}} {
			saved, err := e.NewEncoder().Bytes([]byte(strings.ReplaceAll(clean, change[0], change[1])))
			if err != nil {
				t.Fatal(err)
			}
			if got, err := Decode(saved); Clean(got) != clean || err != nil {
				t.Errorf("%q in %s reads as %q, %v", change, name, got, err)
			}
		}
	}
}

func TestWhatIsNotTextIsRefused(t *testing.T) {
	for _, data := range []string{"a\n\x00b\x00", "a\n\x1a"} {
		if _, err := Decode([]byte(data)); err == nil || !strings.Contains(err.Error(), "line 2 is not plain text") {
			t.Errorf("%q: got %v", data, err)
		}
	}
}

func TestAnotherEncodingCostsOnlyWhatIsWrittenInIt(t *testing.T) {
	read := func(data string) (Entry, Reading, error) {
		text, err := Decode([]byte(data))
		if err != nil {
			t.Fatal(err)
		}
		e := Split(text)[0]
		r, err := e.Read(Options{})
		return e, r, err
	}
	e, r, err := read("Caf\xe9 cup\n[Event \"\xc0\xe9\"]\n[South \"Jos\xe9\"]\n[North \"Ann\"]\n1. F {s\xed} f")
	if err != nil || r.Game.Moves() != "Fa" || !r.LostName || e.Players() != [2]string{"", "Ann"} {
		t.Errorf("got %q, %+v, %v", e.Players(), r, err)
	}
	for _, data := range []string{"1. 98\n98\xf5", "\n[FEN \"4-4\xa0\"] 1. F", "\nrules: kalah\xa0"} {
		if _, _, err := read(data); err == nil || !strings.Contains(err.Error(), "line 2: this is not plain text") {
			t.Errorf("%q: got %v", data, err)
		}
	}
}

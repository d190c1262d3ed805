package store

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/fxamacker/cbor/v2"

	"mancala/game"
	"mancala/game/match"
)

var writeFixture = flag.Bool("write-fixture", false, "write testdata/format-N.db for this format; never once it has been released")

// filled gives a value in which every field is set, so that a new field is in the fixture unasked.
func filled[T any]() (value T) {
	fill(reflect.ValueOf(&value).Elem(), "x")
	return value
}

func fill(v reflect.Value, name string) {
	switch kind := v.Kind(); {
	case kind == reflect.Struct:
		for field, value := range v.Fields() {
			fill(value, field.Name)
		}
	case kind == reflect.Slice || kind == reflect.Array:
		if kind == reflect.Slice {
			v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		}
		for i := range v.Len() {
			fill(v.Index(i), name)
		}
	case kind == reflect.Map:
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		fill(key, game.Kalah.String())
		fill(value, name)
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(key, value)
	case kind == reflect.Pointer && v.Type() != reflect.TypeFor[*match.Match]():
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), name)
	case kind == reflect.String:
		v.SetString(name)
	case kind == reflect.Bool:
		v.SetBool(true)
	case v.CanInt():
		v.SetInt(int64(len(name)))
	case v.CanUint():
		v.SetUint(uint64(len(name)))
	case v.CanFloat():
		v.SetFloat(float64(len(name)) + 0.5)
	}
}

// sampleGames has a game of every kind, and between them every stored field of a match.
func sampleGames(t testing.TB) []*Record {
	var records []*Record
	add := func(rules game.Rules, opponent match.Player, plies int) *match.Match {
		r := filled[Record]()
		r.Match = match.New(match.ID(len(records)+1), match.Terms{
			Start: rules.Start(game.North), Challenger: ann, Opponent: opponent,
			Clock: 3 * day, Rated: true, Tossed: true, Lifetime: day,
		}, noon)
		if opponent == bob {
			must(t, r.Match.Accept(bob, noon))
		}
		for r.Match.Plies() < plies && r.Match.Stage() == match.Playing {
			p := r.Match.Position()
			_, err := r.Match.Move(p.Turn(), p.Legal()[0], noon)
			must(t, err)
		}
		records = append(records, &r)
		return r.Match
	}
	for _, variant := range game.Variants() {
		add(variant.Rules(), bob, 6)
	}
	kalah := game.Kalah.Rules()
	add(kalah, match.Player{Handle: "bobby"}, 0)
	add(game.AliGuli.Rules(), bob, 1000) // between rounds
	add(kalah, bob, 1000)                // played out
	must(t, add(kalah, bob, 4).Resign(game.South, noon))
	must(t, add(kalah, bob, 4).OfferDraw(game.North, noon))
	must(t, add(kalah, match.Player{CPU: "easy"}, 6).Undo(game.South, noon))
	expect(t, "alarm", add(kalah, bob, 4).Ring(noon.Add(time.Hour)), match.Nudge)
	return records
}

func sampleFile(t *testing.T) string {
	dir := t.TempDir()
	s := open(t, dir)
	records := sampleGames(t)
	must(t, s.Update(func(tx *Tx) (err error) {
		for _, r := range records {
			err = errors.Join(err, tx.PutGame(r))
		}
		return errors.Join(err,
			tx.MarkPending(1, 7),
			tx.MarkSeen("event", noon),
			tx.PutProfile(filled[Profile]()),
			tx.PutSettings("Space", filled[Settings]()),
			tx.PutUptimes(filled[map[PlatformID]Uptime]()),
		)
	}))
	must(t, s.Close())
	return dir
}

// listing writes out all that can be read from a sample file, by every way in.
func listing(t *testing.T, dir string) string {
	var text strings.Builder
	line := func(name string, values ...any) {
		data, err := json.Marshal(values)
		must(t, err)
		fmt.Fprintf(&text, "%s %s\n", name, data)
	}
	census, err := Inspect(dir)
	must(t, err)
	line("census", census.Live, census.Ended, census.People, census.Damaged)
	view(t, open(t, dir), func(tx *Tx) {
		for id := range match.ID(census.Live + census.Ended) {
			r, err := tx.Game(id + 1)
			must(t, err)
			played, err := r.Match.MarshalBinary()
			must(t, err)
			state, err := cbor.Diagnose(played)
			must(t, err)
			line("game", state, r, r.Match.Position().String())
		}
		line("lists", ids(tx.GamesIn("Room")), ids(tx.GamesOf(bob.ID)), ids(tx.ChallengesTo("bobby")), ids(tx.History(bob.ID)))
		line("found", idOrZero(tx.GameAt("Room", "Message")), idOrZero(tx.GameByCode("Code")), tx.Due(noon, 99), tx.Pending(), tx.Seen("event", noon))
		holder, err := tx.ProfileByTicket("Ticket")
		must(t, err)
		line("people", holder, top(tx, "Spaces", 9))
		line("settings", tx.Settings("Space"))
		line("uptimes", tx.Uptimes())
		for _, name := range buckets {
			if key, _ := tx.bucket(name).Cursor().First(); key == nil {
				line("empty", name)
			}
		}
	})
	return text.String()
}

func TestEveryReleasedFormatOpensWhole(t *testing.T) {
	stem := func(version int) string { return filepath.Join("testdata", fmt.Sprint("format-", version)) }
	sample := sampleFile(t)
	if *writeFixture {
		_, err := Backup(sample, stem(format)+".db", func(w io.Writer) error { return Copy(sample, w) })
		must(t, err)
	}
	current := listing(t, sample)
	if *writeFixture {
		must(t, os.WriteFile(stem(format)+".txt", []byte(current), 0o644))
	}
	if _, names, found := strings.Cut(current, "\nempty "); found {
		t.Errorf("sampleFile should put something in every bucket: %s", names)
	}
	for version := 1; version <= format; version++ {
		dir := t.TempDir()
		must(t, os.WriteFile(fileIn(dir), contents(t, stem(version)+".db"), 0o600))
		want := strings.ReplaceAll(string(contents(t, stem(version)+".txt")), "\r", "")
		if got := listing(t, dir); got != want {
			t.Errorf("format %d reads as\n%s\nwant\n%s", version, got, want)
		}
	}
}
